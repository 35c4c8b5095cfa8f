//! Piskvork's `.psq` records, one after another.
//!
//! ```text
//! Piskvorky 20x20, 11:11, 0      The sign, and the board's width and height
//! 10,10,0                        Column and row from 1, and perhaps the time taken
//! 11,10,1530
//! pbrain-example.exe             Then the players' names, -1, and perhaps the result and the rule
//! ```

use crate::Record;
use crate::notation::context::Context;
use crate::notation::error::{Result, syntax};
use crate::notation::{quote, text};

const SIGN: &str = "piskvorky";
const OTHER_RULES: [&str; 3] = ["standard", "renju", "caro"];

pub fn has_sign(text: &str) -> bool {
    text.trim_start().get(..SIGN.len()).is_some_and(|start| start.eq_ignore_ascii_case(SIGN))
}

pub fn read(context: Context, text: &str) -> Result<Vec<Record>> {
    let is_written = |line: &&str| !(fields(line).all(str::is_empty) || line.starts_with('#'));
    let lines: Vec<&str> = text::lines(text).map(str::trim).filter(is_written).collect();
    super::each(lines.chunk_by(|_, next| !has_sign(next)).map(|lines| game(context, lines)))
}

fn game(context: Context, lines: &[&str]) -> Result<Record> {
    let (header, lines) = (lines[0], &lines[1..]);
    let size = fields(&header[SIGN.len()..]).find(|field| !field.is_empty()).unwrap_or_default();
    let Some(size) = pair(size.split(['x', 'X'])) else {
        return syntax(format!("{} has no size, such as Piskvorky 20x20", quote(header)));
    };
    let (moves, rest) =
        lines.split_at(lines.iter().take_while(|it| pair(fields(it)).is_some()).count());
    // Whatever else has two numbers was meant as a move, but for a result after the -1.
    let numbers = |line: &str| fields(line).filter(|it| it.parse::<i64>().is_ok()).count();
    let ending = rest.iter().position(|line| fields(line).next() == Some("-1"));
    let most = |at: usize| if ending.is_some_and(|ending| at > ending) { 2 } else { 1 };
    if let Some((_, line)) = rest.iter().enumerate().find(|&(at, line)| numbers(line) > most(at)) {
        let number = moves.len() + 1;
        return syntax(format!("the moves stop before move {number}, yet {} follows", quote(line)));
    }
    let is_rule = |word: &&str| OTHER_RULES.iter().any(|rule| rule.eq_ignore_ascii_case(word));
    let rule = rest.iter().flat_map(|line| fields(line)).find(is_rule);
    let board = super::gomoku_board(context, size, rule)?;
    let mut record = super::start(context, board, moves.len());
    for (column, row) in moves.iter().filter_map(|line| pair(fields(line))) {
        let cell = board.cell(row.wrapping_sub(1), column.wrapping_sub(1));
        super::play(&mut record, &format!("{column},{row}"), cell)?;
    }
    Ok(record)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t', ' ']).filter(|field| !field.is_empty())
}

/// The first two fields, if they are numbers.
fn pair<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<(usize, usize)> {
    fields.next()?.parse().ok().zip(fields.next()?.parse().ok())
}
