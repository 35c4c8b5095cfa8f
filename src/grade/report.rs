//! What an exam found.

use std::collections::HashMap;

use crate::notation::{Lettering, Numbering};
use crate::{Cell, Outcome, Player, Position, Record};

/// How many mistakes are kept as examples, and how many illegal replies.
const EXAMPLES: usize = 5;

/// How an agent did. It prints as a verdict and the counts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many positions were put to the agent.
    pub positions: usize,
    /// Moves that worsened the result: a win to a draw or a loss, or a draw to a loss.
    pub mistakes: usize,
    /// Replies that were no legal move.
    pub illegal: usize,
    /// Moves that could not be judged in time.
    pub unknown: usize,
    /// How many of the mistakes and illegal replies are in positions that the agent's own play can
    /// reach, as either side. It is `None` unless every position was put to the agent.
    pub reachable: Option<usize>,
    /// The simplest mistakes, no two of them turns or reflections of each other. A mistake is
    /// simpler if it takes less looking ahead to see, and then if it has fewer marks.
    pub examples: Vec<Mistake>,
    /// The illegal replies in the positions with the fewest marks.
    pub illegal_examples: Vec<IllegalReply>,
    /// The shortest game found that the agent loses, on a side that can force at least a draw.
    pub losing_game: Option<LosingGame>,
}

/// A move that worsened its player's result. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Where the agent was to move.
    pub position: Position,
    /// The agent's move.
    pub played: Cell,
    /// A move that keeps `before`.
    pub best: Cell,
    /// The result under best play, before the agent's move.
    pub before: Outcome,
    /// The result after it.
    pub after: Outcome,
    /// The plies to the win that was missed or the loss that was allowed, whichever is nearer.
    pub(super) horizon: usize,
    pub(super) notation: Notation,
}

/// A reply that was no legal move. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalReply {
    /// Where the agent was to move.
    pub position: Position,
    /// What it replied.
    pub reply: String,
    /// Why that is no move, in words.
    pub cause: String,
}

/// A whole game, from the empty board, that the agent loses by its own moves. It prints as a
/// sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LosingGame {
    /// The side that the agent plays.
    pub agent: Player,
    /// Both sides' moves.
    pub record: Record,
    pub(super) lettering: Lettering,
}

/// How the agent names cells, and so how its report does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Notation {
    pub numbering: Numbering,
    pub lettering: Lettering,
}

/// Everything that the agent has replied.
#[derive(Default)]
pub(super) struct Transcript {
    /// Each position that was asked about, and the agent's move if it was legal.
    pub moves: HashMap<Position, Option<Cell>>,
    pub mistakes: Vec<Mistake>,
    pub illegal: Vec<IllegalReply>,
    pub unknown: usize,
}

impl Report {
    pub(super) fn new(
        transcript: Transcript,
        reachable: Option<usize>,
        losing_game: Option<LosingGame>,
    ) -> Self {
        let Transcript { moves, mistakes, mut illegal, unknown } = transcript;
        illegal.sort_by_key(|illegal| illegal.position.ply());
        Self {
            positions: moves.len(),
            mistakes: mistakes.len(),
            illegal: illegal.len(),
            unknown,
            reachable,
            examples: simplest(mistakes),
            illegal_examples: illegal.into_iter().take(EXAMPLES).collect(),
            losing_game,
        }
    }
}

fn simplest(mut mistakes: Vec<Mistake>) -> Vec<Mistake> {
    mistakes.sort_by_key(|mistake| (mistake.horizon, mistake.position.ply()));
    let mut shown = Vec::new();
    let is_new = |mistake: &Mistake| {
        let is_new = !shown.contains(&mistake.position);
        shown.extend(mistake.position.symmetric_forms().filter(|_| is_new));
        is_new
    };
    mistakes.into_iter().filter(is_new).take(EXAMPLES).collect()
}
