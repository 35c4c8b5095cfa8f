//! Which positions to put to the agent.

use std::collections::HashSet;
use std::iter;

use fastrand::Rng;

use crate::dataset::Sampler;
use crate::opponent::{Level, Opponent};
use crate::solver::{Budget, Solver, Unsolved};
use crate::{Board, Outcome, Player, Position};

/// A board with more unfinished positions than this is sampled.
const MOST_POSITIONS: usize = 200_000;
/// A sample takes one in this many of the positions where no move is a mistake. They cannot show a
/// wrong move, but a lost position is just where an agent is apt to have no move at all.
const DULL_ODDS: u32 = 40;
/// Each may cost a new start of the agent, and its author is waiting.
const SECOND_CHANCES: usize = 3;

/// Every unfinished position, earlier plies first, unless there are too many.
pub(super) fn all(board: Board) -> Option<Vec<Position>> {
    // Where two plies alone make too many, counting them would take much memory.
    if board.k() > 1 && board.cell_count() * (board.cell_count() - 1) > MOST_POSITIONS {
        return None;
    }
    let (mut found, mut seen) = (vec![Position::new(board)], HashSet::new());
    let mut expanded = 0;
    while let Some(parent) = found.get(expanded).cloned() {
        let unfinished = parent.children().map(|(_, it)| it).filter(|it| it.outcome().is_none());
        found.extend(unfinished.filter(|child| seen.insert(child.clone())));
        if found.len() > MOST_POSITIONS {
            return None;
        }
        expanded += 1;
    }
    Some(found)
}

/// Solved positions from plausible games, most of them with a mistake to make. If those run out,
/// `all` follow in a random order.
pub(super) fn sample(
    board: Board,
    sides: &[Player],
    seed: u64,
    all: Option<Vec<Position>>,
    budget: &Budget,
) -> impl Iterator<Item = Position> {
    let mut chance = Rng::with_seed(seed);
    let mut rest = all.unwrap_or_default();
    chance.shuffle(&mut rest);
    let (mut sampler, mut solver) = (Sampler::new(board, chance.u64(..), false), Solver::new());
    let mut is_wanted = move |position: &Position| {
        let wanted = sides.contains(&position.turn())
            && (has_a_mistake(&mut solver, position, &Sampler::look(board, budget))?
                || chance.u32(..DULL_ODDS) == 0);
        Ok(wanted.then_some(()))
    };
    iter::from_fn(move || Some(sampler.draw(budget, &mut is_wanted)?.0)).chain(rest)
}

/// A few early positions of one game, in which one of the `sides` is to move.
pub(super) fn second_chances(board: Board, sides: &[Player]) -> Vec<Position> {
    let mut player = Opponent::new(Level::Medium, 0);
    let game = iter::successors(Some(Position::new(board)), |position| {
        position.play(player.choose(position, &Budget::unlimited())?).ok()
    });
    let is_ours = |position: &Position| position.to_move().is_some_and(|it| sides.contains(&it));
    game.skip(2).filter(is_ours).take(SECOND_CHANCES).collect()
}

/// Whether some move is proved to worsen the result. It fails if the result is not proved.
fn has_a_mistake(
    solver: &mut Solver,
    position: &Position,
    budget: &Budget,
) -> Result<bool, Unsolved> {
    let before = solver.outcome(position, budget)?;
    let mut results = position.children().map_while(|(_, next)| solver.outcome(&next, budget).ok());
    Ok(before != Outcome::Won(position.turn().other()) && results.any(|after| after != before))
}
