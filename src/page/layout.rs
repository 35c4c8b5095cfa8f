//! Where the parts of a drawn board go, and their colours.
//!
//! ```text
//!     Title, on as many
//!     lines as it needs
//!     The brief
//!     X to move           The status starts at 0,0, unless moved. y grows downwards.
//!     ┌───┬───┬───┐
//!   1 └───┴───┴───┘
//!       a   b   c
//!     The caption, against the computer
//!     More captions, in a puzzle or a replay
//!     [ Undo ] [ New game ]
//!     A second row of buttons, in a set of puzzles
//! ```

use super::graph::Graph;
use super::title::Title;
use super::words;
use crate::notation::Lettering;
use crate::{Board, Cell, Player};

/// The side of a cell. With the gap, it keeps 3×3's coordinates to two digits.
pub const TILE: i32 = 42;
pub const GAP: i32 = 4;
/// The radius of a cell's corners.
pub const CORNER: f32 = 2.5;
/// How far an X and an O reach from the middle of a cell, and the width of their strokes.
pub const X_REACH: f32 = 9.0;
pub const O_REACH: f32 = 10.5;
pub const STROKE: f32 = 5.0;
/// The colour and the width of the ring around the last move.
pub const RING: ([u8; 3], f32) = ([14, 9, 0], 2.5);
/// The size of the status on a small board.
const MIN_EM: i32 = 16;
/// The largest coordinates that fit beside a cell.
const MAX_COORDINATE: i32 = 24;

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

impl Rect {
    /// With this much more on every side.
    pub fn grown(self, by: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by }
    }
}

/// The baseline and the size of a line of text.
#[derive(Clone, Copy, Debug)]
pub struct TextLine {
    pub y: i32,
    pub size: i32,
}

/// A row's number or a column's letter, centred on `x`, with its baseline at `y`.
pub struct Coordinate {
    pub name: String,
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub title: Title,
    pub grid: Rect,
    board: Board,
    lettering: Lettering,
    /// The size of the status line. Text grows with the board so that it stays legible.
    em: i32,
    /// The baseline of the status.
    baseline: i32,
    /// The width of the text, which is the grid's unless that is narrow.
    width: i32,
    brief_lines: i32,
    caption_lines: i32,
    button_rows: i32,
}

impl Layout {
    pub fn new(board: Board, title: &str, brief_lines: usize) -> Self {
        let span = |cells: usize| cells as i32 * (TILE + GAP) - GAP;
        let (grid_width, height) = (span(board.width()), span(board.height()));
        let em = MIN_EM.max(grid_width.max(height) / 12);
        let width = grid_width.max(span(3) * em / MIN_EM);
        let grid = Rect { x: (width - grid_width) / 2, y: em * 7 / 16, width: grid_width, height };
        let title = Title::wrap(title, width as f32 / (em / 2) as f32);
        let (lettering, brief_lines) = (Lettering::default(), brief_lines as i32);
        Self {
            title,
            grid,
            board,
            lettering,
            em,
            baseline: 0,
            width,
            brief_lines,
            caption_lines: 0,
            button_rows: 1,
        }
    }

    pub fn with_lettering(self, lettering: Lettering) -> Self {
        Self { lettering, ..self }
    }

    /// One layout for all the boards of a game, so that no cell moves between them.
    pub fn for_game(graph: &Graph, title: &str) -> Self {
        let first = &graph.nodes[0];
        let caption_lines = i32::from(first.visitor.is_some()) + i32::from(graph.puzzle.is_some());
        let brief_lines = words::brief(graph, first, title).len();
        Self { caption_lines, ..Self::new(graph.board(), title, brief_lines) }
    }

    /// Moves everything down until the top of the status is at y = 0.
    pub fn lowered(self) -> Self {
        let by = -self.status_area().y;
        self.moved_down(by)
    }

    /// Moves everything up until the top of the grid is at y = 0, which need not be written.
    pub fn with_grid_at_zero(self) -> Self {
        let by = -self.grid.y;
        self.moved_down(by)
    }

    fn moved_down(self, by: i32) -> Self {
        Self { baseline: by, grid: Rect { y: self.grid.y + by, ..self.grid }, ..self }
    }

    /// Makes room for [`start_button`](Self::start_button).
    pub fn with_start_button(self) -> Self {
        self.with_captions(2)
    }

    pub fn with_captions(self, caption_lines: i32) -> Self {
        Self { caption_lines, ..self }
    }

    pub fn with_second_row(self) -> Self {
        Self { button_rows: 2, ..self }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// Everything, with a margin.
    pub fn card(&self) -> Rect {
        let [Rect { y, height, .. }] = self.button_row(self.button_rows - 1);
        self.card_down_to(y + height)
    }

    /// Everything but captions and buttons, with a margin.
    pub fn figure(&self) -> Rect {
        self.card_down_to(self.columns_baseline())
    }

    /// The status and the board with its coordinates, with a margin.
    pub fn stage(&self) -> Rect {
        let (figure, y) = (self.figure(), self.status_area().y - self.em / 4);
        Rect { y, height: figure.y + figure.height - y, ..figure }
    }

    fn card_down_to(&self, bottom: i32) -> Rect {
        let margin = self.em / 2;
        let left = (-margin).min(self.grid.x - self.gutter() - margin / 2);
        let top =
            self.above_status(self.title.lines.len() as i32 + self.brief_lines).y - margin / 2;
        Rect { x: left, y: top, width: self.width + margin - left, height: bottom + margin - top }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    /// The size of every text but the status and the coordinates.
    pub fn small(&self) -> i32 {
        self.em / 2
    }

    fn leading(&self) -> i32 {
        self.em * 11 / 16
    }

    /// A line of small text, counted upwards from 0.
    fn above_status(&self, line: i32) -> TextLine {
        TextLine { y: self.baseline - self.em * 9 / 8 - line * self.leading(), size: self.small() }
    }

    pub fn title_line(&self, index: usize) -> TextLine {
        self.above_status(self.brief_lines + (self.title.lines.len() - 1 - index) as i32)
    }

    pub fn brief_line(&self, index: usize) -> TextLine {
        self.above_status(self.brief_lines - 1 - index as i32)
    }

    pub fn status(&self) -> TextLine {
        TextLine { y: self.baseline, size: self.em }
    }

    /// All that any status covers.
    pub fn status_area(&self) -> Rect {
        let rise = self.em * 7 / 8;
        Rect { x: 0, y: self.baseline - rise, width: self.width, height: rise + self.em / 8 }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let x = self.grid.x + cell.column() as i32 * (TILE + GAP);
        Rect { x, y: self.grid.y + cell.row() as i32 * (TILE + GAP), width: TILE, height: TILE }
    }

    pub fn coordinate_size(&self) -> i32 {
        (self.em * 7 / 16).min(MAX_COORDINATE)
    }

    /// The room for the rows' numbers.
    fn gutter(&self) -> i32 {
        self.coordinate_size() * if self.board.height() < 10 { 5 } else { 6 } / 4
    }

    fn columns_baseline(&self) -> i32 {
        self.grid.y + self.grid.height + self.coordinate_size() + 2
    }

    pub fn coordinates(&self) -> impl Iterator<Item = Coordinate> {
        let size = self.coordinate_size();
        let middle = |index: usize| index as i32 * (TILE + GAP) + TILE / 2;
        let rows = (0..self.board.height()).map(move |row| Coordinate {
            name: (row + 1).to_string(),
            x: self.grid.x - self.gutter() / 2 - 1,
            y: self.grid.y + middle(row) + size * 3 / 8,
        });
        rows.chain((0..self.board.width()).map(move |column| Coordinate {
            name: self.lettering.column(column),
            x: self.grid.x + middle(column),
            y: self.columns_baseline(),
        }))
    }

    /// A line of small text under the board, counted from 1.
    fn below_board(&self, line: i32) -> TextLine {
        TextLine { y: self.columns_baseline() + line * self.leading(), size: self.small() }
    }

    /// A line under the board, counted from 0.
    pub fn caption(&self, index: i32) -> TextLine {
        self.below_board(index + 1)
    }

    /// All that the captions cover.
    pub fn captions_area(&self) -> Rect {
        let y = self.caption(0).y - self.small() * 7 / 8;
        let bottom = self.below_board(self.caption_lines).y + self.small() / 2;
        Rect { x: 0, y, width: self.width, height: bottom - y }.grown(1)
    }

    /// "Computer starts", where later boards have their caption. Since no other button is ever
    /// there, a double click on one cannot press the other.
    pub fn start_button(&self) -> Rect {
        let y = self.columns_baseline() + self.em * 3 / 8;
        Rect { y, height: self.em * 5 / 4, ..self.wide_button() }
    }

    /// The left button and the right, far enough down that a finger aimed at a cell misses them.
    pub fn buttons(&self) -> [Rect; 2] {
        self.button_row(0)
    }

    /// Buttons that share a `row`, counted from 0.
    pub fn button_row<const N: usize>(&self, row: i32) -> [Rect; N] {
        let (wide, gap, gaps) = (self.wide_button(), self.em / 4, N as i32 - 1);
        let (y, width) = (wide.y + row * (wide.height + gap), (self.width - gaps * gap) / N as i32);
        let x = |index: usize| index as i32 * (self.width - width) / gaps.max(1);
        std::array::from_fn(|index| Rect { x: x(index), y, width, ..wide })
    }

    /// One button in the place of both.
    pub fn wide_button(&self) -> Rect {
        let y = self.below_board(self.caption_lines).y + self.em / 2;
        Rect { x: 0, y, width: self.width, height: self.em * 3 / 2 }
    }
}
