//! Reading back the little that a search needs of a proof that it wrote. This checks nothing.

use std::io::{self, BufRead};

use super::writer::letter;
use crate::{Cell, Player};

#[derive(Default)]
pub struct Gist {
    pub first_line: String,
    /// The cell with which the strategy of the side to move begins, if it names one.
    pub first_move: Option<Cell>,
    pub rests_on_pieces: bool,
    /// Those that a piece ends with.
    pub tolerances: String,
}

pub fn gist(mut text: impl BufRead, mover: Player) -> io::Result<Gist> {
    let (mut gist, mut line) = (Gist::default(), String::new());
    text.read_line(&mut gist.first_line)?;
    gist.first_line.pop();
    while text.read_line(&mut line)? > 0 {
        let mut words = line.split_ascii_whitespace();
        match [words.next(), words.next()] {
            [Some("end"), tolerances] => gist.tolerances = tolerances.unwrap_or_default().into(),
            [_, Some("piece")] => gist.rests_on_pieces = true,
            [hero, answer] if hero == Some(letter(mover)) => {
                let name = if answer == Some("wins") { words.next() } else { answer };
                gist.first_move = name.and_then(|name| name.parse().ok());
            }
            _ => {}
        }
        line.clear();
    }
    Ok(gist)
}
