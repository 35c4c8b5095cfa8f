//! A learned guess at what a defence will cost to prove.
//!
//! The size of a proof of a draw depends above all on the defender's replies: a poor one that still
//! holds can cost a hundred times the best. So two small networks, one for each side to move, give
//! every move a *cost*: the logarithm of the nodes that it will take to prove the defence after that
//! move. They only order the search, and prove nothing.

mod features;
mod model;
mod network;
#[cfg(any(test, feature = "training"))]
pub mod training;

pub use features::weight;
pub use model::{CostModel, FITTED};
