//! Finding puzzles: positions of plausible games that are won in a given number of moves.

use super::Label;
use super::sampler::{Sampler, is_forced};
use crate::analysis::InTime;
use crate::solver::{Budget, Solver, Unsolved};
use crate::{Outcome, Position};

/// Each puzzle is the best of this many, unless one has a single solution.
const CANDIDATES: usize = 4;
/// Where a win is longer than this, it is cheaper to ask first whether there is any.
const SHORT_WIN: usize = 4;

/// These are in nodes, to be divided by the board's cells: for asking that; for any other question,
/// which is less than a page allows; and for a search that finds nothing.
const NODES_FOR_A_GLANCE: u64 = 1 << 16;
const NODES_FOR_A_QUESTION: u64 = 1 << 25;
const NODES_IN_VAIN: u64 = 1 << 31;

pub struct Finder {
    solver: Solver,
    moves: usize,
}

impl Finder {
    /// Of wins in exactly this many `moves` of the winner's.
    pub fn new(moves: usize) -> Self {
        Self { solver: Solver::new(), moves }
    }

    pub fn draw(&mut self, sampler: &mut Sampler, budget: &Budget) -> Option<(Position, Label)> {
        let rank =
            |(position, label): &(Position, Label)| (is_forced(position), label.best_moves.len());
        let mut found = Vec::new();
        while found.len() < CANDIDATES && found.last().map(rank) != Some((false, 1)) {
            let budget = &budget.within_nodes(NODES_IN_VAIN / sampler.board().cell_count() as u64);
            let mut label = |position: Position| {
                let label = self.label(&position, budget).ok()??;
                Some((position, label))
            };
            let Some(puzzle) =
                sampler.search(budget, |game, _| game.into_iter().rev().find_map(&mut label))
            else {
                break;
            };
            found.push(puzzle);
        }
        found.into_iter().min_by_key(rank).inspect(|(position, _)| sampler.use_up(position))
    }

    /// The label of a position that is such a win. Its best moves are the solutions.
    pub fn label(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Label>, Unsolved> {
        let (cells, outcome) =
            (position.board().cell_count() as u64, Outcome::Won(position.turn()));
        if self.moves > SHORT_WIN && self.solver.is_wide_open(position) {
            let glance = budget.within_nodes(NODES_FOR_A_GLANCE / cells);
            if self.solver.outcome(position, &glance)? != outcome {
                return Ok(None);
            }
        }
        let nodes_each = NODES_FOR_A_QUESTION / cells;
        let mut in_time = InTime { solver: &mut self.solver, budget, nodes_each };
        if in_time.fewest_moves(position, self.moves)? != Some(self.moves) {
            return Ok(None);
        }
        let best_moves = in_time.solutions(position, self.moves)?;
        Ok(Some(Label { outcome, plies: Some(2 * self.moves - 1), best_moves }))
    }
}
