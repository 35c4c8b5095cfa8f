//! The rim of a board that stands for the infinite one.
//!
//! No mark may be within k − 1 cells of the edge. Every line that crosses it is then empty, so the
//! cells beyond are no more use to the defender than those of the rim.

use crate::Board;
use crate::tactics::Grid;

/// The default has no cells, as on a finite board.
#[derive(Clone, Copy, Default)]
pub struct Rim {
    side: usize,
    depth: usize,
}

impl Rim {
    /// Of a square board.
    pub fn of(board: Board) -> Self {
        Self { side: board.width(), depth: board.k() - 1 }
    }

    pub fn has(self, cell: usize) -> bool {
        let is_outer = |at: usize| at < self.depth || at >= self.side - self.depth;
        self.depth > 0 && (is_outer(cell / self.side) || is_outer(cell % self.side))
    }

    /// Whether a win after this many passes of the defender's could still ignore the empty lines.
    /// Each pass stands for a move that may be on one, and a zone counts no further than three.
    pub fn allows(self, passes: usize) -> bool {
        self.depth == 0 || passes < self.depth.min(4)
    }

    /// Whether the side that has just moved threatens five on the rim.
    pub fn has_a_five(self, grid: &Grid) -> bool {
        let player = grid.mover().other();
        self.depth > 0
            && grid.fours(player).any(|cell| self.has(cell) && grid.makes_five(player, cell))
    }

    /// Whether a win by these `fours`, the last first, needs a cell of the rim.
    pub fn spoils(self, grid: &mut Grid, fours: &[u16]) -> bool {
        let Some((&four, later)) = fours.split_last().filter(|_| self.depth > 0) else {
            return false;
        };
        let (attacker, four) = (grid.mover(), usize::from(four));
        grid.lines.toggle(attacker, four);
        let ([fives], mut is_spoilt) = (grid.lines.gaps(attacker, four), self.has(four));
        grid.lines.for_each(four, fives, |cell| is_spoilt |= self.has(cell));
        let block = grid.lines.first(four, fives);
        grid.lines.toggle(attacker.other(), block);
        is_spoilt = is_spoilt || self.spoils(grid, later);
        grid.lines.toggle(attacker.other(), block);
        grid.lines.toggle(attacker, four);
        is_spoilt
    }
}
