//! Strong play where nothing can be proved in time. `docs/engine.md` has the method.
//!
//! Nothing that the engine finds is a proof, so none of its scores leaves the crate.

pub mod deepening;
mod lines;
pub mod moves;
pub mod network;
pub mod pattern;
mod score;
mod search;
#[cfg(any(test, feature = "training"))]
pub mod signature;
pub mod state;
pub mod table;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "training"))]
pub mod training;
mod tuning;
pub mod vcf;
mod weights;

use std::fmt;

use network::Network;
use state::State;
use table::Table;

use crate::budget::Budget;
use crate::{Cell, Position};

/// A search, and what it remembers from one move to the next.
pub struct Engine {
    most_bytes: usize,
    memory: Option<Box<(State<'static>, Table)>>,
}

impl Engine {
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, memory: None }
    }

    /// The best of the legal `moves`, of which the first wins a tie. The search ends before the budget
    /// only if it sees a forced result, or to the end of the game.
    pub fn choose(&mut self, position: &Position, moves: &[Cell], budget: &Budget) -> Cell {
        let board = position.board();
        self.memory.take_if(|memory| memory.0.board != board);
        let (state, table) = &mut **self.memory.get_or_insert_with(|| {
            Box::new((State::new(position, Network::trained()), Table::new(self.most_bytes)))
        });
        state.set_up(position);
        let cells: Vec<usize> = moves.iter().map(|&cell| board.index_of(cell)).collect();
        board.cell_at(deepening::best_move(state, table, &cells, budget).cell)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("most_bytes", &self.most_bytes).finish_non_exhaustive()
    }
}
