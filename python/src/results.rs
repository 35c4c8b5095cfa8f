//! The library's values as Python is given them.

use noughts::{Board, Cell, Outcome, Player, Position};

pub type Word = &'static str;

pub fn letter(player: Player) -> Word {
    match player {
        Player::X => "x",
        Player::O => "o",
    }
}

pub fn winner(outcome: Option<Outcome>) -> Word {
    match outcome {
        Some(Outcome::Won(player)) => letter(player),
        Some(Outcome::Draw) => "draw",
        None => "unknown",
    }
}

pub fn number(board: Board, cell: Cell) -> usize {
    board.cell_number(cell).expect("the library's moves are on the board")
}

pub fn numbers(board: Board, cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|&cell| number(board, cell)).collect()
}

/// How arrays write a side: 1 for X, -1 for O, and 0 for neither.
pub fn sign(player: Option<Player>) -> i8 {
    match player {
        Some(Player::X) => 1,
        Some(Player::O) => -1,
        None => 0,
    }
}

pub fn signs(position: &Position) -> impl Iterator<Item = i8> {
    position.board().cells().map(|cell| sign(position.mark(cell)))
}
