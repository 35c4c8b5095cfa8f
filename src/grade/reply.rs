//! Reading an agent's reply.

use super::{IllegalReply, Notation};
use crate::{Board, Cell, Position};

/// Whether a line has the form of a reply, legal or not, and so is not just chatter.
pub fn looks_like_a_move(line: &str) -> bool {
    line.parse::<Cell>().is_ok() || line.parse::<isize>().is_ok() || row_and_column(line).is_some()
}

/// The move that a reply names. Unlike at the prompt, `10` is only ever a cell's number.
pub(super) fn read(
    position: &Position,
    reply: &str,
    notation: Notation,
) -> Result<Cell, IllegalReply> {
    let (board, Notation { numbering, lettering }) = (position.board(), notation);
    let refuse = |cause| IllegalReply { position: position.clone(), reply: reply.into(), cause };
    let number = |cell: &Cell| numbering.number(board, *cell);
    let first = || board.cells().map(|cell| number(&cell)).min().unwrap_or(0);
    let range = |count: usize| format!("from {} to {}", first(), first() + count - 1);
    let cell = match (reply.parse::<isize>(), row_and_column(reply)) {
        (Ok(wanted), _) => (board.cells().find(|cell| number(cell) as isize == wanted))
            .ok_or_else(|| format!("cells are numbered {}", range(board.cell_count()))),
        (_, Some([row, column])) => numbering.parse_cell(board, &format!("{row},{column}")).map_err(|_| {
            format!("rows are numbered {}, and columns {}", range(board.height()), range(board.width()))
        }),
        _ => lettering.parse_name(Board::LARGEST, reply).map_err(|_| {
            let numbers = range(board.cell_count());
            format!("a reply must be only a name such as a1, a cell number {numbers}, or a row and a column")
        }),
    };
    let cell = cell.map_err(refuse)?;
    position.play(cell).map(|_| cell).map_err(|cause| refuse(cause.to_string()))
}

/// Reads `1 2`, `1,2`, `(1, 2)` and `[1, 2]`.
fn row_and_column(reply: &str) -> Option<[isize; 2]> {
    let within = |open, close| reply.strip_prefix(open)?.strip_suffix(close);
    let pair = within('(', ')').or(within('[', ']')).unwrap_or(reply).trim();
    let (row, column) = pair.split_once(',').or(pair.split_once(char::is_whitespace))?;
    Some([row.trim().parse().ok()?, column.trim().parse().ok()?])
}
