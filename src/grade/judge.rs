//! Judging one legal move.

use std::time::Duration;

use super::{Mistake, Notation};
use crate::dataset::Sampler;
use crate::solver::{Budget, Solver, Unsolved};
use crate::{Cell, Outcome, Position};

pub(super) enum Ruling {
    /// The move keeps the result, however slowly.
    Sound,
    Mistake(Mistake),
}

pub(super) struct Judge {
    solver: Solver,
    time_each: Duration,
    pub notation: Notation,
}

impl Judge {
    pub fn new(time_each: Duration, notation: Notation) -> Self {
        Self { solver: Solver::new(), time_each, notation }
    }

    pub fn rule(
        &mut self,
        position: &Position,
        played: Cell,
        budget: &Budget,
    ) -> Result<Ruling, Unsolved> {
        let next = &position.play(played).expect("the move is legal");
        let (budget, lost) = (budget.within(self.time_each), Outcome::Won(next.turn()));
        let solution = self.solver.solve(position, &budget)?;
        let before = solution.outcome;
        if before == lost || solution.best == Some(played) {
            return Ok(Ruling::Sound);
        }
        let after = self.solver.outcome(next, &budget)?;
        if after == before {
            return Ok(Ruling::Sound);
        }
        // Distances only make the example clearer, so they are not worth a long search.
        let glance = Sampler::look(position.board(), &budget);
        let [missed, allowed] =
            [position, next].map(|it| self.solver.solve_with_distance(it, &glance).ok());
        let plies = [missed.and_then(|it| it.plies), allowed.and_then(|it| Some(it.plies? + 1))];
        Ok(Ruling::Mistake(Mistake {
            position: position.clone(),
            played,
            best: missed.unwrap_or(solution).best.expect("the game is not over"),
            before,
            after,
            notation: self.notation,
            horizon: plies.into_iter().flatten().min().unwrap_or(usize::MAX),
        }))
    }
}
