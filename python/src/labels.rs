//! Many labelled positions at once.

use std::cell::Cell;
use std::collections::HashMap;

use noughts::dataset::{Dataset, Labeller};
use noughts::solver::Budget;
use noughts::{Board, Player, Position, Unreachable};
use pyo3::prelude::*;

use crate::arguments::{self, Any, value_error};
use crate::columns::{Arrays, Columns};
use crate::position::PyPosition;
use crate::results::{number, sign};
use crate::{background, text};

thread_local! {
    /// Kept between calls, since a training loop labels one batch after another.
    static LABELLER: Cell<Labeller> = Cell::default();
}

#[pyfunction]
pub fn positions<'py>(
    py: Python<'py>,
    board: Option<&Any>,
    k: Option<&Any>,
    unique: bool,
    samples: Option<&Any>,
    seed: &Any,
    win_in: Option<&Any>,
) -> PyResult<Arrays<'py>> {
    let (board, seed) = (arguments::board(board, k)?, arguments::whole_number("seed", 0, seed)?);
    let mut dataset = if unique { Dataset::new(board).unique() } else { Dataset::new(board) };
    if let Some(samples) = samples {
        dataset = dataset.sampled(arguments::whole_number("samples", 1, samples)?, seed);
    }
    if let Some(moves) = win_in {
        dataset = dataset.won_in(arguments::whole_number("win_in", 1, moves)?);
    }
    let mut columns = Columns::new(board);
    background::run(py, |budget| {
        let advise = |cause| format!("{cause}. Take some positions with samples=");
        let mut rows = dataset.rows(budget).map_err(advise)?;
        let pushed = rows.try_for_each(|row| row.map(|(at, label)| columns.push(&at, &label)));
        pushed.map_err(|cause| cause.to_string())
    })?
    .map_err(value_error)?;
    Ok(columns.into_arrays(py))
}

/// Labels boards like `empty`, whose cells are [signs](sign).
#[pyfunction]
pub fn label<'py>(
    py: Python<'py>,
    cells: &[u8],
    empty: &PyPosition,
    to_move: Option<&Any>,
) -> PyResult<Arrays<'py>> {
    let board = empty.0.board();
    let to_move = to_move.map(|it| arguments::player("to_move", it)).transpose()?;
    let mut labeller = LABELLER.take();
    let columns =
        background::run(py, |budget| label_all(&mut labeller, board, cells, to_move, budget))?;
    LABELLER.set(labeller);
    Ok(columns.map_err(value_error)?.into_arrays(py))
}

fn label_all(
    labeller: &mut Labeller,
    board: Board,
    cells: &[u8],
    to_move: Option<Player>,
    budget: &Budget,
) -> Result<Columns, String> {
    // A large batch of small boards is nearly all repeats, and copying a row is far the quickest.
    let (mut columns, mut first_rows) = (Columns::new(board), HashMap::new());
    for (row, cells) in cells.chunks_exact(board.cell_count()).enumerate() {
        budget.check().map_err(|cause| cause.to_string())?;
        match *first_rows.entry(cells).or_insert(row) {
            first if first < row => columns.repeat(first),
            _ => {
                let position = read(board, cells, to_move)
                    .map_err(|cause| format!("board {row}: {}", text::explain(cause.into())))?;
                let label = labeller.label(&position, budget).map_err(|cause| cause.to_string())?;
                columns.push(&position, &label);
            }
        }
    }
    Ok(columns)
}

fn read(board: Board, cells: &[u8], to_move: Option<Player>) -> Result<Position, Unreachable> {
    let mark_at = |cell| {
        let written = cells[number(board, cell)].cast_signed();
        [Player::X, Player::O].into_iter().find(|&player| sign(Some(player)) == written)
    };
    match to_move {
        Some(to_move) => Position::from_marks_and_turn(board, to_move, mark_at),
        None => Position::from_marks(board, mark_at),
    }
}
