//! The marks on a board at one moment of a game.

use super::{Board, Cell, DIRECTIONS, Line, Outcome, Player};

/// A moment of a game. Only positions that legal play can reach exist.
///
/// It parses from and prints as `x.o/.x./...`; see [`notation`](crate::notation).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// Two bits a cell, in reading order: 0 is free, 1 is X, 2 is O.
    marks: Box<[u8]>,
    ply: u16,
    winner: Option<Player>,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The cell is past the edge.
    #[error("that cell is off the board")]
    OffBoard,
    /// The cell already holds a mark.
    #[error("that cell is taken")]
    Taken,
}

impl Position {
    /// The empty board, with X to move.
    pub fn new(board: Board) -> Self {
        let marks = vec![0; board.cell_count().div_ceil(4)].into();
        Self { board, marks, ply: 0, winner: None }
    }

    /// The board that this is played on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// How many moves have been played.
    pub fn ply(&self) -> usize {
        self.ply.into()
    }

    /// Whose mark is in the cell: `None` if it is free or off the board.
    pub fn mark(&self, cell: Cell) -> Option<Player> {
        if !self.board.contains(cell) {
            return None;
        }
        let index = self.board.index_of(cell);
        match self.marks[index / 4] >> (index % 4 * 2) & 3 {
            0 => None,
            1 => Some(Player::X),
            _ => Some(Player::O),
        }
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Player> {
        let next = if self.ply.is_multiple_of(2) { Player::X } else { Player::O };
        self.outcome().is_none().then_some(next)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.winner {
            Some(player) => Some(Outcome::Won(player)),
            None => (self.ply() == self.board.cell_count()).then_some(Outcome::Draw),
        }
    }

    /// The free cells in reading order, or none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> + Clone {
        self.board.cells().filter(|&cell| self.winner.is_none() && self.mark(cell).is_none())
    }

    /// The position after the side to move marks this cell.
    pub fn play(&self, cell: Cell) -> Result<Self, IllegalMove> {
        let player = self.to_move().ok_or(IllegalMove::GameOver)?;
        if !self.board.contains(cell) {
            return Err(IllegalMove::OffBoard);
        }
        if self.mark(cell).is_some() {
            return Err(IllegalMove::Taken);
        }
        let winner = self.completes_line(player, cell).then_some(player);
        Ok(self.clone().with_mark(cell, player).with_winner(winner))
    }

    /// The cells of the winner's line or lines, in reading order. Empty if no one has won.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let Some(winner) = self.winner else { return Vec::new() };
        self.board
            .cells()
            .filter(|&cell| self.mark(cell) == Some(winner) && self.completes_line(winner, cell))
            .collect()
    }

    /// Whether the game is unfinished yet must end in a draw, because neither side has a line
    /// that it could fill in the turns it has left.
    pub fn is_dead_draw(&self) -> bool {
        let Some(mover) = self.to_move() else { return false };
        let free = self.board.cell_count() - self.ply();
        let can_fill = |line: Line, player: Player, turns: usize| {
            self.is_open_to(player, line)
                && line.cells().filter(|&cell| self.mark(cell).is_none()).count() <= turns
        };
        !self.board.lines().any(|line| {
            can_fill(line, mover, free.div_ceil(2)) || can_fill(line, mover.other(), free / 2)
        })
    }

    /// Whether the other side has no mark on `line`.
    pub(crate) fn is_open_to(&self, player: Player, line: Line) -> bool {
        line.cells().all(|cell| self.mark(cell) != Some(player.other()))
    }

    /// Each legal move, and the position after it.
    pub(crate) fn children(&self) -> impl Iterator<Item = (Cell, Self)> {
        self.legal_moves().filter_map(|cell| Some((cell, self.play(cell).ok()?)))
    }

    /// The legal moves that would win for `player`, if it were their turn.
    pub(crate) fn winning_moves(&self, player: Player) -> impl Iterator<Item = Cell> {
        self.legal_moves().filter(move |&cell| self.completes_line(player, cell))
    }

    /// Whether a mark of `player` in `cell` would be one of k or more in a row.
    pub(crate) fn completes_line(&self, player: Player, cell: Cell) -> bool {
        DIRECTIONS.into_iter().any(|direction| {
            let run = |sign: isize| {
                (1..)
                    .map_while(|steps| self.board.step(cell, direction, sign * steps))
                    .take_while(|&next| self.mark(next) == Some(player))
                    .count()
            };
            run(-1) + 1 + run(1) >= self.board.k()
        })
    }

    /// Adds a mark to a free cell with no check, for positions under construction.
    pub(super) fn with_mark(mut self, cell: Cell, player: Player) -> Self {
        let index = self.board.index_of(cell);
        self.marks[index / 4] |= (player as u8 + 1) << (index % 4 * 2);
        Self { ply: self.ply + 1, ..self }
    }

    pub(super) fn with_winner(self, winner: Option<Player>) -> Self {
        Self { winner, ..self }
    }
}
