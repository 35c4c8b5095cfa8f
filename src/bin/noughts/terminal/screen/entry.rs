//! Typing a cell, when some of the columns' letters are also keys.
//!
//! A capital always names a column. A small letter that is a key acts as one, but is remembered in
//! case a digit follows. Only `q` cannot be taken back, and only wide boards have that column.

use noughts::Board;
use noughts::notation::Lettering;

use super::input::Step;

const COMMANDS: [char; 4] = ['q', 'r', 'u', 'v'];
const LONGEST: usize = "64,64".len();

#[derive(Debug, Default)]
pub struct Entry {
    text: String,
    /// The last key, if it did something else and also names a column.
    maybe_column: Option<char>,
}

impl Entry {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Adds the character if it is part of a cell, and says whether it was.
    pub fn accept(&mut self, character: char, board: Board, lettering: Lettering) -> bool {
        let maybe_column = self.maybe_column.take();
        let is_column = |name: &str| is_column(name, board, lettering);
        let lower = character.to_ascii_lowercase();
        if character.is_ascii_digit() || (character == ',' && !self.text.is_empty()) {
            self.text.extend(maybe_column.filter(|_| !digits_play_at_once(board)));
        } else if self.text.is_empty() || !is_column(&format!("{}{lower}", self.text)) {
            self.text.clear();
            let names_column = is_column(&lower.to_string());
            if Step::of_letter(character).is_some() || COMMANDS.contains(&character) {
                self.maybe_column = names_column.then_some(lower);
                return false;
            }
            if !names_column {
                return false;
            }
        }
        self.text.push(lower);
        self.text.truncate(LONGEST);
        true
    }

    /// Whether the text is one number so far, which a space would make a row.
    pub fn is_number(&self) -> bool {
        self.text.parse::<usize>().is_ok()
    }

    pub fn erase(&mut self) {
        self.text.pop();
        self.maybe_column = None;
    }

    pub fn take(&mut self) -> String {
        std::mem::take(self).text
    }
}

/// Whether one digit is enough for any cell.
pub fn digits_play_at_once(board: Board) -> bool {
    board.cell_count() <= 9
}

/// Whether some column is best typed as a capital.
pub fn needs_capitals(board: Board, lettering: Lettering) -> bool {
    COMMANDS.iter().any(|letter| is_column(&letter.to_string(), board, lettering))
}

fn is_column(name: &str, board: Board, lettering: Lettering) -> bool {
    (0..board.width()).any(|column| lettering.column(column) == name)
}
