//! What a data set says of a position.

use crate::{Cell, Outcome};

/// What best play makes of a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Label {
    /// How the game ends.
    pub outcome: Outcome,
    /// The moves left when the winner hurries and the loser delays, or `None` for a draw.
    pub plies: Option<usize>,
    /// Every move that keeps the outcome, however slowly, in reading order. In a lost position that
    /// is every legal move. A [puzzle](super::Dataset::won_in) has only its solutions.
    pub best_moves: Vec<Cell>,
}
