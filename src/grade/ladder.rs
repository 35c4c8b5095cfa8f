//! Whole games against the levels, from the lowest up.

use std::time::Duration;

use fastrand::Rng;

use super::Match;
use super::interview::Interview;
use crate::opponent::{Level, Opponent};
use crate::solver::Budget;
use crate::{Board, Outcome, Player, Position};

pub(super) struct Ladder<'a> {
    pub board: Board,
    /// The agent's, which it takes in turn.
    pub sides: &'a [Player],
    pub games: usize,
    /// For each of the top level's moves.
    pub think: Duration,
    pub budget: &'a Budget,
}

impl Ladder<'_> {
    /// Plays each level until one is too strong. A match that is broken off is left out.
    pub fn climb<E>(&self, interview: &mut Interview<'_, E>, seed: u64) -> Result<Vec<Match>, E> {
        let (mut matches, mut seeds) = (Vec::new(), Rng::with_seed(seed));
        for level in Level::ALL {
            let mut score = Match { level, won: 0, drawn: 0, lost: 0 };
            for &side in self.sides.iter().cycle().take(self.games) {
                if interview.is_broken_off() {
                    return Ok(matches);
                }
                match self.game(interview, side, Opponent::new(level, seeds.u64(..)))? {
                    Outcome::Won(winner) if winner == side => score.won += 1,
                    Outcome::Won(_) => score.lost += 1,
                    Outcome::Draw => score.drawn += 1,
                }
            }
            matches.push(score);
            if !score.is_held() {
                break;
            }
        }
        Ok(matches)
    }

    /// An agent that fails to move loses.
    fn game<E>(
        &self,
        interview: &mut Interview<'_, E>,
        side: Player,
        mut computer: Opponent,
    ) -> Result<Outcome, E> {
        let mut position = Position::new(self.board);
        while let Some(mover) = position.to_move().filter(|_| !position.is_dead_draw()) {
            let cell = match mover == side {
                true => interview.move_in_a_game(&position)?,
                false => computer.choose(&position, &self.budget.within(self.think)),
            };
            let Some(cell) = cell else { return Ok(Outcome::Won(mover.other())) };
            position = position.play(cell).expect("the move is legal");
        }
        Ok(position.outcome().unwrap_or(Outcome::Draw))
    }
}
