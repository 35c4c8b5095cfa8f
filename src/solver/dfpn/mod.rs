//! Depth-first proof-number search (df-pn).
//!
//! Each node has two proof numbers: estimates of the work left to prove that its mover succeeds,
//! and to disprove it. The search always works on the leaf that looks closest to settling the root.
//! Unlike best-first proof-number search it keeps no tree. It stays inside a child until that
//! child's numbers pass the *thresholds* at which a sibling would look better, and it leaves what it
//! has learnt in a table.
//!
//! Every proof comes from [`prune`], joined by "one move succeeds" and "every move fails". The
//! numbers only set the order of the work.

mod bitboard;
mod branches;
mod busy;
mod children;
mod cost;
mod initial;
mod node;
mod numbers;
mod prune;
mod rounds;
mod search;
mod strategy;
mod table;
mod tuning;
mod widths;

pub use bitboard::Bits;
#[cfg(any(test, feature = "training"))]
pub use cost::training::fit_costs;
pub use rounds::{Dfpn, Goal, Verdict};
pub use strategy::write_strategy;
pub use widths::AnyDfpn;
pub(super) use widths::with_dfpn;
