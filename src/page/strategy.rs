//! Choosing among the best replies so that a page needs few boards.
//!
//! Each position counts the moves in the plan that lead to it, so the plan's size is known after
//! every change. A greedy plan comes first, and then annealing tries other replies one at a time.

use std::collections::HashMap;

use super::Side;
use super::best_replies::best_replies;
use super::graph::Stop;
use crate::solver::{Budget, Solver};
use crate::{Cell, Position};

/// Annealing's effort for each position in the greedy plan, and in all. It is counted in steps
/// and not in time, so that every machine makes the same plan.
const STEPS_EACH: usize = 3_000;
const MOST_STEPS: usize = 4_000_000;
/// What it counts for to meet a position for the first time.
const STEPS_TO_MEET: usize = 10;
/// The proofs are many and small, and the plan needs room too.
const SOLVER_MEMORY_MB: usize = 64;

/// The computer's reply in each position where the plan has it move.
pub fn plan(
    start: &Position,
    first: Side,
    limit: usize,
    budget: &Budget,
) -> Result<HashMap<Position, Cell>, Stop> {
    let mut plan = Plan {
        spots: Vec::new(),
        numbers: HashMap::new(),
        size: 0,
        steps: 0,
        solver: Solver::new().with_memory_mb(SOLVER_MEMORY_MB),
        budget,
        // A board is up to two positions, and annealing has yet to remove some.
        most_size: limit.saturating_mul(2) + 1_000,
    };
    let root = plan.number(start.clone(), first);
    plan.enter(root, Choose::Afresh)?;
    plan.most_size = usize::MAX;
    plan.anneal()?;
    let answered = |spot: &Spot| spot.users > 0 && spot.mover == Side::Computer;
    let reply = |spot: Spot| Some((spot.position, spot.moves?.get(spot.choice)?.0));
    Ok(plan.spots.into_iter().filter(answered).filter_map(reply).collect())
}

/// A position that the plan uses or might use.
struct Spot {
    position: Position,
    mover: Side,
    /// All the visitor's moves or the computer's best, and where each leads. Found when needed.
    moves: Option<Vec<(Cell, usize)>>,
    /// Which of `moves` the computer plays.
    choice: usize,
    /// How many moves in the plan lead here.
    users: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Choose {
    Afresh,
    AsBefore,
}

struct Plan<'a> {
    spots: Vec<Spot>,
    numbers: HashMap<Position, usize>,
    /// How many spots have users.
    size: usize,
    most_size: usize,
    steps: usize,
    solver: Solver,
    budget: &'a Budget,
}

impl Plan<'_> {
    fn number(&mut self, position: Position, mover: Side) -> usize {
        *self.numbers.entry(position).or_insert_with_key(|position| {
            let position = position.clone();
            self.spots.push(Spot { position, mover, moves: None, choice: 0, users: 0 });
            self.spots.len() - 1
        })
    }

    fn moves(&self, spot: usize) -> &[(Cell, usize)] {
        self.spots[spot].moves.as_deref().unwrap_or_default()
    }

    /// Which of a spot's moves are in the plan when the spot is.
    fn followed(&self, spot: usize) -> std::ops::Range<usize> {
        let (choice, count) = (self.spots[spot].choice, self.moves(spot).len());
        match self.spots[spot].mover {
            Side::Visitor => 0..count,
            Side::Computer => choice..count.min(choice + 1),
        }
    }

    fn find_moves(&mut self, spot: usize) -> Result<(), Stop> {
        let Spot { position, mover, moves: None, .. } = &self.spots[spot] else { return Ok(()) };
        let (found, next) = match mover {
            Side::Visitor => (position.children().collect(), Side::Computer),
            Side::Computer => {
                let mut replies = best_replies(&mut self.solver, position, self.budget)
                    .map_err(Stop::Unproved)?;
                // After a threat, all but one of the visitor's moves end the game.
                replies.sort_by_cached_key(|(_, child)| !is_under_threat(child));
                (replies, Side::Visitor)
            }
        };
        self.steps += STEPS_TO_MEET * found.len();
        let moves = found.into_iter().map(|(cell, child)| (cell, self.number(child, next)));
        self.spots[spot].moves = Some(moves.collect());
        Ok(())
    }

    /// Adds a user to a spot. Its first brings what follows into the plan.
    fn enter(&mut self, spot: usize, choose: Choose) -> Result<(), Stop> {
        self.steps += 1;
        self.spots[spot].users += 1;
        if self.spots[spot].users > 1 {
            return Ok(());
        }
        self.size += 1;
        if self.size > self.most_size {
            return Err(Stop::Full);
        }
        self.find_moves(spot)?;
        if choose == Choose::Afresh
            && let Some(shared) = self.moves(spot).iter().position(|m| self.spots[m.1].users > 0)
        {
            self.spots[spot].choice = shared;
        }
        self.followed(spot).try_for_each(|index| self.enter(self.moves(spot)[index].1, choose))
    }

    /// Undoes [`enter`](Self::enter).
    fn leave(&mut self, spot: usize) {
        self.spots[spot].users -= 1;
        if self.spots[spot].users == 0 {
            self.size -= 1;
            self.followed(spot).for_each(|index| self.leave(self.moves(spot)[index].1));
        }
    }

    fn switch(&mut self, spot: usize, choice: usize, choose: Choose) -> Result<(), Stop> {
        let old = std::mem::replace(&mut self.spots[spot].choice, choice);
        self.enter(self.moves(spot)[choice].1, choose)?;
        self.leave(self.moves(spot)[old].1);
        Ok(())
    }

    fn anneal(&mut self) -> Result<(), Stop> {
        let effort = MOST_STEPS.min(STEPS_EACH * self.size);
        // Drawn as u32, since a usize would give other numbers on a 32-bit machine.
        let mut rng = fastrand::Rng::with_seed(0);
        let mut below = |bound: usize| rng.u32(..bound as u32) as usize;
        self.steps = 0;
        while self.steps < effort {
            self.steps += 1;
            let spot = below(self.spots.len());
            let Spot { users, mover, choice: old, .. } = self.spots[spot];
            let options = self.moves(spot).len();
            if users == 0 || mover == Side::Visitor || options < 2 {
                continue;
            }
            let before = self.size;
            self.switch(spot, (old + 1 + below(options - 1)) % options, Choose::Afresh)?;
            // Each position gained must win a toss whose odds fall to nothing by the end.
            let heat = effort.saturating_sub(self.steps);
            if !(before..self.size).all(|_| below(2 * effort) < heat) {
                self.switch(spot, old, Choose::AsBefore)?;
            }
        }
        Ok(())
    }
}

/// Whether the side to move must block or lose.
fn is_under_threat(position: &Position) -> bool {
    let Some(mover) = position.to_move() else { return false };
    position.winning_moves(mover.other()).next().is_some()
}
