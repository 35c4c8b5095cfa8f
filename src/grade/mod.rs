//! Grading an *agent*, which is any program that chooses moves, against the solver.
//!
//! ```
//! use noughts::grade::Exam;
//! use noughts::solver::Budget;
//! use noughts::{Board, Position};
//!
//! let first_free_cell = |position: &Position| position.legal_moves().next().ok_or("no move");
//! let report = Exam::new(Board::CLASSIC).grade(first_free_cell, &Budget::unlimited())?;
//! assert_eq!((report.positions, report.illegal), (4_520, 0));
//! assert_eq!(report.losing_game.unwrap().record.moves().len(), 5);
//! # Ok::<(), &str>(())
//! ```

mod interview;
mod judge;
mod ladder;
mod own_play;
mod questions;
mod reply;
mod report;
mod words;

use std::fmt::Display;
use std::time::Duration;

use interview::Interview;
use judge::Judge;
use ladder::Ladder;
use own_play::OwnPlay;
pub use reply::looks_like_a_move;
use report::Notation;
pub use report::{Crash, Crashed, IllegalReply, LosingGame, Match, Mistake, Report};

use crate::notation::{Lettering, Numbering};
use crate::solver::Budget;
use crate::{Board, Player, Position};

/// How many positions are put to the agent on a board that has too many, unless that is set.
const SAMPLES: usize = 1_000;
/// One in this many of a sample's positions come from whole games against the agent.
const OWN_PLAY_SHARE: usize = 5;

/// Which positions to put to an agent, and how long to spend judging its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exam {
    board: Board,
    samples: Option<usize>,
    seed: u64,
    time_each: Duration,
    notation: Notation,
    side: Option<Player>,
    games: usize,
}

impl Exam {
    /// Every unfinished position of the games that X begins or, if there are over 200,000, a sample
    /// of 1,000. Judging a move may take a second.
    pub fn new(board: Board) -> Self {
        let (time_each, notation) = (Duration::from_secs(1), Notation::default());
        Self { board, samples: None, seed: 0, time_each, notation, side: None, games: 0 }
    }

    /// Asks about no more than this many positions, whatever the board.
    #[must_use]
    pub fn with_samples(self, samples: usize) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// Sets which sample is taken.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the longest that the solver may spend on one of the agent's moves.
    #[must_use]
    pub fn with_time_each(self, time_each: Duration) -> Self {
        Self { time_each, ..self }
    }

    /// Sets how the agent numbers and names cells.
    #[must_use]
    pub fn with_notation(self, numbering: Numbering, lettering: Lettering) -> Self {
        Self { notation: Notation { numbering, lettering }, ..self }
    }

    /// Asks only about this side's turns.
    #[must_use]
    pub fn with_side(self, side: Player) -> Self {
        Self { side: Some(side), ..self }
    }

    /// Also plays this many whole games against each level, from the lowest up, until the agent
    /// scores under half. The top level thinks for as long as judging a move may take.
    #[must_use]
    pub fn with_games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// Puts each position to the agent, and some twice, and judges its replies.
    ///
    /// A reply is read from its text: a cell's name, its number, or its row and column. The agent's
    /// first error ends the exam. If the budget ends first, the report covers what was asked until then.
    pub fn grade<Reply: Display, E>(
        self,
        mut agent: impl FnMut(&Position) -> Result<Reply, E>,
        budget: &Budget,
    ) -> Result<Report, E> {
        self.grade_counting_crashes(|position| agent(position).map(Ok), budget)
    }

    /// Like [`grade`](Self::grade), for an agent that can be asked again after it has [`Crashed`].
    pub fn grade_counting_crashes<Reply: Display, E>(
        self,
        mut agent: impl FnMut(&Position) -> Result<Result<Reply, Crashed>, E>,
        budget: &Budget,
    ) -> Result<Report, E> {
        let Self { board, seed, games, time_each, notation, .. } = self;
        let sides = &self.side.map_or(vec![Player::X, Player::O], |side| vec![side])[..];
        let mut all = questions::all(board);
        all.iter_mut().for_each(|all| all.retain(|position| sides.contains(&position.turn())));
        let total = all.as_ref().map(Vec::len);
        let wanted = self.samples.or(total).unwrap_or(SAMPLES);
        let mut agent = |position: &Position| Ok(agent(position)?.map(|reply| reply.to_string()));
        let (judge, spares) =
            (Judge::new(time_each, notation), questions::second_chances(board, sides));
        let mut interview = Interview::new(&mut agent, judge, wanted, spares, budget);
        let own_play = OwnPlay::new(board, sides, budget);
        match all {
            Some(all) if all.len() <= wanted => interview.ask_about(all.into_iter())?,
            all => {
                own_play.spar(&mut interview, wanted.div_ceil(OWN_PLAY_SHARE), seed, budget)?;
                interview.ask_about(questions::sample(board, sides, seed, all, budget))?;
            }
        }
        let is_exhaustive = total == Some(interview.positions_asked());
        interview.repeat_some()?;
        let ladder = Ladder { board, sides, games, think: time_each, budget };
        let matches = if games > 0 { ladder.climb(&mut interview, seed)? } else { Vec::new() };
        let transcript = interview.transcript;
        let is_known = is_exhaustive && !transcript.varies;
        let reachable = is_known.then(|| own_play.errors_reached(&transcript));
        let losing_game = own_play.shortest_loss(&transcript, notation.lettering);
        Ok(Report::new(transcript, is_exhaustive, reachable, losing_game, matches))
    }
}
