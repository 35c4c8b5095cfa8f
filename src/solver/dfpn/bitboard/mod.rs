//! Sets of cells as bits, and lines found by shifting them. Nothing here knows of players.

mod bits;
mod geometry;
mod lanes;
mod wide;

pub use bits::Bits;
pub use geometry::Geometry;
pub use lanes::Lanes;
pub use wide::Wide;
