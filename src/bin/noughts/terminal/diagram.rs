//! A position as tidy text.

use std::fmt;

use anstyle::{Ansi256Color, Style};
use noughts::notation::{Lettering, Numbering};
use noughts::{Cell, Player, Position};

use super::palette;

/// Lines between the cells help on a small board, and would push a larger one off the screen.
const LONGEST_RULED_SIDE: usize = 10;

/// Prints a position with its column letters and row numbers, and brackets round a winning line.
/// The last line has no line end.
///
/// ```text
///     a   b   c
///   +---+---+---+
/// 1 |[X]|[X]|[X]|
///   +---+---+---+
/// 2 | O | O | . |
///   +---+---+---+
/// ```
pub struct Diagram<'a> {
    position: &'a Position,
    winning: Vec<Cell>,
    numbering: Option<Numbering>,
    ranked: Vec<Cell>,
    lettering: Lettering,
    coloured: bool,
}

impl<'a> Diagram<'a> {
    pub fn new(position: &'a Position, lettering: Lettering) -> Self {
        Self {
            position,
            winning: position.winning_cells(),
            numbering: None,
            ranked: Vec::new(),
            lettering,
            coloured: false,
        }
    }

    /// Shows each free cell's number instead of a dot.
    pub fn numbered(self, numbering: Numbering) -> Self {
        Self { numbering: Some(numbering), ..self }
    }

    /// Numbers some free cells from 1, as far as two digits go.
    pub fn ranking(self, cells: impl Iterator<Item = Cell>) -> Self {
        Self { ranked: cells.take(99).collect(), ..self }
    }

    /// Adds colour codes. Write the result through `anstream`, which drops them where unwanted.
    pub fn coloured(self) -> Self {
        Self { coloured: true, ..self }
    }

    /// Whether the board is small enough to have lines between its cells.
    pub fn is_ruled(&self) -> bool {
        let board = self.position.board();
        board.width().max(board.height()) <= LONGEST_RULED_SIDE
    }

    fn cell_width(&self) -> usize {
        let board = self.position.board();
        let highest =
            |numbering: Numbering| board.cells().map(|c| numbering.number(board, c)).max();
        let widest = self.numbering.and_then(highest).map_or(1, digits);
        (widest + 1 + usize::from(self.is_ruled())).max("[X]".len())
    }

    fn style(&self, colour: u8) -> Style {
        if self.coloured { Ansi256Color(colour).on_default() } else { Style::new() }
    }

    fn cell(&self, cell: Cell, width: usize) -> String {
        if let Some(rank) = self.ranked.iter().position(|&it| it == cell) {
            let style = self.style(palette::GOOD);
            return format!("{style}{:>1$}{style:#} ", rank + 1, width - 1);
        }
        let mark = self.position.mark(cell);
        let (text, gap) = match (mark, self.numbering) {
            (Some(player), _) if self.winning.contains(&cell) => (format!("[{player}]"), ""),
            (Some(player), _) => (player.to_string(), " "),
            (None, Some(numbering)) => {
                (numbering.number(self.position.board(), cell).to_string(), " ")
            }
            (None, None) => (".".to_owned(), " "),
        };
        let style = mark.map_or(self.style(palette::QUIET), |player| self.mark_style(player));
        format!("{style}{text:>0$}{style:#}{gap}", width - gap.len())
    }

    fn mark_style(&self, player: Player) -> Style {
        if self.coloured { self.style(palette::of(player)).bold() } else { Style::new() }
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.position.board();
        let (margin, width) = (digits(board.height()), self.cell_width());
        let (edge, wall, rule) = if self.is_ruled() {
            let dashes = format!("{}+", "-".repeat(width)).repeat(board.width());
            ("|", "|", format!("\n{:margin$} +{dashes}", ""))
        } else {
            ("| ", "", String::new())
        };
        let pitch = width + wall.len();
        let letters: String = (0..board.width())
            .map(|column| format!("{:>pitch$}", self.lettering.column(column) + " "))
            .collect();
        let indent = margin + edge.len() - wall.len();
        write!(f, "{:indent$} {}{rule}", "", letters.trim_end())?;
        for row in 0..board.height() {
            let cells: String = (0..board.width())
                .filter_map(|column| board.cell(row, column))
                .map(|cell| self.cell(cell, width) + wall)
                .collect();
            write!(f, "\n{:>margin$} {edge}{}{rule}", row + 1, cells.trim_end())?;
        }
        Ok(())
    }
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}
