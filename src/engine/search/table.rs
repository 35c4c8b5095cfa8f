//! What the search has found out about positions, by their hash (a transposition table).
//!
//! Threads share it with no lock. A slot holds an entry, and its key mixed with that entry, so one
//! that two threads have each half written fits no key.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::cpu::prefetch;
use crate::headroom::Headroom;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i16,
    /// The network's score, with no search.
    pub estimate: i16,
    pub best: Option<u16>,
    /// In quarters of a ply.
    pub depth: u8,
    pub bound: Bound,
}

/// Searches are told apart by their count, modulo this.
const AGES: u64 = 1 << 8;
/// An entry from the search before counts as this many quarters of a ply shallower.
const COST_OF_AGE: u64 = 12;

impl Entry {
    #[inline(always)]
    fn pack(self, age: u64) -> u64 {
        let best = self.best.map_or(0, |cell| u64::from(cell) + 1);
        let scores = u64::from(self.score as u16) << 16 | u64::from(self.estimate as u16);
        scores << 32 | best << 18 | (self.bound as u64) << 16 | u64::from(self.depth) << 8 | age
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        Self {
            score: (word >> 48) as i16,
            estimate: (word >> 32) as i16,
            best: ((word as u32 >> 18) as u16).checked_sub(1),
            depth: (word >> 8) as u8,
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost][(word >> 16) as usize % 4 % 3],
        }
    }
}

/// A depth as an [`Entry`] holds it.
#[inline(always)]
pub fn in_quarters(depth: f32) -> u8 {
    (4.0 * depth) as u8
}

#[derive(Default)]
struct Slot([AtomicU64; 2]);

impl Slot {
    /// The key and the packed entry.
    #[inline(always)]
    fn read(&self) -> (u64, u64) {
        let word = self.0[1].load(Relaxed);
        (self.0[0].load(Relaxed) ^ word, word)
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    age: u64,
}

impl Table {
    /// It starts small, so that a short search does not pay to clear it.
    pub fn new(most_bytes: usize) -> Self {
        // While it grows, the old table is held beside the new.
        let most_buckets = most_bytes / size_of::<Bucket>() / 3 * 2;
        Self { buckets: (0..256).map(|_| Bucket::default()).collect(), most_buckets, age: 0 }
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let found = self.bucket(key).0.iter().map(Slot::read).find(|slot| slot.0 == key);
        found.map(|(_, word)| Entry::unpack(word))
    }

    #[inline(always)]
    pub fn store(&self, key: u64, entry: Entry) {
        self.put(key, entry.pack(self.age));
    }

    /// Takes the key's own slot, or an empty one, or else that of the entry that is worth least.
    #[inline(always)]
    fn put(&self, key: u64, word: u64) {
        let worth = |slot: &&Slot| match slot.read() {
            (own, _) if own == key => 0,
            (0, _) => 1,
            (_, old) => {
                let youth = AGES - self.age.wrapping_sub(old) % AGES;
                u64::from(Entry::unpack(old).depth) + COST_OF_AGE * youth
            }
        };
        if let Some(Slot([mixed, entry])) = self.bucket(key).0.iter().min_by_key(worth) {
            mixed.store(key ^ word, Relaxed);
            entry.store(word, Relaxed);
        }
    }

    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// Grows to suit a search that has taken this many nodes, as far as the limit and the system allow.
    pub fn grow_for(&mut self, nodes: u64) {
        let wanted = nodes.min(self.most_buckets as u64 / 2) as usize + 1;
        let (size, mut larger) = (wanted.next_power_of_two(), Vec::new());
        let headroom = (size > self.buckets.len()).then(Headroom::reserve).flatten();
        if headroom.is_none() || larger.try_reserve_exact(size).is_err() {
            return;
        }
        larger.resize_with(size, Bucket::default);
        for bucket in std::mem::replace(&mut self.buckets, larger) {
            let entries = bucket.0.iter().map(Slot::read).filter(|slot| slot.0 != 0);
            entries.for_each(|(key, word)| self.put(key, word));
        }
    }
}
