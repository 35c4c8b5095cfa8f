//! What the flags say about every game of a sitting.

use std::time::Duration;

use noughts::analysis::{self, Verdict};
use noughts::game::{Computer, Game};
use noughts::notation::{Lettering, Numbering};
use noughts::opponent::{Level, Opponent};
use noughts::solver::{Budget, Solver};
use noughts::{Board, Cell, Player, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub numbering: Numbering,
    /// Whether the player asked for that numbering, and so wants to see it on any board.
    pub numbering_is_chosen: bool,
    pub lettering: Lettering,
    /// The time for a computer's move or a hint.
    pub think: Duration,
    /// With none, each game draws its own.
    pub seed: Option<u64>,
}

impl Settings {
    /// A game from `start`, against the computer if there is a level.
    pub fn game(&self, start: Position, level: Option<Level>, computer_first: bool) -> Game {
        let first = start.to_move().unwrap_or(Player::X);
        let side = if computer_first { first } else { first.other() };
        Game::new(start, level.map(|level| Computer::new(side, level, self.seed(), self.think)))
    }

    pub fn name(&self, cell: Cell) -> String {
        self.lettering.name(cell)
    }

    /// Reads a typed move, or says why it is none and what would have worked.
    pub fn parse_cell(&self, board: Board, text: &str) -> Result<Cell, String> {
        let read = self.lettering.parse_cell(self.numbering, board, text);
        read.map_err(|cause| format!("{cause}. Type {}", self.cells(board)))
    }

    /// The range of what names a cell.
    pub fn cells(&self, board: Board) -> String {
        let numbers = board.cells().map(|cell| self.numbering.number(board, cell));
        let (lowest, highest) = (numbers.clone().min().unwrap_or(0), numbers.max().unwrap_or(0));
        let last = self.name(board.cells().next_back().expect("a board has a cell"));
        format!("a number from {lowest} to {highest}, or a name from a1 to {last}")
    }

    /// Who gives the hints.
    pub fn adviser(&self) -> Opponent {
        Opponent::new(Level::Hard, self.seed())
    }

    /// The time for the values of all the moves, or for a verdict.
    pub fn study_time(&self) -> Duration {
        self.think.saturating_mul(5)
    }

    /// Why a game ended as it did.
    pub fn verdict(&self, solver: &mut Solver, game: &Game, budget: &Budget) -> Option<Verdict> {
        analysis::verdict(solver, game.record(), self.think, &budget.within(self.study_time()))
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }
}
