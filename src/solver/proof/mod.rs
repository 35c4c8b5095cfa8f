//! Writing a proof that `noughts-check` can verify. `docs/proofs.md` has the format.
//!
//! The search keeps no tree, and its table forgets. So a proof is a second pass: it walks the
//! hero's strategy from the root, and searches again wherever the table has no answer.

mod shared;
mod strategy;
mod text;

use std::io;

pub(super) use strategy::write_strategy;
pub(super) use text::ProofText;

use super::Unsolved;

/// Why no whole proof was written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The budget ended first.
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    /// The proof could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The search had forgotten part of a win, and could not find it again. More memory helps.
    #[error("the search ran too short of memory to keep a proof")]
    Forgotten,
}
