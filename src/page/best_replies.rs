//! All the moves that are proved to be as good as the best.

use super::graph::children;
use crate::solver::{Budget, Solver, Unsolved};
use crate::{Cell, Position};

/// Every move that keeps the outcome, and that wins soonest or loses latest, with the position
/// after it. Only values come from the solver, so its own choice among equals changes nothing.
pub fn best_replies(
    solver: &mut Solver,
    position: &Position,
    budget: &Budget,
) -> Result<Vec<(Cell, Position)>, Unsolved> {
    let best = solver.solve_with_distance(position, budget)?;
    let mut replies = Vec::new();
    for (cell, child) in children(position) {
        let as_good = match best.plies {
            None => solver.outcome(&child, budget)? == best.outcome,
            Some(1) => child.outcome() == Some(best.outcome),
            Some(plies) => {
                solver.outcome(&child, budget)? == best.outcome
                    && solver.solve_with_distance(&child, budget)?.plies == Some(plies - 1)
            }
        };
        if as_good {
            replies.push((cell, child));
        }
    }
    Ok(replies)
}
