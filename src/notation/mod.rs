//! Boards, cells, positions and games, to and from text.
//!
//! [`Board`](crate::Board), [`Cell`](crate::Cell), [`Player`](crate::Player) and
//! [`Position`](crate::Position) implement `FromStr` and `Display`. This module adds what those
//! cannot say: a [`Numbering`] and a [`Lettering`] for typed moves, and a [`Reader`] for text that
//! needs a size, other marks or a side to move, and for whole games and files.
//!
//! Reading keeps to four rules:
//!
//! 1. All of the input is used, or it is refused.
//! 2. A file has one form, which a sign at its start settles.
//! 3. Whatever states the turn, k or the size is obeyed.
//! 4. Two readings mean a refusal, which names the [`Setting`] that would settle it.

mod board;
mod caption;
mod cell;
mod context;
mod error;
mod facts;
mod file;
mod forms;
mod marks;
mod numbering;
mod player;
mod position;
mod read;
mod reader;
mod record;
mod text;
mod words;

pub use board::{BoardSpec, ParseBoardError};
pub use cell::{Lettering, ParseCellError, column_name};
pub use error::{ParsePositionError, Setting};
pub use file::{Columns, Entry, ParseColumnsError, PositionFile};
pub use forms::Reading;
pub use marks::{Marks, MarksError};
pub use numbering::Numbering;
pub use player::ParsePlayerError;
pub use reader::Reader;
pub(crate) use record::{key_lines, saved};
pub(crate) use text::{decode, tidy};
pub(crate) use words::quote;
pub use words::status;
