//! A game as a few lines of text.

use std::time::Duration;

use super::{Computer, Game, SavedGameError};
use crate::notation::key_lines::{KeyLines, MAX_BYTES};
use crate::notation::saved::{self, HEADING, NEWEST, Saved};
use crate::notation::{decode, quote, tidy};
use crate::opponent::Level;
use crate::{Cell, Player};

impl Game {
    /// The most that [`from_saved`](Self::from_saved) reads. Every game fits, even as UTF-16.
    pub const MAX_SAVED_BYTES: usize = MAX_BYTES;

    /// The game as text, with the moves that could be redone.
    ///
    /// ```text
    /// noughts saved game, version 3
    /// board 3,3,3
    /// from x../.../...
    /// computer O
    /// level hard
    /// seed 7
    /// think 1
    /// moves b2
    /// undone c3 b1
    /// end
    /// ```
    ///
    /// `from` is left out for an empty start, `computer` to `think` when two people play, and
    /// `undone` when there is nothing to redo.
    pub fn to_saved(&self) -> String {
        let start = self.record.start();
        let o_began = start.first_mover() == Player::O;
        let mut text = format!("{HEADING} {NEWEST}\nboard {}\n", start.board());
        if o_began {
            text += &format!("from {start:#}\n");
        } else if start.ply() > 0 {
            text += &format!("from {start}\n");
        }
        if let Some(Computer { side, level, seed, think }) = self.computer {
            let think = think.as_secs_f64();
            text += &format!("computer {side}\nlevel {level}\nseed {seed}\nthink {think}\n");
        }
        text += &list("moves", self.moves().iter());
        if !self.undone.is_empty() {
            text += &list("undone", self.undone.iter().rev());
        }
        text + "end\n"
    }

    /// Reads what [`to_saved`](Self::to_saved) wrote, even after an editor has changed its line
    /// ends, spacing or letter case, or saved it with a byte-order mark as UTF-8 or UTF-16.
    pub fn from_saved(bytes: &[u8]) -> Result<Self, SavedGameError> {
        if bytes.len() > Self::MAX_SAVED_BYTES {
            return Err(SavedGameError::TooLarge);
        }
        let Saved { record, mut undone, computer } =
            saved::read(&tidy(&decode(bytes)), read_computer)?;
        undone.reverse();
        Ok(Self { record, undone, computer })
    }
}

fn list<'a>(key: &str, moves: impl Iterator<Item = &'a Cell>) -> String {
    moves.fold(key.to_owned(), |line, cell| format!("{line} {cell}")) + "\n"
}

fn read_computer(lines: &mut KeyLines) -> Result<Option<Computer>, SavedGameError> {
    let Some(side) = lines.optional("computer", str::parse::<Player>)? else { return Ok(None) };
    let level = lines.required("level", |text| {
        Level::from_name(text)
            .ok_or_else(|| is_not(text, "easy, medium, hard or a number from 1 to 8"))
    })?;
    let seed =
        lines.required("seed", |text| text.parse().map_err(|_| is_not(text, "a whole number")))?;
    let think = lines.required("think", |text| {
        let seconds = text.parse().ok().and_then(|time| Duration::try_from_secs_f64(time).ok());
        seconds.ok_or_else(|| is_not(text, "a number of seconds"))
    })?;
    Ok(Some(Computer { side, level, seed, think }))
}

fn is_not(text: &str, wanted: &str) -> String {
    format!("{} is not {wanted}", quote(text))
}
