//! What a program printed, and what the rules say that it should have.

use noughts::notation::status;
use noughts::{Board, Cell, Position};

/// One thing shown to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shown {
    /// Rows joined by `/`, in lower case.
    Grid(String),
    Line(String),
}

/// Splits output into what it shows. After `Invalid`, drawing the same board again is optional.
pub fn read(output: &str) -> Vec<Shown> {
    let mut shown = Vec::new();
    let mut rows = Vec::new();
    let mut last_grid = String::new();
    for line in output.replace("Invalid ", "Invalid\n").lines().map(str::trim) {
        if !line.is_empty() && line.chars().all(|character| ".XO".contains(character)) {
            rows.push(line.to_lowercase());
            continue;
        }
        let grid = std::mem::take(&mut rows).join("/");
        let redrawn = grid == last_grid && shown.last() == Some(&Shown::Line("Invalid".into()));
        if !grid.is_empty() && !redrawn {
            last_grid.clone_from(&grid);
            shown.push(Shown::Grid(grid));
        }
        shown.push(Shown::Line(line.to_owned()));
    }
    assert!(rows.is_empty(), "the output ends in a board:\n{output}");
    shown
}

/// A game under the library's rules, with what is typed and what must be shown.
#[derive(Clone)]
pub struct Script {
    pub position: Position,
    pub input: Vec<u8>,
    pub shown: Vec<Shown>,
    sized: bool,
}

impl Script {
    pub fn classic() -> Self {
        let position = Position::new(Board::CLASSIC);
        let mut script = Self { position, input: Vec::new(), shown: Vec::new(), sized: false };
        script.show();
        script
    }

    /// A game of `sized` in which some bad sizes are tried first.
    pub fn sized(bad_sizes: &[&[u8]], side: usize) -> Self {
        let position = Position::new(Board::new(side, side, side).unwrap());
        let shown = vec![Shown::Line("N?".into())];
        let mut script = Self { position, input: Vec::new(), shown, sized: true };
        bad_sizes.iter().for_each(|size| script.mistype(size));
        script.type_line(side.to_string().as_bytes());
        script.show();
        script
    }

    /// What picks this cell.
    pub fn text_of(&self, cell: Cell) -> String {
        if self.sized {
            (cell.row() * self.position.board().width() + cell.column()).to_string()
        } else {
            format!("{}{}", cell.row(), cell.column())
        }
    }

    pub fn play(&mut self, cell: Cell) {
        self.type_line(self.text_of(cell).as_bytes());
        self.reply(cell);
    }

    /// A move that no one types.
    pub fn reply(&mut self, cell: Cell) {
        self.position = self.position.play(cell).unwrap();
        self.show();
    }

    pub fn mistype(&mut self, text: &[u8]) {
        self.type_line(text);
        let same_prompt = self.shown.last().cloned().unwrap();
        self.shown.extend([Shown::Line("Invalid".into()), same_prompt]);
    }

    fn type_line(&mut self, text: &[u8]) {
        self.input.extend(text);
        self.input.push(b'\n');
    }

    fn show(&mut self) {
        let words = status(&self.position).replace(" to move", "?");
        let grid = self.position.to_string().trim_end_matches('/').to_owned();
        self.shown.extend([Shown::Grid(grid), Shown::Line(words)]);
    }
}
