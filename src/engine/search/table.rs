//! What the search has found out about positions, by their hash (a transposition table).

use crate::cpu::prefetch;
use crate::headroom::Headroom;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub score: i16,
    /// The network's score, with no search.
    pub estimate: i16,
    /// The best move's cell plus one, or 0.
    pub best: u16,
    /// In quarters of a ply.
    pub depth: u8,
    pub bound: Bound,
}

/// A depth as an [`Entry`] holds it.
#[inline(always)]
pub fn in_quarters(depth: f32) -> u8 {
    (4.0 * depth) as u8
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    stores: usize,
}

impl Table {
    /// It starts small, so that a short search does not pay to clear it.
    pub fn new(most_bytes: usize) -> Self {
        // While it grows, the old table is held beside the new.
        let most_buckets = most_bytes / size_of::<Bucket>() / 5 * 4;
        Self { buckets: vec![Bucket::default(); 256], most_buckets, stores: 0 }
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.buckets[self.index(key)]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.buckets[self.index(key)].0.iter().find(|entry| entry.key == key).copied()
    }

    #[inline(always)]
    pub fn store(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        let entries = &mut self.buckets[index].0;
        if let Some(old) = entries.iter_mut().find(|old| old.key == entry.key) {
            *old = Entry { best: if entry.best == 0 { old.best } else { entry.best }, ..entry };
            return;
        }
        self.stores += 1;
        // Entries fade as they are passed over, so those of earlier moves make way in the end.
        let worth = |entry: &&mut Entry| u16::from(entry.depth) + u16::from(entry.key != 0);
        if entries.iter().all(|old| old.depth > 0) {
            entries.iter_mut().for_each(|old| old.depth -= 1);
        }
        if let Some(least) = entries.iter_mut().min_by_key(worth) {
            *least = entry;
        }
    }

    /// Only the new search counts towards growth, so that growing takes a small share of its time.
    pub fn begin_search(&mut self) {
        self.stores = 0;
    }

    pub fn is_crowded(&self) -> bool {
        self.stores >= self.buckets.len()
    }

    /// Makes the table four times as large, if the limit and the system allow.
    pub fn grow(&mut self) {
        let (size, mut larger) = (4 * self.buckets.len(), Vec::new());
        let headroom = (size <= self.most_buckets).then(Headroom::reserve).flatten();
        if headroom.is_none() || larger.try_reserve_exact(size).is_err() {
            return;
        }
        larger.resize(size, Bucket::default());
        self.stores = 0;
        for bucket in std::mem::replace(&mut self.buckets, larger) {
            bucket.0.into_iter().filter(|entry| entry.key != 0).for_each(|entry| self.store(entry));
        }
    }
}
