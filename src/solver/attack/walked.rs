//! The positions whose every defence has been walked, so that a walk need not go through them again.

use std::collections::HashMap;

use super::zone::Zone;
use crate::Board;

/// However little memory there is, this many positions are kept.
const FEWEST: usize = 256;

/// What is kept of a position with the defender to move.
pub struct Trace {
    /// Only the positions that need a zone keep theirs.
    pub zone: Option<Zone>,
    /// Whether the proof that is being written has its list.
    pub is_written: bool,
}

/// Traces by the key of their position's essence. When it is full, it starts afresh.
pub struct Walked {
    traces: HashMap<u128, Trace>,
    most: usize,
}

impl Walked {
    pub fn new(board: Board, most_bytes: usize) -> Self {
        // A map has empty slots, and more while it grows.
        let each = 4 * size_of::<(u128, Trace)>() + board.cell_count();
        Self { traces: HashMap::new(), most: (most_bytes / each).max(FEWEST) }
    }

    pub fn get(&self, key: u128) -> Option<&Trace> {
        self.traces.get(&key)
    }

    pub fn insert(&mut self, key: u128, trace: Trace) {
        if self.traces.len() >= self.most || self.traces.try_reserve(1).is_err() {
            self.clear();
        }
        self.traces.insert(key, trace);
    }

    pub fn clear(&mut self) {
        self.traces.clear();
    }
}
