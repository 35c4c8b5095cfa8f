//! The forms of a whole game.

pub mod key_lines;
pub mod moves;
pub mod psq;
pub mod saved;
pub mod sgf;

use super::board::GOMOKU_K;
use super::context::Context;
use super::error::{Result, Setting, needs, syntax};
use super::{ParsePositionError, quote};
use crate::{Board, Cell, Player, Position, Record};

const MOST_GAMES: usize = 20_000;

/// Gomoku's records do not state k. One of another game, or with another `rule`, needs it given.
fn gomoku_board(mut context: Context, size: (usize, usize), rule: Option<&str>) -> Result<Board> {
    if let (None, Some(rule)) = (context.facts.k, rule) {
        let cause = format!(
            "the record says {}, which is not free-style gomoku, where five or more in a row win. \
             To judge it as that, give a k of 5",
            quote(rule)
        );
        return needs(Setting::K, cause);
    }
    context.facts.k.get_or_insert(GOMOKU_K);
    context.board_sized(size)
}

/// The empty board for a list of this many moves that does not say who made them.
fn start(context: Context, board: Board, moves: usize) -> Record {
    let first = |to_move: Player| if moves.is_multiple_of(2) { to_move } else { to_move.other() };
    Record::new(Position::begun_by(board, context.facts.to_move.map_or(Player::X, first)))
}

/// Adds the move that was written as `name`. `None` stands for a cell that is off the board.
fn play(record: &mut Record, name: &str, cell: Option<Cell>) -> Result<()> {
    let (number, board) = (record.moves().len() + 1, record.position().board());
    let cause = match cell.map(|cell| record.play(cell)) {
        Some(Ok(())) => return Ok(()),
        Some(Err(cause)) if cell.is_some_and(|cell| board.contains(cell)) => cause.to_string(),
        _ => format!("that cell is off the {}x{} board", board.width(), board.height()),
    };
    syntax(format!("move {number}, {name}: {cause}"))
}

/// The games of a file. A fault in any but the first names its game.
fn each(games: impl Iterator<Item = Result<Record>>) -> Result<Vec<Record>> {
    let numbered = |(number, game): (usize, Result<Record>)| match game {
        _ if number > MOST_GAMES => {
            syntax(format!("there are over the limit of {MOST_GAMES} games"))
        }
        Err(cause) if number > 1 => {
            Err(ParsePositionError::At(format!("game {number}"), cause.into()))
        }
        game => game,
    };
    (1..).zip(games).map(numbered).collect()
}
