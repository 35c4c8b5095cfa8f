//! Why a game stands as it does.

use std::time::Duration;

use super::judgement::{Judgement, ReviewedMove};
use super::review::Reviewer;
use crate::solver::{Budget, Solver};
use crate::{Outcome, Player, Record};

/// The move that lost a game is looked for as far back as the loser's chance was under this.
const STILL_OPEN_PERCENT: u8 = 40;

/// A verdict has to go back many moves. So where the engine is needed, a position gets only this
/// share of the time that is left.
const SHARE_FOR_AN_ESTIMATE: f32 = 0.06;

/// Why a game stands as it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// This mistake was the last move to change the result.
    DecidedBy(ReviewedMove),
    /// By the engine's estimate, this move lost the game. Its [line](ReviewedMove::line) was better.
    ProbablyDecidedBy(ReviewedMove),
    /// The result has not changed since this move. What it was before is not proved.
    SettledBy(ReviewedMove),
    /// Best play gave this result at every move.
    NoMistake(Outcome),
}

impl Verdict {
    /// The verdict on the moves of a [`review`](super::review). There is none without a move, or if
    /// the result after the last is not proved.
    pub fn of(moves: &[ReviewedMove]) -> Option<Self> {
        Self::from_the_end(moves.iter().rev().copied())
    }

    fn from_the_end(moves: impl Iterator<Item = ReviewedMove>) -> Option<Self> {
        let mut moves = moves.peekable();
        let result = moves.peek()?.after?;
        let Some(turning_point) = moves.find(|it| it.before != Some(result)) else {
            return Some(Self::NoMistake(result));
        };
        if turning_point.before.is_some() {
            return Some(Self::DecidedBy(turning_point));
        }
        let earlier = [turning_point].into_iter().chain(moves);
        let losing_move = result.winner().and_then(|winner| losing_move(winner.other(), earlier));
        Some(losing_move.map_or(Self::SettledBy(turning_point), Self::ProbablyDecidedBy))
    }
}

/// The loser's last blunder or, if the game slipped away with none, the move that cost most.
fn losing_move(
    loser: Player,
    backwards: impl Iterator<Item = ReviewedMove>,
) -> Option<ReviewedMove> {
    let mut worst: Option<ReviewedMove> = None;
    for reviewed in backwards.filter(|it| it.player == loser) {
        let Some(chance) = reviewed.chances()[0] else { break };
        let costs_more = worst.is_none_or(|worst| reviewed.cost() > worst.cost());
        if costs_more && !reviewed.line().is_empty() {
            worst = Some(reviewed);
        }
        let is_blunder = reviewed.judgement() == Some(Judgement::Blunder);
        if chance.percent() >= STILL_OPEN_PERCENT || is_blunder && !reviewed.ignores_a_threat() {
            break;
        }
    }
    worst
}

/// The verdict alone. It is quicker than a [`review`](super::review), as it goes back only as far as
/// it must.
pub fn verdict(
    solver: &mut Solver,
    record: &Record,
    time_each: Duration,
    budget: &Budget,
) -> Option<Verdict> {
    Verdict::from_the_end(
        Reviewer::new(solver, time_each, SHARE_FOR_AN_ESTIMATE, budget).backwards(record),
    )
}
