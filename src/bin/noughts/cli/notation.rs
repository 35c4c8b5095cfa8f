//! The flags that say how positions and moves are written.

use clap::{Args, ValueEnum};
use noughts::notation::{
    Lettering, Marks, Numbering, ParsePositionError, Reader, Reading, Setting,
};
use noughts::{Player, Position, Record};

use super::options::{self, BoardOptions};
use crate::failure::Failure;

/// `--numbering` and `--skip-i`.
#[derive(Clone, Copy, Debug, Args)]
pub struct Naming {
    /// How cells are numbered, for moves such as 4 or 1,1
    #[arg(long, value_enum)]
    numbering: Option<NumberingChoice>,

    /// Letter the columns with no i, as a Go board does
    #[arg(long)]
    skip_i: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum NumberingChoice {
    From0,
    From1,
    Numpad,
}

impl Naming {
    pub fn numbering(self) -> Option<Numbering> {
        self.numbering.map(|choice| match choice {
            NumberingChoice::From0 => Numbering::From0,
            NumberingChoice::From1 => Numbering::From1,
            NumberingChoice::Numpad => Numbering::Numpad,
        })
    }

    pub fn lettering(self) -> Lettering {
        if self.skip_i { Lettering::SkipI } else { Lettering::Alphabet }
    }
}

/// `--to-move`, `--marks`, and how moves are named.
#[derive(Debug, Args)]
pub struct Notation {
    /// Whose turn it is, for a game that O began
    #[arg(long, value_name = "x|o")]
    pub to_move: Option<Player>,

    /// What is written for X, O and a free cell, such as 1,-1,0 [default: x,o,.]
    #[arg(long, value_name = "X,O,FREE", allow_hyphen_values = true)]
    marks: Option<Marks>,

    #[command(flatten)]
    pub naming: Naming,
}

impl Notation {
    /// The game or position written in `text`, or else the empty board.
    pub fn reading(&self, board: BoardOptions, text: Option<&str>) -> Result<Reading, Failure> {
        match text {
            Some(text) => self.read(&self.reader(board), text),
            None => Ok(self.empty(board.board()?)),
        }
    }

    /// The same, but k is the shorter side on any board unless something states it.
    pub fn classic_reading(
        &self,
        board: BoardOptions,
        text: Option<&str>,
    ) -> Result<Reading, Failure> {
        match text {
            Some(text) => self.read(&self.reader(board).assuming_k(), text),
            None => Ok(self.empty(board.spec().board().map_err(Failure::bad_request)?)),
        }
    }

    pub fn reader(&self, board: BoardOptions) -> Reader {
        let reader = Reader::new(board.spec()).with_lettering(self.naming.lettering());
        let reader = self.marks.iter().cloned().fold(reader, Reader::with_marks);
        let reader = self.naming.numbering().into_iter().fold(reader, Reader::with_numbering);
        self.to_move.into_iter().fold(reader, Reader::with_to_move)
    }

    /// The fault, and the flag that would settle it.
    pub fn explain(&self, error: &ParsePositionError) -> String {
        let flag = match error.setting() {
            Some(Setting::Board) => " (--board)",
            Some(Setting::K) => return options::explain_k(error),
            Some(Setting::Marks) => " (--marks X,O,FREE)",
            Some(Setting::Columns) => " (--columns)",
            Some(Setting::Numbering) => " (--numbering)",
            Some(Setting::Lettering) => " (--skip-i)",
            Some(Setting::ToMove) if self.to_move.is_none() => {
                ". If O began, say whose turn it is (--to-move)"
            }
            _ => "",
        };
        format!("{error}{flag}")
    }

    fn read(&self, reader: &Reader, text: &str) -> Result<Reading, Failure> {
        reader.reading(text).map_err(|error| Failure::BadRequest(self.explain(&error)))
    }

    fn empty(&self, board: noughts::Board) -> Reading {
        let record = Record::new(Position::begun_by(board, self.to_move.unwrap_or(Player::X)));
        Reading { record, lettering: self.naming.lettering() }
    }
}
