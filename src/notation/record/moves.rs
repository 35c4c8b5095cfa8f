//! A list of moves: `a1 b2 c3`, `a1,b2,c3`, `a1b2c3`, `1. a1 b2 2. c3`, `0 4 8` or `(0,0) (1,1)`.

use crate::notation::cell::{parse_digits, split_name};
use crate::notation::context::Context;
use crate::notation::error::{Result, Setting, needs, syntax};
use crate::notation::position::rows::SEPARATORS;
use crate::notation::{Lettering, Marks, ParseCellError, quote};
use crate::{Board, Record};

pub fn has_sign(context: Context, text: &str) -> bool {
    has_names(context.marks, text) || numbers(context, text).is_some()
}

/// Whether the text starts with a cell's name. No row of cells has a digit after a letter.
pub fn has_names(marks: &Marks, text: &str) -> bool {
    // Nine blanks or empty fields are a board, and a name after them is its label.
    let lead = text.split(char::is_alphanumeric).next().unwrap_or_default();
    text.contains(|character: char| character.is_ascii_digit())
        && !(lead.len() >= 9 && lead.contains(SEPARATORS))
        && !text.contains(['/', '|'])
        && words(text).find(|word| !is_move_number(word)).is_some_and(|first| {
            first.len() <= "bl64".len()
                && split_name(first).is_some()
                && marks.read_run(first).is_err()
        })
}

pub fn read(context: Context, text: &str) -> Result<Record> {
    let (facts, reader) = (context.facts, context.reader);
    let moves = match numbers(context, text) {
        // Only a numbering from 0 has a 0.
        Some(moves) if reader.numbering.is_some() || has_zero(text) => moves,
        Some(_) => return needs(Setting::Numbering, "these moves could count from 0 or from 1"),
        None => names(text)?,
    };
    let classic = Board::CLASSIC.width();
    let board =
        context.board_sized((facts.width.unwrap_or(classic), facts.height.unwrap_or(classic)))?;
    let parse = |lettering: Lettering, name| {
        lettering.parse_cell(reader.numbering.unwrap_or_default(), board, name)
    };
    let mut record = super::start(context, board, moves.len());
    for name in moves {
        let cell = match parse(reader.lettering, name) {
            Ok(cell) => Some(cell),
            Err(ParseCellError::OffBoard(_)) => None,
            Err(cause) => return syntax(format!("move {}: {cause}", record.moves().len() + 1)),
        };
        match super::play(&mut record, name, cell) {
            Err(cause) if cell.is_none() && facts.width.is_none() => {
                return needs(Setting::Board, format!("{cause}: give the board, such as 15,15,5"));
            }
            Err(cause) if cell.is_none() && parse(Lettering::SkipI, name).is_ok() => {
                return needs(Setting::Lettering, format!("{cause}, unless there is no column i"));
            }
            played => played?,
        }
    }
    Ok(record)
}

/// The moves of a text that is only numbers, or pairs of them. A board of numbers repeats its marks.
fn numbers<'t>(context: Context, text: &'t str) -> Option<Vec<&'t str>> {
    let is_allowed = |c: char| c.is_ascii_digit() || c.is_whitespace() || "(),".contains(c);
    if !context.marks.are_usual() || !text.chars().all(is_allowed) {
        return None;
    }
    let parts_moves =
        |c: char| if text.contains('(') { "()".contains(c) } else { c.is_whitespace() };
    let groups = text.split(parts_moves).map(|group| group.trim_matches([',', ' ', '\n']));
    let is_pair = |group: &str| group.matches(',').count() == 1;
    let moves = groups.flat_map(|group| group.split(move |c| c == ',' && !is_pair(group)));
    let moves: Vec<&str> = moves.map(str::trim).filter(|it| !it.is_empty()).take(5000).collect();
    let differ = moves.iter().enumerate().all(|(at, it)| !moves[..at].contains(it));
    let is_game = moves.len() > 1 && differ || context.reader.numbering.is_some();
    (is_game && !moves.is_empty()).then_some(moves)
}

fn has_zero(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).any(|number| parse_digits(number) == Some(0))
}

fn names(text: &str) -> Result<Vec<&str>> {
    let (numbers, names): (Vec<&str>, _) = words(text).partition(|word| is_move_number(word));
    // A game that starts at move 2 or skips one is only a part of a game.
    let is_wrong = |(word, wanted): &(&&str, u16)| word[..word.len() - 1].parse() != Ok(*wanted);
    if let Some((found, wanted)) = numbers.iter().zip(1..u16::MAX).find(is_wrong) {
        return syntax(format!("the move numbered {} should be {wanted}", quote(found)));
    }
    match names.iter().position(|name| split_name(name).is_none()) {
        Some(at) => syntax(format!("move {}: {} is not a cell", at + 1, quote(names[at]))),
        None => Ok(names),
    }
}

/// Splits at spaces and punctuation, after a move's number, and between names that touch.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| c.is_whitespace() || ",;\"[]".contains(c));
    // A dash between names parts them. Any other is a free cell, and so no part of a game.
    const DASHES: [char; 2] = ['-', '_'];
    let pieces = pieces
        .flat_map(|piece| piece.split(move |c| DASHES.contains(&c) && !piece.starts_with(DASHES)));
    pieces.flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let is_break =
                |pair: &[u8]| !pair[0].is_ascii_alphabetic() && pair[1].is_ascii_alphabetic();
            let end = rest.as_bytes().windows(2).position(is_break).map_or(rest.len(), |at| at + 1);
            let word;
            (word, rest) = rest.split_at(end);
            (!word.is_empty()).then_some(word)
        })
    })
}

fn is_move_number(word: &str) -> bool {
    word.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u16>().is_ok())
}
