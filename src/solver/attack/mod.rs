//! Proving a win on a large, open board, where the defender has hundreds of moves.
//!
//! The engine's network picks the few attacks that are tried. The defender is made to pass first,
//! and the win that follows answers every move outside its *zone*, so few are left to search. This
//! search can only ever prove a win: its failure says nothing.

mod advice;
mod essence;
mod guess;
mod mirror;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod tuning;
mod walk;
mod zone;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use search::{HOPELESS, PROVED, Scratch, Search};
use table::Table;
use walk::Halt;

use super::Budget;
use super::parallel;
use super::proof::{ProofError, ProofText};
use crate::{Board, Cell, Player, Position};

const STACK_BYTES: usize = 4 << 20;
/// A round shorter than this many nodes is not worth starting threads for.
const SHORTEST_SHARED_ROUND: u64 = 4096;

/// Whether the search is worth a try. On other boards, df-pn alone is quicker.
pub fn suits(board: Board) -> bool {
    board.k() >= 5 && board.cell_count() > 64
}

/// How the search for one player's win stands.
#[derive(Clone, Copy)]
pub enum Progress {
    /// There is a proof. It starts on this cell if the attacker is to move.
    Won(Option<Cell>),
    /// A guess at the nodes that a proof would still take, which is infinite if none is in sight.
    Costs(f32),
}

/// Everything that is kept from one search of a board to the next.
pub struct Attack {
    table: Table,
    /// One for each thread.
    scratches: Vec<Scratch>,
}

impl Attack {
    /// A quarter of `bytes` is for the threads, so there may be fewer than were asked for.
    pub fn new(position: &Position, bytes: usize, threads: usize) -> Self {
        let threads = threads.min(bytes / 4 / Scratch::LEAST_BYTES).max(1);
        let scratches = (0..threads).map(|_| Scratch::new(position, bytes / 4 / threads)).collect();
        Self { table: Table::new(bytes / 4 * 3), scratches }
    }

    /// Searches about this many `nodes` on each thread.
    pub fn round(
        &mut self,
        position: &Position,
        attacker: Player,
        nodes: u64,
        budget: &Budget,
    ) -> Progress {
        self.table.make_room(budget);
        let threads = if nodes < SHORTEST_SHARED_ROUND { 1 } else { self.scratches.len() };
        let (over, last) = (AtomicBool::new(false), OnceLock::new());
        parallel::on_threads(&mut self.scratches[..threads], STACK_BYTES, |scratch| {
            let mut search = Search::new(scratch, position, attacker, &self.table, budget, &over);
            search.is_shared = threads > 1;
            let progress = loop {
                // Coming back to the root is how a thread learns what the others have proved.
                search.last_node =
                    search.nodes + if threads > 1 { 1024 + nodes / 64 } else { nodes };
                match search.root() {
                    (cell, PROVED) => {
                        let cell = position.board().cell_at(cell);
                        break Progress::Won((position.turn() == attacker).then_some(cell));
                    }
                    (_, cost) if cost == HOPELESS || search.nodes >= nodes || search.is_over() => {
                        break Progress::Costs(cost);
                    }
                    _ => {}
                }
            };
            last.get_or_init(|| progress);
            over.store(true, Relaxed);
        });
        last.into_inner().unwrap_or(Progress::Costs(HOPELESS))
    }

    pub fn has_won(&mut self, position: &Position, attacker: Player) -> bool {
        let (scratch, budget, over) = (&mut self.scratches[0], Budget::unlimited(), false.into());
        Search::new(scratch, position, attacker, &self.table, &budget, &over).is_proved()
    }

    /// Writes the strategy for a win that a round has found.
    pub fn write(
        &mut self,
        position: &Position,
        attacker: Player,
        budget: &Budget,
        text: &mut ProofText,
    ) -> Result<(), ProofError> {
        let (scratch, over) = (&mut self.scratches[0], AtomicBool::new(false));
        scratch.walked.clear();
        let written = parallel::with_stack(STACK_BYTES, || {
            let mut search = Search::new(scratch, position, attacker, &self.table, budget, &over);
            if position.turn() == attacker {
                return search.walk_attack(Some(text)).map(drop);
            }
            text.word("-");
            search.walk_defences(Some(text)).map(drop)
        });
        written.map_err(|halt| match halt {
            Halt::Io(error) => error.into(),
            Halt::Stopped | Halt::Astray => {
                budget.check().map_or_else(Into::into, |()| ProofError::Forgotten)
            }
        })
    }
}
