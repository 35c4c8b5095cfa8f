//! Choosing a move at a level of play.
//!
//! ```
//! use std::time::Duration;
//!
//! use noughts::Position;
//! use noughts::opponent::{Level, Opponent};
//! use noughts::solver::Budget;
//!
//! let position: Position = "xo./x../...".parse()?;
//! let mut computer = Opponent::new(Level::Hard, 7);
//! let block = computer.choose(&position, &Budget::time(Duration::from_secs(1)));
//! assert_eq!(block, Some("a3".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod amateur;
mod hard;
mod level;
mod survey;

use fastrand::Rng;

use amateur::Amateur;
pub use level::Level;
use survey::{Style, Survey};

use crate::engine::Engine;
pub use crate::engine::Estimate;
#[cfg(any(test, feature = "training"))]
#[doc(hidden)]
pub use crate::engine::{Training, signature};
use crate::solver::{Budget, Solver};
use crate::{Cell, Position};

/// A few seconds of thought fill no more than this.
const MEMORY_MB: usize = 128;

/// A loose move is any of this many of the most natural, which is all of them on 3×3.
const LOOSE_CHOICES: usize = 9;

/// A computer player.
#[derive(Debug)]
pub struct Opponent {
    level: Level,
    seed: u64,
    solver: Solver,
    engine: Engine,
}

impl Opponent {
    /// A player whose choice depends only on the level, the seed and the position, wherever the
    /// budget does not cut a search short.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, solver: Solver::new(), engine: Engine::new(0) }
            .with_memory_mb(MEMORY_MB)
    }

    /// Sets the most memory for [`Level::Hard`] to use, as [`Solver::with_memory_mb`] does. It is
    /// 128 MB unless set.
    #[must_use]
    pub fn with_memory_mb(self, megabytes: usize) -> Self {
        let for_the_engine = megabytes / 3;
        let engine = Engine::new(for_the_engine.saturating_mul(1 << 20));
        Self { solver: self.solver.with_memory_mb(megabytes - for_the_engine), engine, ..self }
    }

    /// Sets the most threads for [`Level::Hard`] to prove with, as [`Solver::with_threads`] does. It
    /// is one unless set.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { solver: self.solver.with_threads(threads), ..self }
    }

    /// The move to play, or `None` if the game is over.
    ///
    /// Only [`Level::Hard`] uses the budget. With no limit it thinks until it has a proof, which on
    /// a large board is never. With none left it still takes a win and makes a needed block.
    pub fn choose(&mut self, position: &Position, budget: &Budget) -> Option<Cell> {
        self.choose_aloud(position, budget, |_| {})
    }

    /// Like [`choose`](Self::choose), but whenever [`Level::Hard`] has looked further without a proof,
    /// it hands `tell` what it thinks.
    pub fn choose_aloud(
        &mut self,
        position: &Position,
        budget: &Budget,
        mut tell: impl FnMut(&Estimate),
    ) -> Option<Cell> {
        let me = position.to_move()?;
        let mut chance = self.chance(position);
        let style = if self.level == Level::Hard { Style::POSITIONAL } else { Style::ATTACKING };
        let survey = Survey::of(position, me, style);
        let ranked = survey.ranked_moves(&mut chance);
        let first_that =
            |test: &dyn Fn(Cell) -> bool| ranked.iter().copied().find(|&cell| test(cell));

        let win = first_that(&|cell| position.completes_line(me, cell));
        let block = || first_that(&|cell| position.completes_line(me.other(), cell));
        // Drawn as a u64, since a usize would give other moves on a 32-bit machine.
        let loose = Some(ranked[chance.u64(..ranked.len().min(LOOSE_CHOICES) as u64) as usize]);
        win.or_else(|| match self.level {
            Level::Easy => loose,
            level if position.ply() < loose_opening(level) => block().or(loose),
            Level::Medium => block()
                .or_else(|| first_that(&|cell| survey.is_fork(me, cell)))
                .or_else(|| first_that(&|cell| survey.is_fork(me.other(), cell))),
            level => block().or_else(|| match Amateur::at(level) {
                Some(amateur) => Some(amateur.choose(position, &ranked, &mut chance)),
                None => {
                    let (Self { solver, engine, .. }, tell) = (self, &mut tell);
                    hard::Decision { solver, engine, position, me, ranked: &ranked, tell }
                        .choose(budget)
                }
            }),
        })
        .or(ranked.first().copied())
    }

    /// Random numbers that depend on the seed and the position, and not on earlier moves.
    fn chance(&self, position: &Position) -> Rng {
        position.board().cells().fold(Rng::with_seed(self.seed), |mut chance, cell| {
            let mark = position.mark(cell).map_or(0, |player| player as u64 + 1);
            Rng::with_seed(chance.u64(..) ^ mark)
        })
    }
}

/// The legal moves as a person would think of them, with no search and no luck.
pub(crate) fn natural_moves(position: &Position) -> Vec<Cell> {
    Survey::of(position, position.turn(), Style::DEFENDING).ranked_moves(&mut Rng::with_seed(0))
}

/// How many plies a level plays loosely. Otherwise the low ones could hardly ever be beaten on 3×3,
/// and the others would always start alike.
fn loose_opening(level: Level) -> usize {
    match level {
        Level::Hard => 0,
        _ if level <= Level::Four => 3,
        _ => 1,
    }
}
