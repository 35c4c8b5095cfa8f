//! The labels of a drawing's rows and columns. A cell's name is what its labels say.

use super::sketch::Sketch;
use crate::notation::Marks;
use crate::notation::cell::{parse_digits, parse_letters};
use crate::notation::error::{Result, syntax};

/// Labels that count up from the first, or down to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Axis {
    pub length: usize,
    pub skips_i: bool,
    is_lettered: bool,
    is_reversed: bool,
    is_from_0: bool,
}

impl Axis {
    fn of(marks: &Marks, labels: &[&str]) -> Option<Self> {
        let all = |parse: fn(&str) -> Option<usize>| labels.iter().map(|it| parse(it)).collect();
        let letters: Option<Vec<usize>> = all(parse_letters);
        let is_lettered = letters.is_some();
        let mut values = letters.or_else(|| all(parse_digits))?;
        let is_reversed = values.first() > values.last();
        if is_reversed {
            values.reverse();
        }
        let skips = |pair: &[usize]| is_lettered && pair == [7, 9];
        let follows = |pair: &[usize]| pair[1].checked_sub(pair[0]) == Some(1) || skips(pair);
        let (first, skips_i) = (*values.first()?, values.windows(2).any(skips));
        let counts = first <= usize::from(!is_lettered) && values.windows(2).all(follows);
        let is_from_0 = first == 0 && !is_lettered;
        (counts && !labels.iter().all(|label| marks.symbol(label).is_some())).then_some(Self {
            length: values.len(),
            skips_i,
            is_lettered,
            is_reversed,
            is_from_0,
        })
    }

    /// The axis of a line that holds nothing but the columns' labels.
    pub fn across(marks: &Marks, line: &str) -> Option<Self> {
        let labels: Vec<&str> = line.split([' ', '|']).filter(|word| !word.is_empty()).collect();
        Self::of(marks, &labels)
    }

    /// Where the label with this place in the count is drawn.
    fn drawn_at(self, index: usize) -> usize {
        if self.is_reversed { self.length - 1 - index } else { index }
    }
}

/// Takes the columns' labels off the top and the bottom.
pub fn strip_columns(marks: &Marks, rows: &mut Vec<&str>) -> Result<Option<Axis>> {
    let height = rows.len();
    // `1 | 2 | 3` is a row of free cells if the board is square with it.
    let axis =
        |row: &&str| Axis::across(marks, row).filter(|it| it.is_lettered || it.length != height);
    let top = rows.first().and_then(axis).map(|axis| (axis, rows.remove(0)));
    let bottom = rows.last().and_then(axis).zip(rows.pop_if(|row| axis(&&**row).is_some()));
    match (top, bottom) {
        (Some((_, top)), Some((_, bottom))) if top.trim() != bottom.trim() => {
            syntax("the labels above and below the board differ")
        }
        _ => Ok(top.or(bottom).map(|(axis, _)| axis)),
    }
}

/// Takes the rows' labels off the left, and off the right if they are there too.
pub fn strip_rows(marks: &Marks, rows: &mut [&str]) -> Option<Axis> {
    let (labels, rests): (Vec<&str>, Vec<&str>) = rows.iter().map(|row| split_label(row)).unzip();
    let axis = Axis::of(marks, &labels)?;
    let again = rests.iter().zip(&labels).map(|(rest, label)| rest.trim_end().strip_suffix(label));
    let again: Option<Vec<&str>> =
        again.map(|rest| rest.filter(|it| it.ends_with([' ', '|']))).collect();
    rows.copy_from_slice(&again.unwrap_or(rests));
    Some(axis)
}

/// A row's first word, and what follows it. A wall that touches the word goes with it.
pub fn split_label(row: &str) -> (&str, &str) {
    let row = row.trim_start_matches([' ', '|']);
    let (label, rest) = row.split_at(row.find([' ', '|', ':']).unwrap_or(row.len()));
    (label, rest.strip_prefix(['|', ':']).unwrap_or(rest))
}

/// Turns a drawing so that `a1` is the cell with those labels.
pub fn orient(sketch: &Sketch, across: Option<Axis>, down: Option<Axis>) -> Result<Sketch> {
    let (width, height) = (sketch.width, sketch.height);
    if let Some(labelled) = across.map(|axis| axis.length).filter(|&length| length != width) {
        return syntax(format!("{labelled} columns have labels, but the rows have {width} cells"));
    }
    let (across, down) = (across.unwrap_or_default(), down.unwrap_or_default());
    if (across.is_lettered || down.is_lettered) && (across.is_from_0 || down.is_from_0) {
        return syntax("a name such as a1 counts from 1, and these labels count from 0");
    }
    Ok(if down.is_lettered && !across.is_lettered {
        sketch.rearranged((height, width), |row, at| (down.drawn_at(at), across.drawn_at(row)))
    } else {
        sketch.rearranged((width, height), |row, at| (down.drawn_at(row), across.drawn_at(at)))
    })
}
