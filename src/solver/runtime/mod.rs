//! What the searches run on. Nothing here knows of games.
//!
//! A search runs in *rounds*, which grow longer. Between two of them the [`Table`] may grow, and
//! another search may have its turn. Within one, the [`Scheduler`] starts every thread at the root,
//! and a [`Meter`] calls each back there at the end of a *trip*.

mod meter;
mod scheduler;
mod table;
mod threads;

pub use meter::Meter;
pub use scheduler::{Rounds, Schedule, Scheduler};
pub use table::{Entry, Table};
