//! Positions as JSON arrays. Python's way of printing a list works too.

use super::ParsePositionError::{self, Syntax};
use super::grid::{Grid, Symbol};
use crate::notation::quote;

/// Reads an array of rows, each a string or an array of cells, or one flat array of cells.
pub fn read(text: &str) -> Result<Grid, ParsePositionError> {
    let mut reader = Reader { rest: text };
    let rows = reader.array(|reader| match reader.rest.trim_start().starts_with('[') {
        true => reader.array(Reader::string).map(Row::Cells),
        false => reader.string().map(Row::Text),
    })?;
    if !reader.rest.trim().is_empty() {
        return Err(reader.expected("nothing more"));
    }
    let is_one_cell = |text: &str| text.len() <= 1 && Symbol::of_field(text).is_some();
    let flat = rows.iter().all(|row| matches!(row, Row::Text(text) if is_one_cell(text)));
    let mut grid = Grid::default();
    for row in rows {
        match row {
            Row::Text(cell) if flat => grid.push_field(cell)?,
            Row::Text(text) => grid.push_characters(text)?,
            Row::Cells(cells) => cells.into_iter().try_for_each(|cell| grid.push_field(cell))?,
        }
        if !flat {
            grid.end_row()?;
        }
    }
    Ok(grid)
}

enum Row<'a> {
    Text(&'a str),
    Cells(Vec<&'a str>),
}

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn array<T>(
        &mut self,
        item: impl Fn(&mut Self) -> Result<T, ParsePositionError>,
    ) -> Result<Vec<T>, ParsePositionError> {
        self.take("[");
        let mut items = Vec::new();
        while !self.take("]") {
            if !items.is_empty() && !self.take(",") {
                return Err(self.expected("a comma or ]"));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// No cell needs an escape, so none is read. A null is a blank cell.
    fn string(&mut self) -> Result<&'a str, ParsePositionError> {
        if self.take("null") || self.take("None") {
            return Ok("");
        }
        let (text, rest) = ['"', '\'']
            .into_iter()
            .find_map(|mark| self.rest.trim_start().strip_prefix(mark)?.split_once(mark))
            .ok_or_else(|| self.expected("text in quotes"))?;
        self.rest = rest;
        Ok(text)
    }

    fn take(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expected(&self, wanted: &str) -> ParsePositionError {
        let place = match self.rest.trim() {
            "" => "the end".to_owned(),
            rest => quote(rest),
        };
        Syntax(format!(r#"expected {wanted} at {place}: write an array like ["xo.",".x.","..."]"#))
    }
}
