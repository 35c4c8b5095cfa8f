//! What the flags say about every game of a sitting.

use std::time::Duration;

use noughts::game::{Computer, Game};
use noughts::notation::Numbering;
use noughts::opponent::{Level, Opponent};
use noughts::{Player, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub numbering: Numbering,
    /// The time for a computer's move or a hint.
    pub think: Duration,
    /// With none, each game draws its own.
    pub seed: Option<u64>,
}

impl Settings {
    /// A game from `start`, against the computer if there is a level.
    pub fn game(&self, start: Position, level: Option<Level>, computer_first: bool) -> Game {
        let first = start.to_move().unwrap_or(Player::X);
        let side = if computer_first { first } else { first.other() };
        Game::new(start, level.map(|level| Computer::new(side, level, self.seed(), self.think)))
    }

    /// Who gives the hints.
    pub fn adviser(&self) -> Opponent {
        Opponent::new(Level::Hard, self.seed())
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }
}
