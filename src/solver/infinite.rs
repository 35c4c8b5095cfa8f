//! The board with no edges.

use std::io::Write;

use super::attack::{Progress, Root, SQUARE};
use super::proof::{Claim, ProofError, Writer};
use super::solve::{Solution, Solver};
use crate::budget::{Budget, Unsolved};
use crate::{Board, Cell, Outcome, Player, Position};

/// From five in a row, O has time to make threats outside the square. These rows and columns between
/// the square and the rim leave room to block them.
const ROOM: usize = 10;

/// A position on the board with no edges. Only a win for X can be proved there.
///
/// ```
/// use noughts::solver::{Budget, InfiniteBoard, Solver};
/// use noughts::{Outcome, Player, Position};
///
/// let four_in_a_row = InfiniteBoard::around(&Position::new("19,19,4".parse()?))?;
/// let solution = four_in_a_row.solve(&mut Solver::new(), &Budget::unlimited())?;
/// assert_eq!(solution.outcome, Outcome::Won(Player::X));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InfiniteBoard {
    /// The position on the finite board that stands for it: X's square, the room around it, and a rim.
    pub(super) window: Position,
}

/// Why a position cannot be put on the infinite board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InfiniteError {
    /// It is not on a board of [`InfiniteBoard::SIDE`].
    #[error("a position on the infinite board is written as on 19x19")]
    Size,
    /// k is out of range.
    #[error("the infinite board is for 3 to 7 in a row")]
    Length,
    /// There is nothing to solve.
    #[error("the game is over")]
    GameOver,
}

impl InfiniteBoard {
    /// X's lines keep to a square of this side, so that its strategy fits a Go board.
    pub const SIDE: usize = SQUARE;

    /// Takes away the edges of a position on that square.
    pub fn around(position: &Position) -> Result<Self, InfiniteError> {
        let (board, k) = (position.board(), position.board().k());
        let margin = k - 1 + if k < 5 { 0 } else { ROOM };
        let side = Self::SIDE + 2 * margin;
        let window = match k {
            _ if board.size() != (Self::SIDE, Self::SIDE) => Err(InfiniteError::Size),
            _ if position.outcome().is_some() => Err(InfiniteError::GameOver),
            3..=7 => Ok(Board::new(side, side, k).expect("it is small enough")),
            _ => Err(InfiniteError::Length),
        }?;
        let inner = |at: usize| at.checked_sub(margin).filter(|&at| at < Self::SIDE);
        let mark =
            |cell: Cell| position.mark_at(inner(cell.row())? * Self::SIDE + inner(cell.column())?);
        Ok(Self { window: Position::set_up(window, window.cells().map(mark), position.turn()) })
    }

    /// Searches for X's win. There is a best move only if X is to move.
    pub fn solve(&self, solver: &mut Solver, budget: &Budget) -> Result<Solution, Unsolved> {
        match solver.attack(self.window.board()).settle(self.root(), budget)? {
            Progress::Won(cell) => Ok(self.won_by(cell)),
            Progress::Costs(_) => Err(Unsolved::OutOfMoves),
        }
    }

    /// X's win, which starts on this cell of the window.
    pub(super) fn won_by(&self, cell: Option<Cell>) -> Solution {
        let inner = |at: usize| at.checked_sub((self.window.board().width() - Self::SIDE) / 2);
        let best = cell.and_then(|cell| Some(Cell::new(inner(cell.row())?, inner(cell.column())?)));
        Solution { outcome: Outcome::Won(Player::X), best, plies: None }
    }

    /// Like [`Solver::write_proof`].
    pub fn write_proof(
        &self,
        solver: &mut Solver,
        budget: &Budget,
        mut out: impl Write + Send,
    ) -> Result<Outcome, ProofError> {
        let (window, outcome) = (&self.window, self.solve(solver, budget)?.outcome);
        let mut writer = Writer::new(window, Claim::Whole { outcome, is_infinite: true }, &mut out);
        let written =
            solver.attack(window.board()).write_strategy(self.root(), budget, &mut writer);
        written.ok_or(ProofError::Forgotten)??;
        writer.finish(None)?;
        Ok(outcome)
    }

    fn root(&self) -> Root<'_> {
        Root { is_infinite: true, ..Root::new(&self.window, Player::X) }
    }
}
