//! The levels of play, and their names.

use std::fmt;

/// How well the computer plays, from 1 to 8. It prints as its name, or else as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Level {
    /// Level 1. Takes a win, and otherwise plays loosely.
    Easy,
    /// Level 2. Also blocks, and looks a little ahead.
    Medium,
    /// Plays a move that looks good, and does not check it.
    #[cfg_attr(feature = "serde", serde(rename = "3"))]
    Three,
    /// Checks two moves, but is often hasty.
    #[cfg_attr(feature = "serde", serde(rename = "4"))]
    Four,
    /// Checks a few moves for short tactics.
    #[cfg_attr(feature = "serde", serde(rename = "5"))]
    Five,
    /// Weighs more moves, and looks further.
    #[cfg_attr(feature = "serde", serde(rename = "6"))]
    Six,
    /// Misses only deep threats.
    #[cfg_attr(feature = "serde", serde(rename = "7"))]
    Seven,
    /// Level 8. Perfect wherever the solver finishes in time, and strong elsewhere.
    Hard,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: [Self; 8] = [
        Self::Easy,
        Self::Medium,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Hard,
    ];

    /// From 1 to 8.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// The level with this name or number, such as `"medium"` or `"5"`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.to_string() == name || it.number().to_string() == name)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Easy => f.pad("easy"),
            Self::Medium => f.pad("medium"),
            Self::Hard => f.pad("hard"),
            _ => self.number().fmt(f),
        }
    }
}
