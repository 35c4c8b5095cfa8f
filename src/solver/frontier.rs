//! The moves of one node during a visit: which to search next, and for how long.

use super::bits::Bits;
use super::effort::Effort;
use super::traffic::Busy;
use super::tuning::SideTuning;

/// A branch's turn lasts until one of its estimates has grown by at least this factor.
const LEAST_PROGRESS: f32 = 1.08;

/// A move, and the effort behind it as the mover sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub cell: usize,
    pub effort: Effort,
    /// How many times dearer its success is taken to be, because the move looks weak. Unlike a
    /// first guess this lasts, so a long proof of a good move is not left for a short look at a bad one.
    pub handicap: f32,
}

impl Branch {
    fn cost(&self) -> f32 {
        self.effort.succeed * self.handicap
    }
}

/// The effort of a node: one move has to succeed, or else every move has to fail.
pub(super) fn combined(branches: &[Branch]) -> Effort {
    branches.iter().fold(Effort::FAILURE, |sum, branch| Effort {
        succeed: sum.succeed.min(branch.cost()),
        fail: sum.fail + branch.effort.fail,
    })
}

/// The moves that succeed if the node's `effort` says that some do, or else those still in doubt.
pub(super) fn moves_to_keep<B: Bits>(branches: &[Branch], effort: Effort) -> B {
    let wanted = effort.verdict().filter(|&succeeds| succeeds);
    B::of(
        branches
            .iter()
            .filter(|branch| branch.effort.verdict() == wanted)
            .map(|branch| branch.cell),
    )
}

/// The branch to search, and the effort at which it should stop so that another can have a turn.
///
/// `effort` is the node's, and is below `limit`. The branch's new limit is always above its own
/// effort, so each turn makes progress even if the table forgets everything.
pub(super) fn select(
    branches: &[Branch],
    tuning: &SideTuning,
    busy: Busy,
    effort: Effort,
    limit: Effort,
) -> (usize, Effort) {
    let (mut best, mut least, mut second) = (0, f32::INFINITY, f32::INFINITY);
    for (index, branch) in branches.iter().enumerate() {
        let cost = branch.cost() * if busy.has(branch.cell) { tuning.detour } else { 1.0 };
        second = second.min(cost.max(least));
        if cost < least {
            (best, least) = (index, cost);
        }
    }
    let Branch { effort: own, handicap, .. } = branches[best];
    let limit = Effort {
        succeed: (limit.succeed.min(second * tuning.loyalty) / handicap)
            .max(own.succeed * LEAST_PROGRESS),
        fail: (limit.fail - effort.fail + own.fail).max(own.fail * LEAST_PROGRESS),
    };
    (best, limit)
}
