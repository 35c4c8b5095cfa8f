//! How many boards a file may hold.

use super::graph::Stop;
use super::{Format, PageError};
use crate::Position;

/// The most cells on all the boards of a page together. It bounds memory on large boards.
const MAX_CELLS: usize = 4_000_000;

#[derive(Clone, Copy)]
pub struct Limit {
    /// The caller's limit.
    asked: usize,
    /// The format's.
    room: usize,
}

impl Limit {
    pub fn of_a_game(start: &Position, asked: usize) -> Self {
        Self { asked, room: MAX_CELLS / start.board().cell_count() }
    }

    /// As `popover`, most of a puzzle's boards are two marks drawn over another.
    pub fn of_a_puzzle(start: &Position, format: Option<Format>, asked: usize) -> Self {
        match format {
            Some(Format::Popover) => Self { asked, room: usize::MAX },
            _ => Self::of_a_game(start, asked),
        }
    }

    pub fn boards(self) -> usize {
        self.asked.min(self.room)
    }

    pub fn explain(self, stop: Stop) -> PageError {
        match stop {
            Stop::Full if self.asked <= self.room => PageError::TooManyBoards(self.asked),
            Stop::Full => PageError::TooLarge(self.room),
            Stop::Refused(error) => error,
        }
    }
}
