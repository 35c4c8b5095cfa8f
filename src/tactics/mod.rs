//! Lines, patterns and threats, on a [`Grid`] that is updated move by move.
//!
//! All that is said here is exact. The engine builds its estimates on it, and the search for wins
//! its proofs.

mod grid;
mod lines;
mod pattern;
mod segment;
mod shape;
mod shapes;
#[cfg(test)]
pub mod tests;
mod threats;
mod vcf;

pub use grid::Grid;
pub use lines::{DIRECTIONS, Lines};
pub use pattern::{Kind, Pattern};
pub use segment::{Arm, Segment};
pub use shape::Shape;
pub use vcf::Vcf;
