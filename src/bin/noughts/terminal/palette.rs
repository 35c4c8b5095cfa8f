//! Colours, by their number among a terminal's 256.
//!
//! Themes change the first sixteen at will. These are fixed middle tones that read on black and on
//! white, and X's orange and O's blue stay apart for colour-blind eyes.

use noughts::Player;

pub const QUIET: u8 = 244;
pub const GOOD: u8 = 28;
pub const BAD: u8 = 161;

pub fn of(player: Player) -> u8 {
    match player {
        Player::X => 166,
        Player::O => 32,
    }
}
