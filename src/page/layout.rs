//! Where the parts of a drawn board go, and their colours.
//!
//! ```text
//!   Title
//!   X to move           The status starts at 0,0. x grows to the right and y downwards.
//!   ┌───┬───┬───┐
//!   └───┴───┴───┘
//!   A caption, against the computer
//!   [ Undo ] [ New game ]
//! ```

use crate::{Board, Cell, Player};

/// The side of a cell. With the gap, it keeps 3×3's coordinates to two digits.
pub const TILE: i32 = 42;
const GAP: i32 = 4;
/// The radius of a cell's corners.
pub const CORNER: f32 = 2.5;
/// How far an X and an O reach from the middle of a cell, and the width of their strokes.
pub const X_REACH: f32 = 9.0;
pub const O_REACH: f32 = 10.5;
pub const STROKE: f32 = 5.0;
/// The colour and the width of the ring around the computer's reply.
pub const RING: ([u8; 3], f32) = ([14, 9, 0], 2.5);
/// The size of text when none is given.
pub const DEFAULT_EM: i32 = 16;

/// Red, green and blue from 0 to 15. Each stands out on white and on black.
pub fn colour(player: Player) -> [u8; 3] {
    match player {
        Player::X => [14, 4, 4],
        Player::O => [2, 8, 14],
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// The baseline and the size of a line of text.
#[derive(Clone, Copy, Debug)]
pub struct TextLine {
    pub y: i32,
    pub size: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The size of the status line. Text grows with the board so that it stays legible.
    pub em: i32,
    width: i32,
    grid_left: i32,
    grid_top: i32,
    grid_bottom: i32,
    buttons_top: i32,
}

impl Layout {
    pub fn new(board: Board, has_caption: bool) -> Self {
        let span = |cells: usize| cells as i32 * (TILE + GAP) - GAP;
        let (grid_width, grid_height) = (span(board.width()), span(board.height()));
        let em = DEFAULT_EM.max(grid_width.max(grid_height) / 16);
        let grid_top = em * 7 / 16;
        let grid_bottom = grid_top + grid_height;
        let width = grid_width.max(span(3) * em / DEFAULT_EM);
        let buttons_top = grid_bottom + em / 2 + if has_caption { em * 3 / 4 } else { 0 };
        Self { em, width, grid_left: (width - grid_width) / 2, grid_top, grid_bottom, buttons_top }
    }

    /// Everything, with a margin.
    pub fn card(self) -> Rect {
        let (margin, top) = (self.em * 9 / 16, -self.em * 9 / 4);
        let bottom = self.buttons_top + self.buttons()[0].height + margin;
        Rect { x: -margin, y: top, width: self.width + 2 * margin, height: bottom - top }
    }

    /// A long title is set smaller, to fit.
    pub fn title(self, title: &str) -> TextLine {
        let ems = |letter: char| match letter {
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{2000}'.. => 1.0,
            'A'..='Z' | '&' => 0.75,
            _ => 0.56,
        };
        let fitting = self.width as f32 / title.chars().map(ems).sum::<f32>();
        TextLine { y: -self.em * 5 / 4, size: self.small().min((fitting * 8.0).floor() / 8.0) }
    }

    pub fn status(self) -> TextLine {
        TextLine { y: 0, size: self.em as f32 }
    }

    pub fn caption(self) -> TextLine {
        TextLine { y: self.grid_bottom + self.em * 13 / 16, size: self.small() }
    }

    /// The size of every text but the status.
    pub fn small(self) -> f32 {
        self.em as f32 / 2.0
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let x = self.grid_left + cell.column() as i32 * (TILE + GAP);
        Rect { x, y: self.grid_top + cell.row() as i32 * (TILE + GAP), width: TILE, height: TILE }
    }

    /// The left button and the right.
    pub fn buttons(self) -> [Rect; 2] {
        let (y, width, height) = (self.buttons_top, (self.width - GAP) / 2, self.em * 3 / 2);
        [0, self.width - width].map(|x| Rect { x, y, width, height })
    }

    /// One button in the place of both.
    pub fn wide_button(self) -> Rect {
        Rect { width: self.width, ..self.buttons()[0] }
    }
}
