//! Splitting text at separators, with quotes as spreadsheets write them.
//!
//! A CSV library wants to be told the one separator. Here any of four may come, on any line.

use std::borrow::Cow;

use super::ParsePositionError;

pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// A field starts with a quote that nothing closes.
#[derive(Clone, Copy, Debug)]
pub struct OpenQuote;

impl From<OpenQuote> for ParsePositionError {
    fn from(_: OpenQuote) -> Self {
        Self::Syntax("a quotation mark is never closed".into())
    }
}

/// The fields of some text, without their quotes. There is always at least one.
pub fn split(mut text: &str) -> Result<Vec<Cow<'_, str>>, OpenQuote> {
    let mut fields = Vec::new();
    loop {
        let (field, rest) = quoted(text)?.unwrap_or_else(|| {
            let (field, rest) = text.split_at(text.find(SEPARATORS).unwrap_or(text.len()));
            (field.into(), rest)
        });
        fields.push(field);
        match rest.strip_prefix(SEPARATORS) {
            Some(next) => text = next,
            None => return Ok(fields),
        }
    }
}

/// The first field and what follows it, if the whole of that field is in quotes.
fn quoted(text: &str) -> Result<Option<(Cow<'_, str>, &str)>, OpenQuote> {
    let Some(inside) = text.trim_start_matches(' ').strip_prefix('"') else { return Ok(None) };
    let mut end = inside.find('"').ok_or(OpenQuote)?;
    while let Some(after_pair) = inside[end..].strip_prefix("\"\"") {
        end += 2 + after_pair.find('"').ok_or(OpenQuote)?;
    }
    let (field, rest) = (&inside[..end], inside[end + 1..].trim_start_matches(' '));
    if rest.is_empty() || rest.starts_with(SEPARATORS) {
        let field =
            if field.contains('"') { field.replace("\"\"", "\"").into() } else { field.into() };
        Ok(Some((field, rest)))
    } else if field.contains('\n') {
        // That quote opens a field of a later line. It does not close this one.
        Err(OpenQuote)
    } else {
        Ok(None)
    }
}
