//! What is known of a position before its cells are read.

use super::error::{Result, Setting, needs, syntax};
use super::facts::Facts;
use super::{BoardSpec, Marks, Reader};
use crate::{Board, Cell, Player, Position};

/// The reader's settings, with whatever the text has stated so far.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub reader: &'a Reader,
    pub marks: &'a Marks,
    pub facts: Facts,
}

impl Reader {
    pub(super) fn context(&self) -> Context<'_> {
        Context { reader: self, marks: &self.marks, facts: self.facts }
    }
}

impl Context<'_> {
    pub fn stating(self, more: Facts) -> Result<Self> {
        Ok(Self { facts: self.facts.and(more)?, ..self })
    }

    /// The board of a text that is this wide and high.
    pub fn board_sized(self, size: (usize, usize)) -> Result<Board> {
        let given = (self.facts.width.unwrap_or(size.0), self.facts.height.unwrap_or(size.1));
        if given != size {
            let [size, given] = [size, given].map(|(width, height)| format!("{width}x{height}"));
            return syntax(format!("the position is {size}, but the board is {given}"));
        }
        let spec = BoardSpec { size: Some(size), k: self.facts.k };
        if self.reader.assumes_k { Ok(spec.board()?) } else { spec.unambiguous_board() }
    }

    /// The shape that one run of cells fills: the one stated, or else a square from 3×3 up.
    pub fn shape_of_run(self, cells: usize) -> Option<(usize, usize)> {
        let shape = match (self.facts.width, self.facts.height) {
            (Some(width), height) => (width, height.or(cells.checked_div(width))?),
            (None, Some(height)) => (cells.checked_div(height)?, height),
            (None, None) => (cells.isqrt().max(3), cells.isqrt().max(3)),
        };
        (cells > 0 && shape.0.checked_mul(shape.1) == Some(cells)).then_some(shape)
    }

    pub fn position(
        self,
        board: Board,
        mark_at: impl FnMut(Cell) -> Option<Player>,
    ) -> Result<Position> {
        let position = match self.facts.to_move {
            Some(to_move) => return Ok(Position::from_marks_and_turn(board, to_move, mark_at)?),
            None => Position::from_marks(board, mark_at)?,
        };
        // Only when the sides have as many marks could it be either's turn.
        if self.facts.is_turn_unclear && position.to_move() == Some(Player::X) {
            return needs(Setting::ToMove, "the turn is not stated clearly: write it as X or O");
        }
        Ok(position)
    }
}
