//! The strongest level: perfect where there is time for a proof, and strong where there is not.
//!
//! Among equally good moves it takes the first by rank, never the one that the solver happens to
//! name, since that depends on what the solver remembers.

use std::ops::ControlFlow;

use crate::engine::{Engine, Estimate};
use crate::solver::{Budget, Solution, Solver, Unsolved};
use crate::{Cell, Outcome, Player, Position};

/// The solver's share of the time before the engine has its turn.
const SOLVERS_SHARE: f32 = 0.6;

pub(super) struct Decision<'a> {
    pub solver: &'a mut Solver,
    pub engine: &'a mut Engine,
    pub position: &'a Position,
    pub me: Player,
    /// The legal moves, in order of how natural they are.
    pub ranked: &'a [Cell],
    pub tell: &'a mut dyn FnMut(&Estimate),
}

impl<'a> Decision<'a> {
    pub fn choose(&mut self, budget: &Budget) -> Option<Cell> {
        let first_look = self.solver.first_look(self.position, SOLVERS_SHARE, budget);
        if let Ok(proven) = self.solver.solve(self.position, &first_look) {
            return self.perfect(proven, budget).or_else(|| Some(self.strong(budget)));
        }
        let strong = self.strong(budget);
        let proven = self.solver.solve(self.position, budget).ok();
        proven.and_then(|proven| self.perfect(proven, budget)).or(Some(strong))
    }

    fn strong(&mut self, budget: &Budget) -> Cell {
        let mut told = None;
        let best = self.engine.estimate(self.position, self.ranked, 1, budget, |best| {
            (self.tell)(told.insert(best[0].clone()));
            ControlFlow::Continue(())
        });
        // A depth that was cut short may have found a better move.
        if told.as_ref() != best.first() {
            (self.tell)(&best[0]);
        }
        best[0].cell()
    }

    /// There is none if all moves lose and there is no time to learn which loses latest.
    fn perfect(&mut self, proven: Solution, budget: &Budget) -> Option<Cell> {
        match proven.outcome {
            Outcome::Draw => self.most_treacherous_draw(budget).or(proven.best),
            Outcome::Won(it) if it == self.me => self.on_the_best_line(budget).or(proven.best),
            Outcome::Won(_) => self.on_the_best_line(&budget.share(SOLVERS_SHARE)),
        }
    }

    /// Each move, best ranked first, and the position after it.
    fn options(&self) -> impl Iterator<Item = (Cell, Position)> + use<'a> {
        let position = self.position;
        self.ranked.iter().filter_map(|&cell| Some((cell, position.play(cell).ok()?)))
    }

    /// A move that wins soonest or loses latest.
    fn on_the_best_line(&mut self, budget: &Budget) -> Option<Cell> {
        let solution = self.solver.solve_with_distance(self.position, budget).ok()?;
        for (cell, next) in self.options() {
            match self.solver.is_as_good(solution, self.me, &next, budget) {
                Ok(true) => return Some(cell),
                Ok(false) => {}
                Err(_) => break,
            }
        }
        solution.best
    }

    /// Of the drawing moves that there is time to study, the one with the most losing replies.
    fn most_treacherous_draw(&mut self, budget: &Budget) -> Option<Cell> {
        let mut best = None;
        for (cell, next) in self.options() {
            let Ok(traps) = self.traps(&next, budget) else { break };
            if traps > best.map(|(traps, _)| traps) {
                best = traps.map(|traps| (traps, cell));
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// How many of the replies in `next` lose, or `None` if one of them wins.
    fn traps(&mut self, next: &Position, budget: &Budget) -> Result<Option<usize>, Unsolved> {
        if self.solver.can_win(next, self.me.other(), None, budget)? {
            return Ok(None);
        }
        let mut traps = 0;
        for (_, after) in next.children() {
            traps += usize::from(self.solver.can_win(&after, self.me, None, budget)?);
        }
        Ok(Some(traps))
    }
}
