//! Turning what df-pn has settled into the steps of a proof.
//!
//! The search keeps no tree, and its table forgets. So a proof is a second pass: it walks the
//! hero's strategy from the root, and searches again wherever the table has no answer.

mod shared;
mod walk;

pub use walk::write_strategy;
