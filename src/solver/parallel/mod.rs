//! What several threads need beyond a shared table.

mod busy;
mod jobs;
mod stack;

pub use busy::{BusyMoves, BusySlot, BusyTable};
pub use jobs::share_jobs;
pub use stack::{on_threads, with_stack};
