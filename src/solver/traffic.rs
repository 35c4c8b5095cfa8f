//! Keeping threads out of each other's way.
//!
//! Every thread searches from the root and they share one table. Each marks the move that it is
//! inside, and the others prefer a different one. A wrong mark only changes the order of search.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bits::Bits;
use super::node::Node;

const JUNCTIONS: usize = 1 << 12;

/// Which moves are being searched, at every node.
pub(super) struct Traffic(Vec<Junction>);

/// Which moves are being searched at one node, or at several that share a slot.
#[derive(Default)]
pub(super) struct Junction(AtomicU64);

/// A [`Junction`] at one instant.
#[derive(Clone, Copy, Default)]
pub(super) struct Busy(u64);

impl Traffic {
    pub fn new() -> Self {
        Self((0..JUNCTIONS).map(|_| Junction::default()).collect())
    }

    pub fn at<B: Bits>(&self, node: &Node<B>) -> &Junction {
        &self.0[(node.hash() >> 32) as usize % JUNCTIONS]
    }
}

impl Junction {
    pub fn busy(&self) -> Busy {
        Busy(self.0.load(Relaxed))
    }

    pub fn enter(&self, cell: usize) {
        self.0.fetch_or(bit(cell), Relaxed);
    }

    pub fn leave(&self, cell: usize) {
        self.0.fetch_and(!bit(cell), Relaxed);
    }
}

impl Busy {
    pub fn has(self, cell: usize) -> bool {
        self.0 & bit(cell) != 0
    }
}

fn bit(cell: usize) -> u64 {
    1 << (cell % 64)
}
