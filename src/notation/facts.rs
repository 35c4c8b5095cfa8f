//! What may be stated beside a board, and the one table of names for JSON, headers and captions.

use std::fmt::Display;

use super::error::{Result, syntax};
use super::marks::Symbol;
use super::{BoardSpec, Marks, quote};
use crate::Player;

/// What holds a whole board or game, the likeliest first.
pub const BOARD_NAMES: [&str; 5] = ["position", "board", "state", "moves", "game"];

const K: &str = "k inarow ninarow winlength towin connect";
const SIZE: &str = "size boardsize";
const WIDTH: &str = "width boardwidth columns cols";
const HEIGHT: &str = "height boardheight rows";
const TURN: &str = "tomove toplay sidetomove playertomove whoseturn";
/// These may also hold a person's name, or the number of a move.
const TURN_OR_LABEL: &str = "turn next player side mover nextplayer nextturn currentplayer \
                             currentturn activeplayer playerturn xisnext";

/// A name in the table's spelling, so that `To move`, `to_move` and `toMove` are one.
pub fn key(name: &str) -> String {
    name.to_ascii_lowercase().replace([' ', '_', '-', '.', '"'], "")
}

/// Whether a value under this [`key`] may state something.
pub fn is_statement(key: &str) -> bool {
    [K, SIZE, WIDTH, HEIGHT, TURN, TURN_OR_LABEL, "board"].iter().any(|names| is_among(names, key))
}

fn is_among(names: &str, key: &str) -> bool {
    names.split(' ').any(|name| name == key)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub width: Option<usize>,
    pub height: Option<usize>,
    pub k: Option<usize>,
    pub to_move: Option<Player>,
    /// Whether something may have said whose turn it is, but not so that it can be understood.
    pub is_turn_unclear: bool,
}

impl Facts {
    pub fn of(spec: BoardSpec) -> Self {
        let (width, height) = spec.size.unzip();
        Self { width, height, k: spec.k, ..Self::default() }
    }

    /// What a value under this [`key`] states. A label states nothing.
    pub fn named(marks: &Marks, key: &str, value: &str) -> Result<Self> {
        let (mut facts, value) = (Self::default(), value.trim());
        // A spreadsheet may have made `3.0` of it.
        let number = value.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
        let count =
            || number.map_or_else(|| is_not(key, value, "a whole number"), |it| Ok(it as usize));
        if value.is_empty() {
            return Ok(facts);
        } else if is_among(K, key) {
            facts.k = Some(count()?);
        } else if is_among(WIDTH, key) {
            facts.width = Some(count()?);
        } else if is_among(HEIGHT, key) {
            facts.height = Some(count()?);
        } else if is_among(SIZE, key) {
            facts = value.parse().map(Self::of).or_else(|_| is_not(key, value, "a size"))?;
        } else if key == "board" && number.is_none() {
            // Beside a position, this may be its size or a label.
            facts = value.parse().map(Self::of).unwrap_or_default();
        } else if is_among(TURN, key) || is_among(TURN_OR_LABEL, key) {
            facts.to_move = side(marks, value);
            // Programs call the sides 0 and 1, 1 and 2, 1 and -1, or true and false.
            let may_be_side = number.is_some_and(|number| number <= 2.0)
                || value.to_ascii_lowercase().parse::<bool>().is_ok();
            facts.is_turn_unclear = facts.to_move.is_none() && (may_be_side || is_among(TURN, key));
        }
        Ok(facts)
    }

    /// These facts and some more, which must agree with them.
    pub fn and(self, more: Self) -> Result<Self> {
        Ok(Self {
            width: agree("the width", self.width, more.width)?,
            height: agree("the height", self.height, more.height)?,
            k: agree("k", self.k, more.k)?,
            to_move: agree("the side to move", self.to_move, more.to_move)?,
            is_turn_unclear: self.is_turn_unclear || more.is_turn_unclear,
        })
    }
}

/// The side that a word names. Black is X, as in SGF.
pub fn side(marks: &Marks, word: &str) -> Option<Player> {
    let by_name = || match key(word).trim_start_matches("player") {
        "x" | "black" | "cross" | "crosses" => Some(Player::X),
        "o" | "white" | "nought" | "noughts" => Some(Player::O),
        _ => None,
    };
    marks.symbol(word).and_then(Symbol::player).or_else(by_name)
}

fn is_not<T>(key: &str, value: &str, wanted: &str) -> Result<T> {
    syntax(format!("{key} is {}, which is not {wanted}", quote(value)))
}

fn agree<T: PartialEq + Display>(
    what: &str,
    given: Option<T>,
    new: Option<T>,
) -> Result<Option<T>> {
    match (given, new) {
        (Some(given), Some(new)) if given != new => {
            syntax(format!("{what} is {new} here, but was given as {given}"))
        }
        (given, new) => Ok(given.or(new)),
    }
}
