//! Searching ever deeper until the budget ends (iterative deepening).

use super::alpha_beta::{Choice, Search, Window};
use super::score::{self, Score};
use super::table::Table;
use super::tuning::{DEPTH_FOR_ASPIRATION, DEPTHS_TO_BE_SURE, FIRST_MARGIN};
use crate::budget::{Budget, Unsolved};
use crate::engine::evaluation::{Evaluator, Heat, Move};

/// The table counts depth in quarters of a ply, in one byte.
const DEEPEST: u8 = 63;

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
        let (own, other) = evaluator.grid.both_threats();
        if let Some(five) = own.five {
            return Choice { cell: five.into(), score: score::win_at(1) };
        } else if let Some(block) = other.five {
            return Choice { cell: block.into(), score: 0 };
        }
        let (moves, mut score) =
            (root_moves(evaluator, cells), score::from_log_odds(evaluator.value()));
        let guess = Choice { cell: moves[0].cell.into(), score };
        self.table.begin_search();
        let mut search = Search::new(evaluator, &mut self.table, &moves, budget);
        let mut forced_depths = 0;
        for depth in 1..=DEEPEST {
            let Ok(deeper) = aspire(&mut search, score, depth.into()) else { break };
            score = deeper;
            search.choice = search.choice.map(|choice| Choice { score, ..choice });
            forced_depths = if score::is_forced(score) { forced_depths + 1 } else { 0 };
            if forced_depths == DEPTHS_TO_BE_SURE {
                break;
            }
        }
        search.choice.unwrap_or(guess)
    }
}

/// The defences to an open three if there are any, or else all the `cells`. The likeliest is first.
fn root_moves(evaluator: &Evaluator, cells: &[usize]) -> Vec<Move> {
    let mut moves = Vec::new();
    if evaluator.grid.faces_a_double() {
        evaluator.add_candidates(Heat::Any, &mut moves);
    }
    if moves.is_empty() {
        moves.extend(cells.iter().map(|&cell| Move::at(cell)));
        evaluator.rate(&mut moves);
    }
    moves.sort_by(|a, b| b.logit.total_cmp(&a.logit));
    moves
}

/// Searches a narrow window around the last score, and widens it while the score falls outside.
fn aspire(search: &mut Search, guess: Score, depth: f32) -> Result<Score, Unsolved> {
    let mut margin = FIRST_MARGIN;
    let mut window = Window { alpha: guess - margin, beta: guess + margin };
    if depth < DEPTH_FOR_ASPIRATION || score::is_forced(guess) {
        window = Window::FULL;
    }
    loop {
        let score = search.root(window, depth)?;
        margin *= 2;
        if score > window.alpha && score < window.beta {
            return Ok(score);
        } else if score.abs() >= score::WINNING {
            window = Window::FULL;
        } else if score <= window.alpha {
            window.alpha = score - margin;
        } else {
            window.beta = score + margin;
        }
    }
}
