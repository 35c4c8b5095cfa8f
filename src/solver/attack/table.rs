//! What is known of positions, shared between threads.
//!
//! A position stands for its 128-bit hash. Among a trillion positions, the chance that any two
//! share one is below one in a hundred trillion, and the checker takes no hash on trust.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::budget::Budget;
use crate::cpu::prefetch;

/// In parts, so that an entry needs no padding.
type Key = [u32; 4];

#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: Key,
    /// The nodes that a proof may still take, which is 0 once there is one.
    pub cost: f32,
    /// The nodes that all visits have taken. An unused entry has none.
    pub spent: f32,
    /// The attacker's move, if it is to move.
    pub best: u16,
    /// How many threads are below this position.
    pub visitors: u8,
}

/// Two cache lines.
#[derive(Default)]
#[repr(align(64))]
struct Bucket(Mutex<[Entry; 4]>);

pub struct Table {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    used: AtomicUsize,
}

impl Table {
    pub fn new(most_bytes: usize) -> Self {
        // While it doubles, the old table is held beside the new.
        let most_buckets = (most_bytes / size_of::<Bucket>() / 3 * 2).max(16);
        let mut first = most_buckets;
        while first > 1024 {
            first /= 2;
        }
        let buckets = (0..first).map(|_| Bucket::default()).collect();
        Self { buckets, most_buckets, used: AtomicUsize::new(0) }
    }

    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[((u64::from(key[1]) * self.buckets.len() as u64) >> 32) as usize]
    }

    fn entries(&self, key: Key) -> MutexGuard<'_, [Entry; 4]> {
        self.bucket(key).0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn prefetch(&self, key: u128) {
        prefetch(self.bucket(parts(key)));
    }

    pub fn get(&self, key: u128) -> Option<Entry> {
        let key = parts(key);
        self.entries(key).iter().find(|entry| entry.key == key && entry.is_used()).copied()
    }

    /// A proof, once stored, is never replaced by another for the same position.
    pub fn store(&self, key: u128, cost: f32, best: usize, nodes: u64) {
        let spent = nodes.max(1) as f32;
        self.insert(Entry { key: parts(key), cost, spent, best: best as u16, visitors: 0 });
    }

    fn insert(&self, new: Entry) {
        let mut entries = self.entries(new.key);
        if let Some(old) = entries.iter_mut().find(|old| old.key == new.key && old.is_used()) {
            let (spent, visitors) = (old.spent + new.spent, old.visitors);
            *old = Entry { spent, visitors, ..if old.cost == 0.0 { *old } else { new } };
        } else if let Some(least) = entries.iter_mut().min_by_key(|old| old.worth()) {
            if !least.is_used() {
                self.used.fetch_add(1, Relaxed);
            }
            *least = new;
        }
    }

    /// Counts a thread in or out, if the position has an entry.
    pub fn visit(&self, key: u128, change: i8) {
        let key = parts(key);
        if let Some(entry) = self.entries(key).iter_mut().find(|entry| entry.key == key) {
            entry.visitors = entry.visitors.saturating_add_signed(change);
        }
    }

    /// Doubles the table if it is half full, and the limit, the system and the budget allow.
    pub fn make_room(&mut self, budget: &Budget) {
        let (size, mut buckets) = (2 * self.buckets.len(), Vec::new());
        if *self.used.get_mut() < size
            || size > self.most_buckets
            || buckets.try_reserve_exact(size).is_err()
        {
            return;
        }
        while buckets.len() < size {
            if budget.check().is_err() {
                return;
            }
            buckets.resize_with(size.min(buckets.len() + BUCKETS_PER_CHECK), Bucket::default);
        }
        let larger = Self { buckets, most_buckets: self.most_buckets, used: AtomicUsize::new(0) };
        for part in self.buckets.chunks_mut(BUCKETS_PER_CHECK) {
            if budget.check().is_err() {
                return;
            }
            let entries = part
                .iter_mut()
                .flat_map(|it| *it.0.get_mut().unwrap_or_else(PoisonError::into_inner));
            entries.filter(Entry::is_used).for_each(|entry| larger.insert(entry));
        }
        *self = larger;
    }
}

const BUCKETS_PER_CHECK: usize = 1 << 14;

impl Entry {
    fn is_used(&self) -> bool {
        self.spent > 0.0
    }

    /// A proof will be wanted again when it is written, but a failed try may never be.
    fn worth(&self) -> u32 {
        // Positive numbers are in the same order as their bits.
        (self.spent * if self.cost == 0.0 { 8.0 } else { 1.0 }).to_bits()
    }
}

fn parts(key: u128) -> Key {
    [0, 32, 64, 96].map(|shift| (key >> shift) as u32)
}
