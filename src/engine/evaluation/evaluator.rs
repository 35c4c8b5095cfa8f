//! A grid, with the network's inputs kept in step with it.

use super::candidates::{self, Heat, Move};
use super::network::{Features, Hidden, Network, Sums};
use super::weights::FEATURES;
use crate::cpu::{Cpu, accelerated};
use crate::tactics::{DIRECTIONS, Grid};
use crate::{Board, Position};

pub struct Evaluator<'net> {
    /// Moves are made through the evaluator, or else its sums fall behind.
    pub grid: Grid,
    network: &'net Network,
    /// The features of the empty board, which the sums leave out.
    baseline: Sums,
    /// For each ply of the line, the latest last. NNUE calls these accumulators.
    sums: Vec<Sums>,
    /// Each cell's row and column, since a division is slow.
    coordinates: Box<[[u8; 2]]>,
}

impl<'net> Evaluator<'net> {
    /// For the empty board, with the weights that are built in.
    pub fn trained(board: Board) -> Self {
        Self::new(board, Network::trained())
    }

    pub fn new(board: Board, network: &'net Network) -> Self {
        let grid = Grid::new(board, Cpu::detect());
        let baseline = sum_afresh(&grid, network, [0; FEATURES]);
        let coordinates = board.cells().map(|it| [it.row() as u8, it.column() as u8]).collect();
        Self { grid, network, baseline, sums: vec![[0; FEATURES]], coordinates }
    }

    /// Changes to another position on the same board. That cannot be taken back.
    pub fn set_up(&mut self, position: &Position) {
        self.grid.set_up(position);
        self.sums.clear();
        self.sums.push(sum_afresh(&self.grid, self.network, self.baseline.map(|sum| -sum)));
    }

    /// The side to move marks a free cell.
    pub fn play(&mut self, cell: usize) {
        accelerated!(self.grid.cpu, {
            let changes = self.grid.play(cell);
            let mut gain = Features::ZERO.minus(&self.network.features(changes.covered));
            for change in changes.nearby {
                let (old, direction) = (&change.old, usize::from(change.direction) % DIRECTIONS);
                let other = [old[direction ^ 1], old[direction ^ 2], old[direction ^ 3]];
                gain = gain.plus(&self.network.gain(other, old[direction], change.new));
            }
            self.sums.push(gain.added_to(*self.sums()));
        });
    }

    pub fn pass(&mut self) {
        self.grid.pass();
        self.sums.push(*self.sums());
    }

    /// Takes back the last move or pass.
    #[inline(always)]
    pub fn undo(&mut self) {
        self.grid.undo();
        self.sums.pop();
    }

    /// The network's log odds that the side to move wins.
    pub fn value(&self) -> f32 {
        accelerated!(self.grid.cpu, self.network.value(&self.hidden()))
    }

    /// Adds the [`candidates`] to `moves`, with their logits.
    pub fn add_candidates(&self, heat: Heat, moves: &mut Vec<Move>) {
        let from = moves.len();
        accelerated!(self.grid.cpu, candidates::add(&self.grid, heat, moves));
        self.rate(&mut moves[from..]);
    }

    /// Fills in the logits.
    pub fn rate(&self, moves: &mut [Move]) {
        accelerated!(self.grid.cpu, {
            let (network, recent) = (self.network, self.grid.recent());
            let policy = network.policy(&self.hidden(), self.grid.mover());
            for Move { cell, logit } in moves {
                let cell = usize::from(*cell);
                *logit = policy.logit(&network.features(self.grid.shapes()[cell]));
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

    #[inline(always)]
    fn sums(&self) -> &Sums {
        self.sums.last().expect("the first are never taken back")
    }

    #[inline(always)]
    fn hidden(&self) -> Hidden {
        self.network.hidden(self.sums(), self.grid.mover())
    }
}

/// Adds the features of every cell to `sums`.
fn sum_afresh(grid: &Grid, network: &Network, mut sums: Sums) -> Sums {
    accelerated!(grid.cpu, {
        for &shapes in grid.shapes() {
            sums = network.features(shapes).added_to(sums);
        }
        sums
    })
}
