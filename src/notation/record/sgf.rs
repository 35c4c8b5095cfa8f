//! SGF records of gomoku: `(;FF[4]GM[4]SZ[15];B[hh];W[ig])`. Black is X, and White is O.
//!
//! The sign is `(;`. Of a game's variations only the first is read, which is the game as played.

use crate::notation::context::Context;
use crate::notation::error::{Result, syntax};
use crate::notation::facts::Facts;
use crate::notation::quote;
use crate::{Board, Cell, Player, Record};

/// A property's name, and one of its values.
type Property<'a> = (&'a str, &'a str);

pub fn has_sign(text: &str) -> bool {
    // The rest of the sign may be on the next line.
    let rest = text.trim_start().strip_prefix('(').map(str::trim_start);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(';'))
}

pub fn read(context: Context, text: &str) -> Result<Vec<Record>> {
    let mut rest = text.trim();
    super::each(std::iter::from_fn(|| {
        (!rest.is_empty()).then(|| game(context, &main_variation(&mut rest)?))
    }))
}

/// Takes one game off the text. Its first variation is all that comes before its first `)`.
///
/// SGF libraries build every variation and list every point of a range, at no bound on memory.
fn main_variation<'a>(rest: &mut &'a str) -> Result<Vec<Property<'a>>> {
    let (mut properties, mut name, mut depth, mut is_main) = (Vec::new(), "", 0, true);
    loop {
        let mut length = 1;
        match rest.bytes().next() {
            Some(b'(') => depth += 1,
            Some(b')') if depth > 0 => (depth, is_main) = (depth - 1, false),
            Some(b';') if depth > 0 => name = "",
            Some(b'A'..=b'Z') if depth > 0 => {
                length = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
                name = &rest[..length];
            }
            Some(b'[') if !name.is_empty() => {
                let mut is_escaped = false;
                let ends = |character| {
                    let was_escaped = is_escaped;
                    is_escaped = character == '\\' && !was_escaped;
                    character == ']' && !was_escaped
                };
                let Some(end) = rest.find(ends) else { return syntax("the SGF has no last ]") };
                properties.extend(is_main.then_some((name, rest[1..end].trim())));
                length = end + 1;
            }
            Some(_) => return syntax(format!("the SGF is faulty at {}", quote(rest))),
            None => return syntax("the SGF is faulty: it has no last )"),
        }
        *rest = rest[length..].trim_start();
        if depth == 0 {
            return Ok(properties);
        }
    }
}

fn game(context: Context, properties: &[Property]) -> Result<Record> {
    let value = |wanted| properties.iter().find(|(name, _)| *name == wanted).map(|it| it.1);
    // Renju editors write other games' numbers.
    let other_game = value("GM").filter(|&game| game != "4").map(|game| format!("GM[{game}]"));
    let is_free = |rule: &str| matches!(rule, "" | "0") || rule.to_lowercase().contains("free");
    let other_rule = value("RU").filter(|rule| !is_free(rule)).map(|rule| format!("RU[{rule}]"));
    let size = size(value("SZ").unwrap_or(if value("GM") == Some("1") { "19" } else { "15" }))?;
    let board = super::gomoku_board(context, size, other_game.or(other_rule).as_deref())?;

    let first_move = properties.iter().position(|(name, _)| side(name).is_some());
    let (set_up, moves) = properties.split_at(first_move.unwrap_or(properties.len()));
    let (marks, mut start) = (stones(board, set_up)?, context);
    let to_move = moves.first().map(|it| it.0).or(value("PL")).and_then(side);
    start.facts.to_move = to_move.or(context.facts.to_move);
    let mut record = Record::new(start.position(board, |cell| marks[board.index_of(cell)])?);
    for &(name, point) in moves {
        let fault = match side(name) {
            None if set_up_stone(name).is_some() => "stones are set up in mid-game".to_owned(),
            None => continue,
            Some(_) if point.is_empty() => "there is no passing in this game".to_owned(),
            Some(player) if record.position().to_move() == Some(player.other()) => {
                format!("{name} moves out of turn")
            }
            Some(_) => {
                super::play(&mut record, &quote(point), cell(board, point))?;
                continue;
            }
        };
        return syntax(format!("move {}: {fault}", record.moves().len() + 1));
    }
    context.stating(Facts { to_move: Some(record.position().turn()), ..Facts::default() })?;
    Ok(record)
}

/// What each cell holds once the stones have been set up. `aa:cc` is a rectangle of them.
fn stones(board: Board, set_up: &[Property]) -> Result<Vec<Option<Player>>> {
    let mut marks = vec![None; board.cell_count()];
    for &(name, value) in set_up {
        let Some(mark) = set_up_stone(name) else { continue };
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let corners = cell(board, from).zip(cell(board, to));
        let Some((from, to)) = corners.filter(|(a, b)| a <= b && a.column() <= b.column()) else {
            return syntax(format!("the stone at {} is off the board", quote(value)));
        };
        for row in marks.chunks_mut(board.width()).take(to.row() + 1).skip(from.row()) {
            row[from.column()..=to.column()].fill(mark);
        }
    }
    Ok(marks)
}

fn side(name: &str) -> Option<Player> {
    match name {
        "B" => Some(Player::X),
        "W" => Some(Player::O),
        _ => None,
    }
}

/// What a property puts in its cells, if it sets them up: `AB`, `AW`, or `AE` to empty them.
fn set_up_stone(name: &str) -> Option<Option<Player>> {
    ["AB", "AW", "AE"].contains(&name).then(|| side(&name[1..]))
}

fn size(text: &str) -> Result<(usize, usize)> {
    let (width, height) = text.split_once(':').unwrap_or((text, text));
    let size = width.parse().ok().zip(height.parse().ok());
    size.map_or_else(|| syntax(format!("SZ is {}, which is not a size", quote(text))), Ok)
}

/// The column and then the row, each from `a` to `z` and then from `A` to `Z`.
fn cell(board: Board, point: &str) -> Option<Cell> {
    let place = |letter| ('a'..='z').chain('A'..='Z').position(|other| other == letter);
    match point.chars().collect::<Vec<_>>()[..] {
        [column, row] => board.cell(place(row)?, place(column)?),
        _ => None,
    }
}
