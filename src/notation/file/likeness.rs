//! Telling a faulty position from a heading or a label.

use crate::notation::position::fields;
use crate::notation::position::grid::Symbol;

/// Whether a line was meant as a position, though it could not be read as one.
pub fn is_like_data(line: &str) -> bool {
    let Ok(fields) = fields::split(line) else { return is_like_position(line) };
    let (cells, others): (Vec<_>, Vec<_>) = fields
        .iter()
        .filter(|field| !field.trim().is_empty())
        .partition(|field| Symbol::of_field(field).is_some());
    // A header names each column differently, unlike a row that writes `None` for a free cell.
    let repeats = others
        .iter()
        .take(9)
        .any(|&field| others.iter().filter(|&&other| other == field).count() >= 3);
    cells.len() >= others.len().min(3)
        || repeats
        || others.iter().any(|field| is_like_position(field))
}

/// Whether a field was meant as a whole position.
pub fn is_like_position(field: &str) -> bool {
    let in_array = field.trim_start().strip_prefix('[').map(str::trim_start);
    in_array.is_some_and(|rest| rest.starts_with(['[', '"', '\'']) || rest.starts_with("null"))
        || is_mostly_cells(field)
        || has_even_rows(field)
}

/// At most about a third is foreign. Words are full of b, e and spaces, so those count for less.
fn is_mostly_cells(field: &str) -> bool {
    let weight = |character: char| match character.to_ascii_lowercase() {
        'b' | 'e' | ' ' => 1,
        '/' | '|' | ',' | ';' | '\n' => 2,
        other if Symbol::of(other).is_some() => 2,
        _ => -4,
    };
    field.chars().map(weight).sum::<i32>() >= 0
}

/// The shape of a board in the wrong symbols, such as `120/010/000`.
fn has_even_rows(field: &str) -> bool {
    let lengths: Vec<usize> = field.split('/').map(|row| row.chars().count()).collect();
    lengths.len() >= 3 && lengths[0] >= 3 && lengths.iter().all(|&length| length == lengths[0])
}
