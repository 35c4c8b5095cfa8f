//! Searching ever deeper until the budget ends (iterative deepening).
//!
//! Further threads search the same depth at the same time, and help only by what they leave in the
//! table (lazy SMP).

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::alpha_beta::{Choice, Search};
use super::likely_line::likely_line;
use super::root::{self, Ranking};
use super::score;
use super::table::Table;
use super::tuning::DEPTHS_TO_BE_SURE;
use crate::budget::Budget;
use crate::engine::evaluation::Evaluator;

/// The table counts depth in quarters of a ply, in one byte.
const DEEPEST: u8 = 63;
/// The table grows only during this first share of the budget, since growing cannot be cut short.
const SHARE_FOR_GROWTH: f32 = 0.5;
/// Until a search has taken this many nodes, a depth is over before a thread could start.
const NODES_WORTH_THREADS: u64 = 2000;

/// What the searches of one board pass on to each other.
pub struct Searcher {
    table: Table,
}

impl Searcher {
    pub fn new(most_bytes: usize) -> Self {
        Self { table: Table::new(most_bytes) }
    }

    /// The best of the `cells` for the side to move. They must be free, and the first wins a tie.
    pub fn best_move(
        &mut self,
        evaluator: &mut Evaluator,
        cells: &[usize],
        budget: &Budget,
    ) -> Choice {
        self.rank(evaluator, &mut [], cells, 1, budget, |_, _, _| ControlFlow::Continue(())).choices
            [0]
    }

    /// The `top` few of the `cells`, leaving out those that ignore a threat. Each of the `helpers`
    /// is at the same position, and gets a thread. `tell` hears of each depth, and may end the search.
    pub fn rank<'net>(
        &mut self,
        evaluator: &mut Evaluator<'net>,
        helpers: &mut [Evaluator<'net>],
        cells: &[usize],
        top: usize,
        budget: &Budget,
        mut tell: impl FnMut(&Self, &mut Evaluator<'net>, &Ranking) -> ControlFlow<()>,
    ) -> Ranking {
        let (moves, score) =
            (root::moves(evaluator, cells), score::from_log_odds(evaluator.value()));
        let choices = moves.iter().take(top).map(|it| Choice { cell: it.cell.into(), score });
        let mut ranking = Ranking { depth: 0, choices: choices.collect() };
        if evaluator.grid.makes_five(evaluator.grid.mover(), ranking.choices[0].cell) {
            ranking.choices.iter_mut().for_each(|choice| choice.score = score::win_at(1));
            return ranking;
        }
        self.table.begin_search();
        let (early, start) = (budget.share(SHARE_FOR_GROWTH), budget.nodes());
        let mut forced_depths = 0;
        while ranking.depth < DEEPEST && forced_depths < DEPTHS_TO_BE_SURE {
            let nodes = budget.nodes() - start;
            if early.check().is_ok() {
                self.table.grow_for(nodes);
            }
            let (table, moves, is_done) = (&self.table, &moves, &AtomicBool::new(false));
            let deepened = thread::scope(|scope| {
                for helper in helpers.iter_mut().filter(|_| nodes >= NODES_WORTH_THREADS) {
                    let mut ranking = ranking.clone();
                    // If the system refuses a thread, the search does without it.
                    let _ = thread::Builder::new().spawn_scoped(scope, move || {
                        let mut search = Search::new(helper, table, budget, is_done);
                        while ranking.depth < DEEPEST && ranking.deepen(&mut search, moves).is_ok()
                        {
                        }
                    });
                }
                let mut search = Search::new(evaluator, table, budget, is_done);
                let deepened = ranking.deepen(&mut search, moves).and(search.report());
                is_done.store(true, Relaxed);
                deepened
            });
            if deepened.is_err() || tell(self, evaluator, &ranking).is_break() {
                break;
            }
            let is_forced = ranking.choices.iter().all(|choice| score::is_forced(choice.score));
            forced_depths = if is_forced { forced_depths + 1 } else { 0 };
        }
        ranking
    }

    /// The moves that the last search expects, from one that it chose.
    pub fn line(&self, evaluator: &mut Evaluator, first: usize) -> Vec<usize> {
        likely_line(evaluator, &self.table, first)
    }
}
