//! One number that stands for what the search does, so that any change to it shows.

use super::deepening::best_move;
use super::network::Network;
use super::state::State;
use super::table::Table;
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
        let mut state = State::new(opening, Network::trained());
        let mut table = Table::new(TABLE_BYTES);
        while position.outcome().is_none() && position.ply() < opening.ply() + plies {
            let cells: Vec<usize> = position.legal_moves().map(|it| board.index_of(it)).collect();
            let choice = best_move(&mut state, &mut table, &cells, &budget.within_nodes(nodes));
            for word in [choice.cell as u32, choice.score as u32, budget.nodes() as u32] {
                hash = (hash ^ word).wrapping_mul(FNV_PRIME);
            }
            position = position.play(board.cell_at(choice.cell)).expect("the cell is free");
            state.set_up(&position);
        }
    }
    hash
}
