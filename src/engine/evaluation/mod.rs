//! What a position looks like with no search: who is ahead, and which moves are likely.

pub mod candidates;
mod evaluator;
pub mod features;
pub mod network;
pub mod plane;
pub mod weights;

pub use candidates::{Heat, Move};
pub use evaluator::Evaluator;
