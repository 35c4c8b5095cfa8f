//! Tic-tac-toe on any board: the rules, an exact solver, and games that play without scripts.
//!
//! ```
//! use noughts::solver::{Budget, Solver};
//! use noughts::{Board, Outcome, Player, Position};
//!
//! // A position is a value: playing a move returns a new one.
//! let start = Position::new(Board::CLASSIC);
//! let position = start.play("a1".parse()?)?.play("b1".parse()?)?;
//! assert_eq!(position.to_string(), "xo./.../...");
//! assert_eq!(position.to_move(), Some(Player::X));
//!
//! // O has already gone wrong.
//! let outcome = Solver::new().outcome(&position, &Budget::unlimited())?;
//! assert_eq!(outcome, Outcome::Won(Player::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod analysis;
mod budget;
pub mod census;
mod cpu;
pub mod dataset;
mod engine;
pub mod game;
pub mod grade;
mod headroom;
mod neural;
pub mod notation;
pub mod opponent;
pub mod page;
mod rules;
#[cfg(feature = "serde")]
mod serde_forms;
pub mod solver;
mod tactics;

pub use rules::{
    Board, BoardError, Cell, IllegalMove, Line, Outcome, Player, Position, Record, Symmetry,
    Unreachable,
};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
