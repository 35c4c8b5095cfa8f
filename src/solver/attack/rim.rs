//! The rim of a board that stands for the infinite one.
//!
//! No mark may be within k − 1 cells of the edge. Every line that crosses it is then empty, so the
//! cells beyond are no more use to the defender than those of the rim. The attacker's lines keep to
//! a smaller square in the middle, so that its strategy also wins on finite boards.

use crate::solver::proof::Head;
use crate::tactics::{DIRECTIONS, Grid, Lines};
use crate::{Board, Player};

/// The side of the attacker's square.
pub const SQUARE: usize = 19;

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
        self.depth > 0 && self.is_within(self.depth, cell)
    }

    pub fn is_off_the_square(self, cell: usize) -> bool {
        self.depth > 0 && self.is_within(self.side.saturating_sub(SQUARE) / 2, cell)
    }

    /// Whether a cell is in that many rows or columns at an edge.
    fn is_within(self, depth: usize, cell: usize) -> bool {
        let is_outer = |at: usize| at < depth || at >= self.side - depth;
        is_outer(cell / self.side) || is_outer(cell % self.side)
    }

    /// How a proof has the defender's next pass. In five in a row, the second of two at the start
    /// has a rule of its own.
    pub fn pass(self, marks: usize, passes: usize) -> Head {
        if (self.depth, marks, passes) == (4, 2, 1) { Head::Far } else { Head::Shared(None) }
    }

    /// Whether a win after this many passes of the defender's could still ignore the empty lines.
    /// Each pass stands for a move that may be on one, and a zone counts no further than three.
    pub fn allows(self, passes: usize) -> bool {
        self.depth == 0 || passes < self.depth.min(4)
    }

    /// Whether the side that has just moved threatens a five that leaves the square.
    pub fn has_a_five(self, grid: &Grid) -> bool {
        let player = grid.mover().other();
        let leaves = |cell| grid.makes_five(player, cell) && self.leaves(&grid.lines, player, cell);
        self.depth > 0 && grid.fours(player).any(leaves)
    }

    /// Whether a mark on `cell` would make a five that is not all in the square.
    fn leaves(self, lines: &Lines, player: Player, cell: usize) -> bool {
        (0..DIRECTIONS).any(|direction| {
            let (ends, length) = lines.run(player, cell, direction);
            length > self.depth && ends.into_iter().any(|end| self.is_off_the_square(end))
        })
    }

    /// Whether a win by these `fours`, the last first, leaves the square.
    pub fn spoils(self, grid: &mut Grid, fours: &[u16]) -> bool {
        let Some((&four, later)) = fours.split_last().filter(|_| self.depth > 0) else {
            return false;
        };
        let (attacker, four, lines) = (grid.mover(), usize::from(four), &mut grid.lines);
        lines.toggle(attacker, four);
        let ([fives], mut is_spoilt) = (lines.gaps(attacker, four), false);
        lines.for_each(four, fives, |cell| is_spoilt |= self.leaves(lines, attacker, cell));
        let block = lines.first(four, fives);
        lines.toggle(attacker.other(), block);
        is_spoilt = is_spoilt || self.spoils(grid, later);
        grid.lines.toggle(attacker.other(), block);
        grid.lines.toggle(attacker, four);
        is_spoilt
    }
}
