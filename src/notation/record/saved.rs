//! Saved games, but for the lines about the computer, which are [`game`](crate::game)'s to read.
//!
//! The sign is the heading. [`Game::to_saved`](crate::game::Game::to_saved) shows the lines.

use super::key_lines::{KeyLines, MAX_BYTES, SavedGameError};
use crate::notation::context::Context;
use crate::notation::error::{self, syntax};
use crate::notation::facts::Facts;
use crate::notation::{Reader, quote};
use crate::{Board, Cell, Position, Record};

pub const HEADING: &str = "noughts saved game, version";
/// Version 2 adds the line `undone`, and games that O began. Version 3 adds levels by number.
pub const NEWEST: u64 = 3;
const PAST_THE_END: &str = "nothing may follow \"end\"";

type Result<T> = std::result::Result<T, SavedGameError>;

pub struct Saved<T> {
    pub record: Record,
    /// The moves that were taken back, in the order in which they had been played.
    pub undone: Vec<Cell>,
    pub computer: T,
}

pub fn has_sign(text: &str) -> bool {
    let mut words = text.split_whitespace();
    ["noughts", "saved"]
        .iter()
        .all(|word| words.next().is_some_and(|it| it.eq_ignore_ascii_case(word)))
}

pub fn read<T>(text: &str, computer: impl FnOnce(&mut KeyLines) -> Result<T>) -> Result<Saved<T>> {
    if text.len() > MAX_BYTES {
        return Err(SavedGameError::TooLarge);
    }
    let mut lines = KeyLines::new(text);
    read_heading(&mut lines)?;
    let mut record = Record::new(read_start(&mut lines)?);
    let computer = computer(&mut lines)?;
    lines.required("moves", |names| replay(&mut record, names))?;
    let mut longer = record.clone();
    lines.optional("undone", |names| replay(&mut longer, names))?;
    // Without this line, a file cut short would pass for an earlier moment of the game.
    lines.required("end", |rest| rest.is_empty().then_some(()).ok_or(PAST_THE_END))?;
    if lines.peek().is_some() {
        return Err(lines.damaged(PAST_THE_END));
    }
    Ok(Saved { undone: longer.moves()[record.moves().len()..].to_vec(), record, computer })
}

/// The game as it stands, whoever is playing it.
pub(in crate::notation) fn read_record(context: Context, text: &str) -> error::Result<Record> {
    let skip_computer = |lines: &mut KeyLines| {
        let skip = |key| lines.optional(key, |_| Ok::<_, &str>(())).map(drop);
        ["computer", "level", "seed", "think"].into_iter().try_for_each(skip)
    };
    let record = read(text, skip_computer).or_else(|cause| syntax(cause.to_string()))?.record;
    let (board, to_move) = (record.position().board(), Some(record.position().turn()));
    context.facts.and(Facts { to_move, ..Facts::of(board.into()) })?;
    Ok(record)
}

fn read_heading(lines: &mut KeyLines) -> Result<()> {
    let line = lines.number();
    let number = |text: &str| text.parse().map_err(|_| format!("{} is not a version", quote(text)));
    match lines.optional(HEADING, number)? {
        Some(1..=NEWEST) => Ok(()),
        Some(0) => Err(SavedGameError::Damaged { line, cause: "there is no version 0".into() }),
        Some(version) => Err(SavedGameError::Newer { line, version }),
        None => Err(lines.damaged(format!("a saved game starts with \"{HEADING}\""))),
    }
}

fn read_start(lines: &mut KeyLines) -> Result<Position> {
    let board = lines.required("board", str::parse::<Board>)?;
    let start = lines.optional("from", |text| Reader::new(board.into()).position(text))?;
    Ok(start.unwrap_or_else(|| Position::new(board)))
}

fn replay(record: &mut Record, names: &str) -> error::Result<()> {
    for name in names.split_whitespace() {
        let number = record.moves().len() + 1;
        let cell = name.parse().or_else(|cause| syntax(format!("move {number}: {cause}")))?;
        super::play(record, name, Some(cell))?;
    }
    Ok(())
}
