//! Why a proof can fail to be written.

use std::io;

use crate::budget::Unsolved;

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
