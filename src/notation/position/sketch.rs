//! Cells as they were written, and the position that they make.

use std::ops::Range;

use crate::notation::context::Context;
use crate::notation::error::{Result, Setting, needs, syntax};
use crate::notation::marks::Symbol;
use crate::notation::{Marks, Numbering};
use crate::{Board, Record};

const EMPTY: &str = "the position is empty: write one such as x.o/.x./...";

/// A rectangle of cells, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    cells: Vec<Symbol>,
    pub width: usize,
    pub height: usize,
}

impl Sketch {
    pub fn of_run(context: Context, cells: Vec<Symbol>) -> Result<Self> {
        let (count, hint) = (cells.len(), hint_about_blanks(&cells));
        if let Some((width, height)) = context.shape_of_run(count) {
            return Ok(Self { cells, width, height });
        } else if let Some(number) = first_number(&cells) {
            return context.marks.not_a_cell(&number);
        }
        match context.facts.width.zip(context.facts.height) {
            _ if count == 0 => syntax(EMPTY),
            Some((width, height)) => syntax(format!(
                "the position has {count} cells, but the board is {width}x{height}{hint}"
            )),
            None => needs(
                Setting::Board,
                format!(
                    "{count} cells do not make a square of 3x3 or more{hint}: put / after each \
                     row, or give the board's size"
                ),
            ),
        }
    }

    pub fn of_rows(rows: impl IntoIterator<Item = Result<Vec<Symbol>>>) -> Result<Self> {
        let (mut cells, mut width, mut height) = (Vec::new(), 0, 0);
        for row in rows {
            let row = row?;
            cells.extend(&row);
            if height > 0 && row.len() != width {
                let (number, length, hint) = (height + 1, row.len(), hint_about_blanks(&cells));
                return syntax(format!(
                    "the rows differ in length: row 1 has {width} and row {number} has {length}{hint}"
                ));
            }
            (width, height) = (row.len(), height + 1);
        }
        if cells.is_empty() { syntax(EMPTY) } else { Ok(Self { cells, width, height }) }
    }

    /// Another sketch, in which each cell is the one at the row and column that `from` gives.
    pub fn rearranged(
        &self,
        (width, height): (usize, usize),
        from: impl Fn(usize, usize) -> (usize, usize),
    ) -> Self {
        let places = (0..width * height).map(|index| from(index / width, index % width));
        let cells = places.map(|(row, column)| self.cells[row * self.width + column]).collect();
        Self { cells, width, height }
    }

    /// Every `step`th column of a range.
    pub fn columns(&self, range: Range<usize>, step: usize) -> Self {
        let size = (range.len().div_ceil(step), self.height);
        self.rearranged(size, |row, column| (row, range.start + column * step))
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = Symbol> {
        self.cells.iter().copied().skip(column).step_by(self.width)
    }

    pub fn is_blank_column(&self, column: usize) -> bool {
        self.column(column).all(|symbol| symbol == Symbol::Blank)
    }

    pub fn is_blank_row(&self, row: usize) -> bool {
        self.cells[row * self.width..][..self.width].iter().all(|&symbol| symbol == Symbol::Blank)
    }

    pub fn is_square(&self) -> bool {
        self.width == self.height
    }

    /// Whether free cells are written, so that a blank is likely to be something else.
    pub fn shows_free_cells(&self) -> bool {
        self.cells.iter().any(|symbol| matches!(symbol, Symbol::Free | Symbol::Number(_)))
    }

    /// The position, as a game with no moves.
    pub fn record(&self, context: Context) -> Result<Record> {
        let board = context.board_sized((self.width, self.height))?;
        self.check_numbers(context.marks, board)?;
        // Where free cells have a mark of their own, a blank is a missing value.
        if !context.marks.allow_spaces() && self.cells.contains(&Symbol::Blank) {
            return context.marks.not_a_cell("");
        }
        context.position(board, |cell| self.cells[board.index_of(cell)].player()).map(Record::new)
    }

    /// Numbers are free cells only where every free cell shows its own, as on a game's board.
    fn check_numbers(&self, marks: &Marks, board: Board) -> Result<()> {
        let explains = |numbering: Numbering| {
            board.cells().zip(&self.cells).all(|(cell, &symbol)| {
                symbol.player().is_some() || symbol == Symbol::Number(numbering.number(board, cell))
            })
        };
        let numberings = [Numbering::From0, Numbering::From1, Numbering::Numpad];
        match first_number(&self.cells) {
            Some(first) if !numberings.into_iter().any(explains) => marks.not_a_cell(&first),
            _ => Ok(()),
        }
    }
}

fn first_number(cells: &[Symbol]) -> Option<String> {
    cells.iter().find_map(|symbol| match symbol {
        Symbol::Number(number) => Some(number.to_string()),
        _ => None,
    })
}

fn hint_about_blanks(cells: &[Symbol]) -> &'static str {
    if cells.contains(&Symbol::Blank) { " (each blank is a free cell)" } else { "" }
}
