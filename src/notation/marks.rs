//! What is written for X, for O and for a free cell.

use std::str::FromStr;

use super::error::{Result, Setting, needs};
use super::{quote, text};
use crate::Player;

/// How one cell was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Mark(Player),
    /// `.` or one of its like.
    Free,
    /// Nothing to see: a space, or an empty field.
    Blank,
    /// A free cell, if this turns out to be the cell's own number.
    Number(usize),
}

impl Symbol {
    pub fn player(self) -> Option<Player> {
        if let Self::Mark(player) = self { Some(player) } else { None }
    }
}

const MEANINGS: [Symbol; 3] = [Symbol::Mark(Player::X), Symbol::Mark(Player::O), Symbol::Free];

/// What some text writes for X, for O and for a free cell.
///
/// The default is `x`, `o`, and any of `.`, `·`, `-`, `_`, `b`, `e` and a space. Other marks take
/// the place of all these. Case makes no difference, nor how a number is spelt: `1.0` is `1`.
/// They parse from a list such as `1,-1,0`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(Option<[String; 3]>);

/// Some marks cannot tell X, O and a free cell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write three different marks, for X, O and a free cell, such as 1,-1,0")]
#[non_exhaustive]
pub struct MarksError;

impl Marks {
    /// Only `free` may be blank.
    pub fn new(x: &str, o: &str, free: &str) -> std::result::Result<Self, MarksError> {
        let [x, o, free] = [x, o, free].map(|mark| text::tidy(mark).trim().to_owned());
        let clash = is_same(&x, &o) || is_same(&x, &free) || is_same(&o, &free);
        if clash || x.is_empty() || o.is_empty() {
            return Err(MarksError);
        }
        Ok(Self(Some([x, o, free])))
    }

    pub(super) fn are_usual(&self) -> bool {
        self.0.is_none()
    }

    /// Whether a space within a row can be a free cell. If not, it only parts the cells.
    pub(super) fn allow_spaces(&self) -> bool {
        self.0.as_ref().is_none_or(|[.., free]| free.is_empty())
    }

    /// Whether this is part of one of the user's own marks.
    pub(super) fn has(&self, part: &str) -> bool {
        self.0.iter().flatten().any(|mark| mark.contains(part))
    }

    /// The one cell in a field. Something else bounds it, so spaces and quotes mean nothing.
    pub(super) fn symbol(&self, field: &str) -> Option<Symbol> {
        let field = field.trim().trim_matches('"').trim();
        match &self.0 {
            _ if field.is_empty() => Some(Symbol::Blank),
            Some(marks) => {
                marks.iter().position(|mark| is_same(mark, field)).map(|at| MEANINGS[at])
            }
            None => field.parse().ok().and_then(usual),
        }
    }

    /// Like [`symbol`](Self::symbol), but a free cell may show its number.
    pub(super) fn read_field(&self, field: &str) -> Result<Symbol> {
        let number = || field.trim().parse().ok().filter(|_| self.are_usual()).map(Symbol::Number);
        self.symbol(field).or_else(number).map_or_else(|| self.not_a_cell(field), Ok)
    }

    /// The cells of some text that has nothing between them, or only spaces.
    pub(super) fn read_run(&self, run: &str) -> Result<Vec<Symbol>> {
        let mut cells = Vec::with_capacity(run.len());
        let mut rest = run;
        while let Some(first) = rest.chars().next() {
            let found = match &self.0 {
                Some(marks) if first != ' ' => first_mark(marks, rest),
                _ => usual(first).map(|symbol| (first.len_utf8(), symbol)),
            };
            let Some((length, symbol)) = found else { return self.not_a_cell(&first.to_string()) };
            cells.push(symbol);
            rest = &rest[length..];
        }
        Ok(cells)
    }

    /// Whether some letters together in the text are not cells.
    pub(super) fn has_words(&self, text: &str) -> bool {
        let is_word = |word: &str| {
            word.chars().count() > 1 && !self.has(word) && self.read_run(word).is_err()
        };
        text.split(|letter: char| !letter.is_alphabetic()).any(is_word)
    }

    pub(super) fn not_a_cell<T>(&self, text: &str) -> Result<T> {
        let (text, shown) = (text.trim(), quote(text.trim()));
        let advice = match &self.0 {
            Some([x, o, free]) => {
                format!("the marks are {}, {} and {}", quote(x), quote(o), quote(free))
            }
            None if text.parse::<f64>().is_ok() => {
                "numbers are never guessed, so say which stand for X, O and a free cell".into()
            }
            None => {
                "write x, o, or . for a free one, and / between rows; or give other marks".into()
            }
        };
        needs(Setting::Marks, format!("{shown} is not a cell: {advice}"))
    }
}

impl FromStr for Marks {
    type Err = MarksError;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        match text.split(',').collect::<Vec<_>>()[..] {
            [x, o, free] => Self::new(x, o, free),
            _ => Err(MarksError),
        }
    }
}

fn usual(character: char) -> Option<Symbol> {
    match character.to_ascii_lowercase() {
        'x' => Some(Symbol::Mark(Player::X)),
        'o' => Some(Symbol::Mark(Player::O)),
        '.' | '·' | '-' | '_' | 'b' | 'e' => Some(Symbol::Free),
        ' ' => Some(Symbol::Blank),
        _ => None,
    }
}

fn is_same(mark: &str, field: &str) -> bool {
    // Digits alone are compared as text, since `010` may be a whole row.
    let as_numbers = || match (mark.parse::<f64>(), field.parse::<f64>()) {
        (Ok(a), Ok(b)) => a == b && (mark.contains('.') || field.contains(['.', '+'])),
        _ => false,
    };
    mark.eq_ignore_ascii_case(field) || as_numbers()
}

/// The longest of `marks` that `text` starts with: its length and its meaning.
fn first_mark(marks: &[String; 3], text: &str) -> Option<(usize, Symbol)> {
    let starts = |mark: &str| {
        !mark.is_empty() && text.get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark))
    };
    let found = marks.iter().zip(MEANINGS).filter(|(mark, _)| starts(mark));
    found.map(|(mark, symbol)| (mark.len(), symbol)).max_by_key(|&(length, _)| length)
}
