//! Proven values of positions.
//!
//! ```
//! use noughts::solver::{Budget, Solver};
//! use noughts::{Outcome, Player, Position};
//!
//! let position: Position = "xo./.../...".parse()?;
//! let solution = Solver::new().solve_with_distance(&position, &Budget::unlimited())?;
//! assert_eq!(solution.outcome, Outcome::Won(Player::X));
//! assert_eq!(solution.plies, Some(5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attack;
mod dfpn;
mod infinite;
mod mate;
mod proof;
mod question;
mod runtime;
mod solve;
mod stealing;
#[cfg(test)]
mod tests;
pub mod work;

#[cfg(any(test, feature = "training"))]
#[doc(hidden)]
pub use dfpn::fit_costs;
pub use infinite::{InfiniteBoard, InfiniteError};
pub use proof::ProofError;
pub use solve::{Solution, Solver};

pub use crate::budget::{Budget, Unsolved};
