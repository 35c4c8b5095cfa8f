//! Positions and games from Python's values, by way of the text that the library reads.

use noughts::notation::{Marks, ParsePositionError, Reader, Setting};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::arguments::{self, Any, refuse, value_error};

pub fn reader(
    board: Option<&Any>,
    k: Option<&Any>,
    to_move: Option<&Any>,
    marks: Option<&Any>,
) -> PyResult<Reader> {
    let mut reader = Reader::new(arguments::spec(board, k)?);
    if let Some(to_move) = to_move {
        reader = reader.with_to_move(arguments::player("to_move", to_move)?);
    }
    if let Some(marks) = marks {
        reader = reader.with_marks(read_marks(marks)?);
    }
    Ok(reader)
}

fn read_marks(marks: &Any) -> PyResult<Marks> {
    let read = match arguments::as_text(marks) {
        Some(list) => list.parse().ok(),
        None => marks.extract::<[Any; 3]>().ok().and_then(|marks| {
            let [x, o, free] = marks.map(|mark| mark.to_string());
            Marks::new(&x, &o, &free).ok()
        }),
    };
    read.ok_or_else(|| refuse("marks", "three different values: for X, O and a free cell", marks))
}

/// Text as it is, or an array as Python would print a list.
pub fn of(position: &Any) -> PyResult<String> {
    if let Some(text) = arguments::as_text(position) {
        return Ok(text);
    }
    let mut text = String::new();
    write_array(position, 0, &mut text)?;
    match text.starts_with('[') {
        true => Ok(text),
        false => Err(refuse("a position", "text, or an array of rows or of cells", position)),
    }
}

fn write_array(value: &Any, depth: usize, text: &mut String) -> PyResult<()> {
    // NumPy's arrays and numbers print in a way of their own, and leave out the middle if long.
    let plain = match value.getattr_opt(pyo3::intern!(value.py(), "tolist"))? {
        Some(to_list) => &to_list.call0()?,
        None => value,
    };
    if !(plain.is_instance_of::<PyList>() || plain.is_instance_of::<PyTuple>()) {
        text.push_str(&plain.repr()?.to_cow()?);
        return Ok(());
    }
    if depth == 2 || text.len() > Reader::MAX_BYTES {
        return Err(value_error("an array is too deep or too long to be one board"));
    }
    text.push('[');
    for (index, item) in plain.try_iter()?.enumerate() {
        text.push_str(if index > 0 { "," } else { "" });
        write_array(&item?, depth + 1, text)?;
    }
    text.push(']');
    Ok(())
}

/// The cause, and the keyword that would settle it.
pub fn explain(error: ParsePositionError) -> String {
    if let Some(side) = error.full_side() {
        return format!("{error}: give k=5 for five in a row, or k={side} for the full side");
    }
    let keyword = match error.setting() {
        Some(Setting::Board) => "board=",
        Some(Setting::K) => "k=",
        Some(Setting::ToMove) => "to_move=",
        Some(Setting::Marks) => "marks=",
        _ => return error.to_string(),
    };
    format!("{error} (see {keyword})")
}

pub fn unreadable(error: ParsePositionError) -> PyErr {
    value_error(explain(error))
}
