//! Games that the engine plays against itself, and what each of their positions teaches.

use fastrand::Rng;

use crate::Board;
use crate::budget::Budget;
use crate::engine::evaluation::network::Network;
use crate::engine::evaluation::{Evaluator, Heat, Move};
use crate::engine::search::Searcher;
use crate::engine::search::score::{self, SCALE};

/// A game this long is a draw.
const MOST_PLIES: usize = 100;
/// How often a move is drawn from the policy. Most positions in a search follow such moves.
const EXPLORATION: f32 = 0.1;
/// How much of a position's label comes from the positions after it (the λ of TD learning).
const HINDSIGHT: f32 = 0.7;

/// One move of a game.
#[derive(Clone, Copy)]
pub struct Ply {
    pub played: u16,
    /// For the position before it.
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Copy)]
pub struct Lesson {
    /// The search's move.
    pub best: u16,
    /// The mover's chance to win, where a draw counts as half.
    pub chance: f32,
}

pub type Game = Vec<Ply>;

pub fn board() -> Board {
    Board::new(15, 15, 5).expect("a valid board")
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn play(network: &Network, nodes: u64, rng: &mut Rng) -> Game {
    let (mut evaluator, mut searcher) = (Evaluator::new(board(), network), Searcher::new(4 << 20));
    let mut game = open(&mut evaluator, rng);
    while game.len() < MOST_PLIES && evaluator.grid.both_threats().0.five.is_none() {
        let is_block = evaluator.grid.both_threats().1.five.is_some();
        let budget = Budget::unlimited().within_nodes(nodes);
        let cells: Vec<usize> = evaluator.grid.free_cells().collect();
        let choice = searcher.best_move(&mut evaluator, &cells, &budget);
        let chance = chance(choice.score as f32 / SCALE);
        let lesson = (!is_block).then_some(Lesson { best: choice.cell as u16, chance });
        // A win is thrown away more often, since to play it out teaches little.
        let odds = if choice.score > score::WINNING { 3.0 * EXPLORATION } else { EXPLORATION };
        let explores = !is_block && rng.f32() < odds;
        let played = explores.then(|| draw(&evaluator, rng)).flatten().unwrap_or(choice.cell);
        game.push(Ply { played: played as u16, lesson });
        evaluator.play(played);
    }
    add_hindsight(&mut game);
    game
}

/// A few marks close together, anywhere: the most even of several tries.
fn open(evaluator: &mut Evaluator, rng: &mut Rng) -> Game {
    let (board, tries) = (evaluator.grid.board, 1 << rng.u8(..5));
    let mut attempt = || {
        let (centre, marks, spread) =
            (rng.usize(..board.cell_count()), rng.usize(1..=7), rng.usize(2..=4));
        let mut cells: Vec<usize> = evaluator.grid.free_cells().collect();
        cells.retain(|&cell| evaluator.distances(cell, centre).iter().all(|&gap| gap <= spread));
        rng.shuffle(&mut cells);
        cells.truncate(marks);
        cells.iter().for_each(|&cell| evaluator.play(cell));
        let lead = evaluator.value().abs();
        cells.iter().for_each(|_| evaluator.undo());
        (lead, cells)
    };
    let attempts = (0..tries).map(|_| attempt());
    let cells = attempts.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec::new(), |best| best.1);
    cells.iter().for_each(|&cell| evaluator.play(cell));
    cells.into_iter().map(|cell| Ply { played: cell as u16, lesson: None }).collect()
}

/// A move drawn from a flattened policy.
fn draw(evaluator: &Evaluator, rng: &mut Rng) -> Option<usize> {
    let mut moves: Vec<Move> = Vec::new();
    evaluator.add_candidates(Heat::Mild, &mut moves);
    // The highest logit plus Gumbel noise is a fair draw.
    let noisy = moves.iter().map(|it| (0.6 * it.logit - (-rng.f32().max(1e-9).ln()).ln(), it.cell));
    noisy.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1.into())
}

/// Blends each label with the next, as far as the game followed the search.
fn add_hindsight(game: &mut Game) {
    let mut later: Option<f32> = None;
    for Ply { played, lesson } in game.iter_mut().rev() {
        later = later.map(|chance| 1.0 - chance);
        let Some(Lesson { best, chance }) = lesson else { continue };
        if let Some(later) = later.filter(|_| best == played && *chance > 0.0 && *chance < 1.0) {
            *chance += HINDSIGHT * (later - *chance);
        }
        later = Some(*chance);
    }
}
