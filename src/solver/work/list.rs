//! The rival's moves in a position that has been split, each of which is a piece.

use super::piece::Piece;
use super::worker::goal;
use crate::solver::Solver;
use crate::solver::attack::Zone;
use crate::solver::dfpn::with_dfpn;

/// The moves of a position with the rival to move. `None` says that one of them beats the hero.
pub type Cases = Option<Vec<(usize, Piece)>>;

/// For df-pn, which answers each move for itself.
pub fn all_cases(solver: &mut Solver, start: &Piece) -> Cases {
    let dfpn = solver.searches(start.board()).0;
    pieces_after(start, with_dfpn!(dfpn, |dfpn| dfpn.cases(&goal(dfpn, start)))?)
}

/// The forcing sequence that answers the moves that those leave out, if it takes one.
pub fn threat(solver: &mut Solver, start: &Piece) -> Option<Vec<usize>> {
    with_dfpn!(solver.searches(start.board()).0, |dfpn| dfpn.threat(&goal(dfpn, start)))
}

/// For the attack, once it has beaten a pass with this `zone`.
pub fn cases_in(solver: &mut Solver, start: &Piece, zone: &Zone) -> Cases {
    pieces_after(start, solver.attack(start.board()).cases(start.root(), zone)?)
}

fn pieces_after(start: &Piece, cells: Vec<usize>) -> Cases {
    cells.into_iter().map(|cell| Some((cell, start.after(Some(cell))?))).collect()
}
