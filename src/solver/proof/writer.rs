//! From steps to text.

use std::io::{self, Write};

use super::step::{Claim, Head, Reason, Step};
use crate::{Player, Position};

/// Text is handed on in chunks of about this many bytes.
const CHUNK: usize = 1 << 16;

/// A proof being written, a step at a time.
pub struct Writer<'a> {
    out: &'a mut (dyn Write + Send),
    chunk: Vec<u8>,
    names: Vec<String>,
    /// Each cell's partner as the checker has it, since only changes are written.
    partners: Vec<usize>,
}

impl<'a> Writer<'a> {
    pub fn new(position: &Position, claim: Claim, out: &'a mut (dyn Write + Send)) -> Self {
        let board = position.board();
        Self {
            out,
            chunk: (first_line(position, claim) + "\n").into(),
            names: board.cells().map(|cell| cell.to_string()).collect(),
            partners: (0..board.cell_count()).collect(),
        }
    }

    pub fn write(&mut self, step: Step) -> io::Result<()> {
        match step {
            Step::Wins { head, threats } => {
                self.head(head);
                self.word("wins");
                threats.into_iter().for_each(|cell| self.cell(cell));
            }
            Step::Reply { head, cell, reason } => {
                self.head(head);
                match cell {
                    Some(cell) => self.cell(cell),
                    None => self.word("-"),
                }
                self.reason(reason);
            }
            Step::Piece { head, name, tolerances } => {
                self.head(head);
                ["piece", &name, &tolerances].into_iter().for_each(|word| self.word(word));
            }
            Step::EndOfList => self.word(")"),
        }
        self.end_line();
        if self.chunk.len() >= CHUNK {
            self.out.write_all(&self.chunk)?;
            self.chunk.clear();
        }
        Ok(())
    }

    /// A piece ends with its `tolerances`.
    pub fn finish(mut self, tolerances: Option<&str>) -> io::Result<()> {
        ["end"].into_iter().chain(tolerances).for_each(|word| self.word(word));
        self.end_line();
        self.out.write_all(&self.chunk)?;
        self.out.flush()
    }

    fn head(&mut self, head: Head) {
        match head {
            Head::Strategy(hero) => self.word(letter(hero)),
            Head::Move(cell) => self.cell(cell),
            Head::Shared(cell) => {
                self.chunk.extend(cell.map_or("", |cell| &self.names[cell]).as_bytes());
                self.word("*");
            }
            Head::Far => self.word("**"),
        }
    }

    fn reason(&mut self, reason: Reason) {
        match reason {
            Reason::Seen => self.word("seen"),
            Reason::List => self.word("("),
            Reason::Pairings(pairings) => {
                for (index, pairs) in pairings.iter().enumerate() {
                    if index > 0 {
                        self.word("or");
                        self.end_line();
                    }
                    self.pairing(pairs);
                }
            }
        }
    }

    fn pairing(&mut self, pairs: &[[usize; 2]]) {
        self.word("pairs");
        for &[a, b] in pairs {
            if (self.partners[a], self.partners[b]) != (b, a) {
                (self.partners[a], self.partners[b]) = (b, a);
                self.cell(a);
                self.cell(b);
            }
        }
    }

    fn cell(&mut self, cell: usize) {
        self.chunk.extend(self.names[cell].as_bytes());
        self.chunk.push(b' ');
    }

    fn word(&mut self, word: &str) {
        self.chunk.extend(word.as_bytes());
        self.chunk.push(b' ');
    }

    /// The newline takes the place of the space after the last word.
    fn end_line(&mut self) {
        self.chunk.pop();
        self.chunk.push(b'\n');
    }
}

pub fn first_line(position: &Position, claim: Claim) -> String {
    let edges = |is_infinite| if is_infinite { "infinite" } else { "finite" };
    let (kind, result) = match claim {
        Claim::Plain(outcome) => ("proof 1:".into(), outcome.to_string()),
        Claim::Whole { outcome, is_infinite } => {
            (format!("proof 2: {}", edges(is_infinite)), outcome.to_string())
        }
        Claim::Piece { must_win, is_infinite } => {
            let result = if must_win { "X wins" } else { "X holds" };
            (format!("piece 2: {}", edges(is_infinite)), result.into())
        }
    };
    let (k, mover, rows) = (position.board().k(), letter(position.turn()), position.to_string());
    // A lone row is printed with a closing slash, which the format does not have.
    format!("noughts {kind} {} k={k} to_move={mover} {result}", rows.trim_end_matches('/'))
}

pub(super) fn letter(player: Player) -> &'static str {
    match player {
        Player::X => "x",
        Player::O => "o",
    }
}
