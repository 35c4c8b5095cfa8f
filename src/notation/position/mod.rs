//! The forms of one position, and the one that is written.

pub mod array;
pub mod drawing;
pub mod json;
pub mod labels;
pub mod rows;
pub mod sketch;

use std::fmt;

use crate::{Player, Position};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, cells) = (self.board().width(), self.board().cell_count());
        let mut text = String::with_capacity(2 * cells);
        for start in (0..cells).step_by(width) {
            text.extend((start > 0).then_some('/'));
            text.extend(
                (start..start + width).map(|index| self.mark_at(index).map_or('.', letter)),
            );
        }
        // Without this, one row of nine cells would be read back as 3x3.
        text.extend((width == cells).then_some('/'));
        f.write_str(&text)?;
        if f.alternate() {
            write!(f, " k={}", self.board().k())?;
            if self.first_mover() == Player::O {
                write!(f, " to_move={}", letter(self.turn()))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self:#})")
    }
}

fn letter(player: Player) -> char {
    match player {
        Player::X => 'x',
        Player::O => 'o',
    }
}
