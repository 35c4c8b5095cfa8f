//! What the engine thinks of a move, in terms that mean something to people.

use std::fmt;

use super::search::score::Score;
use crate::{Board, Cell, Outcome, Player};

/// The score for each unit of the log odds with which games are really won.
/// `cargo bench --bench calibration` measures how well it fits.
const CALIBRATED_SCALE: f32 = 200.0;

/// Narrower boards have had little training, and their chances have not been measured.
const LEAST_CALIBRATED_SIDE: usize = 13;

/// Whether games on this board are won about as often as an estimated [`Chance`] says.
pub fn is_calibrated(board: Board) -> bool {
    board.k() == 5 && board.width().min(board.height()) >= LEAST_CALIBRATED_SIDE
}

/// The score that one side can expect, where a draw counts as half. It prints as `62%`.
///
/// Only a proof gives 0% or 100%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chance(u8);

impl Chance {
    /// What a proved outcome is worth to `player`.
    pub fn of(outcome: Outcome, player: Player) -> Self {
        Self(outcome.winner().map_or(50, |winner| 100 * u8::from(winner == player)))
    }

    /// From 0 to 100.
    pub fn percent(self) -> u8 {
        self.0.min(100)
    }

    /// From 0 to 1.
    pub fn fraction(self) -> f64 {
        f64::from(self.percent()) / 100.0
    }

    /// The nearest chance that claims no certainty.
    pub(crate) fn as_estimate(self) -> Self {
        Self(self.0.clamp(1, 99))
    }

    /// The other side's chance.
    #[must_use]
    pub fn other(self) -> Self {
        Self(100 - self.percent())
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}%", self.percent()))
    }
}

/// What the engine thinks of one move. None of it is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// How many plies it has looked ahead along the likeliest moves.
    pub depth: usize,
    /// For the mover, where 0 is even. Estimates lie within ±3,000. A forced win is 30,000 less the
    /// plies until then, and a forced loss is the opposite.
    pub score: Score,
    /// The move, and those that are expected to follow.
    pub line: Vec<Cell>,
}

impl Estimate {
    /// The move.
    pub fn cell(&self) -> Cell {
        self.line[0]
    }

    /// The mover's chance, which is calibrated only for five in a row on a large board.
    pub fn chance(&self) -> Chance {
        let chance = 1.0 / (1.0 + (-self.score as f32 / CALIBRATED_SCALE).exp());
        Chance((100.0 * chance).round() as u8).as_estimate()
    }
}
