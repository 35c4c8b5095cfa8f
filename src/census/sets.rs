//! Counting positions as pairs of sets of cells, without visiting the pairs.
//!
//! A set is a bit mask, in reading order, and indexes a table. A position is the last mover's set
//! and the other side's. Play reaches it when the other side's has no line, and the last mover's
//! has either none or a cell that is on all of them.

use crate::{Board, Cell, Symmetry};

/// What a set with no line has in place of the cells common to its lines.
const NO_LINE: u32 = u32::MAX;

/// Sums over some positions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub positions: u128,
    /// Positions in which no one has a line.
    pub unwon: u128,
    /// Over the won positions, the moves that could have been the last.
    pub winning_moves: u128,
}

pub struct Sets {
    board: Board,
    /// For each set, the cells that are on every line within it.
    common: Vec<u32>,
    /// For each set, how many of the other side's possible sets fit within it.
    room: Vec<u32>,
}

impl Sets {
    pub fn new(board: Board) -> Self {
        let mut common = vec![NO_LINE; 1 << board.cell_count()];
        for line in board.lines() {
            let line = set_of(board, line.cells());
            common[line] = line as u32;
        }
        combine_subsets(&mut common, |a, b| a & b);
        Self { board, room: vec![0; common.len()], common }
    }

    /// Tallies the positions with these numbers of marks that a symmetry leaves unchanged.
    pub fn tally(&mut self, symmetry: Symmetry, last_mover: usize, other: usize) -> Tally {
        let orbits = orbits(self.board, symmetry);
        self.room.fill(0);
        for_each_union(&orbits, 0, other, &mut |set| {
            self.room[set] = u32::from(self.common[set] == NO_LINE);
        });
        combine_subsets(&mut self.room, |a, b| a + b);
        let whole_board = self.room.len() - 1;
        let mut tally = Tally::default();
        for_each_union(&orbits, 0, last_mover, &mut |set| {
            let partners = u128::from(self.room[whole_board ^ set]);
            match self.common[set] {
                0 => return,
                NO_LINE => tally.unwon += partners,
                last_moves => tally.winning_moves += partners * u128::from(last_moves.count_ones()),
            }
            tally.positions += partners;
        });
        tally
    }
}

fn set_of(board: Board, cells: impl Iterator<Item = Cell>) -> usize {
    cells.fold(0, |set, cell| set | 1 << board.index_of(cell))
}

/// The groups of cells that a symmetry moves among themselves. The sets that it leaves unchanged
/// are the unions of these.
fn orbits(board: Board, symmetry: Symmetry) -> Vec<usize> {
    // Four quarter turns, the longest cycle, bring any cell home.
    let orbit = |cell| std::iter::successors(Some(cell), |&at| Some(symmetry.apply(at))).take(4);
    let mut orbits: Vec<usize> = board.cells().map(|cell| set_of(board, orbit(cell))).collect();
    orbits.sort_unstable();
    orbits.dedup();
    orbits
}

/// Visits each way to add whole orbits to `set` that adds exactly `missing` cells.
fn for_each_union(orbits: &[usize], set: usize, missing: usize, visit: &mut impl FnMut(usize)) {
    if missing == 0 {
        return visit(set);
    }
    for (index, &orbit) in orbits.iter().enumerate() {
        if let Some(missing) = missing.checked_sub(orbit.count_ones() as usize) {
            for_each_union(&orbits[index + 1..], set | orbit, missing, visit);
        }
    }
}

/// Replaces each set's entry by the combination of its subsets' entries, one cell at a time.
fn combine_subsets(table: &mut [u32], combine: impl Fn(u32, u32) -> u32) {
    for cell in 0..table.len().ilog2() {
        for block in table.chunks_exact_mut(2 << cell) {
            let (without, with) = block.split_at_mut(1 << cell);
            with.iter_mut().zip(without).for_each(|(set, less)| *set = combine(*set, *less));
        }
    }
}
