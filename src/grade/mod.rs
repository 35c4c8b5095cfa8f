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
mod own_play;
mod questions;
mod report;
mod words;

use std::fmt::Display;
use std::time::Duration;

use interview::Interview;
use judge::Judge;
use own_play::OwnPlay;
use report::Notation;
pub use report::{IllegalReply, LosingGame, Mistake, Report};

use crate::notation::{Lettering, Numbering};
use crate::solver::Budget;
use crate::{Board, Position};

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
}

impl Exam {
    /// Every unfinished position of the games that X begins or, if there are over 200,000, a sample
    /// of 1,000. Judging a move may take a second.
    pub fn new(board: Board) -> Self {
        let (time_each, notation) = (Duration::from_secs(1), Notation::default());
        Self { board, samples: None, seed: 0, time_each, notation }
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

    /// Puts each position to the agent once, and judges its replies.
    ///
    /// A reply is read from its text, as a cell's name or its number. The agent's first error
    /// ends the exam. If the budget ends first, the report covers what was asked until then.
    pub fn grade<Reply: Display, E>(
        self,
        mut agent: impl FnMut(&Position) -> Result<Reply, E>,
        budget: &Budget,
    ) -> Result<Report, E> {
        let all = questions::all(self.board);
        let total = all.as_ref().map(Vec::len);
        let wanted = self.samples.or(total).unwrap_or(SAMPLES);
        let mut agent = |position: &Position| Ok(agent(position)?.to_string());
        let mut interview =
            Interview::new(&mut agent, Judge::new(self.time_each, self.notation), wanted, budget);
        let own_play = OwnPlay::new(self.board, budget);
        match all {
            Some(all) if all.len() <= wanted => interview.ask_about(all.into_iter())?,
            all => {
                own_play.spar(
                    &mut interview,
                    wanted.div_ceil(OWN_PLAY_SHARE),
                    self.seed,
                    budget,
                )?;
                interview.ask_about(questions::sample(self.board, self.seed, all, budget))?;
            }
        }
        let transcript = interview.end();
        let exhaustive = total == Some(transcript.moves.len());
        let reachable = exhaustive.then(|| own_play.errors_reached(&transcript));
        let losing_game = own_play.shortest_loss(&transcript, self.notation.lettering);
        Ok(Report::new(transcript, reachable, losing_game))
    }
}
