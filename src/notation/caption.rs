//! Words beside a board: `O to move, 4 in a row`, `Turn: O`, `k=3`, `15x15`.

use super::context::Context;
use super::error::{Result, Setting, needs, syntax};
use super::facts::{self, Facts};
use super::position::{array, drawing, rows};
use super::record::moves;
use super::{Marks, quote};

pub const NO_HEADER: &str = "with no header that names the board, a line is a board and at most one label after it, which is not a cell: say which columns hold the board";
/// Words that add nothing to a statement.
const FILLERS: [&str; 9] = ["it", "is", "it's", "now", "and", "player", "board", "position", ":"];
const NUMBERS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// Whether the line is words, and not a position or a part of one, however faulty.
pub fn has_sign(marks: &Marks, line: &str) -> bool {
    let first_field = line.split(rows::SEPARATORS).next().unwrap_or(line);
    let has_words = marks.has_words(line) || scan(marks, line).is_ok_and(|(_, is_all)| is_all);
    has_words
        && marks.read_run(first_field.trim_matches('"')).is_err()
        && !line.split(' ').next().is_some_and(|first| rows::has_sign(marks, first))
        && !(array::has_sign(line) || moves::has_names(marks, line))
        && !drawing::is_part(marks, line)
}

/// Whether the line shows that `noughts` wrote it, and so the words round it too.
pub fn is_ours(line: &str) -> bool {
    let size = line.split_once(", ").filter(|(_, rest)| rest.contains(" in a row."));
    size.is_some_and(|(size, _)| size.parse::<crate::Board>().is_ok())
        || ["The game is over: ", "The agent "].iter().any(|start| line.starts_with(start))
        || [". With best play ", ". The result is unknown."].iter().any(|it| line.contains(it))
}

/// What a line states. Unless it `may_say_more`, as a title may, every word must be understood.
pub fn read(marks: &Marks, line: &str, may_say_more: bool) -> Result<Facts> {
    match scan(marks, line)? {
        (facts, is_all) if is_all || may_say_more => Ok(facts),
        _ if line.split(rows::SEPARATORS).count() > 2 => needs(Setting::Columns, NO_HEADER),
        _ => syntax(format!(
            "{} is not a position, and does not just state the turn, k or the size. Start a \
             comment with #. In a header, name the board's column \"position\"",
            quote(line.trim())
        )),
    }
}

/// Parts a board from what follows it on its line: `k=3 to_move=o`, or a sentence after rows.
pub fn split_off<'a, 't>(
    mut context: Context<'a>,
    mut line: &'t str,
) -> Result<(Context<'a>, &'t str)> {
    let marks = context.marks;
    if let Some((board, words)) = line.split_once(' ')
        && rows::has_sign(marks, board)
        && !board.contains(rows::SEPARATORS)
        && marks.has_words(words)
    {
        return Ok((context.stating(read(marks, words, is_ours(words.trim()))?)?, board));
    }
    while let Some((board, tag)) = line.trim_end().rsplit_once(' ')
        && tag.split_once('=').is_some_and(|(name, _)| facts::is_statement(&facts::key(name)))
    {
        (context, line) = (context.stating(read(marks, tag, false)?)?, board);
    }
    Ok((context, line))
}

/// What the statements in a line say, and whether it has some and no other words.
fn scan(marks: &Marks, line: &str) -> Result<(Facts, bool)> {
    let line = line.to_lowercase().replace([':', '='], " : ").replace('’', "'");
    let line = line.replace("-in-a-row", " in a row").replace("to move :", "to_move :");
    let words = line.split(|c: char| c.is_whitespace() || ",;.!()\"".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let (mut facts, mut rest, mut is_all) = (Facts::default(), &words[..], !words.is_empty());
    let is_side = |word: &str| facts::side(marks, word.trim_end_matches("'s")).is_some();
    let turn = |word: &str| Facts::named(marks, "tomove", word.trim_end_matches("'s"));
    let count = |word: &str| word.parse().ok().or(NUMBERS.iter().position(|&name| name == word));
    while let [first, ..] = *rest {
        let (stated, length) = match *rest {
            [side, "to", "move" | "play", ..] if is_side(side) => (turn(side)?, 3),
            [side, "turn" | "move", ..] if side.ends_with("'s") && is_side(side) => {
                (turn(side)?, 2)
            }
            [side, "to_move", ..] if is_side(side) => (turn(side)?, 2),
            [k, "in", "a", "row", ..] if count(k).is_some() => {
                (Facts { k: count(k), ..Facts::default() }, 4)
            }
            [name, ":", value, ..] if facts::is_statement(&facts::key(name)) => {
                let stated = Facts::named(marks, &facts::key(name), value)?;
                is_all &= stated != Facts::default();
                (stated, 3)
            }
            ["game", number, ..] if count(number).is_some() => (Facts::default(), 2),
            _ => {
                let size = first.parse().ok().filter(|_| first.contains(['x', '×']));
                is_all &= size.is_some() || FILLERS.contains(&first);
                (size.map(Facts::of).unwrap_or_default(), 1)
            }
        };
        (facts, rest) = (facts.and(stated)?, &rest[length..]);
    }
    Ok((facts, is_all))
}
