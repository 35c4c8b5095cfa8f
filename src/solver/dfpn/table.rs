//! The transposition table: what is known about nodes already seen.
//!
//! It starts small and doubles as it fills, so a small problem pays for a small table. Entries
//! hold the whole node, so a hit is never a mistake, and losing one only costs time.

use std::collections::TryReserveError;
use std::hint;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::numbers::ProofNumbers;
use crate::cpu::prefetch;
use crate::solver::Budget;
use crate::solver::bitboard::Bits;
use crate::solver::node::{Node, Terms};
use crate::solver::parallel::share_jobs;

/// What is known about one node.
#[derive(Clone, Copy, Debug)]
pub struct Known<B> {
    pub numbers: ProofNumbers,
    /// The moves that are still worth a look. After a success, the one that succeeds.
    pub moves: B,
    /// How far the defender is from a pairing.
    pub deficiency: u8,
    /// How many nodes went into this, and so how much it would hurt to lose. Never 0.
    pub work: u16,
}

/// A node and what is known of it, flattened so that three fit in two cache lines.
#[derive(Clone, Copy, Debug)]
struct Entry<B> {
    attacker: B,
    defender: B,
    terms: Terms,
    numbers: ProofNumbers,
    moves: B,
    deficiency: u8,
    work: u16,
    /// Whether the proof that is being written has dealt with this node.
    is_written: bool,
}

impl<B: Bits> Entry<B> {
    const VACANT: Self = Self {
        attacker: B::EMPTY,
        defender: B::EMPTY,
        terms: Terms { attacker_to_move: false, moves_left: 0 },
        numbers: ProofNumbers::PROVED,
        moves: B::EMPTY,
        deficiency: 0,
        work: 0,
        is_written: false,
    };

    #[inline(always)]
    fn node(&self) -> Node<B> {
        Node { attacker: self.attacker, defender: self.defender, terms: self.terms }
    }

    #[inline(always)]
    fn known(&self) -> Known<B> {
        Known {
            numbers: self.numbers,
            moves: self.moves,
            deficiency: self.deficiency,
            work: self.work,
        }
    }

    #[inline(always)]
    fn holds(&self, node: &Node<B>) -> bool {
        self.node() == *node && self.work > 0
    }
}

const WAYS: usize = 3;

/// The lock shares a cache line with what it guards, so taking it costs next to nothing.
#[derive(Debug)]
#[repr(align(64))]
struct Bucket<B>(Mutex<[Entry<B>; WAYS]>);

impl<B> Bucket<B> {
    #[inline(always)]
    fn lock(&self) -> MutexGuard<'_, [Entry<B>; WAYS]> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Buckets come in pages, so that growing never needs an old and a new copy at once.
const PAGE: usize = 64;
const PAGES_WORTH_A_THREAD: usize = 64;
/// What growing leaves free for the rest of the program, where the system limits its memory.
const HEADROOM_BYTES: usize = 8 << 20;

type Page<B> = Box<[Bucket<B>]>;

/// A table that threads can share.
#[derive(Debug)]
pub struct Table<B> {
    pages: Vec<Page<B>>,
    most_pages: usize,
    /// Doubling a large table takes seconds, so it stops when the budget ends and goes on later.
    /// These are the pages that it is to add, each empty until it has been allocated.
    new_pages: Vec<Page<B>>,
    /// How many pages, from the first, have entries that are yet to move to their new homes.
    stale_pages: usize,
}

impl<B: Bits> Table<B> {
    /// The allocator pads each page, and the list of pages takes room too.
    const PAGE_BYTES: usize = PAGE * size_of::<Bucket<B>>() + 256;

    pub fn new(most_bytes: usize) -> Self {
        Self {
            pages: vec![Self::vacant_buckets().collect()],
            most_pages: (most_bytes / Self::PAGE_BYTES).max(1),
            new_pages: Vec::new(),
            stale_pages: 0,
        }
    }

    /// Gives up most of the room that the table has yet to grow into, and returns its bytes.
    pub fn cede_room(&mut self) -> usize {
        let ceded = (self.most_pages - self.pages.len() - self.new_pages.len()) / 4 * 3;
        self.most_pages -= ceded;
        ceded * Self::PAGE_BYTES
    }

    fn vacant_buckets() -> impl Iterator<Item = Bucket<B>> {
        (0..PAGE).map(|_| Bucket(Mutex::new([Entry::VACANT; WAYS])))
    }

    /// Scales the hash to the table, so an entry's index never falls as the table grows.
    #[inline(always)]
    fn home(&self, node: &Node<B>) -> &Bucket<B> {
        let index = ((u128::from(node.hash()) * (self.pages.len() * PAGE) as u128) >> 64) as usize;
        &self.pages[index / PAGE][index % PAGE]
    }

    /// Makes a [`get`](Self::get) of this node quicker, if there is other work to do first.
    #[inline(always)]
    pub fn prefetch(&self, node: &Node<B>) {
        prefetch(self.home(node));
    }

    #[inline(always)]
    pub fn get(&self, node: &Node<B>) -> Option<Known<B>> {
        let entries = self.home(node).lock();
        let entry = entries.iter().find(|entry| entry.holds(node))?;
        Some(entry.known())
    }

    /// The move by which the side to move is proved to succeed.
    pub fn winning_move(&self, node: &Node<B>) -> Option<usize> {
        self.get(node).filter(|known| known.numbers == ProofNumbers::PROVED)?.moves.first()
    }

    #[inline(always)]
    pub fn put(&self, node: &Node<B>, known: Known<B>) {
        let Node { attacker, defender, terms } = *node;
        let Known { numbers, moves, deficiency, work } = known;
        let is_written = false;
        self.house(Entry {
            attacker,
            defender,
            terms,
            numbers,
            moves,
            deficiency,
            work,
            is_written,
        });
    }

    #[inline(always)]
    fn house(&self, new: Entry<B>) {
        let node = &new.node();
        let mut entries = self.home(node).lock();
        let way = match entries.iter().position(|entry| entry.holds(node)) {
            // Another thread has finished it meanwhile.
            Some(way) if entries[way].numbers.verdict().is_some() => return,
            Some(way) => way,
            None => (0..WAYS).min_by_key(|&way| entries[way].work).unwrap_or(0),
        };
        entries[way] = new;
    }

    /// Notes that a proof has dealt with `node`. If that is forgotten, the proof only repeats itself.
    pub fn mark_written(&self, node: &Node<B>) {
        let mut entries = self.home(node).lock();
        if let Some(entry) = entries.iter_mut().find(|entry| entry.holds(node)) {
            entry.is_written = true;
        }
    }

    pub fn is_written(&self, node: &Node<B>) -> bool {
        self.home(node).lock().iter().any(|entry| entry.holds(node) && entry.is_written)
    }

    /// Makes ready for a new proof.
    pub fn forget_written(&mut self) {
        for bucket in self.pages.iter().flatten() {
            bucket.lock().iter_mut().for_each(|entry| entry.is_written = false);
        }
    }

    /// Doubles the table until it is no longer crowded, or the budget ends. No search can run
    /// meanwhile, so its threads share this work instead.
    pub fn make_room(&mut self, threads: usize, budget: &Budget) {
        while budget.check().is_ok() {
            let threads = threads.min(self.pages.len() / PAGES_WORTH_A_THREAD);
            if self.stale_pages > 0 {
                self.rehouse_stale_pages(threads, budget);
            } else if !self.is_crowded() {
                return;
            } else if self.add_pages(threads, budget).is_err() {
                (self.most_pages, self.new_pages) = (self.pages.len(), Vec::new());
            }
        }
    }

    /// Whether the table is filling up and has leave to grow. Any page is a fair sample.
    fn is_crowded(&self) -> bool {
        let taken =
            |bucket: &Bucket<B>| bucket.lock().iter().filter(|entry| entry.work > 0).count();
        self.pages.len() < self.most_pages
            && self.pages[0].iter().map(taken).sum::<usize>() > PAGE * WAYS * 2 / 5
    }

    /// Fails if the system refuses the memory.
    fn add_pages(&mut self, threads: usize, budget: &Budget) -> Result<(), TryReserveError> {
        let count = self.pages.len().min(self.most_pages - self.pages.len());
        let mut headroom = Vec::<u8>::new();
        headroom.try_reserve_exact(HEADROOM_BYTES)?;
        self.pages.try_reserve_exact(count)?;
        self.new_pages.try_reserve_exact(count - self.new_pages.len())?;
        self.new_pages.resize_with(count, Page::default);
        let refusal = OnceLock::new();
        let wanted = self.new_pages.iter_mut().filter(|page| page.is_empty());
        let wanted = wanted.take_while(|_| refusal.get().is_none() && budget.check().is_ok());
        share_jobs(threads, wanted, |page| {
            let mut buckets = Vec::new();
            match buckets.try_reserve_exact(PAGE) {
                Ok(()) => buckets.extend(Self::vacant_buckets()),
                Err(error) => drop(refusal.set(error)),
            }
            *page = buckets.into();
        });
        // Otherwise the compiler may see that it is never used, and leave it out.
        hint::black_box(headroom);
        if self.new_pages.iter().all(|page| !page.is_empty()) {
            self.stale_pages = self.pages.len();
            self.pages.append(&mut self.new_pages);
        }
        refusal.into_inner().map_or(Ok(()), Err)
    }

    /// From the top down, so that entries move into buckets that have been dealt with already.
    fn rehouse_stale_pages(&mut self, threads: usize, budget: &Budget) {
        let mut left = self.stale_pages;
        let pages = self.pages[..left].iter().rev().take_while(|_| budget.check().is_ok());
        share_jobs(threads, pages.inspect(|_| left -= 1), |page| self.rehouse(page));
        self.stale_pages = left;
    }

    fn rehouse(&self, page: &[Bucket<B>]) {
        for bucket in page.iter().rev() {
            let entries = std::mem::replace(&mut *bucket.lock(), [Entry::VACANT; WAYS]);
            for entry in entries.iter().filter(|entry| entry.work > 0) {
                self.house(*entry);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KNOWN: Known<u64> =
        Known { numbers: ProofNumbers::PROVED, moves: 1, deficiency: 0, work: 1 };

    #[test]
    fn growth_stops_with_the_budget_and_then_goes_on_with_nothing_lost() {
        let mut table = Table::<u64>::new(1 << 20);
        let terms = Terms { attacker_to_move: true, moves_left: 9 };
        let nodes = (1..150).map(|attacker| Node { attacker, defender: 0, terms });
        nodes.clone().for_each(|node| table.put(&node, KNOWN));
        let found = |table: &Table<u64>| nodes.clone().filter_map(|node| table.get(&node)).count();
        let (held, spent) = (found(&table), Budget::unlimited().within_nodes(0));

        table.add_pages(1, &spent).unwrap();
        assert_eq!((table.pages.len(), found(&table)), (1, held));
        table.add_pages(1, &Budget::unlimited()).unwrap();
        table.rehouse_stale_pages(1, &spent);
        assert!(table.pages.len() == 2 && found(&table) < held);
        table.make_room(1, &Budget::unlimited());
        assert_eq!(found(&table), held);
    }
}
