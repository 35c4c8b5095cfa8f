//! Finding lines by shifting. A set of lines is held as the first cell of each, by direction.

use super::bits::Bits;
use super::lanes::{Lanes, Steps};
use crate::Board;
use crate::cpu::Cpu;
use crate::rules::DIRECTIONS;

/// A board's lines in the form that the search reads them.
#[derive(Debug)]
pub struct Geometry<B> {
    pub board: Board,
    pub steps: Steps,
    every_line: Lanes<B>,
    /// The cells of a line that starts at cell 0, to be shifted into place.
    shapes: [B; 4],
    /// The same, shifted up to end at the last cell that a set can hold.
    high_shapes: Lanes<B>,
    pub cpu: Cpu,
}

/// The lines that one side can still fill, by how many marks they lack.
#[derive(Clone, Copy, Debug)]
pub struct Shortfall<B> {
    pub one: Lanes<B>,
    pub two: Lanes<B>,
    pub three: Lanes<B>,
}

impl<B: Bits> Geometry<B> {
    pub fn new(board: Board) -> Self {
        let (mut steps, mut starts, mut shapes) = ([0; 4], [B::EMPTY; 4], [B::EMPTY; 4]);
        for line in board.lines() {
            let lane = DIRECTIONS.iter().take_while(|&&other| other != line.direction).count();
            let start = board.index_of(line.start);
            if !starts[lane].any() {
                shapes[lane] = B::of(line.cells().map(|cell| board.index_of(cell) - start));
                steps[lane] = shapes[lane].cells().nth(1).unwrap_or(1);
            }
            starts[lane] |= B::single(start);
        }
        let high_shapes =
            Lanes(shapes) << steps.map(|step| B::CAPACITY - 1 - step * (board.k() - 1));
        Self { board, steps, every_line: Lanes(starts), shapes, high_shapes, cpu: Cpu::detect() }
    }

    /// The cells of one line.
    #[inline(always)]
    pub fn line(&self, lane: usize, start: usize) -> B {
        self.shapes[lane] << start
    }

    /// How many cells of one line are `free`.
    #[inline(always)]
    pub fn lacking(&self, lane: usize, start: usize, free: &B) -> usize {
        if B::CAPACITY <= 128 {
            return (self.line(lane, start) & *free).count();
        }
        // Shifting a wide set costs more than testing k bits.
        (0..self.board.k()).filter(|along| free.has(start + along * self.steps[lane])).count()
    }

    /// A mask that keeps, of any set of lines, those that run through `cell`.
    #[inline(always)]
    pub fn lines_through(&self, cell: usize) -> Lanes<B> {
        self.high_shapes >> [B::CAPACITY - 1 - cell; 4]
    }

    /// The lines that lie wholly within `room`.
    #[inline(always)]
    pub fn lines_within(&self, room: B) -> Lanes<B> {
        let mut ahead = Lanes::splat(room);
        let mut lines = self.every_line & ahead;
        for _ in 1..self.board.k() {
            ahead = ahead >> self.steps;
            lines = lines & ahead;
        }
        lines
    }

    /// The cells of `lines`, by direction.
    #[inline(always)]
    pub fn cover(&self, lines: Lanes<B>) -> Lanes<B> {
        let mut cells = lines;
        for _ in 1..self.board.k() {
            cells = cells << self.steps | lines;
        }
        cells
    }

    /// The lines within `room` that have one, two or three `free` cells.
    #[inline(always)]
    pub fn shortfall(&self, room: B, free: B) -> Shortfall<B> {
        let lines = self.lines_within(room);
        // A tally for every line at once: which have at least this many free cells so far.
        let mut ahead = Lanes::splat(free);
        let [mut one, mut two, mut three, mut four] =
            [ahead, Lanes::EMPTY, Lanes::EMPTY, Lanes::EMPTY];
        for _ in 1..self.board.k() {
            ahead = ahead >> self.steps;
            four = four | (three & ahead);
            three = three | (two & ahead);
            two = two | (one & ahead);
            one = one | ahead;
        }
        Shortfall {
            one: lines & one & !two,
            two: lines & two & !three,
            three: lines & three & !four,
        }
    }

    /// The `free` cells of `lines`.
    #[inline(always)]
    pub fn gaps(&self, lines: Lanes<B>, free: B) -> B {
        self.cover(lines).union() & free
    }
}

#[cfg(test)]
mod tests {
    use super::super::wide::Wide;
    use super::*;

    fn cells_of<B: Bits>(geometry: &Geometry<B>, lines: Lanes<B>) -> Vec<Vec<usize>> {
        let lane = |lane: usize| {
            lines.0[lane].cells().map(move |start| geometry.line(lane, start).cells().collect())
        };
        (0..4).flat_map(lane).collect()
    }

    fn agrees_with_the_rules<B: Bits>(name: &str) {
        let board: Board = name.parse().unwrap();
        let (geometry, mut rng) = (Geometry::<B>::new(board), fastrand::Rng::with_seed(1));
        for _ in 0..20 {
            let room = B::of((0..board.cell_count()).filter(|_| rng.u8(..10) > 0));
            let free = B::of(room.cells().filter(|_| rng.bool()));
            let cell = rng.usize(..board.cell_count());
            let open = |keep: &dyn Fn(&[usize]) -> bool| -> Vec<Vec<usize>> {
                let lines = board
                    .lines()
                    .map(|line| line.cells().map(|cell| board.index_of(cell)).collect::<Vec<_>>());
                lines.filter(|line| line.iter().all(|&cell| room.has(cell)) && keep(line)).collect()
            };
            let lacking =
                |count| open(&|line| line.iter().filter(|&&cell| free.has(cell)).count() == count);

            let through = geometry.lines_within(room) & geometry.lines_through(cell);
            assert_eq!(cells_of(&geometry, through), open(&|line| line.contains(&cell)), "{name}");
            let Shortfall { one, two, three } = geometry.shortfall(room, free);
            assert_eq!(
                [one, two, three].map(|lines| cells_of(&geometry, lines)),
                [1, 2, 3].map(lacking),
                "{name}"
            );
        }
    }

    #[test]
    fn shifts_find_the_lines_of_the_rules() {
        ["1", "8,8,5", "64,1,4", "1,64,4", "2,32,2", "9,7,8"]
            .into_iter()
            .for_each(agrees_with_the_rules::<u64>);
        ["10,10,6", "64,2,2", "2,64,2"].into_iter().for_each(agrees_with_the_rules::<Wide<2>>);
        ["16,16,5", "64,4,4", "3,64,3"].into_iter().for_each(agrees_with_the_rules::<Wide<4>>);
        agrees_with_the_rules::<Wide<64>>("64,64,6");
    }
}
