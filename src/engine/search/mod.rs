//! Looking ahead: alpha-beta, ever deeper, along the moves that the policy finds likely.

mod alpha_beta;
mod deepening;
mod likely_line;
mod picker;
mod root;
pub mod score;
mod table;
mod tuning;

#[cfg(any(test, feature = "training"))]
pub use alpha_beta::Choice;
pub use deepening::Searcher;
pub use root::{Ranking, moves as root_moves};
