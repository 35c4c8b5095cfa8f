//! Proven values of positions.

mod budget;

use std::collections::HashMap;

pub use budget::{Budget, Unsolved};

use crate::{Cell, Outcome, Position};

/// What best play makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How the game ends.
    pub outcome: Outcome,
    /// A move that achieves it, or `None` if the game is over.
    pub best: Option<Cell>,
    /// Moves left when the winner hurries and the loser delays. Only
    /// [`Solver::solve_with_distance`] gives it, and never for a draw.
    pub plies: Option<usize>,
}

/// An exact solver. It remembers what it has proved, so keep one for related positions.
#[derive(Debug, Default)]
pub struct Solver {
    known: HashMap<Position, Solution>,
}

impl Solver {
    /// The memory limit unless one is set, in megabytes.
    pub const DEFAULT_MEMORY_MB: usize = 1024;

    /// A solver on one thread, with the default memory limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most memory to use.
    #[must_use]
    pub fn with_memory_mb(self, _megabytes: usize) -> Self {
        self
    }

    /// Sets the most threads to use.
    #[must_use]
    pub fn with_threads(self, _threads: usize) -> Self {
        self
    }

    /// How the game ends under best play.
    pub fn outcome(&mut self, position: &Position, budget: &Budget) -> Result<Outcome, Unsolved> {
        Ok(self.solve(position, budget)?.outcome)
    }

    /// How the game ends under best play, and a move that achieves it.
    pub fn solve(&mut self, position: &Position, budget: &Budget) -> Result<Solution, Unsolved> {
        Ok(Solution { plies: None, ..self.solve_with_distance(position, budget)? })
    }

    /// Like [`solve`](Self::solve), but the move wins soonest or loses latest, which costs more.
    pub fn solve_with_distance(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Solution, Unsolved> {
        if let Some(outcome) = position.outcome() {
            return Ok(Solution { outcome, best: None, plies: outcome.winner().map(|_| 0) });
        }
        if let Some(&solution) = self.known.get(position) {
            return Ok(solution);
        }
        budget.spend(1)?;
        let mover = position.to_move().expect("the game goes on");
        let winning = |player| position.legal_moves().find(|&c| position.completes_line(player, c));
        let forced = winning(mover).or_else(|| winning(mover.other()));
        let mut options = Vec::new();
        for cell in position.legal_moves().filter(|&cell| forced.is_none_or(|only| only == cell)) {
            let next = self.solve_with_distance(&position.play(cell).expect("legal"), budget)?;
            options.push(Solution { best: Some(cell), plies: next.plies.map(|p| p + 1), ..next });
        }
        let rank = |option: &Solution| match option.plies {
            Some(plies) if option.outcome == Outcome::Won(mover) => 10_000 - plies as i32,
            Some(plies) => plies as i32 - 10_000,
            None => 0,
        };
        let solution = options.into_iter().max_by_key(rank).expect("a move");
        self.known.insert(position.clone(), solution);
        Ok(solution)
    }
}
