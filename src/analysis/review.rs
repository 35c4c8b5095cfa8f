//! Reviewing a game: which moves changed its result, and which cost the most.
//!
//! The work goes from the end backwards. Late positions are the easy ones, and what is known of the
//! position after a move is the value of that move. So the engine searches only the other moves.

use std::ops::ControlFlow;
use std::time::Duration;

use super::judgement::{Opinion, ReviewedMove};
use super::study::{Study, central_moves, is_one_sided};
use crate::engine::{Chance, Estimate, is_calibrated};
use crate::solver::{Budget, Solution, Solver};
use crate::{Cell, Outcome, Position, Record};

/// The solver's share of the time before the engine has its turn, unless the board is wide open.
const SOLVERS_SHARE: f32 = 0.9;

/// Enough to find a win by the second move, on any board.
const NODES_FOR_A_THREAT: u64 = 2000;

/// Reviews every move, in the order played. Each position gets at most `time_each` of the budget.
pub fn review(
    solver: &mut Solver,
    record: &Record,
    time_each: Duration,
    budget: &Budget,
) -> Vec<ReviewedMove> {
    let mut moves: Vec<_> =
        Reviewer::new(solver, time_each, 1.0, budget).backwards(record).collect();
    moves.reverse();
    // A proof may reach forwards too: from a lost position, every move loses.
    let mut result = None;
    for reviewed in &mut moves {
        reviewed.before = reviewed.before.or(result);
        if reviewed.before == Some(Outcome::Won(reviewed.player.other())) {
            (reviewed.after, reviewed.best) = (reviewed.before, Some(reviewed.cell));
        }
        result = reviewed.after;
    }
    moves
}

/// What has been found out about a position.
struct Finding {
    solution: Option<Solution>,
    /// Of the best move but the one that was played.
    alternative: Option<Estimate>,
}

pub(super) struct Reviewer<'a> {
    study: Study<'a>,
    time_each: Duration,
    /// The most of the budget that goes to a position on a wide open board.
    share: f32,
    budget: &'a Budget,
}

impl<'a> Reviewer<'a> {
    pub fn new(
        solver: &'a mut Solver,
        time_each: Duration,
        share: f32,
        budget: &'a Budget,
    ) -> Self {
        Self { study: Study::new(solver), time_each, share, budget }
    }

    /// Reviews the last move first, and each only when it is asked for.
    pub fn backwards(mut self, record: &Record) -> impl Iterator<Item = ReviewedMove> + use<'a> {
        let end = self.examine(record.position(), None);
        let (mut record, mut after) = (record.clone(), end.solution.map(|it| it.outcome));
        let mut chance = end.alternative.map(|it| it.chance());
        std::iter::from_fn(move || {
            let cell = record.take_back()?;
            let reviewed =
                self.review(record.position(), cell, after, chance.map(Chance::other))?;
            (after, chance) = (reviewed.before, reviewed.chances()[0]);
            Some(reviewed)
        })
    }

    /// Reviews the move to `cell`, given the result or the mover's chance after it.
    fn review(
        &mut self,
        position: &Position,
        cell: Cell,
        after: Option<Outcome>,
        chance: Option<Chance>,
    ) -> Option<ReviewedMove> {
        let player = position.to_move()?;
        let chance = after.map(|it| Chance::of(it, player)).or(chance);
        let is_calibrated = is_calibrated(position.board());
        let mut opinion = Opinion { chances: [None, chance], is_calibrated, ..Opinion::default() };
        // A move that wins is itself the proof that there was a win, and so is an only move.
        if after == Some(Outcome::Won(player)) || position.legal_moves().nth(1).is_none() {
            opinion.chances[0] = chance;
            let best = after.map(|_| cell);
            return Some(ReviewedMove { player, cell, before: after, after, best, opinion });
        }
        let Finding { solution, alternative } = self.examine(position, Some((cell, chance)));
        let before = solution.map(|it| it.outcome);
        let is_kept = before.is_some() && before == after;
        let best = if is_kept { Some(cell) } else { solution.and_then(|it| it.best) };
        if let Some(best) = best.filter(|&best| best != cell) {
            opinion.line =
                self.study.line(position, best, &self.budget.within(self.time_each)).into();
        } else if let Some(other) = alternative.filter(|_| before.is_none()) {
            opinion.chances[0] = chance.map(|chance| chance.max(other.chance()));
            if Some(other.chance()) > chance {
                opinion.line = other.line.into();
            }
        }
        if let Some(defence) = self.missed_defence(position, cell) {
            opinion.ignores_a_threat = true;
            // In a lost game, the solver's move is no better than any other.
            if opinion.line.is_empty() || before == Some(Outcome::Won(player.other())) {
                opinion.line = defence.into();
            }
        }
        Some(ReviewedMove { player, cell, before, after, best, opinion })
    }

    /// Proves a position, or else estimates it, apart from a move that was `played` with some chance.
    fn examine(&mut self, position: &Position, played: Option<(Cell, Option<Chance>)>) -> Finding {
        let is_wide_open = position.outcome().is_none() && self.study.solver.is_wide_open(position);
        let budget =
            self.budget.share(if is_wide_open { self.share } else { 1.0 }).within(self.time_each);
        let first_look = self.study.solver.first_look(position, SOLVERS_SHARE, &budget);
        let mut solution = self.study.solver.solve(position, &first_look).ok();
        if solution.is_some() || self.budget.check().is_err() {
            return Finding { solution, alternative: None };
        }
        let (cell, chance) = played.unzip();
        let mut moves = central_moves(position);
        moves.retain(|&it| Some(it) != cell);
        let is_in_reach =
            |other: &Estimate| chance.flatten().max(Some(other.chance())).is_some_and(is_one_sided);
        let mut estimates =
            self.study.estimate(position, &moves, 1, &budget, |solver, best, part| {
                solution =
                    is_in_reach(&best[0]).then(|| solver.solve(position, part).ok()).flatten();
                if solution.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        // The engine leaves time over when it sees a forced result.
        if solution.is_none() && (is_in_reach(&estimates[0]) || !is_wide_open) {
            solution = self.study.solver.solve(position, &budget).ok();
        }
        Finding { solution, alternative: estimates.pop() }
    }

    /// The line from a move that stops a threat, if the one `played` lets the other side win by its
    /// second move. A four of one's own only puts that off.
    fn missed_defence(&mut self, position: &Position, played: Cell) -> Option<Vec<Cell>> {
        if !self.study.solver.is_wide_open(position) || !self.loses_at_once(position, played) {
            return None;
        }
        let (mover, mut moves) = (position.turn(), central_moves(position));
        let makes_a_four = |cell| {
            let next = position.play(cell).expect("the move is legal");
            next.legal_moves().any(|it| next.completes_line(mover, it))
        };
        let budget = self.budget.within_nodes(NODES_FOR_A_THREAT);
        let go_on = |_: &mut Solver, _: &[Estimate], _: &Budget| ControlFlow::Continue(());
        moves.retain(|&cell| cell != played);
        let best = self.study.estimate(position, &moves, 3, &budget, go_on).into_iter();
        let mut defences = best.filter(|it| !makes_a_four(it.cell()));
        defences.find(|it| !self.loses_at_once(position, it.cell())).map(|it| it.line)
    }

    fn loses_at_once(&mut self, position: &Position, cell: Cell) -> bool {
        let (next, budget) = (position.play(cell), self.budget.within_nodes(NODES_FOR_A_THREAT));
        let (solver, other) = (&mut self.study.solver, position.turn().other());
        next.is_ok_and(|next| solver.can_win(&next, other, Some(2), &budget) == Ok(true))
    }
}
