//! A transposition table that threads can share.
//!
//! It starts small and doubles as it fills, so a small problem pays for a small table. A key has
//! one bucket of `WAYS` entries, and in a full bucket the entry of least worth makes way.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::threads::share_jobs;
use crate::budget::Budget;
use crate::cpu::prefetch;
use crate::headroom::Headroom;

/// A key, and what a search knows of it.
pub trait Entry: Copy + Send {
    type Key: PartialEq;

    const VACANT: Self;

    /// The high bits choose the bucket.
    fn hash(key: &Self::Key) -> u64;

    fn key(&self) -> Self::Key;

    /// How much it would hurt to lose this. It is 0 only for a vacant entry.
    fn worth(&self) -> u32;

    /// Takes in a later entry for the same key.
    fn merge(&mut self, later: Self);

    #[inline(always)]
    fn is_used(&self) -> bool {
        self.worth() > 0
    }

    #[inline(always)]
    fn holds(&self, key: &Self::Key) -> bool {
        self.key() == *key && self.is_used()
    }
}

/// The lock shares a cache line with what it guards, so taking it costs next to nothing.
#[repr(align(64))]
struct Bucket<E, const WAYS: usize>(Mutex<[E; WAYS]>);

impl<E, const WAYS: usize> Bucket<E, WAYS> {
    #[inline(always)]
    fn lock(&self) -> MutexGuard<'_, [E; WAYS]> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Buckets come in pages, so that growing never needs an old and a new copy at once.
const PAGE: usize = 64;
const PAGES_WORTH_A_THREAD: usize = 64;

type Page<E, const WAYS: usize> = Box<[Bucket<E, WAYS>]>;

pub struct Table<E, const WAYS: usize> {
    pages: Vec<Page<E, WAYS>>,
    /// How many are in use. The last page may have some to spare.
    buckets: usize,
    most_buckets: usize,
    /// Doubling a large table takes seconds, so it stops when the budget ends and goes on later.
    /// These are the pages that it is to add, each empty until it has been allocated.
    new_pages: Vec<Page<E, WAYS>>,
    /// How many pages, from the first, have entries that are yet to move to their new homes.
    stale_pages: usize,
}

impl<E: Entry, const WAYS: usize> Table<E, WAYS> {
    pub const BUCKET_BYTES: usize = size_of::<Bucket<E, WAYS>>();
    /// The allocator pads each page, and the list of pages takes memory too.
    const PAGE_BYTES: usize = PAGE * Self::BUCKET_BYTES + 256;

    /// A table of one page, which may grow to `most_bytes`.
    pub fn new(most_bytes: usize) -> Self {
        Self::with_buckets(PAGE, (most_bytes / Self::PAGE_BYTES).max(1) * PAGE)
    }

    pub fn with_buckets(buckets: usize, most_buckets: usize) -> Self {
        let pages = (0..buckets.div_ceil(PAGE)).map(|_| Self::vacant_buckets().collect()).collect();
        Self { pages, buckets, most_buckets, new_pages: Vec::new(), stale_pages: 0 }
    }

    fn vacant_buckets() -> impl Iterator<Item = Bucket<E, WAYS>> {
        (0..PAGE).map(|_| Bucket(Mutex::new([E::VACANT; WAYS])))
    }

    /// Gives up three quarters of the memory that the table has yet to grow into. Returns its bytes.
    pub fn cede_memory(&mut self) -> usize {
        let pages = self.most_buckets.div_ceil(PAGE) - self.pages.len() - self.new_pages.len();
        let ceded = pages / 4 * 3;
        self.most_buckets -= ceded * PAGE;
        ceded * Self::PAGE_BYTES
    }

    /// Scales the hash to the table, so an entry's index never falls as the table grows.
    #[inline(always)]
    fn home(&self, key: &E::Key) -> &Bucket<E, WAYS> {
        let index = ((u128::from(E::hash(key)) * self.buckets as u128) >> 64) as usize;
        &self.pages[index / PAGE][index % PAGE]
    }

    /// Makes a look for this key quicker, if there is other work to do first.
    #[inline(always)]
    pub fn prefetch(&self, key: &E::Key) {
        prefetch(self.home(key));
    }

    /// Reads or changes the entry for `key`, if there is one.
    #[inline(always)]
    pub fn with<T>(&self, key: &E::Key, work: impl FnOnce(&mut E) -> T) -> Option<T> {
        self.home(key).lock().iter_mut().find(|entry| entry.holds(key)).map(work)
    }

    /// Returns whether the entry took a vacant place.
    #[inline(always)]
    pub fn put(&self, new: E) -> bool {
        let key = &new.key();
        let mut entries = self.home(key).lock();
        if let Some(old) = entries.iter_mut().find(|entry| entry.holds(key)) {
            old.merge(new);
            return false;
        }
        let way = (0..WAYS).min_by_key(|&way| entries[way].worth()).unwrap_or(0);
        !std::mem::replace(&mut entries[way], new).is_used()
    }

    pub fn for_each(&mut self, change: impl Fn(&mut E)) {
        self.pages.iter().flatten().for_each(|bucket| bucket.lock().iter_mut().for_each(&change));
    }

    /// How many entries it can hold at its present size.
    pub fn capacity(&self) -> usize {
        self.buckets * WAYS
    }

    /// The share of entries that are in use, going by the first page.
    pub fn sampled_load(&self) -> f32 {
        let used =
            |bucket: &Bucket<E, WAYS>| bucket.lock().iter().filter(|it| it.is_used()).count();
        self.pages[0].iter().map(used).sum::<usize>() as f32 / (PAGE * WAYS) as f32
    }

    /// Doubles the table while it `is_crowded`, and its limit, the system and the budget allow. No
    /// search can run meanwhile, so its threads share this work instead.
    pub fn grow(&mut self, threads: usize, budget: &Budget, is_crowded: impl Fn(&Self) -> bool) {
        while budget.check().is_ok() {
            let threads = threads.min(self.pages.len() / PAGES_WORTH_A_THREAD);
            if self.stale_pages > 0 {
                self.rehouse_stale_pages(threads, budget);
            } else if self.buckets == self.most_buckets || !is_crowded(self) {
                return;
            } else if self.add_pages(threads, budget).is_err() {
                (self.most_buckets, self.new_pages) = (self.buckets, Vec::new());
            }
        }
    }

    fn add_pages(&mut self, threads: usize, budget: &Budget) -> Result<(), Refused> {
        let buckets = self.most_buckets.min(2 * self.buckets);
        let count = buckets.div_ceil(PAGE) - self.pages.len();
        let _headroom = Headroom::reserve().ok_or(Refused)?;
        self.pages.try_reserve_exact(count).or(Err(Refused))?;
        self.new_pages.try_reserve_exact(count - self.new_pages.len()).or(Err(Refused))?;
        self.new_pages.resize_with(count, Page::default);
        let is_refused = AtomicBool::new(false);
        let wanted = self.new_pages.iter_mut().filter(|page| page.is_empty());
        let wanted = wanted.take_while(|_| !is_refused.load(Relaxed) && budget.check().is_ok());
        share_jobs(threads, wanted, |page| {
            let mut buckets = Vec::new();
            match buckets.try_reserve_exact(PAGE) {
                Ok(()) => buckets.extend(Self::vacant_buckets()),
                Err(_) => is_refused.store(true, Relaxed),
            }
            *page = buckets.into();
        });
        if self.new_pages.iter().all(|page| !page.is_empty()) {
            (self.buckets, self.stale_pages) = (buckets, self.pages.len());
            self.pages.append(&mut self.new_pages);
        }
        if is_refused.into_inner() { Err(Refused) } else { Ok(()) }
    }

    /// From the top down, so that entries move into buckets that have been dealt with already.
    fn rehouse_stale_pages(&mut self, threads: usize, budget: &Budget) {
        let mut left = self.stale_pages;
        let pages = self.pages[..left].iter().rev().take_while(|_| budget.check().is_ok());
        share_jobs(threads, pages.inspect(|_| left -= 1), |page| self.rehouse(page));
        self.stale_pages = left;
    }

    fn rehouse(&self, page: &[Bucket<E, WAYS>]) {
        for bucket in page.iter().rev() {
            let entries = std::mem::replace(&mut *bucket.lock(), [E::VACANT; WAYS]);
            for entry in entries.iter().filter(|entry| entry.is_used()) {
                self.put(*entry);
            }
        }
    }
}

/// The system has no more memory to give.
#[derive(Debug)]
struct Refused;

#[cfg(test)]
mod tests {
    use super::*;

    /// A number is its own key and its own worth.
    impl Entry for u32 {
        type Key = Self;

        const VACANT: Self = 0;

        fn hash(key: &Self) -> u64 {
            fastrand::Rng::with_seed((*key).into()).u64(..)
        }

        fn key(&self) -> Self {
            *self
        }

        fn worth(&self) -> u32 {
            *self
        }

        fn merge(&mut self, _: Self) {}
    }

    #[test]
    fn growth_stops_with_the_budget_and_then_goes_on_with_nothing_lost() {
        // The last page is only partly in use.
        let (mut table, keys) = (Table::<u32, 3>::with_buckets(100, 1000), 1..250);
        let held = keys.clone().filter(|&key| table.put(key)).count();
        let found =
            |table: &Table<u32, 3>| keys.clone().filter_map(|it| table.with(&it, |_| ())).count();
        let spent = Budget::unlimited().within_nodes(0);

        table.add_pages(1, &spent).unwrap();
        assert_eq!((table.buckets, found(&table)), (100, held));
        table.add_pages(1, &Budget::unlimited()).unwrap();
        table.rehouse_stale_pages(1, &spent);
        assert!(table.buckets == 200 && found(&table) < held);
        table.grow(1, &Budget::unlimited(), |_| true);
        assert_eq!((table.buckets, found(&table)), (1000, held));
    }
}
