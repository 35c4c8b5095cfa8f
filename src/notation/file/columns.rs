//! A user's choice of columns.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Board;
use crate::notation::error::{Result, Setting, needs};
use crate::notation::quote;

const MOST: usize = Board::MAX_SIDE * Board::MAX_SIDE;

/// The columns of a file that hold the board: one with all of it, or one for each cell in reading
/// order.
///
/// They parse from a list of numbers from 1, ranges, and names in the header: `2-10`, `board`, or
/// `TL,TM,TR,7-12`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(Vec<Column>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Column {
    /// From 0.
    Numbered(usize),
    Named(String),
}

/// Some text is not a list of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write up to {MOST} columns: numbers from 1, ranges such as 2-10, or names, with commas")]
#[non_exhaustive]
pub struct ParseColumnsError;

impl Columns {
    pub(super) fn has_names(&self) -> bool {
        self.0.iter().any(|column| matches!(column, Column::Named(_)))
    }

    /// Where each column is, from 0, under a header with these names.
    pub(super) fn places(&self, names: &[String]) -> Result<Vec<usize>> {
        let place = |wanted: &str| {
            let mut found = (0..names.len()).filter(|&at| names[at].eq_ignore_ascii_case(wanted));
            found.next().filter(|_| found.next().is_none())
        };
        let mut places = Vec::new();
        for column in &self.0 {
            match column {
                Column::Numbered(at) => places.push(*at),
                Column::Named(name) => {
                    let range =
                        || name.split_once('-').and_then(|(a, b)| Some(place(a)?..=place(b)?));
                    match place(name).map(|at| at..=at).or_else(range) {
                        Some(range) if !range.is_empty() => places.extend(range),
                        _ => {
                            let cause =
                                format!("no one column of the header is named {}", quote(name));
                            return needs(Setting::Columns, cause);
                        }
                    }
                }
            }
        }
        Ok(places)
    }
}

impl FromStr for Columns {
    type Err = ParseColumnsError;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let mut columns = Vec::new();
        for item in text.split(',').map(str::trim) {
            match numbers(item) {
                Some(range) if *range.start() > 0 && !range.is_empty() => {
                    columns.extend(range.take(MOST + 1).map(|number| Column::Numbered(number - 1)));
                }
                None if !item.is_empty() => columns.push(Column::Named(item.to_owned())),
                _ => return Err(ParseColumnsError),
            }
            if columns.len() > MOST {
                return Err(ParseColumnsError);
            }
        }
        Ok(Self(columns))
    }
}

fn numbers(item: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = item.split_once('-').unwrap_or((item, item));
    Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
}
