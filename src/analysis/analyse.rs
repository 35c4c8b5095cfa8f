//! The best few moves of any position: proved where that is possible, and otherwise estimated.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::study::{Study, central_moves, is_one_sided};
use super::values::{Detail, MoveValue, move_values};
use crate::engine::{Chance, Estimate, is_calibrated};
use crate::solver::{Budget, Solver};
use crate::{Cell, Outcome, Player, Position};

/// The share of the time that is for the search. The rest is for the lines of proved moves.
const SHARE_FOR_SEARCH: f32 = 0.98;
/// The solver's share of that before the engine has its turn, unless the board is wide open.
const SOLVERS_SHARE: f32 = 0.5;

/// What is known of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// How the game ends under best play, or `None` without a proof.
    pub outcome: Option<Outcome>,
    /// The chance of the side to move, as a [`Candidate`] has it.
    pub chance: Option<Chance>,
    /// How many plies the engine has looked ahead. It is 0 if the solver needed no help.
    pub depth: usize,
    /// The best few moves, the best first. Where a threat has to be answered, moves that do not
    /// answer it may be left out.
    pub moves: Vec<Candidate>,
}

/// One of the best few moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub cell: Cell,
    /// How the game then ends, or `None` without a proof.
    pub outcome: Option<Outcome>,
    /// The mover's chance, which is an estimate unless there is an `outcome`. On a board where an
    /// estimate would mislead, there is then none.
    pub chance: Option<Chance>,
    /// The move, and those that are likely to follow.
    pub line: Vec<Cell>,
}

/// Finds the `top` few moves, on as many threads as the solver has. The budget should have a limit,
/// since on a large board the search goes on until it ends.
pub fn analyse(solver: &mut Solver, position: &Position, top: usize, budget: &Budget) -> Analysis {
    watch_analysis(solver, position, top, budget, |_| {})
}

/// Like [`analyse`], but also hands `tell` what is known after each depth.
pub fn watch_analysis(
    solver: &mut Solver,
    position: &Position,
    top: usize,
    budget: &Budget,
    mut tell: impl FnMut(Analysis),
) -> Analysis {
    let Some(mover) = position.to_move() else {
        return Analysis { outcome: position.outcome(), chance: None, depth: 0, moves: Vec::new() };
    };
    let (mut study, search) = (Study::new(solver), budget.share(SHARE_FOR_SEARCH));
    let values = central_moves(position).into_iter();
    let values = values.map(|cell| MoveValue { cell, outcome: None, plies: None }).collect();
    let mut known = Known { position, mover, top: top.max(1), outcome: None, values };
    let first_look = study.solver.first_look(position, SOLVERS_SHARE, &search);
    known.solve(study.solver, &first_look);

    let (moves, mut estimates) = (known.unranked_moves(), Vec::new());
    if !moves.is_empty() {
        estimates =
            study.estimate(position, &moves, known.top, &search, |solver, estimates, part| {
                let one_sided = estimates.iter().filter(|it| is_one_sided(it.chance()));
                known.prove(solver, one_sided, part);
                tell(known.with(estimates));
                ControlFlow::Continue(())
            });
        known.prove(study.solver, estimates.iter(), &search);
    }
    let mut analysis = known.with(&estimates);
    for proved in analysis.moves.iter_mut().filter(|it| it.line.len() == 1 && it.outcome.is_some())
    {
        proved.line = study.line(position, proved.cell, budget);
    }
    analysis
}

/// What has been proved of a position.
struct Known<'a> {
    position: &'a Position,
    mover: Player,
    top: usize,
    outcome: Option<Outcome>,
    /// For every legal move.
    values: Vec<MoveValue>,
}

impl Known<'_> {
    /// The moves that may be among the best, and whose proofs do not say which is.
    fn unranked_moves(&self) -> Vec<Cell> {
        let lost = Some(Outcome::Won(self.mover.other()));
        let may_be_best = |it: &&MoveValue| it.outcome != lost || self.outcome == lost;
        let open = self.values.iter().filter(|it| !it.is_complete(Detail::Distance));
        open.filter(may_be_best).map(|it| it.cell).collect()
    }

    /// Proves the result, then that of every move, and then how soon each is, as far as time lasts.
    fn solve(&mut self, solver: &mut Solver, budget: &Budget) {
        let Ok(solution) = solver.solve(self.position, budget) else { return };
        self.outcome = Some(solution.outcome);
        solution.best.into_iter().for_each(|cell| self.note(cell, solution.outcome));
        for detail in [Detail::Outcome, Detail::Distance] {
            let found = move_values(solver, self.position, detail, budget);
            for value in &mut self.values {
                let new = found.binary_search_by_key(&value.cell, |it| it.cell).map(|at| found[at]);
                *value = new.ok().filter(|it| it.outcome.is_some()).unwrap_or(*value);
            }
        }
    }

    /// Tries to prove the moves of some estimates, in turn.
    fn prove<'e>(
        &mut self,
        solver: &mut Solver,
        estimates: impl Iterator<Item = &'e Estimate>,
        budget: &Budget,
    ) {
        for (rank, cell) in estimates.map(Estimate::cell).enumerate() {
            let next = self.position.play(cell).expect("the engine's moves are legal");
            let Ok(outcome) = solver.outcome(&next, budget) else { return };
            self.note(cell, outcome);
            // Where the best move loses, it is likely that all do.
            if rank == 0 && outcome != Outcome::Won(self.mover) {
                self.outcome = self.outcome.or_else(|| solver.outcome(self.position, budget).ok());
            }
        }
    }

    fn note(&mut self, cell: Cell, outcome: Outcome) {
        let value = self.values.iter_mut().find(|value| value.cell == cell);
        value.expect("the move is legal").outcome = Some(outcome);
        if outcome == Outcome::Won(self.mover) {
            self.outcome = Some(outcome);
        }
    }

    /// The proofs, and the `estimates` where there are none.
    fn with(&self, estimates: &[Estimate]) -> Analysis {
        let worth = |outcome| Chance::of(outcome, self.mover);
        let lost = self.outcome.filter(|&it| it == Outcome::Won(self.mover.other()));
        let mut ranked = Vec::new();
        for &MoveValue { cell, outcome, plies } in &self.values {
            let (rank, outcome) =
                (estimates.iter().position(|it| it.cell() == cell), outcome.or(lost));
            let estimate = rank.map(|rank| &estimates[rank]);
            let Some(chance) = outcome.map(worth).or(estimate.map(Estimate::chance)) else {
                continue;
            };
            // No move is better than its position.
            let chance = chance.min(self.outcome.map_or(chance, worth));
            // Long lines are the last to be measured, so one that is not is taken to be long.
            let length = plies.map_or(isize::MAX, |plies| plies as isize);
            let delay = match outcome.and_then(Outcome::winner) {
                Some(winner) if winner == self.mover => length,
                Some(_) => -length,
                None => 0,
            };
            let line = estimate.map_or(vec![cell], |it| it.line.clone());
            let shown =
                (outcome.is_some() || is_calibrated(self.position.board())).then_some(chance);
            let order = (Reverse((chance, outcome.is_some())), delay, rank.unwrap_or(usize::MAX));
            ranked.push((order, Candidate { cell, outcome, chance: shown, line }));
        }
        ranked.sort_by_key(|(order, _)| *order);
        let moves: Vec<Candidate> = ranked.into_iter().take(self.top).map(|it| it.1).collect();
        // That the best move found is proved to lose or draw is no proof that every move does.
        let estimate = moves[0].chance.filter(|_| is_calibrated(self.position.board()));
        Analysis {
            outcome: self.outcome,
            chance: self.outcome.map(worth).or(estimate.map(Chance::as_estimate)),
            depth: estimates.first().map_or(0, |best| best.depth),
            moves,
        }
    }
}
