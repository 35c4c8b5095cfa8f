//! The score of a run of rematches.

use noughts::{Outcome, Player};

/// Wins are counted by person, since the two swap marks after each game.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    /// In this game, the mark of whoever is listed first: the person, or else player 1.
    pub first_side: Player,
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Score {
    pub fn new(first_side: Player) -> Self {
        Self { first_side, wins: [0; 2], draws: 0 }
    }

    /// The score with this game's outcome, if it has one.
    pub fn counting(mut self, outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Won(side)) => self.wins[usize::from(side != self.first_side)] += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
        self
    }

    pub fn swapping_sides(self) -> Self {
        Self { first_side: self.first_side.other(), ..self }
    }
}
