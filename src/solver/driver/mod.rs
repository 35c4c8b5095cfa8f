//! Running the search for one board: in rounds, on one thread or several.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::bitboard::{Bits, Geometry};
use super::dfpn::{Finding, Meter, ProofNumbers, Scratch, Search, Table, Tuning};
use super::node::Node;
use super::parallel::{self, BusyTable};
use super::prune::Symmetries;
use super::{Budget, Unsolved};
use crate::Board;

/// How the threads of a round take their turns, in nodes.
#[derive(Clone, Copy)]
struct Schedule {
    /// A round shorter than this is not worth starting threads for.
    shortest_shared_round: u64,
    /// The least that a thread searches before it comes back to the root.
    shortest_trip: u64,
}

/// The nodes in the first round of a search.
const FIRST_ROUND: u64 = 256;

const SCHEDULE: Schedule = Schedule { shortest_shared_round: 1024, shortest_trip: 500 };

/// Everything that is kept from one search of a board to the next.
pub(super) struct Driver<B: Bits> {
    geometry: Geometry<B>,
    symmetries: Symmetries,
    table: Table<B>,
    /// One for each thread.
    scratches: Vec<Scratch<B>>,
    schedule: Schedule,
    nodes_since_growth_check: u64,
}

impl<B: Bits> Driver<B> {
    /// The search recurses once for each move, with a few sets in each frame.
    const FRAME_BYTES: usize = 1024 + 32 * size_of::<B>();
    const STACK_BYTES: usize = (1 << 20) + B::CAPACITY * Self::FRAME_BYTES;

    /// Whether the caller's stack may be too small.
    const NEEDS_A_STACK: bool = B::CAPACITY > 128;

    /// Wider sets make slower nodes, so the clock is read after fewer of them.
    const NODES_PER_REPORT: u64 = 8192 / B::CAPACITY as u64;

    /// The memory that a thread is taken to use: the claims of two matchings, and the frames and
    /// children of a line of play 64 moves long.
    const THREAD_BYTES: usize =
        (64 << 10) + 2 * B::CAPACITY * size_of::<B>() + 64 * (Self::FRAME_BYTES + 16 * B::CAPACITY);

    /// Threads past the first get at most half of `bytes`, so there may be fewer than were asked
    /// for. The table gets the rest.
    pub fn new(board: Board, bytes: usize, threads: usize) -> Self {
        let threads = threads.min(1 + bytes / 2 / Self::THREAD_BYTES);
        let table_bytes = bytes - (threads - 1) * Self::THREAD_BYTES;
        let scratches = (0..threads).map(|_| Scratch::new()).collect();
        Self {
            geometry: Geometry::new(board),
            symmetries: Symmetries::new(board),
            table: Table::new(table_bytes),
            scratches,
            schedule: SCHEDULE,
            nodes_since_growth_check: 0,
        }
    }

    pub fn geometry(&self) -> &Geometry<B> {
        &self.geometry
    }

    pub fn threads(&self) -> usize {
        self.scratches.len()
    }

    pub fn symmetries(&self) -> &Symmetries {
        &self.symmetries
    }

    pub fn table(&self) -> &Table<B> {
        &self.table
    }

    pub fn table_mut(&mut self) -> &mut Table<B> {
        &mut self.table
    }

    /// Does `work`, which may recurse as deeply as a search does.
    pub fn with_stack<T: Send>(mut work: impl FnMut() -> T + Send) -> T {
        if Self::NEEDS_A_STACK { parallel::with_stack(Self::STACK_BYTES, work) } else { work() }
    }

    /// Searches until `root` is settled, unless the table says that it already is.
    pub fn settle(
        &mut self,
        root: &Node<B>,
        tuning: Tuning,
        budget: &Budget,
    ) -> Result<Finding<B>, Unsolved> {
        if let Some(known) = self.table.get(root).filter(|known| known.numbers.verdict().is_some())
        {
            return Ok(Finding::new(known.numbers, known.moves));
        }
        let mut spent = 0;
        loop {
            budget.check()?;
            if let Some(finding) = self.round(root, tuning, &mut spent, budget) {
                return Ok(finding);
            }
        }
    }

    /// Searches for a while, and returns the finding if that settles `root`. Rounds grow with the
    /// nodes that each thread has `spent` so far.
    pub fn round(
        &mut self,
        root: &Node<B>,
        tuning: Tuning,
        spent: &mut u64,
        budget: &Budget,
    ) -> Option<Finding<B>> {
        let nodes = FIRST_ROUND + *spent / 8;
        *spent += nodes;
        self.make_room(budget);
        let Schedule { shortest_shared_round, shortest_trip } = self.schedule;
        let threads = if nodes < shortest_shared_round { 1 } else { self.scratches.len() };
        let busy_table = (threads > 1).then(BusyTable::new);
        let (over, settled) = (AtomicBool::new(false), OnceLock::new());
        let work = |scratch: &mut Scratch<B>| {
            let meter = Meter::new(budget, &over, Self::NODES_PER_REPORT);
            let mut search = Search {
                geometry: &self.geometry,
                symmetries: &self.symmetries,
                table: &self.table,
                tuning,
                busy_table: busy_table.as_ref(),
                scratch,
                meter,
            };
            while search.meter.nodes() < nodes && !over.load(Relaxed) {
                // Coming back to the root is how a thread learns what the others have settled.
                search.meter.allow(if threads == 1 { nodes } else { shortest_trip + nodes / 64 });
                let finding = search.visit(root, ProofNumbers::INFINITE);
                if finding.numbers.verdict().is_some() {
                    settled.get_or_init(|| finding);
                    break;
                }
            }
            over.store(true, Relaxed);
            search.meter.report();
        };
        let before = budget.nodes();
        if threads > 1 || Self::NEEDS_A_STACK {
            parallel::on_threads(&mut self.scratches[..threads], Self::STACK_BYTES, work);
        } else {
            work(&mut self.scratches[0]);
        }
        self.nodes_since_growth_check += budget.nodes() - before;
        settled.into_inner()
    }

    /// Looks at the table only now and then, since a look costs more than a tiny search.
    fn make_room(&mut self, budget: &Budget) {
        if self.nodes_since_growth_check >= 64 {
            self.table.make_room(self.scratches.len(), budget);
            // If the budget cut that short, the next round goes on with it.
            if budget.check().is_ok() {
                self.nodes_since_growth_check = 0;
            }
        }
    }
}

#[cfg(test)]
mod tests;
