//! Cells as they were written, and the board that they fill.

use super::ParsePositionError::{self, Ambiguous, Syntax};
use crate::notation::{BoardSpec, quote};
use crate::{Player, Position};

/// How one cell was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Mark(Player),
    /// `.` or one of its like.
    Free,
    /// A space among other characters: free, unless it is only there for looks.
    Space,
    /// Nothing but spaces between two separators.
    Blank,
}

impl Symbol {
    pub fn of(character: char) -> Option<Self> {
        match character.to_ascii_lowercase() {
            'x' => Some(Self::Mark(Player::X)),
            'o' => Some(Self::Mark(Player::O)),
            '.' | '-' | '_' | 'b' | 'e' => Some(Self::Free),
            ' ' => Some(Self::Space),
            _ => None,
        }
    }

    /// The one cell in a field. Separators bound it, so spaces round it mean nothing.
    pub fn of_field(field: &str) -> Option<Self> {
        let mut characters = field.trim_matches(' ').chars();
        match (characters.next(), characters.next()) {
            (None, _) => Some(Self::Blank),
            (Some(only), None) => Self::of(only),
            _ => None,
        }
    }
}

pub fn not_a_cell(text: &str) -> ParsePositionError {
    Syntax(format!(
        "{} is not a cell: write x, o, or . for a free one, and / between rows",
        quote(text)
    ))
}

/// Cells in reading order. Until a row is ended they are one run, with no shape of its own.
#[derive(Debug, Default)]
pub struct Grid {
    cells: Vec<Symbol>,
    width: usize,
    height: usize,
}

impl Grid {
    pub fn push_characters(&mut self, text: &str) -> Result<(), ParsePositionError> {
        self.cells.reserve(text.len());
        for character in text.chars() {
            let symbol = Symbol::of(character).ok_or_else(|| not_a_cell(&character.to_string()))?;
            self.cells.push(symbol);
        }
        Ok(())
    }

    pub fn push_field(&mut self, field: &str) -> Result<(), ParsePositionError> {
        self.cells.push(Symbol::of_field(field).ok_or_else(|| not_a_cell(field))?);
        Ok(())
    }

    pub fn end_row(&mut self) -> Result<(), ParsePositionError> {
        let length = self.cells.len() - self.width * self.height;
        if self.height > 0 && length != self.width {
            let (row, width, hint) = (self.height + 1, self.width, self.hint_about_spaces());
            return Err(Syntax(format!(
                "the rows differ in length: row 1 has {width} and row {row} has {length}{hint}"
            )));
        }
        (self.width, self.height) = (length, self.height + 1);
        Ok(())
    }

    pub fn into_position(self, spec: BoardSpec) -> Result<Position, ParsePositionError> {
        if self.cells.is_empty() {
            return Err(Syntax("the position is empty: write one such as x.o/.x./...".into()));
        }
        let (width, height) = self.size(spec)?;
        if spec.size.is_none() && self.spaces_may_be_for_looks() {
            return Err(Ambiguous(format!(
                "the spaces could be free cells or only spacing: remove them, \
                 or give --board {width}x{height} if they are cells"
            )));
        }
        let mark_at = |cell: crate::Cell| match self.cells[cell.row() * width + cell.column()] {
            Symbol::Mark(player) => Some(player),
            _ => None,
        };
        Ok(Position::from_marks(spec.board_sized(width, height)?, mark_at)?)
    }

    fn size(&self, spec: BoardSpec) -> Result<(usize, usize), ParsePositionError> {
        let (count, side) = (self.cells.len(), self.cells.len().isqrt());
        let own = (self.height > 0).then_some((self.width, self.height));
        let misfit = |found: String, (width, height): (usize, usize)| {
            let hint = self.hint_about_spaces();
            Syntax(format!("the position {found}, but the board is {width}x{height}{hint}"))
        };
        match (own, spec.size) {
            (Some(own), Some(given)) if own != given => {
                Err(misfit(format!("is {}x{}", own.0, own.1), given))
            }
            (Some(own), _) => Ok(own),
            (None, Some(given)) if given.0 * given.1 == count => Ok(given),
            (None, Some(given)) => Err(misfit(format!("has {count} cells"), given)),
            (None, None) if side * side == count => Ok((side, side)),
            // A board of one row prints with no `/`, and makes sense only with a k of its own.
            (None, None) if spec.k.is_some() && !self.cells.contains(&Symbol::Space) => {
                Ok((count, 1))
            }
            (None, None) => Err(Ambiguous(format!(
                "{count} cells do not make a square{}: put / between the rows, or give --board",
                self.hint_about_spaces()
            ))),
        }
    }

    /// Whether the spaces fall between all the other cells, as in `x o x`, or fill a column of a
    /// position that writes its free cells another way, as an indent does.
    fn spaces_may_be_for_looks(&self) -> bool {
        if !self.cells.contains(&Symbol::Space) {
            return false;
        }
        let width = if self.height > 0 { self.width } else { self.cells.len() };
        let alternate = self
            .cells
            .iter()
            .enumerate()
            .all(|(index, &symbol)| (symbol == Symbol::Space) == (index % width % 2 == 1));
        let all_spaces =
            |column| self.cells[column..].iter().step_by(width).all(|&s| s == Symbol::Space);
        let padded = self.height > 1 && (0..width).any(all_spaces);
        // Short enough, `x o` and `x o x o x` are far likelier to be 3x3 than to be spaced out.
        let least_width = if self.height > 0 { 5 } else { 10 };
        (alternate && width >= least_width) || (padded && self.cells.contains(&Symbol::Free))
    }

    fn hint_about_spaces(&self) -> &'static str {
        if self.cells.contains(&Symbol::Space) { " (each space is a free cell)" } else { "" }
    }
}
