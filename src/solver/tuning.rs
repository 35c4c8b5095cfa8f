//! The numbers that steer the search. No answer depends on them, only how soon it comes.
//!
//! They were fitted by trial to lower the node counts of empty boards, of mid-game positions and
//! of five-in-a-row puzzles. Estimates of effort are exponentials, and these are their exponents.

use super::bits::Bits;
use super::grid::Grid;
use super::node::{Node, Terms};
use super::pairing;

pub(super) struct Tuning {
    /// How fast a win gets easier to prove as the attacker's potential rises.
    pub win_per_danger: f32,
    /// How fast a defence gets harder to prove as it rises.
    pub hold_per_danger: f32,
    /// How fast a defence gets harder to prove with each cell that a pairing lacks.
    pub hold_per_lack: f32,
    attacker: SideTuning,
    defender: SideTuning,
}

/// The numbers for one side's moves.
pub(super) struct SideTuning {
    /// How fast success gets harder to prove as a move falls behind the heaviest.
    pub succeed_per_lightness: f32,
    /// How fast failure gets easier to prove as it does.
    pub fail_per_lightness: f32,
    /// What even the worst move takes to refute.
    pub least_fail: f32,
    /// A move is searched until it looks this many times dearer than the next best.
    pub loyalty: f32,
    /// A move looks this many times dearer while another thread is searching it.
    pub detour: f32,
    /// How fast a move's lasting handicap grows as it falls behind the heaviest.
    pub handicap_per_lightness: f32,
}

/// Expects every attack to fail: it refutes them one by one, and shops around for cheap defences.
const FOR_A_DEFENCE: Tuning = Tuning {
    win_per_danger: 0.17,
    hold_per_danger: 3.0,
    hold_per_lack: 0.3,
    attacker: SideTuning {
        succeed_per_lightness: 16.0,
        fail_per_lightness: 4.5,
        least_fail: 0.0,
        loyalty: 4.0,
        detour: 1000.0,
        handicap_per_lightness: 0.0,
    },
    defender: SideTuning {
        succeed_per_lightness: 8.0,
        fail_per_lightness: 12.8,
        least_fail: 0.001,
        loyalty: 1.2,
        detour: 1.0,
        handicap_per_lightness: 0.0,
    },
};

/// Keeps several attacks in play, since any one of them may win.
const FOR_A_WIN: Tuning = Tuning {
    win_per_danger: 0.4,
    hold_per_danger: 1.7,
    hold_per_lack: 0.15,
    attacker: SideTuning {
        succeed_per_lightness: 6.3,
        fail_per_lightness: 1.05,
        least_fail: 0.0,
        loyalty: 1.3,
        detour: 1.3,
        handicap_per_lightness: 3.0,
    },
    defender: SideTuning {
        succeed_per_lightness: 10.0,
        fail_per_lightness: 4.0,
        least_fail: 0.06,
        loyalty: 1.15,
        detour: 100.0,
        handicap_per_lightness: 0.0,
    },
};

impl Tuning {
    /// Defences are the long proofs where lines are long and few enough for a pairing to be in sight.
    pub fn suited_to<B: Bits>(grid: &Grid<B>, root: &Node<B>) -> &'static Self {
        let hopeless = || pairing::is_hopeless(grid, root.attacker_lines(grid), root.free());
        if grid.board.k() <= 4 || hopeless() { &FOR_A_WIN } else { &FOR_A_DEFENCE }
    }

    #[inline(always)]
    pub fn for_mover(&self, terms: Terms) -> &SideTuning {
        if terms.attacker_to_move { &self.attacker } else { &self.defender }
    }
}
