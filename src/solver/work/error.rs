//! Why work on a folder can stop.

use std::io;

use crate::budget::Unsolved;

/// Why a folder holds no whole proof. What it held is kept.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WorkError {
    /// The budget ended first.
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    /// The folder could not be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It has other files in it.
    #[error("it is not empty, and is not a work folder")]
    NotAWorkFolder,
    /// It is for another position.
    #[error("it holds work on another position, which its work.txt names")]
    OtherProblem,
    /// A later release wrote it.
    #[error("it was written by a later version of noughts")]
    LaterVersion,
    /// Another run has it open.
    #[error("another run is at work in it")]
    Busy,
    /// A task or a finding was changed on its way.
    #[error("a message between the folder and a worker is garbled")]
    Garbled,
}
