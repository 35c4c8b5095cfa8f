//! Searching ever deeper until the budget ends (iterative deepening).

use super::moves::{self, Move};
use super::score::{self, Score};
use super::search::{Choice, Search, Window};
use super::state::State;
use super::table::Table;
use crate::budget::{Budget, Unsolved};

/// The table counts depth in quarters of a ply, in one byte.
const DEEPEST: u8 = 63;
const FIRST_MARGIN: Score = 30;

/// The best of the `cells` for the side to move. They must be free, and the first wins a tie.
pub fn best_move(state: &mut State, table: &mut Table, cells: &[usize], budget: &Budget) -> Choice {
    let mover = state.mover();
    if let Some(five) = state.threats(mover).five {
        return Choice { cell: five.into(), score: score::win_at(1) };
    } else if let Some(block) = state.threats(mover.other()).five {
        return Choice { cell: block.into(), score: 0 };
    }
    let mut moves: Vec<Move> = Vec::new();
    if state.threats(mover.other()).double.is_some() {
        moves::add_candidates(state, 1, &mut moves);
    }
    if moves.is_empty() {
        moves.extend(cells.iter().map(|&cell| Move::at(cell)));
        moves::rate(state, &mut moves);
    }
    moves.sort_by(|a, b| b.logit.total_cmp(&a.logit));
    let guess = Choice { cell: moves[0].cell.into(), score: score::from_log_odds(state.value()) };
    table.begin_search();
    let mut search = Search::new(state, table, &moves, budget);
    let (mut score, mut sure) = (guess.score, 0);
    for depth in 1..=DEEPEST {
        let Ok(deeper) = aspire(&mut search, score, depth.into()) else { break };
        score = deeper;
        search.choice = search.choice.map(|choice| Choice { score, ..choice });
        sure = if score::is_forced(score) { sure + 1 } else { 0 };
        if sure == 3 {
            break;
        }
    }
    search.choice.unwrap_or(guess)
}

/// Searches a narrow window around the last score, and widens it while the score falls outside.
fn aspire(search: &mut Search, guess: Score, depth: f32) -> Result<Score, Unsolved> {
    let mut margin = FIRST_MARGIN;
    let mut window = Window { alpha: guess - margin, beta: guess + margin };
    if depth < 3.0 || score::is_forced(guess) {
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
