//! Busy moves: keeping threads out of each other's way.
//!
//! Every thread searches from the root and they share one table. Each marks the move that it is
//! inside, and the others see that move as dearer than it is, which is called a *virtual loss*.
//! A wrong mark only changes the order of search.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bitboard::Bits;
use super::node::Node;

const SLOTS: usize = 1 << 12;

/// Which moves are being searched, at every node.
pub struct BusyTable(Vec<BusySlot>);

/// Which moves are being searched at one node, or at several that share a slot.
#[derive(Default)]
pub struct BusySlot(AtomicU64);

/// A [`BusySlot`] at one instant.
#[derive(Clone, Copy, Default)]
pub struct BusyMoves(u64);

impl BusyTable {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| BusySlot::default()).collect())
    }

    pub fn at<B: Bits>(&self, node: &Node<B>) -> &BusySlot {
        &self.0[(node.hash() >> 32) as usize % SLOTS]
    }
}

impl BusySlot {
    pub fn busy(&self) -> BusyMoves {
        BusyMoves(self.0.load(Relaxed))
    }

    pub fn enter(&self, cell: usize) {
        self.0.fetch_or(bit(cell), Relaxed);
    }

    pub fn leave(&self, cell: usize) {
        self.0.fetch_and(!bit(cell), Relaxed);
    }
}

impl BusyMoves {
    pub fn has(self, cell: usize) -> bool {
        self.0 & bit(cell) != 0
    }
}

fn bit(cell: usize) -> u64 {
    1 << (cell % 64)
}
