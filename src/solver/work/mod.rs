//! Long proofs, cut into pieces that are solved apart and kept in a folder.
//!
//! Each piece gets one try, of as many nodes as suit the memory. One that is not settled is split:
//! the move that looked best is fixed, and each reply to it is a new piece. A finished folder is a
//! proof, which `noughts-check` verifies.
//!
//! ```
//! use noughts::solver::Budget;
//! use noughts::solver::work::Work;
//! use noughts::{Outcome, Position};
//!
//! # let folder = tempfile::tempdir()?;
//! let mut work = Work::open(folder.path(), Position::new("7,7,5".parse()?), 100)?;
//! let solution = work.run(1, &Budget::unlimited(), |_| ())?;
//! assert_eq!(solution.outcome, Outcome::Draw);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To spread it over machines, send each of [`Work::next`]'s tasks to a [`Worker`] as text, and
//! give what it finds to [`Work::accept`].

mod error;
mod finding;
mod folder;
mod join;
mod list;
mod piece;
mod progress;
mod run;
mod steer;
mod tree;
mod worker;

pub use error::WorkError;
pub use finding::Finding;
pub use piece::{Problem, Task};
pub use progress::Progress;
pub use steer::{Next, Work};
pub use worker::Worker;
