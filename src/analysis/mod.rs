//! What can be told of a position or a game: the value of each move, the best few, the main line, and
//! where a game went wrong.
//!
//! An [`Outcome`](crate::Outcome) is always proved, and what is not proved in time is `None`. There,
//! [`analyse`] and [`review`] give the engine's estimate as a [`Chance`].
//!
//! ```
//! use noughts::analysis::{self, Detail};
//! use noughts::solver::{Budget, Solver};
//! use noughts::{Outcome, Player, Position};
//!
//! let position: Position = "xo./xo./...".parse()?;
//! let (mut solver, budget) = (Solver::new(), Budget::unlimited());
//! let values = analysis::move_values(&mut solver, &position, Detail::Distance, &budget);
//! let win = values.iter().find(|value| value.outcome == Some(Outcome::Won(Player::X))).unwrap();
//! assert_eq!((win.cell, win.plies), ("a3".parse()?, Some(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyse;
mod best;
mod judgement;
mod puzzle;
mod review;
mod study;
mod values;
mod verdict;

pub use analyse::{Analysis, Candidate, analyse, watch_analysis};
pub use best::{best_moves, main_line};
pub use judgement::{Judgement, ReviewedMove};
pub(crate) use puzzle::{Defence, InTime};
pub use review::review;
pub use values::{Detail, MoveValue, move_values, watch_move_values};
pub use verdict::{Verdict, verdict};

pub use crate::engine::Chance;
