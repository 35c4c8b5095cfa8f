//! Labelling one position, by whichever search suits its board.

use std::fmt;

use super::Label;
use super::tablebase::Tablebase;
use crate::solver::{Budget, Solver, Unsolved};
use crate::{Board, Outcome, Position};

/// Labels positions. It remembers what it has proved about the last board, so keep one for many.
#[derive(Default)]
pub struct Labeller {
    solver: Solver,
    /// The last board, and how many of its positions have been asked for in a row.
    run: Option<(Board, usize)>,
    /// Takes over from the solver once the run is long enough to pay for it.
    table: Option<Tablebase>,
}

impl Labeller {
    /// A labeller that has proved nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The position's label, if all of it can be proved within the budget.
    pub fn label(&mut self, position: &Position, budget: &Budget) -> Result<Label, Unsolved> {
        let board = position.board();
        if self.run.take_if(|run| run.0 != board).is_some() {
            self.table = None;
        }
        let (_, asked) = self.run.get_or_insert((board, 0));
        *asked += 1;
        if self.table.is_none() && *asked > Tablebase::cost_in_labels(board) {
            self.table = Tablebase::new(board);
        }
        match &mut self.table {
            Some(table) => table.label(position, budget),
            None => prove(&mut self.solver, position, budget),
        }
    }
}

impl fmt::Debug for Labeller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Labeller").finish_non_exhaustive()
    }
}

fn prove(solver: &mut Solver, position: &Position, budget: &Budget) -> Result<Label, Unsolved> {
    let solution = solver.solve_with_distance(position, budget)?;
    let mut best_moves = Vec::new();
    if let Some(mover) = position.to_move() {
        let is_wide_open = solver.is_wide_open(position);
        for (cell, next) in position.children() {
            let keeps_outcome = match solution.outcome {
                // There, a win is disproved soonest by the other side's.
                Outcome::Won(winner) if winner == mover && is_wide_open => {
                    solver.outcome(&next, budget)? == solution.outcome
                }
                Outcome::Draw => !solver.can_win(&next, mover.other(), None, budget)?,
                Outcome::Won(winner) if winner == mover => {
                    solver.can_win(&next, mover, None, budget)?
                }
                Outcome::Won(_) => true,
            };
            best_moves.extend(keeps_outcome.then_some(cell));
        }
    }
    Ok(Label { outcome: solution.outcome, plies: solution.plies, best_moves })
}
