//! What can be proved of a node without searching it: one inference to a file, each opening with
//! the reason why it is sound.

mod dominance;
mod forcing;
mod groups;
mod matching;
mod moves;
mod pairing;
mod periodic;
mod symmetry;
mod threats;
mod zone;

pub use groups::shortage;
pub use moves::moves_to_try;
pub use pairing::Pairing;
pub use symmetry::Symmetries;
pub use threats::{Tactics, tactics, winning_sequence};
pub use zone::{Defence, Restraint, Walk};
