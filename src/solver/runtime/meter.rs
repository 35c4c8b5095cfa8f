//! Counting one thread's nodes, and telling it when to come back to the root.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::budget::Budget;

/// What the threads of a round have in common. Its lengths are in nodes, for each thread.
pub struct Round<'a> {
    pub budget: &'a Budget,
    pub threads: usize,
    pub length: u64,
    pub trip: u64,
    pub report_every: u64,
    /// Any thread may set it, and they all end the round together.
    pub is_over: AtomicBool,
}

/// One thread's count for one round.
pub struct Meter<'a> {
    round: &'a Round<'a>,
    nodes: u64,
    reported: u64,
    return_at: u64,
}

impl<'a> Meter<'a> {
    /// Starts the first trip.
    pub fn new(round: &'a Round) -> Self {
        Self { round, nodes: 0, reported: 0, return_at: round.trip }
    }

    pub fn budget(&self) -> &'a Budget {
        self.round.budget
    }

    /// Whether other threads are in this round.
    pub fn is_shared(&self) -> bool {
        self.round.threads > 1
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Starts another trip, if the round has one left.
    pub fn next_trip(&mut self) -> bool {
        self.return_at = self.nodes.saturating_add(self.round.trip);
        self.nodes < self.round.length && !self.round.is_over.load(Relaxed)
    }

    #[inline(always)]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes - self.reported >= self.round.report_every {
            self.report();
        }
    }

    #[inline(always)]
    pub fn should_return(&self) -> bool {
        self.nodes >= self.return_at || self.round.is_over.load(Relaxed)
    }

    /// Charges the budget, and ends the round if it is spent.
    pub fn report(&mut self) {
        if self.round.budget.spend(self.nodes - self.reported).is_err() {
            self.round.is_over.store(true, Relaxed);
        }
        self.reported = self.nodes;
    }
}
