//! The two ways to steer the search. No answer depends on them, only how soon it comes.

use super::bitboard::{Bits, Geometry};
use super::cost::{self, CostModel};
use super::node::{NO_LIMIT, Node, Terms};
use super::prune;
use crate::Board;

#[derive(Clone, Copy)]
pub enum Tuning<'a> {
    /// Keeps several attacks in play, since any one of them may win.
    ForAWin,
    /// Expects every attack to fail. It takes the dearest first, since that is the likeliest to win
    /// after all, and shops around for cheap defences.
    ForADefence {
        model: &'a CostModel,
        /// Whether to stay with each attack until it is settled. That proves a draw soonest, but can
        /// overlook a short win for a long time.
        is_dogged: bool,
    },
}

/// When one side leaves a move for another.
#[derive(Clone, Copy)]
pub struct Switching {
    /// The 1+ε trick: a move is searched until it looks this many times dearer than the next best,
    /// so that two close rivals are not entered and left over and over.
    pub one_plus_epsilon: f32,
    /// A move looks this many times dearer while another thread is searching it.
    pub virtual_loss: f32,
}

/// A pairing is in sight if it is short of fewer cells than this, before the attack has begun and after.
const SHORTAGE_AT_THE_START: usize = 40;
const SHORTAGE_IN_PLAY: usize = 30;

impl Tuning<'static> {
    /// Defences are the long proofs where lines are long and few enough for a pairing to be in sight.
    /// The networks know nothing of a limit on moves.
    pub fn suited_to<B: Bits>(geometry: &Geometry<B>, root: &Node<B>) -> Self {
        let is_start = !(root.attacker & !root.defender).any();
        let limit = if is_start { SHORTAGE_AT_THE_START } else { SHORTAGE_IN_PLAY };
        let in_sight =
            || prune::shortage(geometry, root.attacker_lines(geometry), root.free()) < limit;
        if geometry.board.k() > 4 && root.terms.moves_left == NO_LIMIT && in_sight() {
            Self::ForADefence { model: &cost::FITTED, is_dogged: is_start }
        } else {
            Self::ForAWin
        }
    }

    /// For a part of the proof of a draw, however far off a pairing looks.
    pub fn expecting_a_defence(board: Board) -> Self {
        match board.k() {
            ..=4 => Self::ForAWin,
            _ => Self::ForADefence { model: &cost::FITTED, is_dogged: true },
        }
    }
}

impl Tuning<'_> {
    #[inline(always)]
    pub fn switching(self, terms: Terms) -> Switching {
        let (one_plus_epsilon, virtual_loss) = match (self, terms.attacker_to_move) {
            (Self::ForAWin, true) => (1.3, 1.3),
            (Self::ForAWin, false) => (1.15, 100.0),
            (Self::ForADefence { is_dogged: true, .. }, true) => (1e12, 1000.0),
            (Self::ForADefence { is_dogged: false, .. }, true) => (20.0, 1000.0),
            (Self::ForADefence { .. }, false) => (1.3, 1.0),
        };
        Switching { one_plus_epsilon, virtual_loss }
    }
}
