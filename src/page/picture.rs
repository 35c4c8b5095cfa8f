//! A picture of one position, in a file of its own.

use std::collections::HashMap;

use super::artwork::{self, FONT, NAMESPACE};
use super::graph::{Square, named_side};
use super::html::put;
use super::layout::{Layout, Rect, TILE, TextLine};
use super::words;
use crate::analysis::MoveValue;
use crate::notation::{Lettering, status};
use crate::{Cell, Outcome, Player, Position};

/// A small board is enlarged until its status is this many pixels high.
const STATUS_PIXELS: i32 = 48;
/// Moves a mark up and shrinks it, to leave room for its number.
const ABOVE_A_NUMBER: &str = "translate(7.4 .4) scale(.65)";

/// A drawing of a position for a slide, a handout or a bug report. Nothing in it relies on colour.
///
/// ```
/// use noughts::page::Picture;
/// use noughts::Position;
///
/// let position: Position = "xo./.x./...".parse()?;
/// let moves = ["a1".parse()?, "b1".parse()?, "b2".parse()?];
/// let svg = Picture::new(&position).with_moves(&moves).to_svg();
/// assert!(svg.starts_with("<svg") && svg.contains("O to move"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    position: Position,
    numbers: HashMap<Cell, usize>,
    last_move: Option<Cell>,
    lettering: Lettering,
    values: HashMap<Cell, MoveValue>,
    /// Who defends, and with which pairs.
    pairing: Option<(Player, Vec<[Cell; 2]>)>,
}

impl Picture {
    /// The board with its coordinates, who is to move or has won, and any winning line.
    pub fn new(position: &Position) -> Self {
        let (numbers, values, lettering) = Default::default();
        Self {
            position: position.clone(),
            numbers,
            last_move: None,
            lettering,
            values,
            pairing: None,
        }
    }

    /// Numbers the moves that led to the position, and rings the last.
    ///
    /// They may be only the end of the game, since the numbers count back from
    /// [`Position::ply`]. A cell that holds no mark is left as it is.
    #[must_use]
    pub fn with_moves(self, moves: &[Cell]) -> Self {
        let numbers = moves.iter().copied().rev().zip((1..=self.position.ply()).rev()).collect();
        Self { numbers, last_move: moves.last().copied(), ..self }
    }

    /// Writes in each of these free cells what playing there leads to, for the side to move:
    /// `win`, `draw` or `loss`, in how many of the winner's moves if that is known, or else `?`.
    #[must_use]
    pub fn with_values(self, values: &[MoveValue]) -> Self {
        Self { values: values.iter().map(|&value| (value.cell, value)).collect(), ..self }
    }

    /// Joins the two cells of each pair, as [`Solver::pairing`](crate::solver::Solver::pairing)
    /// gives them for `defender`. A pair with a cell off the board is left out.
    #[must_use]
    pub fn with_pairs(self, defender: Player, pairs: &[[Cell; 2]]) -> Self {
        let board = self.position.board();
        let is_on_board =
            |pair: &[Cell; 2]| pair.iter().all(|&cell| board.cell_number(cell).is_some());
        Self {
            pairing: Some((defender, pairs.iter().copied().filter(is_on_board).collect())),
            ..self
        }
    }

    /// Sets the letters of the columns.
    #[must_use]
    pub fn with_lettering(self, lettering: Lettering) -> Self {
        Self { lettering, ..self }
    }

    /// The text of an SVG file that needs no other.
    pub fn to_svg(&self) -> String {
        let (position, board) = (&self.position, self.position.board());
        let mut brief = Vec::from_iter(words::rule(board));
        if let Some((defender, _)) = self.pairing {
            brief.push(format!("{defender} stops {} with these pairs", defender.other()));
        }
        let layout = Layout::new(board, "", brief.len()).with_lettering(self.lettering);
        let Rect { x, y, width, height } = layout.figure();
        let scale = (STATUS_PIXELS / layout.status().size).max(1);
        let mut out = format!(r#"<svg xmlns="{NAMESPACE}" font-family="{FONT}" role="img" "#);
        put!(out, r#"width="{}" height="{}" "#, width * scale, height * scale);
        put!(out, "viewBox=\"{x} {y} {width} {height}\">\n");
        put!(out, "<title>{}: {position}</title>\n", status(position));
        put!(out, r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#fff"/>"##);
        out += &artwork::heading(&layout, &brief);
        out += &artwork::status(&layout, &artwork::ink(named_side(position)), status(position));
        out += &artwork::coordinates(&layout);
        let winning = position.winning_cells();
        for cell in board.cells() {
            let Rect { x, y, .. } = layout.cell(cell);
            let drawing = self.cell(cell, winning.contains(&cell));
            put!(out, "\n<g transform=\"translate({x} {y})\">{drawing}</g>");
        }
        if let Some((defender, pairs)) = &self.pairing {
            let ink = artwork::ink(Some(*defender));
            put!(out, "\n<g stroke=\"{ink}\" fill=\"{ink}\">");
            pairs.iter().for_each(|&pair| out += &link(&layout, pair));
            out += "</g>";
        }
        out + "\n</svg>\n"
    }

    fn cell(&self, cell: Cell, is_winning: bool) -> String {
        let Some(player) = self.position.mark(cell) else {
            return artwork::square(Square::Empty) + &self.value(cell).unwrap_or_default();
        };
        let square = if is_winning { Square::Winning(player) } else { Square::Mark(player) };
        let mut out = match self.numbers.get(&cell) {
            None => artwork::square(square),
            Some(number) => {
                let (tile, mark) = artwork::tile_and_mark(square);
                let style = if is_winning { r##" font-weight="700" fill="#fff""## } else { "" };
                let number = centred(TextLine { y: 38, size: 13 }, style, &number.to_string());
                format!(r#"{tile}<g transform="{ABOVE_A_NUMBER}">{mark}</g>{number}"#)
            }
        };
        if self.last_move == Some(cell) {
            out += &artwork::ring("#000");
        }
        out
    }

    fn value(&self, cell: Cell) -> Option<String> {
        let (value, mover) = (self.values.get(&cell)?, self.position.to_move()?);
        let (word, style) = match value.outcome {
            Some(Outcome::Won(winner)) if winner == mover => ("win", r#" font-weight="700""#),
            Some(Outcome::Won(_)) => ("loss", r##" fill="#666""##),
            Some(Outcome::Draw) => ("draw", ""),
            None => ("?", r##" fill="#666""##),
        };
        let line = |y, size, words: &str| centred(TextLine { y, size }, style, words);
        Some(match value.plies {
            Some(plies) => line(20, 14, word) + &line(33, 11, &format!("in {}", plies.div_ceil(2))),
            None => line(26, 14, word),
        })
    }
}

/// A dot in each cell of a pair, and a line between. It bows to pass the middles of other cells.
fn link(layout: &Layout, [a, b]: [Cell; 2]) -> String {
    let [(x1, y1), (x2, y2)] = [a, b].map(|cell| {
        let Rect { x, y, .. } = layout.cell(cell);
        (x + TILE / 2, y + TILE / 2)
    });
    let is_adjacent = a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) <= 1;
    let (bow, width) = if is_adjacent { (0, 5) } else { (TILE * 2 / 3, 2) };
    let (x, y) =
        ((x1 + x2) / 2 + bow * (y2 - y1).signum(), (y1 + y2) / 2 - bow * (x2 - x1).signum());
    let dot = |x, y| format!(r#"<circle cx="{x}" cy="{y}" r="5"/>"#);
    let path =
        format!(r#"<path d="M{x1},{y1}Q{x},{y},{x2},{y2}" fill="none" stroke-width="{width}"/>"#);
    format!("\n{path}{}{}", dot(x1, y1), dot(x2, y2))
}

/// A line of text in the middle of a cell.
fn centred(line: TextLine, style: &str, words: &str) -> String {
    artwork::text(line, &format!(r#" x="{}" text-anchor="middle"{style}"#, TILE / 2), words)
}
