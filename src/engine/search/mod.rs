//! Looking ahead: alpha-beta, ever deeper, along the moves that the policy finds likely.

mod alpha_beta;
mod deepening;
mod picker;
pub mod score;
mod table;
mod tuning;

pub use deepening::Searcher;
