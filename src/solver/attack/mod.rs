//! Proving a win on a large, open board, where the defender has hundreds of moves.
//!
//! The engine's network picks the few attacks that are tried. The defender is made to pass first,
//! and the win that follows answers every move outside its *zone*, so few are left to search. This
//! search can only ever prove a win: its failure says nothing.

mod advice;
mod essence;
mod guess;
mod line;
mod mirror;
mod rim;
mod rounds;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod tuning;
mod walk;
mod walked;
mod zone;

pub use line::Root;
pub use rim::SQUARE;
pub use rounds::{Attack, Progress};
pub use zone::Zone;
