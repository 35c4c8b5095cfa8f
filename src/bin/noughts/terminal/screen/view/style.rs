//! The few styles of the full screen. None sets a background, so all suit light and dark.

use noughts::Player;
use ratatui::style::{Color, Style};

use crate::terminal::palette;

pub const PLAIN: Style = Style::new().fg(Color::Reset);
pub const STRONG: Style = PLAIN.bold();
pub const QUIET: Style = coloured(palette::QUIET);
pub const GOOD: Style = coloured(palette::GOOD).bold();
pub const ESTIMATE: Style = coloured(palette::GOOD).italic();
pub const BAD: Style = coloured(palette::BAD);

pub fn of(player: Player) -> Style {
    coloured(palette::of(player)).bold()
}

const fn coloured(colour: u8) -> Style {
    PLAIN.fg(Color::Indexed(colour))
}
