//! A grid, with the network's inputs kept in step with it.
//!
//! A search leaves many positions without asking about them. So the inputs catch up only when asked.

use super::candidates::{self, Heat, Move};
use super::features::{Features, HEARD, Sums, TOLD};
use super::network::{Hidden, Network};
use super::plane::{Patch, Plane};
use crate::cpu::{Cpu, accelerated};
use crate::tactics::Grid;
use crate::{Board, Position};

/// What belongs to one ply.
#[derive(Default)]
struct Frame {
    sums: Sums,
    /// The places of the plane that were saved before the move.
    saved: Patch,
    hidden: Option<Hidden>,
}

pub struct Evaluator<'net> {
    /// Moves are taken back through the evaluator, or else its inputs go wrong.
    pub grid: Grid,
    network: &'net Network,
    plane: Plane,
    /// For the start of the line, and for each ply that the inputs have caught up with.
    frames: Vec<Frame>,
    /// Each cell's row and column, since a division is slow.
    coordinates: Box<[[u8; 2]]>,
}

impl<'net> Evaluator<'net> {
    /// For the empty board, with the weights that are built in.
    pub fn trained(board: Board) -> Self {
        Self::new(board, Network::trained())
    }

    pub fn new(board: Board, network: &'net Network) -> Self {
        let mut evaluator = Self {
            grid: Grid::new(board, Cpu::detect()),
            network,
            plane: Plane::new(board),
            frames: Vec::new(),
            coordinates: board.cells().map(|it| [it.row() as u8, it.column() as u8]).collect(),
        };
        evaluator.set_up(&Position::new(board));
        evaluator
    }

    /// Changes to another position on the same board. That cannot be taken back.
    pub fn set_up(&mut self, position: &Position) {
        self.grid.set_up(position);
        let free: Vec<_> = self.grid.free_cells().map(|cell| (cell, self.place(cell))).collect();
        self.plane.clear(free.iter().map(|it| it.1));
        let mut sums = Sums::default();
        accelerated!(self.grid.cpu, |cpu| {
            for &(cell, place) in &free {
                let features = self.network.features(cpu, self.grid.shapes()[cell]);
                replace(cpu, &mut self.plane, place, [Features::default(), features], self.network);
            }
            for &(cell, _) in &free {
                sums = self.features(cpu, cell).added_to(sums);
            }
        });
        self.frames.clear();
        self.frames.push(Frame { sums, ..Frame::default() });
    }

    /// The side to move marks a free cell.
    pub fn play(&mut self, cell: usize) {
        accelerated!(self.grid.cpu, self.grid.play(cell));
    }

    /// Takes back the last move or pass.
    #[inline(always)]
    pub fn undo(&mut self) {
        if let Some(frame) = self.frames.get(self.grid.plies()) {
            self.plane.restore(frame.saved);
            self.frames.pop();
        }
        self.grid.undo();
    }

    /// The network's log odds that the side to move wins.
    pub fn value(&mut self) -> f32 {
        let hidden = self.hidden();
        accelerated!(self.grid.cpu, self.network.value(&hidden))
    }

    /// Adds the [`candidates`] to `moves`, with their logits.
    pub fn add_candidates(&mut self, heat: Heat, moves: &mut Vec<Move>) {
        let from = moves.len();
        accelerated!(self.grid.cpu, candidates::add(&self.grid, heat, moves));
        self.rate(&mut moves[from..]);
    }

    /// Fills in the logits.
    pub fn rate(&mut self, moves: &mut [Move]) {
        let hidden = self.hidden();
        accelerated!(self.grid.cpu, |cpu| {
            let (network, recent) = (self.network, self.grid.recent());
            let policy = network.policy(&hidden, self.grid.mover());
            for Move { cell, logit } in moves {
                let cell = usize::from(*cell);
                *logit = Network::logit(cpu, &policy, &self.features(cpu, cell));
                for (age, earlier) in recent.into_iter().enumerate() {
                    if let Some(earlier) = earlier {
                        *logit += network.nearness(age, self.distances(cell, earlier.into()));
                    }
                }
            }
        });
    }

    /// How many rows and columns lie between two cells.
    #[inline(always)]
    pub fn distances(&self, a: usize, b: usize) -> [usize; 2] {
        let (a, b) = (self.coordinates[a], self.coordinates[b]);
        [a[0].abs_diff(b[0]).into(), a[1].abs_diff(b[1]).into()]
    }

    /// Where a cell is on the plane.
    #[inline(always)]
    fn place(&self, cell: usize) -> usize {
        let [row, column] = self.coordinates[cell];
        self.plane.layout.place(row.into(), column.into())
    }

    /// The features of a free cell, with what it has heard.
    #[inline(always)]
    fn features(&self, cpu: Cpu, cell: usize) -> Features {
        let mut features = self.network.features(cpu, self.grid.shapes()[cell]);
        features.0[HEARD] = self.plane.heard(cpu, self.place(cell));
        features
    }

    fn hidden(&mut self) -> Hidden {
        accelerated!(self.grid.cpu, |cpu| {
            for ply in self.frames.len()..=self.grid.plies() {
                let frame = self.follow(cpu, ply);
                self.frames.push(frame);
            }
            let Frame { sums, hidden, .. } = &mut self.frames[self.grid.plies()];
            match hidden {
                Some(known) => *known,
                None => *hidden.insert(self.network.hidden(sums, self.grid.mover())),
            }
        })
    }

    /// Catches up with one more ply.
    #[inline(always)]
    fn follow(&mut self, cpu: Cpu, ply: usize) -> Frame {
        let (network, sums) = (self.network, self.frames[ply - 1].sums);
        let Some(changes) = self.grid.changes(ply) else {
            return Frame { sums, ..Frame::default() };
        };
        let cell = usize::from(changes.covered.cell);
        let saved =
            self.plane.save(self.coordinates[cell].map(usize::from), self.grid.board.k() - 1);
        let (place, covered) = (self.place(cell), network.features(cpu, changes.covered.old));
        let mut gain =
            replace(cpu, &mut self.plane, place, [covered, Features::default()], network);
        self.plane.deafen(cpu, place);
        for change in changes.nearby {
            let (place, direction) = (self.place(change.cell.into()), change.direction.into());
            let shapes = [change.old[direction % change.old.len()], change.new];
            let features = network.with_each(cpu, change.old, direction, shapes);
            gain = gain.plus(cpu, &replace(cpu, &mut self.plane, place, features, network));
        }
        gain.0[HEARD] = self.plane.gain(cpu, saved);
        Frame { sums: gain.added_to(sums), saved, hidden: None }
    }
}

/// Gives the plane a cell's `new` features for its `old`, and returns the difference.
#[inline(always)]
fn replace(
    cpu: Cpu,
    plane: &mut Plane,
    place: usize,
    [old, new]: [Features; 2],
    network: &Network,
) -> Features {
    let gain = new.minus(cpu, &old);
    plane.add(cpu, place, gain.0[HEARD]);
    plane.tell(cpu, place, [old.0[TOLD], new.0[TOLD]], &network.kernel);
    gain
}
