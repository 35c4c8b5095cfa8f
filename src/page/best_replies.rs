//! All the moves that are proved to be as good as the best.

use crate::solver::{Budget, Solver, Unsolved};
use crate::{Cell, Position};

/// Every move that keeps the outcome, and that wins soonest or loses latest, with the position
/// after it. Only values come from the solver, so its own choice among equals changes nothing.
pub fn best_replies(
    solver: &mut Solver,
    position: &Position,
    budget: &Budget,
) -> Result<Vec<(Cell, Position)>, Unsolved> {
    let Some(mover) = position.to_move() else { return Ok(Vec::new()) };
    let best = solver.solve_with_distance(position, budget)?;
    // Every move loses as fast against two threats, but not to block one looks like giving up.
    let looks_right = |cell| best.plies != Some(2) || position.completes_line(mover.other(), cell);
    let mut replies = Vec::new();
    for (cell, next) in position.children() {
        if looks_right(cell) && solver.is_as_good(best, mover, &next, budget)? {
            replies.push((cell, next));
        }
    }
    Ok(replies)
}
