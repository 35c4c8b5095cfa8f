//! The choices of the start screen.

use noughts::game::Game;
use noughts::notation::ParseBoardError;
use noughts::opponent::Level;
use noughts::{Board, Position};

use super::input::{Input, Row, Step};
use crate::terminal::Settings;

/// Each label, and the board as `--board` would take it. One more choice follows: any size.
const PRESETS: [(&str, &str); 4] =
    [("3×3", "3"), ("4×4", "4"), ("6×5", "6,5,4"), ("15×15", "15,15,5")];
const ANY_SIZE: usize = PRESETS.len();

const OPPONENTS: [(&str, Option<Level>, &str); 9] = [
    ("Friend", None, "Two people take turns"),
    ("1", Some(Level::Easy), "Easy: takes a win, and is otherwise careless"),
    ("2", Some(Level::Medium), "Medium: blocks, and looks a little ahead"),
    ("3", Some(Level::Three), "Plays what looks good, and does not check it"),
    ("4", Some(Level::Four), "Checks two moves, but is often hasty"),
    ("5", Some(Level::Five), "Checks a few moves for short tactics"),
    ("6", Some(Level::Six), "Weighs several moves, and looks further"),
    ("7", Some(Level::Seven), "Misses only deep threats"),
    ("8", Some(Level::Hard), "Hard: perfect whenever it has the time"),
];

pub struct Menu {
    pub focus: Row,
    /// Whether Enter has been refused since the last change.
    pub refused: bool,
    chosen: [usize; 3],
    typed_board: String,
}

impl Menu {
    pub fn new(board: Board, level: Option<Level>, computer_first: bool) -> Self {
        let preset = PRESETS.iter().position(|(_, text)| text.parse() == Ok(board));
        let opponent = OPPONENTS.iter().position(|&(_, offered, _)| offered == level);
        Self {
            focus: Row::Board,
            refused: false,
            chosen: [preset.unwrap_or(ANY_SIZE), opponent.unwrap_or(0), computer_first.into()],
            typed_board: if preset.is_some() { String::new() } else { board.to_string() },
        }
    }

    /// Between two people there is no first move to assign.
    pub fn rows(&self) -> &'static [Row] {
        match self.level() {
            Some(_) => &[Row::Board, Row::Opponent, Row::First],
            None => &[Row::Board, Row::Opponent],
        }
    }

    pub fn labels(row: Row) -> Vec<&'static str> {
        match row {
            Row::Board => PRESETS.iter().map(|preset| preset.0).chain(["Other"]).collect(),
            Row::Opponent => OPPONENTS.iter().map(|opponent| opponent.0).collect(),
            Row::First => vec!["You", "Computer"],
        }
    }

    pub fn chosen(&self, row: Row) -> usize {
        self.chosen[row as usize]
    }

    /// The size so far, while "Other" is chosen.
    pub fn typed_board(&self) -> Option<&str> {
        (self.chosen(Row::Board) == ANY_SIZE).then_some(&self.typed_board)
    }

    pub fn board(&self) -> Result<Board, ParseBoardError> {
        self.typed_board().unwrap_or_else(|| PRESETS[self.chosen(Row::Board)].1).parse()
    }

    pub fn about_opponent(&self) -> &'static str {
        OPPONENTS[self.chosen(Row::Opponent)].2
    }

    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Move(step) => self.step(step),
            Input::Pick(row, choice) => self.pick(row, choice),
            Input::Char(level @ '1'..='8') if self.focus == Row::Opponent => {
                self.pick(Row::Opponent, usize::from(level as u8 - b'0'));
            }
            Input::Char(character @ ('0'..='9' | 'x' | 'X' | ',')) => self.type_size(character),
            Input::Char(letter) => Step::of_letter(letter).into_iter().for_each(|s| self.step(s)),
            Input::Erase if self.typed_board().is_some() => drop(self.typed_board.pop()),
            _ => return,
        }
        self.refused = false;
    }

    /// The chosen game, unless the typed size is no board.
    pub fn confirm(&mut self, settings: &Settings) -> Option<Game> {
        let board = self.board().ok();
        self.refused = board.is_none();
        Some(settings.game(Position::new(board?), self.level(), self.chosen(Row::First) == 1))
    }

    fn level(&self) -> Option<Level> {
        OPPONENTS[self.chosen(Row::Opponent)].1
    }

    fn step(&mut self, step: Step) {
        let rows = self.rows();
        let row = rows[(self.focus as usize).saturating_add_signed(step.down).min(rows.len() - 1)];
        let last = Self::labels(row).len() - 1;
        self.pick(row, self.chosen(row).saturating_add_signed(step.right).min(last));
    }

    fn pick(&mut self, row: Row, choice: usize) {
        self.focus = row;
        self.chosen[row as usize] = choice;
    }

    fn type_size(&mut self, character: char) {
        if self.typed_board().is_none() {
            self.typed_board.clear();
        }
        self.pick(Row::Board, ANY_SIZE);
        if self.typed_board.len() < "64,64,64".len() {
            self.typed_board.push(character);
        }
    }
}
