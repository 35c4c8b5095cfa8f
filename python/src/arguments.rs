//! Reading arguments. Whatever is wrong with one, even its type, is a `ValueError` that names it.

use std::fmt::Display;
use std::time::Duration;

use noughts::notation::BoardSpec;
use noughts::{Board, Cell, Player};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

use crate::text;

pub type Any<'py> = Bound<'py, PyAny>;

/// The most of a bad value that a message shows.
const SHOWN_CHARACTERS: usize = 40;

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Says that `name` must be as `wanted` says, and what it is instead.
pub fn refuse(name: &str, wanted: &str, value: &Any) -> PyErr {
    let shown: String = format!("{value:?}").chars().take(SHOWN_CHARACTERS).collect();
    value_error(format_args!("{name} must be {wanted}, not {shown}"))
}

pub fn as_text(value: &Any) -> Option<String> {
    Some(value.cast::<PyString>().ok()?.to_string_lossy().into_owned())
}

/// An `int`, or one of NumPy's. A `bool` is surely a slip.
pub fn as_integer(value: &Any) -> Option<i128> {
    let integer = value.call_method0(pyo3::intern!(value.py(), "__index__")).ok()?;
    integer.extract().ok().filter(|_| !value.is_instance_of::<PyBool>())
}

pub fn whole_number<T: TryFrom<i128>>(name: &str, least: i128, value: &Any) -> PyResult<T> {
    let number = as_integer(value).filter(|&number| number >= least);
    number
        .and_then(|number| number.try_into().ok())
        .ok_or_else(|| refuse(name, &format!("a whole number from {least} to 2**64 - 1"), value))
}

pub fn seconds(time: &Any) -> PyResult<Duration> {
    let duration = time.extract().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration.ok_or_else(|| refuse("time", "a number of seconds", time))
}

pub fn player(name: &str, value: &Any) -> PyResult<Player> {
    let player = as_text(value).and_then(|letter| letter.parse().ok());
    player.ok_or_else(|| refuse(name, r#""x" or "o""#, value))
}

pub fn spec(board: Option<&Any>, k: Option<&Any>) -> PyResult<BoardSpec> {
    let spec = match board {
        Some(board) => board.str()?.to_cow()?.parse().map_err(value_error)?,
        None => BoardSpec::default(),
    };
    k.map_or(Ok(spec), |k| Ok(spec.with_k(whole_number("k", 1, k)?)))
}

pub fn board(board: Option<&Any>, k: Option<&Any>) -> PyResult<Board> {
    spec(board, k)?.unambiguous_board().map_err(text::unreadable)
}

pub fn cell(board: Board, cell: &Any) -> PyResult<Cell> {
    if let Some(name) = as_text(cell) {
        return name.parse().map_err(value_error);
    }
    as_integer(cell).and_then(|number| board.cell_by_number(number.try_into().ok()?)).ok_or_else(
        || {
            let last = board.cell_count() - 1;
            refuse(
                "a move",
                &format!(r#"a cell number from 0 to {last}, or a name such as "a1""#),
                cell,
            )
        },
    )
}
