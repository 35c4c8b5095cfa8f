//! Running a search in rounds, on one thread or several.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

use super::meter::{Meter, Round};
use super::threads;
use crate::budget::Budget;

/// The lengths of the rounds of one search, in nodes.
#[derive(Default)]
pub struct Rounds {
    spent: u64,
}

impl Rounds {
    const FIRST: u64 = 256;

    /// Each adds an eighth to the nodes so far, so a long search has few rounds.
    pub fn next_length(&mut self) -> u64 {
        let nodes = Self::FIRST + self.spent / 8;
        self.spent += nodes;
        nodes
    }
}

/// What a kind of search asks of the scheduler.
#[derive(Clone, Copy)]
pub struct Schedule {
    /// A round of fewer nodes than this is not worth starting threads for.
    pub shortest_shared_round: u64,
    /// The fewest nodes that a thread searches before it comes back to the root.
    pub shortest_trip: u64,
    /// The budget is charged, and its clock read, after this many nodes.
    pub report_every: u64,
    /// The stack that the deepest line needs.
    pub stack_bytes: usize,
    /// Whether it needs so little of that as to be safe on the caller's.
    pub fits_any_stack: bool,
}

/// A long round has about this many trips.
const TRIPS_PER_ROUND: u64 = 64;

/// The threads of a search. Each has a scratch `S`: the memory that it keeps from round to round.
pub struct Scheduler<S> {
    schedule: Schedule,
    scratches: Vec<S>,
}

impl<S: Send> Scheduler<S> {
    pub fn new(schedule: Schedule, threads: usize, scratch: impl Fn() -> S) -> Self {
        Self { schedule, scratches: (0..threads).map(|_| scratch()).collect() }
    }

    pub fn threads(&self) -> usize {
        self.scratches.len()
    }

    /// How many threads a round of this `length` gets.
    pub fn threads_for(&self, length: u64) -> usize {
        if length < self.schedule.shortest_shared_round { 1 } else { self.threads() }
    }

    /// Has each thread `search` for about `length` nodes. The first to return ends the round for
    /// all, and the first result that there is stands.
    pub fn round<T: Send + Sync>(
        &mut self,
        length: u64,
        budget: &Budget,
        search: impl Fn(&mut S, Meter) -> Option<T> + Sync,
    ) -> Option<T> {
        let Schedule { shortest_trip, report_every, stack_bytes, fits_any_stack, .. } =
            self.schedule;
        let threads = self.threads_for(length);
        // Coming back to the root is how a thread learns what the others have settled.
        let trip = if threads > 1 { shortest_trip + length / TRIPS_PER_ROUND } else { length };
        let round = Round { budget, threads, length, trip, report_every, is_over: false.into() };
        let first = OnceLock::new();
        let work = |scratch: &mut S| {
            if let Some(result) = search(scratch, Meter::new(&round)) {
                first.get_or_init(|| result);
            }
            round.is_over.store(true, Relaxed);
        };
        match &mut self.scratches[..threads] {
            [only] if fits_any_stack => work(only),
            scratches => threads::on_each(scratches, stack_bytes, work),
        }
        first.into_inner()
    }

    /// Does `work` on one thread, whose meter calls it back only when the budget ends.
    pub fn alone<T: Send>(
        &mut self,
        budget: &Budget,
        mut work: impl FnMut(&mut S, Meter) -> T + Send,
    ) -> T {
        let (length, report_every) = (u64::MAX, self.schedule.report_every);
        let round =
            Round { budget, threads: 1, length, trip: length, report_every, is_over: false.into() };
        self.schedule.with_stack(|| work(&mut self.scratches[0], Meter::new(&round)))
    }
}

#[cfg(test)]
impl<S: Default> Scheduler<S> {
    /// Makes this many threads share every round, and meet at the root every few nodes.
    pub fn crowd(&mut self, threads: usize) {
        self.schedule = Schedule { shortest_shared_round: 0, shortest_trip: 4, ..self.schedule };
        self.scratches.resize_with(threads, S::default);
    }
}

impl Schedule {
    /// Does `work`, which may recurse as deeply as the search does.
    pub fn with_stack<T: Send>(self, mut work: impl FnMut() -> T + Send) -> T {
        if self.fits_any_stack { work() } else { threads::with_stack(self.stack_bytes, work) }
    }
}
