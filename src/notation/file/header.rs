//! Finding a table's header, and the columns that it names as the board's.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Read};

use super::list;
use crate::Cell;
use crate::notation::context::Context;
use crate::notation::error::{Result, Setting, needs};
use crate::notation::facts::{self, BOARD_NAMES};
use crate::notation::forms;
use crate::notation::marks::Symbol;
use crate::notation::position::labels::Axis;
use crate::notation::position::rows::SEPARATORS;
use crate::notation::position::{array, drawing};
use crate::notation::text::{Line, Lines};

const MOST_TITLES: usize = 20;
/// What parts the fields of a table with one column: nothing that a row would hold.
const NO_SEPARATOR: u8 = 0;

pub struct Header {
    /// `None` if the reader has columns, and the file starts with its data.
    pub line: Option<u64>,
    pub separator: u8,
    pub names: Vec<String>,
}

impl Header {
    /// Reads the lines that could be titles, and the header below them if the file is a table.
    pub fn find(
        context: Context,
        lines: &mut Lines<impl Read>,
    ) -> io::Result<(Vec<Line>, Option<Self>)> {
        let (mut titles, mut count) = (Vec::new(), 0);
        let numbered = context.reader.columns.as_ref().filter(|columns| !columns.has_names());
        let numbered = numbered.and_then(|columns| columns.places(&[]).ok());
        while let Some(line) = lines.read()? {
            let (split, text) = (Self::split(&line), &*line.text);
            let is_empty =
                list::is_empty(context, text) || text.trim_matches(SEPARATORS).is_empty();
            let may_be_title = match &numbered {
                Some(places) => is_empty || !split.is_data(context, places),
                None if split.is_header(context) => return Ok((titles, Some(split))),
                None => is_empty || may_be_title(context, text, count > 0),
            };
            count += usize::from(!is_empty);
            if numbered.is_some() && (!may_be_title || count > MOST_TITLES) {
                lines.put_back(vec![line]);
                // The last line above the data is its header.
                let above = titles.iter().rposition(|it: &Line| Self::split(it).heads(&split));
                let header = above.map(|at| Self::split(&titles.remove(at)));
                let bare = Self { line: None, names: Vec::new(), ..split };
                return Ok((titles, Some(header.unwrap_or(bare))));
            }
            titles.push(line);
            if !may_be_title || count > MOST_TITLES || titles.len() > 1000 {
                break;
            }
        }
        // Columns that were asked for and not found are a fault of the table, and make no list.
        let missing = Self { line: None, separator: b',', names: Vec::new() };
        let is_missing = context.reader.columns.is_some() && count > 0;
        Ok((titles, is_missing.then_some(missing)))
    }

    /// One column with the whole board, or one for each cell in reading order.
    pub fn board_columns(&self, context: Context) -> Result<Vec<usize>> {
        match (&context.reader.columns, &self.choices(context)[..]) {
            (Some(columns), _) => columns.places(&self.names),
            (None, [only]) => Ok(only.clone()),
            _ => needs(Setting::Columns, "more than one choice of columns could hold the board"),
        }
    }

    /// The line's fields, by the separator that gives the most.
    fn split(line: &Line) -> Self {
        let text = line.text.trim_start_matches("# ");
        let name = |field: &str| field.trim().trim_matches('"').to_owned();
        let split = |separator: char| {
            let mut builder = csv::ReaderBuilder::new();
            let mut parser = builder.delimiter(separator as u8).from_reader(text.as_bytes());
            let names = parser.headers().into_iter().flatten().map(name).collect();
            Self { line: Some(line.number), separator: separator as u8, names }
        };
        let whole =
            Self { line: Some(line.number), separator: NO_SEPARATOR, names: vec![name(text)] };
        let splits = SEPARATORS.into_iter().filter(|&it| text.contains(it)).map(split);
        splits.fold(whole, |a, b| if b.names.len() > a.names.len() { b } else { a })
    }

    fn is_header(&self, context: Context) -> bool {
        match &context.reader.columns {
            Some(columns) => columns.places(&self.names).is_ok(),
            None => !self.choices(context).is_empty(),
        }
    }

    fn heads(&self, row: &Self) -> bool {
        let is_rule = self.names.iter().all(|name| name.is_empty() || drawing::is_strokes(name));
        self.separator == row.separator && !is_rule
    }

    /// A header names its columns in words, or each differently. A board has only three marks.
    fn is_data(&self, context: Context, places: &[usize]) -> bool {
        let (marks, fields) = (context.marks, &self.names);
        let is_cell = |field: &String| {
            marks
                .symbol(field)
                .map_or(field.len() < 3 && !marks.has_words(field), |it| it != Symbol::Blank)
        };
        match places {
            [whole] => fields.get(*whole).is_some_and(|it| {
                !it.is_empty() && !drawing::is_strokes(it) && !may_be_title(context, it, false)
                    || forms::read(context, it).is_ok()
            }),
            _ => {
                fields.iter().collect::<HashSet<_>>().len() < fields.len()
                    && fields.iter().any(is_cell)
            }
        }
    }

    /// The likeliest ways in which the names could be a board's.
    fn choices(&self, context: Context) -> Vec<Vec<usize>> {
        let keys: Vec<String> = self.names.iter().map(|name| facts::key(name)).collect();
        let named = |wanted: &&str| {
            (0..keys.len()).filter(|&at| keys[at] == *wanted).map(|at| vec![at]).collect()
        };
        let cells = [squares(&keys), cell_names(&keys)].into_iter().flatten();
        let cells = cells.chain(series(context, &keys)).collect();
        let (sure, others) = BOARD_NAMES.split_at(2);
        let mut by_rank = sure.iter().map(named).chain([cells]).chain(others.iter().map(named));
        by_rank.find(|choices: &Vec<_>| !choices.is_empty()).unwrap_or_default()
    }
}

/// A title has words. Below one, so may a date or an underline, but not a drawing's labels.
fn may_be_title(context: Context, line: &str, is_below_words: bool) -> bool {
    let is_drawn =
        || line.contains(['x', 'o', 'X', 'O']) || Axis::across(context.marks, line).is_some();
    (context.marks.has_words(line) || is_below_words && !is_drawn())
        && !(array::has_sign(line) || forms::is_document(line))
        && forms::read(context, line).is_err_and(|it| it.full_side().is_none() || is_below_words)
}

/// The column of each square of 3×3, if all are named as in `TL`, `top_left` or `top-left-square`.
fn squares(keys: &[String]) -> Option<Vec<usize>> {
    let column_of = |(row, column): (&str, &str)| {
        let (long, short) = ([row, column].concat(), [&row[..1], &column[..1]].concat());
        keys.iter().position(|key| key.trim_end_matches("square") == long || *key == short)
    };
    let rows = ["top", "middle", "bottom"].into_iter();
    rows.flat_map(|row| ["left", "middle", "right"].map(|it| (row, it))).map(column_of).collect()
}

/// Columns named `a1`, `b1` and so on. Alone they could be a game, unless they are in order.
fn cell_names(keys: &[String]) -> Option<Vec<usize>> {
    let named = keys.iter().enumerate().filter_map(|(at, key)| Some((key.parse().ok()?, at)));
    let mut cells: Vec<(Cell, usize)> = named.collect();
    let is_in_order =
        cells.is_sorted() || cells.is_sorted_by_key(|(it, _)| (it.column(), it.row()));
    cells.sort();
    let (last, side) = (cells.last()?.0, cells.len().isqrt());
    let is_square =
        side >= 3 && side * side == cells.len() && [last.row(), last.column()] == [side - 1; 2];
    (is_square && (is_in_order || keys.len() > cells.len()))
        .then(|| cells.into_iter().map(|(_, at)| at).collect())
}

/// Each set of names that differ only in their numbers and could be a board's cells: `c1` to `c9`.
fn series(context: Context, keys: &[String]) -> impl Iterator<Item = Vec<usize>> {
    let mut by_stem: BTreeMap<String, BTreeMap<Vec<usize>, usize>> = BTreeMap::new();
    for (at, key) in keys.iter().enumerate().filter(|(_, key)| !key.is_empty()) {
        let numbers = key.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        let stem = key.replace(|c: char| c.is_ascii_digit(), "");
        by_stem.entry(stem).or_default().insert(numbers.collect(), at);
    }
    let is_sized = keys.iter().any(|key| ["width", "height", "size"].contains(&&**key));
    let is_board = move |columns: &Vec<usize>| {
        columns.len() > 3 && (is_sized || context.shape_of_run(columns.len()).is_some())
    };
    by_stem.into_values().map(|columns| columns.into_values().collect()).filter(is_board)
}
