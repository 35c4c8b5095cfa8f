//! Choosing a move at a level of play.

use std::fmt;

use crate::solver::{Budget, Solver};
use crate::{Cell, Position};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win, and otherwise plays loosely.
    Easy,
    /// Also blocks, and looks a little ahead.
    Medium,
    /// Perfect wherever the solver finishes in time, and strong elsewhere.
    Hard,
}

impl Level {
    /// The level that prints as `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Easy, Self::Medium, Self::Hard].into_iter().find(|level| level.to_string() == name)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

/// A computer player.
#[derive(Debug)]
pub struct Opponent {
    level: Level,
    seed: u64,
    solver: Solver,
}

impl Opponent {
    /// A player whose choice depends only on the level, the seed and the position, wherever the
    /// budget does not cut a search short.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, solver: Solver::new() }
    }

    /// The move to play, or `None` if the game is over. A spent budget still gets a sound move.
    pub fn choose(&mut self, position: &Position, budget: &Budget) -> Option<Cell> {
        let mover = position.to_move()?;
        if self.level == Level::Hard
            && position.board().cell_count() <= 16
            && let Ok(solution) = self.solver.solve_with_distance(position, budget)
        {
            return solution.best;
        }
        let winning = |player| position.legal_moves().find(|&c| position.completes_line(player, c));
        let moves: Vec<Cell> = position.legal_moves().collect();
        winning(mover)
            .or_else(|| winning(mover.other()).filter(|_| self.level != Level::Easy))
            .or_else(|| fastrand::Rng::with_seed(self.seed ^ position.ply() as u64).choice(moves))
    }
}
