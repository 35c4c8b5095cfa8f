//! First guesses, from the engine's network, at how many nodes a proof will take.

use super::line::Line;
use super::mirror::mirrors;
use super::tuning::*;
use crate::engine::{Evaluator, Heat, Move};
use crate::neural::fast_exp;
use crate::tactics::Kind;

/// A move, and the cost of proving the win after it.
#[derive(Clone, Copy)]
pub struct Child {
    pub cell: usize,
    pub cost: f32,
    /// The cost of the position after the move counts this many times.
    pub doubt: f32,
}

/// The cost of a position in which the attacker has these log odds.
fn by_value(log_odds: f32) -> f32 {
    1.0 + fast_exp(EVEN_COST - LEAD_DISCOUNT * log_odds)
}

/// The attacker's moves. The likelier and the more forcing one is, the cheaper.
pub fn attacks(line: &mut Line, moves: &mut Vec<Move>, children: &mut Vec<Child>) {
    let needs_a_quiet_move = line.needs_a_quiet_move();
    let Line { evaluator, rim, .. } = line;
    let is_answer = evaluator.grid.faces_a_double();
    moves.clear();
    if evaluator.grid.marks() == 0 {
        // The network cannot tell the cells of an empty board apart, unless they are near an edge.
        let (width, height) = evaluator.grid.board.size();
        moves.push(Move::at(height / 2 * width + width / 2));
    } else {
        evaluator.add_candidates(Heat::Mild, moves);
        let is_barred = |cell| if is_answer { rim.has(cell) } else { rim.is_off_the_square(cell) };
        moves.retain(|it| !is_barred(it.cell.into()));
    }
    let (cost, grid) = (by_value(evaluator.value()), &evaluator.grid);
    for image in mirrors(grid) {
        moves.retain(|it| image(it.cell.into()) <= it.cell.into());
    }
    let is_threat = |cell: u16| {
        let patterns = grid.shapes()[usize::from(cell)].map(|shape| shape.pattern(grid.mover()));
        patterns.into_iter().any(|it| it >= Kind::OpenThree.first())
    };
    if needs_a_quiet_move {
        moves.retain(|it| !is_threat(it.cell));
    }
    let highest = highest_logit(moves);
    // The network knows nothing of shorter lines, so there it rules out no move.
    let is_plausible = |it: &&Move| it.logit > highest - MOST_SURPRISE || grid.board.k() < 5;
    for &Move { cell, logit } in moves.iter().filter(is_plausible) {
        let (surprise, quiet) =
            ((highest - logit).min(MOST_SURPRISE), f32::from(!is_threat(cell) && !is_answer));
        let doubt = fast_exp(DOUBT + SURPRISE_DOUBT * surprise + QUIET_DOUBT * quiet);
        let cost = doubt * cost * fast_exp(SURPRISE_COST * surprise + QUIET_COST * quiet);
        children.push(Child { cell: cell.into(), cost, doubt });
    }
}

/// Shares the cost of a position between the defender's `moves`, by how likely each is.
pub fn defences(evaluator: &mut Evaluator, moves: &mut [Move], children: &mut Vec<Child>) {
    evaluator.rate(moves);
    // Where there are many defences, most are feeble. So the cost grows as their number to the ¾.
    let count = moves.len() as f32;
    let cost = by_value(-evaluator.value()) * (count * count.sqrt()).sqrt();
    let highest = highest_logit(moves);
    let odds = |it: &Move| fast_exp(DEFENCE_FOCUS * (it.logit - highest));
    let total: f32 = moves.iter().map(odds).sum();
    let child =
        |it: &Move| Child { cell: it.cell.into(), cost: 1.0 + cost * odds(it) / total, doubt: 1.0 };
    children.extend(moves.iter().map(child));
}

fn highest_logit(moves: &[Move]) -> f32 {
    moves.iter().map(|it| it.logit).fold(f32::MIN, f32::max)
}
