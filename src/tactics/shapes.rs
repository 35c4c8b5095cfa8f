//! The four shapes of every cell, with a journal from which a move's changes are put back.

use super::lines::{DIRECTIONS, Lines, bits, with_k};
use super::shape::{Shape, ShapeReader};
use crate::Board;

/// One shape of one cell, replaced.
#[derive(Clone, Copy)]
pub struct Change {
    pub old: [Shape; DIRECTIONS],
    pub new: Shape,
    pub cell: u16,
    pub direction: u8,
}

impl Change {
    const NONE: Self =
        Self { old: [Shape::DEAD; DIRECTIONS], new: Shape::DEAD, cell: 0, direction: 0 };
}

/// What one move has done to the shapes.
#[derive(Clone, Copy)]
pub struct Changes<'a> {
    /// The marked cell, whose shapes are now all dead.
    pub covered: &'a Change,
    /// Those of the free cells on its lines.
    pub nearby: &'a [Change],
}

pub struct Shapes {
    k: usize,
    pub reader: ShapeReader,
    cells: Box<[[Shape; DIRECTIONS]]>,
    /// For each move, its own cell and then the others that it changed.
    journal: Vec<Change>,
}

impl Shapes {
    /// For `lines` with no marks.
    pub fn new(board: Board, lines: &Lines, mut reader: ShapeReader) -> Self {
        let k = board.k();
        let shapes_at = |cell: usize| {
            std::array::from_fn(|direction| {
                let (line, bit) = lines.through(cell, direction);
                reader.at(k, line, bit)
            })
        };
        let cells = (0..board.cell_count()).map(shapes_at).collect();
        Self { k, reader, cells, journal: Vec::new() }
    }

    #[inline(always)]
    pub fn cells(&self) -> &[[Shape; DIRECTIONS]] {
        &self.cells
    }

    /// The place in the journal where the next move will begin.
    #[inline(always)]
    pub fn checkpoint(&self) -> usize {
        self.journal.len()
    }

    /// Follows the new mark that `lines` has in `cell`.
    #[inline(always)]
    pub fn update(&mut self, lines: &Lines, cell: usize) {
        let old = std::mem::replace(&mut self.cells[cell], [Shape::DEAD; DIRECTIONS]);
        self.journal.push(Change { cell: cell as u16, old, ..Change::NONE });
        with_k!(self.k, |k| self.update_nearby(k, lines, cell));
    }

    #[inline(always)]
    fn update_nearby(&mut self, k: usize, lines: &Lines, cell: usize) {
        let mut end = self.journal.len();
        self.journal.resize(end + DIRECTIONS * 2 * (k - 1), Change::NONE);
        let (journal, cells) = (&mut self.journal[..], &mut self.cells[..]);
        for direction in 0..DIRECTIONS {
            let ((line, at), stride) = (lines.through(cell, direction), lines.stride(direction));
            let near = u64::MAX << (at + 1).saturating_sub(k)
                & u64::MAX >> 64_usize.saturating_sub(at + k);
            for bit in bits(line[0] & line[1] & near) {
                let cell = cell.wrapping_add_signed((bit as isize - at as isize) * stride);
                let (old, new) = (cells[cell], self.reader.at(k, line, bit));
                // Every cell is written and only the changed ones are kept, which needs no branch.
                journal[end] = Change { cell: cell as u16, old, new, direction: direction as u8 };
                end += usize::from(new != cells[cell][direction]);
                cells[cell][direction] = new;
            }
        }
        self.journal.truncate(end);
    }

    /// The changes of the one move that was made between two checkpoints. A pass makes none.
    #[inline(always)]
    pub fn between(&self, from: usize, to: usize) -> Option<Changes<'_>> {
        self.journal[from..to].split_first().map(|(covered, nearby)| Changes { covered, nearby })
    }

    /// Puts back the one move, if any, that has been made since the `checkpoint`.
    #[inline(always)]
    pub fn undo(&mut self, checkpoint: usize) {
        let cells = &mut self.cells[..];
        for change in &self.journal[checkpoint..] {
            cells[usize::from(change.cell)] = change.old;
        }
        self.journal.truncate(checkpoint);
    }

    /// The moves so far will never be taken back.
    pub fn forget_history(&mut self) {
        self.journal.clear();
    }
}
