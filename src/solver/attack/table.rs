//! What is known of positions, shared between threads.
//!
//! A position stands for its 128-bit hash. Among a trillion positions, the chance that any two
//! share one is below one in a hundred trillion, and the checker takes no hash on trust.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::budget::Budget;
use crate::cpu::prefetch;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: [u64; 2],
    /// The nodes that a proof may still take, which is 0 once there is one.
    pub cost: f32,
    /// The attacker's move, if it is to move.
    pub best: u16,
    /// The bits in the number of nodes that have been spent here. An unused entry has none.
    effort: u8,
    /// How many threads are below this position.
    pub visitors: u8,
}

/// Two cache lines.
#[derive(Default)]
#[repr(align(64))]
struct Bucket(Mutex<[Entry; 5]>);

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

    fn bucket(&self, key: [u64; 2]) -> &Bucket {
        &self.buckets[((u128::from(key[0]) * self.buckets.len() as u128) >> 64) as usize]
    }

    fn entries(&self, key: [u64; 2]) -> MutexGuard<'_, [Entry; 5]> {
        self.bucket(key).0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn prefetch(&self, key: u128) {
        prefetch(self.bucket(halves(key)));
    }

    pub fn get(&self, key: u128) -> Option<Entry> {
        let key = halves(key);
        self.entries(key).iter().find(|entry| entry.key == key && entry.effort > 0).copied()
    }

    /// A proof, once stored, is never replaced by another for the same position.
    pub fn store(&self, key: u128, cost: f32, best: usize, nodes: u64) {
        let effort = (nodes | 1).ilog2() as u8 + 1;
        self.insert(Entry { key: halves(key), cost, best: best as u16, effort, visitors: 0 });
    }

    fn insert(&self, new: Entry) {
        let mut entries = self.entries(new.key);
        if let Some(old) = entries.iter_mut().find(|old| old.key == new.key && old.effort > 0) {
            let (effort, visitors) = (old.effort.max(new.effort), old.visitors);
            *old = Entry { effort, visitors, ..if old.cost == 0.0 { *old } else { new } };
        } else if let Some(least) = entries.iter_mut().min_by_key(|old| old.worth()) {
            if least.effort == 0 {
                self.used.fetch_add(1, Relaxed);
            }
            *least = new;
        }
    }

    /// Counts a thread in or out, if the position has an entry.
    pub fn visit(&self, key: u128, change: i8) {
        let key = halves(key);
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
            entries.filter(|entry| entry.effort > 0).for_each(|entry| larger.insert(entry));
        }
        *self = larger;
    }
}

const BUCKETS_PER_CHECK: usize = 1 << 14;

impl Entry {
    /// A proof will be wanted again when it is written, but a failed try may never be.
    fn worth(&self) -> u8 {
        self.effort + if self.cost == 0.0 && self.effort > 0 { 3 } else { 0 }
    }
}

fn halves(key: u128) -> [u64; 2] {
    [key as u64, (key >> 64) as u64]
}
