//! How good a position looks to the side to move. Even a forced win here is no proof, since the
//! search leaves out moves.

pub type Score = i32;

/// The score for each unit of the log odds of winning.
pub const SCALE: f32 = 200.0;
/// No estimate is higher.
pub const WINNING: Score = 3_000;
/// A five on the board. A forced win is this, less the plies until then.
pub const WON: Score = 30_000;

#[inline(always)]
pub fn from_log_odds(log_odds: f32) -> Score {
    ((log_odds * SCALE) as Score).clamp(1 - WINNING, WINNING - 1)
}

#[inline(always)]
pub fn win_at(ply: usize) -> Score {
    WON - ply as Score
}

/// Whether the score is a forced win or loss, not an estimate.
#[inline(always)]
pub fn is_forced(score: Score) -> bool {
    score.abs() > WINNING
}

/// The score with the end of the game counted as this many plies further off.
#[inline(always)]
pub fn delayed(score: Score, plies: Score) -> Score {
    if is_forced(score) { score - score.signum() * plies } else { score }
}
