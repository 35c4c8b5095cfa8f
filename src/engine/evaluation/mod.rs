//! What a position looks like with no search: who is ahead, and which moves are likely.

mod candidates;
mod evaluator;
pub mod network;
pub mod weights;

pub use candidates::{Heat, Move};
pub use evaluator::Evaluator;
