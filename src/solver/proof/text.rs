//! The words of a proof.

use std::io::{self, Write};

use crate::solver::bitboard::Bits;
use crate::{Board, Outcome, Player, Position};

/// Text is handed on in pieces of about this many bytes.
const PIECE: usize = 1 << 16;

/// A proof being written, a word at a time.
pub struct ProofText<'a> {
    out: &'a mut (dyn Write + Send),
    piece: Vec<u8>,
    names: Vec<String>,
    /// Each cell's partner as the checker has it, since only changes are written.
    partners: Vec<usize>,
}

impl<'a> ProofText<'a> {
    pub fn new(board: Board, out: &'a mut (dyn Write + Send)) -> Self {
        let names = board.cells().map(|cell| cell.to_string()).collect();
        Self { out, piece: Vec::new(), names, partners: (0..board.cell_count()).collect() }
    }

    pub fn claim(&mut self, position: &Position, outcome: Outcome) -> io::Result<()> {
        let (k, mover) = (position.board().k(), letter(position.turn()));
        let rows = position.to_string();
        let rows = rows.trim_end_matches('/');
        self.word(&format!("noughts proof 1: {rows} k={k} to_move={mover} {outcome}"));
        self.end_line()
    }

    pub fn hero(&mut self, player: Player) {
        self.word(letter(player));
    }

    pub fn word(&mut self, word: &str) {
        self.piece.extend(word.as_bytes());
        self.piece.push(b' ');
    }

    pub fn cell(&mut self, cell: usize) {
        self.piece.extend(self.names[cell].as_bytes());
        self.piece.push(b' ');
    }

    /// Starts a case whose answer serves for other moves too. With no cell, the rival passes.
    pub fn shared_case(&mut self, cell: Option<usize>) {
        self.word(&format!("{}*", cell.map_or("", |cell| &self.names[cell])));
    }

    pub fn cells(&mut self, cells: impl IntoIterator<Item = usize>) {
        cells.into_iter().for_each(|cell| self.cell(cell));
    }

    /// Ends a list. If there is a forcing `sequence`, it answers the moves that do not spoil it.
    pub fn close_list(&mut self, sequence: Option<Vec<usize>>) -> io::Result<()> {
        if let Some(sequence) = sequence {
            self.word("* wins");
            self.cells(sequence);
            self.end_line()?;
        }
        self.word(")");
        self.end_line()
    }

    /// Returns the cells of the pairs.
    pub fn pairs<B: Bits>(&mut self, pairs: impl Iterator<Item = [usize; 2]>) -> B {
        self.word("pairs");
        let mut paired = B::EMPTY;
        for [a, b] in pairs {
            paired |= B::single(a) | B::single(b);
            if (self.partners[a], self.partners[b]) != (b, a) {
                (self.partners[a], self.partners[b]) = (b, a);
                self.cells([a, b]);
            }
        }
        paired
    }

    pub fn end_line(&mut self) -> io::Result<()> {
        // The newline takes the place of the space after the last word.
        self.piece.pop();
        self.piece.push(b'\n');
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
}

fn letter(player: Player) -> &'static str {
    match player {
        Player::X => "x",
        Player::O => "o",
    }
}
