//! A sample to train on: half of it won for the side to move, by wins of every length.
//!
//! A label says of *every* move whether it keeps the result. On an open board, a move can only be
//! proved to spoil a win if the other side then wins. So the wins there are races, in which the other
//! side has a threat of its own.

use std::collections::HashMap;

use super::sampler::{Sampler, is_forced};
use super::{Label, Labeller};
use crate::solver::{Budget, Solver};
use crate::{Board, Position};

/// A look gets at least this many nodes, divided by the board's cells.
const LEAST_LOOK: u64 = 1 << 17;
/// A label gets this many looks.
const LOOKS_FOR_A_LABEL: u64 = 4;
/// A game is searched backwards until this many positions in a row are too hard.
const HARD_IN_A_ROW: usize = 3;
/// A dull win is taken only once this many games have had no other.
const PATIENCE: usize = 2;

#[derive(Default)]
pub struct Mix {
    solver: Solver,
    labeller: Labeller,
    /// How many wins have been drawn, by their plies.
    wins: HashMap<usize, usize>,
    others: usize,
    /// Whether games have stopped coming to new positions that are not won, and to those that are.
    is_spent: [bool; 2],
}

impl Mix {
    pub fn draw(&mut self, sampler: &mut Sampler, budget: &Budget) -> Option<(Position, Label)> {
        let wants_a_win = self.wins.values().sum::<usize>() <= self.others;
        [wants_a_win, !wants_a_win].into_iter().find_map(|is_win| {
            let row = match is_win {
                _ if self.is_spent[usize::from(is_win)] => None,
                true => self.draw_a_win(sampler, budget),
                false => self.draw_another(sampler, budget),
            };
            self.is_spent[usize::from(is_win)] = row.is_none();
            row
        })
    }

    fn draw_another(
        &mut self,
        sampler: &mut Sampler,
        budget: &Budget,
    ) -> Option<(Position, Label)> {
        let Self { solver, labeller, .. } = self;
        self.others += 1;
        sampler.draw(budget, |position| {
            let look = look(position.board(), 1, budget);
            match solver.outcome(position, &look)?.winner() == position.to_move() {
                true => Ok(None),
                false => labeller.label(position, &look).map(Some),
            }
        })
    }

    fn draw_a_win(&mut self, sampler: &mut Sampler, budget: &Budget) -> Option<(Position, Label)> {
        let (Self { solver, labeller, wins, .. }, mut games) = (self, 0);
        let drawn = |plies: usize| wins.get(&plies).copied().unwrap_or(0);
        let all: usize = wins.values().sum();
        let (position, label, plies) = sampler.search(budget, |game, _| {
            games += 1;
            let mut found = wins_in(game, solver, budget);
            let is_dull = |(position, plies): &_| is_forced(position) || 4 * drawn(*plies) > all;
            found.retain(|it| games > PATIENCE || !is_dull(it));
            found.sort_by_cached_key(|it| (is_dull(it), drawn(it.1)));
            found.into_iter().find_map(|(position, plies)| {
                let look = look(position.board(), LOOKS_FOR_A_LABEL, budget);
                let label = labeller.label(&position, &look).ok()?;
                Some((position, label, plies))
            })
        })?;
        sampler.use_up(&position);
        *wins.entry(plies).or_default() += 1;
        Some((position, label))
    }
}

/// Those of a game's positions that are won for the side to move and might be labelled, each with
/// its plies.
fn wins_in(game: Vec<Position>, solver: &mut Solver, budget: &Budget) -> Vec<(Position, usize)> {
    let (mut found, mut hard_in_a_row) = (Vec::new(), 0);
    for position in game.into_iter().rev() {
        let look = look(position.board(), 1, budget);
        if solver.is_wide_open(&position) && !is_a_race(&position, solver, &look) {
            continue;
        }
        let solution = solver.solve_with_distance(&position, &look);
        hard_in_a_row = if solution.is_ok() { 0 } else { hard_in_a_row + 1 };
        let win = solution.ok().filter(|it| it.outcome.winner() == position.to_move());
        found.extend(win.and_then(|it| it.plies).map(|plies| (position, plies)));
        if hard_in_a_row == HARD_IN_A_ROW {
            break;
        }
    }
    found
}

/// Whether an idle move, for which the first free cell stands, loses in short order.
fn is_a_race(position: &Position, solver: &mut Solver, look: &Budget) -> bool {
    let idle = position.children().next();
    idle.is_some_and(|(_, next)| solver.can_win(&next, next.turn(), Some(3), look) == Ok(true))
}

fn look(board: Board, looks: u64, budget: &Budget) -> Budget {
    let usual = Sampler::nodes_for_a_look(board);
    budget.within_nodes(looks * usual.max(LEAST_LOOK / board.cell_count() as u64))
}
