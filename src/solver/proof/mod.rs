//! Writing a proof that `noughts-check` can verify. `docs/proofs.md` has the format.
//!
//! Each search walks its own strategy, and hands the [`Step`]s to a [`Writer`].

mod error;
mod step;
mod writer;

pub use error::ProofError;
pub use step::{Head, Reason, Step};
pub use writer::Writer;
