//! The engine as the rest of the crate sees it: a position in, and moves with estimates out.

use std::fmt;
use std::ops::ControlFlow;

use super::estimate::Estimate;
use super::evaluation::Evaluator;
use super::search::{Ranking, Searcher, root_moves};
use crate::budget::Budget;
use crate::{Cell, Position};

/// A search, and what it remembers from one move to the next.
pub struct Engine {
    most_bytes: usize,
    threads: usize,
    /// For the board that it saw last, with an evaluator for each thread.
    kept: Option<(Vec<Evaluator<'static>>, Searcher)>,
}

impl Engine {
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, threads: 1, kept: None }
    }

    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, kept: None, ..self }
    }

    /// The best of the legal `moves`, of which the first wins a tie.
    pub fn choose(&mut self, position: &Position, moves: &[Cell], budget: &Budget) -> Cell {
        let ((evaluators, searcher), cells) = self.set_up(position, moves);
        position.board().cell_at(searcher.best_move(&mut evaluators[0], &cells, budget).cell)
    }

    /// The `top` few of the legal `moves`, the best first. `tell` hears of each depth, and may end the
    /// search. Otherwise it ends before the budget only if it sees forced results, or the game's end.
    pub fn estimate(
        &mut self,
        position: &Position,
        moves: &[Cell],
        top: usize,
        budget: &Budget,
        mut tell: impl FnMut(&[Estimate]) -> ControlFlow<()>,
    ) -> Vec<Estimate> {
        let ((evaluators, searcher), cells) = self.set_up(position, moves);
        let (first, helpers) = evaluators.split_first_mut().expect("there is a thread");
        let ranking =
            searcher.rank(first, helpers, &cells, top, budget, |searcher, at, ranking| {
                tell(&describe(searcher, at, ranking))
            });
        describe(searcher, first, &ranking)
    }

    /// The `moves` that deal with what is threatened, and how likely each looks with no search, as the
    /// logarithm of its odds. The likeliest is first.
    pub fn first_impressions(&mut self, position: &Position, moves: &[Cell]) -> Vec<(Cell, f32)> {
        let ((evaluators, _), cells) = self.set_up(position, moves);
        let moves = root_moves(&mut evaluators[0], &cells).into_iter();
        moves.map(|it| (position.board().cell_at(it.cell.into()), it.logit)).collect()
    }

    fn set_up(
        &mut self,
        position: &Position,
        moves: &[Cell],
    ) -> (&mut (Vec<Evaluator<'static>>, Searcher), Vec<usize>) {
        let board = position.board();
        self.kept.take_if(|kept| kept.0[0].grid.board != board);
        let kept = self.kept.get_or_insert_with(|| {
            let evaluators = (0..self.threads).map(|_| Evaluator::trained(board));
            (evaluators.collect(), Searcher::new(self.most_bytes))
        });
        kept.0.iter_mut().for_each(|evaluator| evaluator.set_up(position));
        (kept, moves.iter().map(|&cell| board.index_of(cell)).collect())
    }
}

fn describe(searcher: &Searcher, evaluator: &mut Evaluator, ranking: &Ranking) -> Vec<Estimate> {
    let board = evaluator.grid.board;
    let estimates = ranking.choices.iter().map(|choice| {
        let line = searcher.line(evaluator, choice.cell).into_iter().map(|it| board.cell_at(it));
        Estimate { depth: ranking.depth.into(), score: choice.score, line: line.collect() }
    });
    estimates.collect()
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("most_bytes", &self.most_bytes).finish_non_exhaustive()
    }
}
