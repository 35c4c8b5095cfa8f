//! A game that the engine has played against itself, and what each of its positions teaches.

use std::fmt;

use crate::Board;
use crate::engine::search::Choice;
use crate::engine::search::score;

/// How much of a position's label comes from the positions after it (the λ of TD learning).
const HINDSIGHT: f32 = 0.7;

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ply {
    pub played: usize,
    /// What the search chose. Moves of the opening and blocks of a four are not searched.
    pub choice: Option<Choice>,
}

/// As text, it is the board and then each ply: `15,15,5 112 98/97/-35`. A ply is the cell played
/// and, after a search, the cell chosen and its score.
#[derive(Debug, PartialEq)]
pub struct Game {
    pub board: Board,
    pub plies: Vec<Ply>,
}

impl Game {
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let board: Board = words.next()?.parse().ok()?;
        let cell = |text: &str| text.parse().ok().filter(|&cell| cell < board.cell_count());
        let ply = |word: &str| match word.split('/').collect::<Vec<_>>()[..] {
            [played] => Some(Ply { played: cell(played)?, choice: None }),
            [played, chosen, score] => {
                let choice = Choice { cell: cell(chosen)?, score: score.parse().ok()? };
                Some(Ply { played: cell(played)?, choice: Some(choice) })
            }
            _ => None,
        };
        Some(Self { board, plies: words.map(ply).collect::<Option<_>>()? })
    }

    /// The mover's chance before each ply that was searched. Each is blended with the next, as far
    /// as the game followed the search.
    pub fn chances(&self) -> Vec<Option<f32>> {
        let (mut chances, mut later) = (vec![None; self.plies.len()], None::<f32>);
        for (label, Ply { played, choice }) in chances.iter_mut().zip(&self.plies).rev() {
            later = later.map(|chance| 1.0 - chance);
            let Some(Choice { cell, score }) = *choice else { continue };
            let chance = match score::is_forced(score) {
                true => f32::from(score > 0),
                false => sigmoid(score as f32 / score::SCALE),
            };
            let next = later.filter(|_| cell == *played && !score::is_forced(score));
            *label = Some(next.map_or(chance, |next| chance + HINDSIGHT * (next - chance)));
            later = *label;
        }
        chances
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.board)?;
        self.plies.iter().try_for_each(|Ply { played, choice }| match choice {
            Some(Choice { cell, score }) => write!(f, " {played}/{cell}/{score}"),
            None => write!(f, " {played}"),
        })
    }
}

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
