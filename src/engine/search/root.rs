//! The moves of the position that is asked about, and finding the best few of them at one depth.

use std::cmp::Reverse;

use super::alpha_beta::{Choice, Search, Window};
use super::score::{self, Score};
use super::tuning::{DEPTH_FOR_ASPIRATION, FIRST_MARGIN};
use crate::Player;
use crate::budget::Unsolved;
use crate::engine::evaluation::{Evaluator, Heat, Move, candidates};
use crate::tactics::Vcf;

/// The best few moves, the best first, as far as a search has come.
#[derive(Clone, Debug)]
pub struct Ranking {
    /// The last depth that was searched to its end.
    pub depth: u8,
    pub choices: Vec<Choice>,
}

impl Ranking {
    /// Finds the best of the `moves` one depth further, then the best of the rest, and so on.
    pub(super) fn deepen(&mut self, search: &mut Search, moves: &[Move]) -> Result<(), Unsolved> {
        let mut moves = moves.to_vec();
        let searched = (0..self.choices.len()).try_for_each(|rank| {
            let old = self.choices[rank];
            let score = aspire(search, &moves, old, f32::from(self.depth + 1));
            // A search that is cut short may already have found a better move.
            let mut new = search.choice.take().unwrap_or(old);
            new.score = score.unwrap_or(new.score);
            let was = self.choices.iter().position(|it| it.cell == new.cell);
            let end = was.unwrap_or(self.choices.len() - 1);
            self.choices[rank..=end].rotate_right(1);
            self.choices[rank] = new;
            moves.retain(|it| usize::from(it.cell) != new.cell);
            score.map(drop)
        });
        self.choices.sort_by_key(|choice| Reverse(choice.score));
        self.depth += u8::from(searched.is_ok());
        searched
    }
}

/// Searches a narrow window around the last score, and widens it while the score falls outside.
fn aspire(
    search: &mut Search,
    moves: &[Move],
    last: Choice,
    depth: f32,
) -> Result<Score, Unsolved> {
    let mut margin = FIRST_MARGIN;
    let mut window = Window { alpha: last.score - margin, beta: last.score + margin };
    if depth < DEPTH_FOR_ASPIRATION || score::is_forced(last.score) {
        window = Window::FULL;
    }
    loop {
        let score = search.root(moves, search.choice.unwrap_or(last).cell, window, depth)?;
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

/// The `cells`, the likeliest first. If some of them make a five, or else block a four, or else stop
/// an open three, the others are left out.
pub fn moves(evaluator: &mut Evaluator, cells: &[usize]) -> Vec<Move> {
    let (grid, mut defences) = (&evaluator.grid, Vec::new());
    let has_five = [Player::X, Player::O].map(|player| grid.threats(player).five.is_some());
    let is_calm = has_five == [false; 2];
    if is_calm && grid.faces_a_double() {
        candidates::add(grid, Heat::Any, &mut defences);
    }
    let urgency = |cell: usize| {
        let defends = defences.iter().any(|it| usize::from(it.cell) == cell);
        (grid.makes_five(grid.mover(), cell), grid.makes_five(grid.mover().other(), cell), defends)
    };
    let most = cells.iter().map(|&cell| urgency(cell)).max();
    let urgent = cells.iter().filter(|&&cell| Some(urgency(cell)) == most);
    let mut moves: Vec<Move> = urgent.map(|&cell| Move::at(cell)).collect();
    evaluator.rate(&mut moves);
    // The policy has never been shown a win by fours.
    let four = is_calm.then(|| Vcf::default().find_shortest(&mut evaluator.grid)?.pop()).flatten();
    let highest = moves.iter().map(|it| it.logit).fold(f32::MIN, f32::max);
    moves.iter_mut().filter(|it| Some(it.cell) == four).for_each(|it| it.logit = highest + 1.0);
    moves.sort_by(|a, b| b.logit.total_cmp(&a.logit));
    moves
}
