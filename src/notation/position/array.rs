//! Arrays, as JSON, Python, NumPy, Java and C write them.
//!
//! The sign is an opening bracket, perhaps after `board =` or `array(`.

use super::rows;
use super::sketch::Sketch;
use crate::notation::context::Context;
use crate::notation::error::{Result, syntax};
use crate::notation::marks::Symbol;
use crate::notation::{Marks, quote};

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
/// What languages call a cell with nothing in it.
const NULLS: [&str; 5] = ["null", "none", "nil", "undefined", "nan"];

pub fn has_sign(text: &str) -> bool {
    text.contains(OPENERS) && unwrapped(text).0.starts_with(OPENERS)
}

/// Reads an array of rows, each a string or an array of cells, or one flat array of cells. Rows may
/// also follow each other on lines of their own, with no array round them.
pub fn read(context: Context, text: &str) -> Result<Sketch> {
    if text.contains("\":") {
        return syntax(
            "an array of JSON objects is not read: put each object on a line of its own",
        );
    }
    let (marks, (mut rest, is_call)) = (context.marks, unwrapped(text));
    let mut lists = vec![list(&mut rest, 1)?];
    while let Some(next) =
        rest.trim_start_matches([',', ' ']).strip_prefix('\n').map(str::trim_start)
        && next.starts_with(OPENERS)
    {
        rest = next;
        lists.push(list(&mut rest, 2)?);
    }
    // A call may have further arguments, such as NumPy's `dtype`.
    let rest = rest.trim().trim_end_matches([';', ',']);
    if !(rest.is_empty() || is_call && rest.ends_with(')') && !rest.contains('[')) {
        return expected("nothing more", rest);
    }
    let cells = |items: &[Item]| items.iter().map(|item| item.symbol(marks)).collect();
    let [items] = &lists[..] else { return Sketch::of_rows(lists.iter().map(|row| cells(row))) };
    let (mut strings, mut arrays) = (Vec::new(), Vec::new());
    // A mark may be a word, such as `True`, and a row may look like one mark, as `" x "` does.
    let is_row =
        |word| marks.symbol(word).is_none() || marks.read_run(word).is_ok_and(|it| it.len() > 2);
    for item in items {
        match item {
            Item::List(row) => arrays.push(cells(row)),
            Item::Word(row) if is_row(row) => strings.push(*row),
            Item::Word(_) => {}
        }
    }
    if arrays.len() == items.len() {
        Sketch::of_rows(arrays)
    } else if strings.len() == items.len() && strings.iter().all(|it| marks.read_run(it).is_ok()) {
        rows::cut(context, &strings)
    } else {
        Sketch::of_run(context, cells(items)?)
    }
}

/// The text from its array on, and whether that is the argument of a call.
fn unwrapped(text: &str) -> (&str, bool) {
    let is_name = |name: &str, others: &str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|letter| letter.is_alphanumeric() || others.contains(letter))
    };
    let assigned = text.split_once('=').filter(|(name, _)| is_name(name.trim(), "_.[]: "));
    let value = assigned.map_or(text, |(_, value)| value).trim_start();
    match value.split_once('(') {
        Some((function, argument)) if is_name(function, "_.") => (argument.trim_start(), true),
        _ => (value, false),
    }
}

enum Item<'a> {
    Word(&'a str),
    List(Vec<Item<'a>>),
}

impl Item<'_> {
    fn symbol(&self, marks: &Marks) -> Result<Symbol> {
        let Self::Word(text) = *self else {
            return syntax("an array is too deep: write one of rows, or of cells");
        };
        let is_null = NULLS.iter().any(|null| null.eq_ignore_ascii_case(text));
        marks.read_field(text).or_else(|cause| if is_null { Ok(Symbol::Blank) } else { Err(cause) })
    }
}

/// Reads from an opening bracket to its closing one. Commas or spaces part the items.
fn list<'a>(rest: &mut &'a str, depth: usize) -> Result<Vec<Item<'a>>> {
    let (mut items, mut wants_item, mut is_source) = (Vec::new(), true, false);
    *rest = &rest[1..];
    loop {
        let after_space = rest.starts_with(' ');
        *rest = rest.trim_start();
        let Some(first) = rest.chars().next() else { return expected("a comma or ]", rest) };
        let (item, length) = match first {
            ',' => (wants_item.then_some(Item::Word("")), 1),
            // Java prints a space for a blank cell, where other languages allow a last comma.
            ']' | '}' | ')' => {
                let is_blank = wants_item && after_space && !is_source && first == ']';
                items.extend(is_blank.then_some(Item::Word("")));
                *rest = &rest[1..];
                return Ok(items);
            }
            '[' | '{' | '(' if depth < 2 => (Some(Item::List(list(rest, depth + 1)?)), 0),
            '[' | '{' | '(' => return expected("a cell", rest),
            // No cell needs an escape, so none is read.
            '"' | '\'' => match rest[1..].split_once(first) {
                Some((text, _)) => (Some(Item::Word(text)), text.len() + 2),
                None => return syntax("a quotation mark is never closed"),
            },
            '“' | '‘' => return syntax("curly quotes are not read: make them straight ones"),
            _ => {
                let ends = |c: char| c == ',' || c.is_whitespace() || CLOSERS.contains(&c);
                let length = rest.find(ends).unwrap_or(rest.len());
                (Some(Item::Word(&rest[..length])), length)
            }
        };
        is_source |= !matches!(first, ',' | 'x' | 'o' | 'X' | 'O');
        items.extend(item);
        (*rest, wants_item) = (&rest[length..], first == ',');
    }
}

fn expected<T>(wanted: &str, rest: &str) -> Result<T> {
    let place = if rest.is_empty() { "the end".to_owned() } else { quote(rest) };
    syntax(format!(r#"expected {wanted} at {place}: write an array like ["xo.",".x.","..."]"#))
}
