//! The numbers that decide where the search spends its time.
//!
//! Depths are in plies. A move's *surprise* is how far its logit is below that of the likeliest.

use super::score::Score;

/// A number that grows in step with another.
pub struct Linear {
    base: f32,
    slope: f32,
}

impl Linear {
    #[inline(always)]
    pub fn at(&self, amount: f32) -> f32 {
        self.base + self.slope * amount
    }
}

/// No line is followed further, which bounds the stack.
pub const MOST_PLIES: usize = 128;

/// Depths below this are searched with the full window, since their scores swing too much.
pub const DEPTH_FOR_ASPIRATION: f32 = 3.0;
/// How far the first aspiration window reaches to either side of the last score.
pub const FIRST_MARGIN: Score = 30;
/// A forced result ends the search once this many depths in a row have found one.
pub const DEPTHS_TO_BE_SURE: u32 = 3;

/// By depth: how far above the window a score has to be for it to stand with no search.
pub const MARGIN_AHEAD: Linear = Linear { base: 60.0, slope: 70.0 };
/// The same below the window.
pub const MARGIN_BEHIND: Linear = Linear { base: 150.0, slope: 120.0 };

/// What the answer to an open three costs, where any other move costs 1.
pub const DEPTH_OF_A_DEFENCE: f32 = 0.5;
/// By surprise: how much shallower a move after the first is searched.
pub const REDUCTION: Linear = Linear { base: 0.3, slope: 0.6 };
/// By depth: what that is multiplied by.
pub const REDUCTION_SCALE: Linear = Linear { base: 0.6, slope: 0.08 };

/// By depth: the most surprise that a move may have, and still be searched.
pub const PATIENCE: Linear = Linear { base: 1.2, slope: 0.5 };
/// What is added to that while every move so far loses.
pub const PATIENCE_IF_LOST: f32 = 2.0;
/// From this depth on, cells with little heat are candidates too.
pub const DEPTH_FOR_COOL_CELLS: f32 = 5.0;
/// What is added to the logit of the move that last refuted a line at the same ply.
pub const KILLER_BONUS: f32 = 1.0;
