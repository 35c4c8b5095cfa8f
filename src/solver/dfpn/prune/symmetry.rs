//! Skipping symmetric moves.
//!
//! When a turn or reflection leaves a node unchanged, a move and its image lead to the same game.

use crate::solver::dfpn::bitboard::Bits;
use crate::solver::dfpn::node::Node;
use crate::{Board, Symmetry};

/// Where each symmetry but the identity takes each cell.
#[derive(Debug)]
pub struct Symmetries(Vec<Vec<u16>>);

impl Symmetries {
    pub fn new(board: Board) -> Self {
        let images = |symmetry: Symmetry| {
            board.cells().map(|cell| board.index_of(symmetry.apply(cell)) as u16).collect()
        };
        Self(board.symmetries().skip(1).map(images).collect())
    }

    /// The `moves` that are not the image of an earlier one.
    #[inline(always)]
    pub fn distinct<B: Bits>(&self, node: &Node<B>, mut moves: B) -> B {
        for images in &self.0 {
            let image = |cell: usize| usize::from(images[cell]);
            let unchanged = |set: B| set.cells().all(|cell| set.has(image(cell)));
            // The marks come first: they are few, and nearly always end the test at once.
            let marks = |own: B, other: B| own & !other;
            if unchanged(marks(node.attacker, node.defender))
                && unchanged(marks(node.defender, node.attacker))
                && unchanged(node.free())
            {
                moves &= !B::of(
                    moves.cells().filter(|&cell| image(cell) < cell && moves.has(image(cell))),
                );
            }
        }
        moves
    }
}
