//! How long a search may run, and what it has cost.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A limit on one or more searches. Clones share it, so another thread can watch or cancel them.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    nodes: AtomicU64,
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
        Self { deadline, shared: Arc::clone(&self.shared) }
    }

    /// A part of this budget that ends when this share of the time left has passed.
    pub(crate) fn share(&self, fraction: f32) -> Self {
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        left.map_or_else(|| self.clone(), |left| self.within(left.mul_f32(fraction)))
    }

    /// Stops every search that uses this budget, now and later.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// How many positions have been searched under this budget so far.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    /// Records work done, and says whether the search may go on.
    pub(crate) fn spend(&self, nodes: u64) -> Result<(), Unsolved> {
        self.shared.nodes.fetch_add(nodes, Relaxed);
        if self.shared.cancelled.load(Relaxed) {
            Err(Unsolved::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Unsolved::OutOfTime)
        } else {
            Ok(())
        }
    }
}
