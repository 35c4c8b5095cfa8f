//! Writing a proof that `noughts-check` can verify. `docs/proofs.md` has the format.
//!
//! Each search walks its own strategy, and hands the [`Step`]s to a [`Writer`].

mod error;
pub mod skim;
mod step;
mod writer;

pub use error::ProofError;
pub use step::{Claim, Head, Reason, Step};
pub use writer::{Writer, first_line};
