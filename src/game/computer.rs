//! The computer's part in a game.

use std::time::Duration;

use crate::Player;
use crate::opponent::Level;

/// Which side the computer plays, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Computer {
    /// The side that it plays.
    pub side: Player,
    /// How well it plays.
    pub level: Level,
    /// What settles its choice among moves that it likes equally.
    pub seed: u64,
    /// The longest that it may take over a move.
    pub think: Duration,
}

impl Computer {
    /// A computer that plays `side`.
    pub fn new(side: Player, level: Level, seed: u64, think: Duration) -> Self {
        Self { side, level, seed, think }
    }
}
