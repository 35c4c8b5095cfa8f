//! How long a search may run, and what it has cost.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A limit on one or more searches. Clones share it, so another thread can watch or cancel them.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    /// The count of nodes at which this budget ends.
    node_limit: Option<u64>,
    nodes: Arc<AtomicU64>,
    cancelled: Arc<AtomicBool>,
}

/// Why a search ended without a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// The budget's time ran out.
    #[error("time ran out before there was a proof")]
    OutOfTime,
    /// [`Budget::cancel`] was called.
    #[error("the search was stopped before there was a proof")]
    Cancelled,
    /// The budget's limit on nodes was reached.
    #[error("the limit on nodes was reached before there was a proof")]
    OutOfNodes,
    /// A search that leaves out moves has tried all that it would.
    #[error("the search ran out of moves to try before there was a proof")]
    OutOfMoves,
}

impl Budget {
    /// A budget that ends only when it is cancelled.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// A budget that ends this long from now.
    pub fn time(limit: Duration) -> Self {
        Self::default().within(limit)
    }

    /// A part of this budget that ends at most this long from now. Cancelling either stops both.
    #[must_use]
    pub fn within(&self, limit: Duration) -> Self {
        let deadline = Instant::now().checked_add(limit).into_iter().chain(self.deadline).min();
        Self { deadline, ..self.clone() }
    }

    /// A part of this budget that ends after about this many more [`nodes`](Self::nodes).
    ///
    /// On one thread a search then stops at the same node on every machine, which a limit on time
    /// cannot promise. Each thread reports its nodes in batches, so may go up to 128 over.
    #[must_use]
    pub fn within_nodes(&self, nodes: u64) -> Self {
        let limit = self.nodes().saturating_add(nodes).min(self.node_limit.unwrap_or(u64::MAX));
        Self { node_limit: Some(limit), ..self.clone() }
    }

    /// A part of this budget that ends when this share of what is left has been spent.
    pub(crate) fn share(&self, fraction: f32) -> Self {
        let mut part = self.clone();
        if let Some(deadline) = self.deadline {
            part =
                part.within(deadline.saturating_duration_since(Instant::now()).mul_f32(fraction));
        }
        if let Some(limit) = self.node_limit {
            part = part.within_nodes((limit.saturating_sub(self.nodes()) as f32 * fraction) as u64);
        }
        part
    }

    /// A part of this budget that counts its own nodes from 0, whatever other searches spend.
    pub(crate) fn apart(&self) -> Self {
        Self { node_limit: None, nodes: Arc::default(), ..self.clone() }
    }

    /// Stops every search that uses this budget, now and later.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// How many positions have been searched under this budget so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Says why the budget has ended, if it has.
    pub fn check(&self) -> Result<(), Unsolved> {
        if self.cancelled.load(Relaxed) {
            Err(Unsolved::Cancelled)
        } else if self.node_limit.is_some_and(|limit| self.nodes() >= limit) {
            Err(Unsolved::OutOfNodes)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Unsolved::OutOfTime)
        } else {
            Ok(())
        }
    }

    /// Records work done, and says whether the search may go on.
    pub(crate) fn spend(&self, nodes: u64) -> Result<(), Unsolved> {
        self.nodes.fetch_add(nodes, Relaxed);
        self.check()
    }
}
