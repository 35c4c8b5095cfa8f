//! What the attack keeps in its table: how each proof stands, and the engine's advice.
//!
//! A position stands for its 128-bit hash. Among a trillion positions, the chance that any two
//! share one is below one in a hundred trillion, and the checker takes no hash on trust.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::budget::Budget;
use crate::solver::runtime;

/// The cost of a win that has been proved, and of one that is not in sight.
pub const PROVED: f32 = 0.0;
pub const HOPELESS: f32 = f32::INFINITY;

/// A proof will be wanted again when it is written, but a failed try may never be.
const WORTH_OF_A_PROOF: f32 = 8.0;
/// Makes a position's key into that of its advice.
const ADVICE_SALT: u128 = 2;

/// However little memory there is, a table has this many buckets.
const FEWEST_BUCKETS: usize = 16;
/// It starts with no more than this many.
const MOST_FIRST_BUCKETS: usize = 1024;

/// How the proof of one position stands.
#[derive(Clone, Copy)]
pub struct Known {
    /// The nodes that it may still take.
    pub cost: f32,
    /// The nodes that all visits have taken.
    pub spent: f32,
    /// The attacker's move, if it is to move.
    pub best: u16,
    /// How many threads are below this position.
    pub visitors: u8,
}

/// The engine's move, after a search of so many nodes.
#[derive(Clone, Copy)]
pub struct Advice {
    pub cell: u16,
    pub nodes: f32,
}

/// In parts, so that an entry needs no padding.
type Key = [u32; 4];

#[derive(Clone, Copy)]
struct Entry {
    key: Key,
    /// The nodes that have gone into the note.
    spent: f32,
    note: Note,
}

#[derive(Clone, Copy)]
enum Note {
    Proof { cost: f32, best: u16, visitors: u8 },
    Advice { cell: u16, nodes: f32 },
}

impl runtime::Entry for Entry {
    type Key = Key;

    const VACANT: Self = Self {
        key: [0; 4],
        spent: 0.0,
        note: Note::Proof { cost: HOPELESS, best: 0, visitors: 0 },
    };

    fn hash(key: &Key) -> u64 {
        u64::from(key[1]) << 32
    }

    fn key(&self) -> Key {
        self.key
    }

    fn worth(&self) -> u32 {
        let is_proved = matches!(self.note, Note::Proof { cost: PROVED, .. });
        // Positive numbers are in the same order as their bits.
        (self.spent * if is_proved { WORTH_OF_A_PROOF } else { 1.0 }).to_bits()
    }

    /// A proof, once stored, is never replaced by another for the same position.
    fn merge(&mut self, later: Self) {
        self.spent += later.spent;
        self.note = match (self.note, later.note) {
            (Note::Proof { cost: PROVED, .. }, _) => self.note,
            (Note::Proof { visitors, .. }, Note::Proof { cost, best, .. }) => {
                Note::Proof { cost, best, visitors }
            }
            _ => later.note,
        };
    }
}

/// Four entries fill two cache lines.
type Entries = runtime::Table<Entry, 4>;

pub struct Table {
    entries: Entries,
    used: AtomicUsize,
}

impl Table {
    /// It starts at a size from which doubling leads to the limit.
    pub fn new(most_bytes: usize) -> Self {
        let (mut first, mut doublings) =
            ((most_bytes / Entries::BUCKET_BYTES).max(FEWEST_BUCKETS), 0);
        while first > MOST_FIRST_BUCKETS {
            (first, doublings) = (first / 2, doublings + 1);
        }
        Self { entries: Entries::with_buckets(first, first << doublings), used: 0.into() }
    }

    /// Doubles the table if it is half full.
    pub fn grow(&mut self, threads: usize, budget: &Budget) {
        let used = *self.used.get_mut();
        self.entries.grow(threads, budget, |entries| 2 * used >= entries.capacity());
    }

    pub fn prefetch(&self, key: u128) {
        self.entries.prefetch(&parts(key));
    }

    pub fn get(&self, key: u128) -> Option<Known> {
        self.entries.with(&parts(key), |&mut Entry { spent, note, .. }| match note {
            Note::Proof { cost, best, visitors } => Some(Known { cost, spent, best, visitors }),
            Note::Advice { .. } => None,
        })?
    }

    pub fn is_proved(&self, key: u128) -> bool {
        self.get(key).is_some_and(|known| known.cost == PROVED)
    }

    /// Notes what a visit of so many `nodes` has found.
    pub fn store(&self, key: u128, cost: f32, best: usize, nodes: u64) {
        self.put(key, nodes.max(1) as f32, Note::Proof { cost, best: best as u16, visitors: 0 });
    }

    /// Counts a thread in or out, if the position has an entry.
    pub fn visit(&self, key: u128, change: i8) {
        self.entries.with(&parts(key), |entry| {
            if let Note::Proof { visitors, .. } = &mut entry.note {
                *visitors = visitors.saturating_add_signed(change);
            }
        });
    }

    pub fn advice(&self, key: u128) -> Option<Advice> {
        self.entries.with(&parts(key ^ ADVICE_SALT), |entry| match entry.note {
            Note::Advice { cell, nodes } => Some(Advice { cell, nodes }),
            Note::Proof { .. } => None,
        })?
    }

    pub fn store_advice(&self, key: u128, Advice { cell, nodes }: Advice) {
        self.put(key ^ ADVICE_SALT, nodes, Note::Advice { cell, nodes });
    }

    fn put(&self, key: u128, spent: f32, note: Note) {
        if self.entries.put(Entry { key: parts(key), spent, note }) {
            self.used.fetch_add(1, Relaxed);
        }
    }
}

fn parts(key: u128) -> Key {
    [0, 32, 64, 96].map(|shift| (key >> shift) as u32)
}
