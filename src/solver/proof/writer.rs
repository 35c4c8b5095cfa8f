//! From steps to text. No other file of the solver knows a word of the format.

use std::io::{self, Write};

use super::step::{Head, Reason, Step};
use crate::{Outcome, Player, Position};

/// Text is handed on in pieces of about this many bytes.
const PIECE: usize = 1 << 16;

/// A proof being written, a step at a time.
pub struct Writer<'a> {
    out: &'a mut (dyn Write + Send),
    piece: Vec<u8>,
    names: Vec<String>,
    /// Each cell's partner as the checker has it, since only changes are written.
    partners: Vec<usize>,
}

impl<'a> Writer<'a> {
    /// Begins with the claim that `position` has this `outcome`.
    pub fn new(position: &Position, outcome: Outcome, out: &'a mut (dyn Write + Send)) -> Self {
        let (board, mover) = (position.board(), letter(position.turn()));
        let (k, rows) = (board.k(), position.to_string());
        // A lone row is printed with a closing slash, which the format does not have.
        let rows = rows.trim_end_matches('/');
        Self {
            out,
            piece: format!("noughts proof 1: {rows} k={k} to_move={mover} {outcome}\n").into(),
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
            Step::EndOfList => self.word(")"),
        }
        self.end_line();
        if self.piece.len() >= PIECE {
            self.out.write_all(&self.piece)?;
            self.piece.clear();
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.piece.extend(b"end\n");
        self.out.write_all(&self.piece)?;
        self.out.flush()
    }

    fn head(&mut self, head: Head) {
        match head {
            Head::Strategy(hero) => self.word(letter(hero)),
            Head::Move(cell) => self.cell(cell),
            Head::Shared(cell) => {
                self.piece.extend(cell.map_or("", |cell| &self.names[cell]).as_bytes());
                self.word("*");
            }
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
        self.piece.extend(self.names[cell].as_bytes());
        self.piece.push(b' ');
    }

    fn word(&mut self, word: &str) {
        self.piece.extend(word.as_bytes());
        self.piece.push(b' ');
    }

    /// The newline takes the place of the space after the last word.
    fn end_line(&mut self) {
        self.piece.pop();
        self.piece.push(b'\n');
    }
}

fn letter(player: Player) -> &'static str {
    match player {
        Player::X => "x",
        Player::O => "o",
    }
}
