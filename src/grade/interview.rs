//! Asking the agent, and keeping what it said.

use super::judge::{Judge, Ruling};
use super::report::Transcript;
use super::{IllegalReply, Notation};
use crate::solver::Budget;
use crate::{Board, Cell, Position};

type Agent<'a, E> = &'a mut dyn FnMut(&Position) -> Result<String, E>;

pub(super) struct Interview<'a, E> {
    agent: Agent<'a, E>,
    judge: Judge,
    most_positions: usize,
    budget: &'a Budget,
    transcript: Transcript,
}

impl<'a, E> Interview<'a, E> {
    pub fn new(
        agent: Agent<'a, E>,
        judge: Judge,
        most_positions: usize,
        budget: &'a Budget,
    ) -> Self {
        Self { agent, judge, most_positions, budget, transcript: Transcript::default() }
    }

    pub fn positions_asked(&self) -> usize {
        self.transcript.moves.len()
    }

    fn is_over(&self) -> bool {
        self.positions_asked() >= self.most_positions || self.budget.check().is_err()
    }

    /// Takes no more of the positions than it has room for.
    pub fn ask_about(&mut self, mut positions: impl Iterator<Item = Position>) -> Result<(), E> {
        while !self.is_over()
            && let Some(position) = positions.next()
        {
            self.move_in(&position)?;
        }
        Ok(())
    }

    /// The agent's move, unless it is illegal or the interview is over. No position is asked about
    /// twice, so an agent that plays by chance is held to its first answer.
    pub fn move_in(&mut self, position: &Position) -> Result<Option<Cell>, E> {
        if let Some(&known) = self.transcript.moves.get(position) {
            return Ok(known);
        }
        if self.is_over() {
            return Ok(None);
        }
        let played = match read_move(position, (self.agent)(position)?.trim(), self.judge.notation)
        {
            Ok((cell, next)) => {
                match self.judge.rule(position, cell, &next, self.budget) {
                    Ok(Ruling::Sound) => {}
                    Ok(Ruling::Mistake(mistake)) => self.transcript.mistakes.push(mistake),
                    Err(_) => self.transcript.unknown += 1,
                }
                Some(cell)
            }
            Err(illegal) => {
                self.transcript.illegal.push(illegal);
                None
            }
        };
        self.transcript.moves.insert(position.clone(), played);
        Ok(played)
    }

    pub fn end(self) -> Transcript {
        self.transcript
    }
}

/// The move that a reply names, and the position after it.
///
/// A row and a column, which a person at the prompt may type, are refused: `10` would be ambiguous.
fn read_move(
    position: &Position,
    reply: &str,
    notation: Notation,
) -> Result<(Cell, Position), IllegalReply> {
    let board = position.board();
    let refuse = |cause| IllegalReply { position: position.clone(), reply: reply.into(), cause };
    let Notation { numbering, lettering } = notation;
    let number = |cell: &Cell| numbering.number(board, *cell);
    let range = || {
        let first = board.cells().map(|cell| number(&cell)).min().unwrap_or(0);
        format!("from {first} to {}", first + board.cell_count() - 1)
    };
    let cell = match reply.parse::<isize>() {
        Ok(wanted) => (board.cells().find(|cell| number(cell) as isize == wanted))
            .ok_or_else(|| refuse(format!("cells are numbered {}", range())))?,
        Err(_) => lettering.parse_name(Board::LARGEST, reply).map_err(|_| {
            refuse(format!("a reply must be only a name such as a1, or a cell number {}", range()))
        })?,
    };
    Ok((cell, position.play(cell).map_err(|cause| refuse(cause.to_string()))?))
}
