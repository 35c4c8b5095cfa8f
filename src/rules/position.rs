//! The marks on a board at one moment of a game.

use super::{Board, Cell, DIRECTIONS, Line, Outcome, Player};

/// A moment of a game. Only positions that legal play can reach exist.
///
/// It parses from and prints as `x.o/.x./...`; see [`notation`](crate::notation). That form has
/// only the marks. `{:#}` adds k and, in a game that O began, whose turn it is, so that it always
/// parses back to the same position: `x.o/.x./... k=3`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// Two bits a cell, in reading order: 0 is free, 1 is X, 2 is O.
    marks: Box<[u8]>,
    ply: u16,
    first_mover: Player,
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
        Self::begun_by(board, Player::X)
    }

    /// The empty board, with this side to move.
    pub fn begun_by(board: Board, first_mover: Player) -> Self {
        let marks = vec![0; board.cell_count().div_ceil(4)].into();
        Self { board, marks, ply: 0, first_mover, winner: None }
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
        if self.board.contains(cell) { self.mark_at(self.board.index_of(cell)) } else { None }
    }

    /// The mark in the cell with this number, which is on the board.
    pub(crate) fn mark_at(&self, index: usize) -> Option<Player> {
        match self.marks[index / 4] >> (index % 4 * 2) & 3 {
            0 => None,
            1 => Some(Player::X),
            _ => Some(Player::O),
        }
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Player> {
        self.outcome().is_none().then_some(self.turn())
    }

    /// Who began the game.
    pub fn first_mover(&self) -> Player {
        self.first_mover
    }

    /// Whose turn it is, or would be if the game went on.
    pub(crate) fn turn(&self) -> Player {
        if self.ply.is_multiple_of(2) { self.first_mover } else { self.first_mover.other() }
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

    /// Each legal move in reading order, and the position after it.
    pub fn children(&self) -> impl Iterator<Item = (Cell, Self)> {
        self.legal_moves().filter_map(|cell| Some((cell, self.play(cell).ok()?)))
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

    /// The legal moves that would win for `player`, if it were their turn.
    pub(crate) fn winning_moves(&self, player: Player) -> impl Iterator<Item = Cell> {
        self.legal_moves().filter(move |&cell| self.completes_line(player, cell))
    }

    /// Whether a mark of `player` in `cell` would be one of k or more in a row.
    pub(crate) fn completes_line(&self, player: Player, cell: Cell) -> bool {
        self.longest_run(player, cell) >= self.board.k()
    }

    /// The most marks of `player` that would be in a row with one in `cell`, counting that one.
    pub(crate) fn longest_run(&self, player: Player, cell: Cell) -> usize {
        DIRECTIONS.into_iter().fold(0, |longest, direction| {
            let run = |sign: isize| {
                (1..)
                    .map_while(|steps| self.board.step(cell, direction, sign * steps))
                    .take_while(|&next| self.mark(next) == Some(player))
                    .count()
            };
            longest.max(run(-1) + 1 + run(1))
        })
    }

    /// These marks in reading order, with no line among them, and `turn` to move. The numbers of marks
    /// need not agree with that: in a proof, a side may have passed.
    pub(crate) fn set_up(
        board: Board,
        marks: impl Iterator<Item = Option<Player>>,
        turn: Player,
    ) -> Self {
        let marks = board.cells().zip(marks).filter_map(|(cell, mark)| Some((cell, mark?)));
        let position = marks.fold(Self::new(board), |it, (cell, mark)| it.with_mark(cell, mark));
        let first_mover = if position.ply.is_multiple_of(2) { turn } else { turn.other() };
        position.with_first_mover(first_mover)
    }

    /// Adds a mark to a free cell with no check, for positions under construction.
    pub(super) fn with_mark(mut self, cell: Cell, player: Player) -> Self {
        let index = self.board.index_of(cell);
        self.marks[index / 4] |= (player as u8 + 1) << (index % 4 * 2);
        Self { ply: self.ply + 1, ..self }
    }

    /// The position before `cell` was played, which must have been the last move.
    pub(super) fn without_last_mark(&self, cell: Cell) -> Self {
        let (index, mut marks) = (self.board.index_of(cell), self.marks.clone());
        marks[index / 4] &= !(3 << (index % 4 * 2));
        Self { marks, ply: self.ply - 1, winner: None, ..*self }
    }

    pub(super) fn with_first_mover(self, first_mover: Player) -> Self {
        Self { first_mover, ..self }
    }

    pub(super) fn with_winner(self, winner: Option<Player>) -> Self {
        Self { winner, ..self }
    }
}
