//! Strong play where nothing can be proved in time. `docs/engine.md` has the method.
//!
//! All that the engine says is an estimate. The solver's search for wins uses the estimates too, but
//! only to choose what to try.

mod estimate;
mod evaluation;
mod player;
mod search;
#[cfg(any(test, feature = "training"))]
mod signature;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "training"))]
mod training;

pub use estimate::{Chance, Estimate, is_calibrated};
pub use evaluation::{Evaluator, Heat, Move};
pub use player::Engine;
pub use search::Searcher;
#[cfg(any(test, feature = "training"))]
pub use {signature::signature, training::Training};
