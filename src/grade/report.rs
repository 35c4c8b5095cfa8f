//! What an exam found.

use std::collections::HashMap;

use crate::notation::{Lettering, Numbering};
use crate::opponent::Level;
use crate::{Cell, Outcome, Player, Position, Record};

/// How many mistakes are kept as examples, and how many illegal replies and crashes.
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
    /// Positions on which it crashed.
    pub crashes: usize,
    /// Moves that could not be judged in time.
    pub unknown: usize,
    /// Whether it gave different replies to a position that was asked again.
    pub varies: bool,
    /// Whether it made no legal move in the first few positions, which ended the exam.
    pub fails_from_the_start: bool,
    /// The side for which it made no fault, if it was asked about both and did for the other.
    pub faultless_side: Option<Player>,
    /// How many of the mistakes, illegal replies and crashes are in positions that the agent's own
    /// play can reach. It is `None` unless every position was put to an agent that does not vary.
    pub reachable: Option<usize>,
    /// The simplest mistakes, no two of them turns or reflections of each other. A mistake is
    /// simpler if it takes less looking ahead to see, and then if it has fewer marks.
    pub examples: Vec<Mistake>,
    /// The illegal replies in the positions with the fewest marks.
    pub illegal_examples: Vec<IllegalReply>,
    /// The same for crashes.
    pub crash_examples: Vec<Crash>,
    /// The shortest game found that the agent loses, on a side that can force at least a draw.
    pub losing_game: Option<LosingGame>,
    /// Its games against each level that was tried, from the lowest up.
    pub matches: Vec<Match>,
    /// Whether every position was put to it.
    pub(super) is_exhaustive: bool,
}

/// What became of an agent that gave no reply, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crashed(pub String);

/// A position on which the agent crashed. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// Where the agent was to move.
    pub position: Position,
    /// What became of it, in words.
    pub cause: String,
}

/// The agent's games against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// The computer's level.
    pub level: Level,
    /// How many games the agent won.
    pub won: usize,
    /// How many were drawn.
    pub drawn: usize,
    /// How many it lost, on the board or by failing to move.
    pub lost: usize,
}

impl Match {
    /// Whether the agent scored half or more.
    pub fn is_held(self) -> bool {
        self.won >= self.lost
    }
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
    /// Each position that was asked about, and the agent's first move there if it was legal.
    pub moves: HashMap<Position, Option<Cell>>,
    pub mistakes: Vec<Mistake>,
    pub illegal: Vec<IllegalReply>,
    pub crashes: Vec<Crash>,
    pub unknown: usize,
    pub varies: bool,
    pub fails_from_the_start: bool,
}

impl Transcript {
    /// The positions of the mistakes, the illegal replies and the crashes.
    pub fn faults(&self) -> impl Iterator<Item = &Position> {
        let mistakes = self.mistakes.iter().map(|it| &it.position);
        let illegal = self.illegal.iter().map(|it| &it.position);
        mistakes.chain(illegal).chain(self.crashes.iter().map(|it| &it.position))
    }

    fn faultless_side(&self) -> Option<Player> {
        let side = self.faults().next()?.turn().other();
        let was_asked = self.moves.keys().any(|position| position.turn() == side);
        (was_asked && self.faults().all(|position| position.turn() != side)).then_some(side)
    }
}

impl Report {
    pub(super) fn new(
        transcript: Transcript,
        is_exhaustive: bool,
        reachable: Option<usize>,
        losing_game: Option<LosingGame>,
        matches: Vec<Match>,
    ) -> Self {
        let faultless_side = transcript.faultless_side();
        let Transcript { moves, mistakes, mut illegal, mut crashes, unknown, .. } = transcript;
        illegal.sort_by_key(|illegal| illegal.position.ply());
        crashes.sort_by_key(|crash| crash.position.ply());
        Self {
            positions: moves.len(),
            mistakes: mistakes.len(),
            illegal: illegal.len(),
            crashes: crashes.len(),
            unknown,
            varies: transcript.varies,
            fails_from_the_start: transcript.fails_from_the_start,
            faultless_side,
            reachable,
            examples: simplest(mistakes),
            illegal_examples: illegal.into_iter().take(EXAMPLES).collect(),
            crash_examples: crashes.into_iter().take(EXAMPLES).collect(),
            losing_game,
            matches,
            is_exhaustive,
        }
    }

    /// The number of the highest level against which it scored half or more, or else 0. There is
    /// none if no match was played.
    pub fn level(&self) -> Option<usize> {
        self.matches.iter().map(|it| if it.is_held() { it.level.number() } else { 0 }).max()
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
