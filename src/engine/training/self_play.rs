//! The engine's games against itself.

use fastrand::Rng;

use super::game::{Game, Ply};
use crate::Board;
use crate::budget::Budget;
use crate::engine::evaluation::network::Network;
use crate::engine::evaluation::{Evaluator, Heat, Move};
use crate::engine::search::{Searcher, score};

/// Each board, and how many games in a hundred it gets. The few with another k train the patterns
/// to stand without segments.
const BOARDS: [(&str, usize); 11] = [
    ("15,15,5", 70),
    ("20,20,5", 8),
    ("19,19,5", 3),
    ("13,13,5", 5),
    ("12,12,5", 3),
    ("11,11,5", 3),
    ("10,10,5", 2),
    ("9,9,5", 2),
    ("7,7,4", 2),
    ("9,5,4", 1),
    ("15,15,6", 1),
];

/// A game is left after this many plies, since the rest of a draw teaches little.
const MOST_PLIES: usize = 100;
/// How often a move is drawn from the policy. Most positions in a search follow such moves.
const EXPLORATION: f32 = 0.1;

pub fn play(network: &Network, nodes: u64, rng: &mut Rng) -> Game {
    let mut boards = BOARDS.iter().flat_map(|&(board, games)| std::iter::repeat_n(board, games));
    let board: Board =
        boards.nth(rng.usize(..100)).and_then(|it| it.parse().ok()).expect("a board");
    let (mut evaluator, mut searcher) = (Evaluator::new(board, network), Searcher::new(4 << 20));
    let mut plies = open(&mut evaluator, rng);
    while plies.len() < MOST_PLIES.min(board.cell_count()) {
        let (own, other) = evaluator.grid.both_threats();
        let ply = match (own.five, other.five) {
            (Some(_), _) => break,
            (_, Some(block)) => Ply { played: block.into(), choice: None },
            _ => search(&mut evaluator, &mut searcher, nodes, rng),
        };
        plies.push(ply);
        evaluator.play(ply.played);
    }
    Game { board, plies }
}

fn search(evaluator: &mut Evaluator, searcher: &mut Searcher, nodes: u64, rng: &mut Rng) -> Ply {
    let cells: Vec<usize> = evaluator.grid.free_cells().collect();
    let choice = searcher.best_move(evaluator, &cells, &Budget::unlimited().within_nodes(nodes));
    // A win is thrown away more often, since to play it out teaches little.
    let odds = if choice.score > score::WINNING { 3.0 * EXPLORATION } else { EXPLORATION };
    let explored = (rng.f32() < odds).then(|| draw(evaluator, rng)).flatten();
    Ply { played: explored.unwrap_or(choice.cell), choice: Some(choice) }
}

/// A few marks close together, anywhere: the most even of several tries.
fn open(evaluator: &mut Evaluator, rng: &mut Rng) -> Vec<Ply> {
    let (board, tries) = (evaluator.grid.board, 1 << rng.u8(..5));
    let mut attempt = || {
        let (centre, spread) = (rng.usize(..board.cell_count()), rng.usize(2..=4));
        let mut cells: Vec<usize> = evaluator.grid.free_cells().collect();
        cells.retain(|&cell| evaluator.distances(cell, centre).iter().all(|&gap| gap <= spread));
        rng.shuffle(&mut cells);
        // So few that no one has a five to make.
        cells.truncate(rng.usize(1..=2 * (board.k() - 2)));
        cells.iter().for_each(|&cell| evaluator.play(cell));
        let lead = evaluator.value().abs();
        cells.iter().for_each(|_| evaluator.undo());
        (lead, cells)
    };
    let attempts = (0..tries).map(|_| attempt());
    let cells = attempts.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec::new(), |best| best.1);
    cells.iter().for_each(|&cell| evaluator.play(cell));
    cells.into_iter().map(|played| Ply { played, choice: None }).collect()
}

/// A move drawn from a flattened policy.
fn draw(evaluator: &mut Evaluator, rng: &mut Rng) -> Option<usize> {
    let mut moves: Vec<Move> = Vec::new();
    evaluator.add_candidates(Heat::Mild, &mut moves);
    // The highest logit plus Gumbel noise is a fair draw.
    let noisy = moves.iter().map(|it| (0.6 * it.logit - (-rng.f32().max(1e-9).ln()).ln(), it.cell));
    noisy.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1.into())
}
