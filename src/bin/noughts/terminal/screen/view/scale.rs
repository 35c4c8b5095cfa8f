//! The sizes at which a board can be drawn.

use noughts::notation::Lettering;
use noughts::{Board, Player};
use ratatui::layout::Size;

/// Columns for the row numbers, and on the other side for the arrows that show there is more.
pub const LEFT_MARGIN: u16 = 3;
pub const RIGHT_MARGIN: u16 = 2;

pub struct Scale {
    /// The inside of a cell.
    pub cell: Size,
    /// From one cell to the next. Without rules between them, cells may share their side columns.
    pub pitch: Size,
    /// The pictures of X and O.
    marks: [&'static [&'static str]; 2],
}

const LETTERS: [&[&str]; 2] = [&["X"], &["O"]];

/// Largest first.
#[rustfmt::skip]
static SCALES: [Scale; 6] = [
    Scale::ruled(13, 5, [
        &["▄▄     ▄▄",
          " ▀█▄ ▄█▀ ",
          "   ███   ",
          " ▄█▀ ▀█▄ ",
          "▀▀     ▀▀"],
        &["  ▄▄▄▄▄  ",
          "▄█▀   ▀█▄",
          "██     ██",
          "▀█▄   ▄█▀",
          "  ▀▀▀▀▀  "],
    ]),
    Scale::ruled(9, 3, [
        &["▀█▄ ▄█▀",
          "  ███  ",
          "▄█▀ ▀█▄"],
        &["▄█▀▀▀█▄",
          "██   ██",
          "▀█▄▄▄█▀"],
    ]),
    Scale::ruled(5, 2, [
        &["▝▚▄▞▘",
          "▗▞▀▚▖"],
        &["▗▛▀▜▖",
          "▝▙▄▟▘"],
    ]),
    Scale::ruled(3, 1, LETTERS),
    Scale::dotted(3),
    Scale::dotted(2),
];

impl Scale {
    const fn ruled(width: u16, height: u16, marks: [&'static [&'static str]; 2]) -> Self {
        Self { cell: Size::new(width, height), pitch: Size::new(width + 1, height + 1), marks }
    }

    const fn dotted(pitch: u16) -> Self {
        Self { cell: Size::new(3, 1), pitch: Size::new(pitch, 1), marks: LETTERS }
    }

    /// Those that keep this board's column names apart, largest first.
    pub fn all_for(
        board: Board,
        lettering: Lettering,
    ) -> impl DoubleEndedIterator<Item = &'static Self> {
        let longest_name = lettering.column(board.width() - 1).len();
        SCALES.iter().filter(move |scale| usize::from(scale.pitch.width) > longest_name)
    }

    pub fn is_ruled(&self) -> bool {
        self.pitch.height > self.cell.height
    }

    pub fn mark(&self, player: Player) -> &'static [&'static str] {
        self.marks[usize::from(player == Player::O)]
    }

    /// The room that so many columns and rows take, with their labels.
    pub fn size(&self, (columns, rows): (usize, usize)) -> Size {
        Size::new(
            LEFT_MARGIN + columns as u16 * self.pitch.width + 1 + RIGHT_MARGIN,
            1 + rows as u16 * self.pitch.height + u16::from(self.is_ruled()),
        )
    }

    /// How many of the board's columns and rows fit in `room`: at least one of each.
    pub fn capacity(&self, board: Board, room: Size) -> (usize, usize) {
        let labels = self.size((0, 0));
        let columns = room.width.saturating_sub(labels.width) / self.pitch.width;
        let rows = room.height.saturating_sub(labels.height) / self.pitch.height;
        (usize::from(columns).clamp(1, board.width()), usize::from(rows).clamp(1, board.height()))
    }
}
