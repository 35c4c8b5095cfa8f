//! One number that stands for what the search does, so that any change to it shows.

use super::evaluation::Evaluator;
use super::search::Searcher;
use crate::Position;
use crate::budget::Budget;

const TABLE_BYTES: usize = 1 << 20;

/// Plays on from each of the `openings` for at most `plies` moves of `nodes` each, and hashes every
/// move, score and count of nodes. The result is the same on every machine.
pub fn signature(openings: &[Position], plies: usize, nodes: u64, budget: &Budget) -> u32 {
    const FNV_PRIME: u32 = 0x0100_0193;

    let mut hash = 0;
    for opening in openings {
        let (board, mut position) = (opening.board(), opening.clone());
        let (mut evaluator, mut searcher) = (Evaluator::trained(board), Searcher::new(TABLE_BYTES));
        while position.outcome().is_none() && position.ply() < opening.ply() + plies {
            evaluator.set_up(&position);
            let cells: Vec<usize> = evaluator.grid.free_cells().collect();
            let choice = searcher.best_move(&mut evaluator, &cells, &budget.within_nodes(nodes));
            for word in [choice.cell as u32, choice.score as u32, budget.nodes() as u32] {
                hash = (hash ^ word).wrapping_mul(FNV_PRIME);
            }
            position = position.play(board.cell_at(choice.cell)).expect("the cell is free");
        }
    }
    hash
}
