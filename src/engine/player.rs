//! The engine as a player: a position in, a cell out.

use std::fmt;

use super::evaluation::Evaluator;
use super::search::Searcher;
use crate::budget::Budget;
use crate::{Cell, Position};

/// A search, and what it remembers from one move to the next.
pub struct Engine {
    most_bytes: usize,
    /// For the board that it saw last.
    kept: Option<Box<(Evaluator<'static>, Searcher)>>,
}

impl Engine {
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, kept: None }
    }

    /// The best of the legal `moves`, of which the first wins a tie. The search ends before the budget
    /// only if it sees a forced result, or to the end of the game.
    pub fn choose(&mut self, position: &Position, moves: &[Cell], budget: &Budget) -> Cell {
        let board = position.board();
        self.kept.take_if(|kept| kept.0.grid.board != board);
        let (evaluator, searcher) = &mut **self.kept.get_or_insert_with(|| {
            Box::new((Evaluator::trained(board), Searcher::new(self.most_bytes)))
        });
        evaluator.set_up(position);
        let cells: Vec<usize> = moves.iter().map(|&cell| board.index_of(cell)).collect();
        board.cell_at(searcher.best_move(evaluator, &cells, budget).cell)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("most_bytes", &self.most_bytes).finish_non_exhaustive()
    }
}
