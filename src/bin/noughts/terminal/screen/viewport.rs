//! The part of a board that fits the window.

use std::ops::Range;

use noughts::{Board, Cell};

use super::input::Step;

/// How many cells stay in sight beyond the one that is followed.
const MARGIN: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Viewport {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// The next fitting scrolls to this. The mouse leaves it unset, so that the board stays still
    /// under the pointer.
    followed: Option<Cell>,
}

impl Viewport {
    pub fn shows(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row()) && self.columns.contains(&cell.column())
    }

    pub fn follow(&mut self, cell: Cell) {
        self.followed = Some(cell);
    }

    /// Scrolls as far as the edges allow, and says how far that was.
    pub fn scroll(&mut self, step: Step, board: Board) -> Step {
        let shift = |span: &mut Range<usize>, by: isize, side: usize| {
            let before = span.start;
            *span = place(before.saturating_add_signed(by), span.len(), side);
            span.start as isize - before as isize
        };
        Step {
            down: shift(&mut self.rows, step.down, board.height()),
            right: shift(&mut self.columns, step.right, board.width()),
        }
    }

    /// Takes a size of at least one cell and at most the board. A new size centres on the cursor.
    pub fn fit(&mut self, (columns, rows): (usize, usize), board: Board, cursor: Cell) {
        let followed = self.followed.take();
        let fit = |span: &Range<usize>, length: usize, side: usize, along: fn(Cell) -> usize| {
            let margin = MARGIN.min((length - 1) / 2);
            let start = match followed.map(along) {
                _ if length != span.len() => along(cursor).saturating_sub(length / 2),
                Some(at) => (span.start)
                    .clamp((at + margin + 1).saturating_sub(length), at.saturating_sub(margin)),
                None => span.start,
            };
            place(start, length, side)
        };
        self.rows = fit(&self.rows, rows, board.height(), Cell::row);
        self.columns = fit(&self.columns, columns, board.width(), Cell::column);
    }
}

fn place(start: usize, length: usize, side: usize) -> Range<usize> {
    let start = start.min(side - length);
    start..start + length
}
