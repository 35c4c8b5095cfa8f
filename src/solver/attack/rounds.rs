//! The attack on one board, from round to round.

use super::search::{Scratch, Search};
use super::table::{HOPELESS, PROVED, Table};
use super::walk::{self, Halt};
use crate::budget::Budget;
use crate::solver::proof::{Head, ProofError, Writer};
use crate::solver::runtime::{Schedule, Scheduler};
use crate::{Board, Cell, Player, Position};

const SCHEDULE: Schedule = Schedule {
    shortest_shared_round: 4096,
    shortest_trip: 1024,
    report_every: 64,
    stack_bytes: 4 << 20,
    fits_any_stack: false,
};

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
    pub scheduler: Scheduler<Scratch>,
}

impl Attack {
    /// Whether the search is worth a try. On other boards, df-pn alone is quicker.
    pub fn suits(board: Board) -> bool {
        board.k() >= 5 && board.cell_count() > 64
    }

    /// The table gets at most half of `bytes`. The threads get a quarter, so there may be fewer
    /// than were asked for.
    pub fn new(board: Board, bytes: usize, threads: usize) -> Self {
        let threads = threads.min(bytes / 4 / Scratch::LEAST_BYTES).max(1);
        let scratch = || Scratch::new(board, bytes / 4 / threads);
        Self { table: Table::new(bytes / 2), scheduler: Scheduler::new(SCHEDULE, threads, scratch) }
    }

    /// Searches about this many `nodes` on each thread.
    pub fn round(
        &mut self,
        position: &Position,
        attacker: Player,
        nodes: u64,
        budget: &Budget,
    ) -> Progress {
        self.table.grow(self.scheduler.threads(), budget);
        let found = self.scheduler.round(nodes, budget, |scratch, meter| {
            let mut search = Search::new(scratch, position, attacker, &self.table, meter);
            loop {
                let (cell, cost) = search.root();
                if cost == PROVED || cost == HOPELESS || !search.meter.next_trip() {
                    return Some((cell, cost));
                }
            }
        });
        match found.expect("every thread has a result") {
            (cell, PROVED) => {
                Progress::Won((position.turn() == attacker).then(|| position.board().cell_at(cell)))
            }
            (_, cost) => Progress::Costs(cost),
        }
    }

    /// Writes the strategy of `winner`, or returns `None` if no round has found its win.
    pub fn write_strategy(
        &mut self,
        position: &Position,
        winner: Player,
        budget: &Budget,
        writer: &mut Writer,
    ) -> Option<Result<(), ProofError>> {
        let written = self.scheduler.alone(budget, |scratch, meter| {
            let mut search = Search::new(scratch, position, winner, &self.table, meter);
            search.is_proved().then(|| walk::write(&mut search, Head::Strategy(winner), writer))
        })?;
        Some(written.map_err(|halt| match halt {
            Halt::Io(error) => error.into(),
            Halt::Stopped | Halt::Astray => {
                budget.check().map_or_else(Into::into, |()| ProofError::Forgotten)
            }
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::super::line::Line;
    use super::*;
    use crate::Outcome;
    use crate::budget::Unsolved;

    /// Writes from a table that holds only the first move of a win. On this board there is no
    /// more of it to find, whatever the engine's weights.
    fn write_a_lost_win(budget: &Budget) -> Option<Result<(), ProofError>> {
        let start = Position::new(Board::CLASSIC);
        let (mut attack, mut line) = (Attack::new(start.board(), 0, 1), Line::new(start.board()));
        line.start_at(&start, Player::X);
        attack.table.store(line.key(), PROVED, 0, 1);
        let mut proof = Vec::new();
        let mut writer = Writer::new(&start, Outcome::Won(Player::X), &mut proof);
        attack.write_strategy(&start, Player::X, budget, &mut writer)
    }

    #[test]
    fn a_win_that_cannot_be_found_again_is_forgotten() {
        let written = write_a_lost_win(&Budget::unlimited());
        assert!(matches!(written, Some(Err(ProofError::Forgotten))), "{written:?}");
    }

    #[test]
    fn memory_is_not_blamed_when_the_budget_has_ended() {
        let written = write_a_lost_win(&Budget::unlimited().within_nodes(0));
        let is_unsolved = matches!(written, Some(Err(ProofError::Unsolved(Unsolved::OutOfNodes))));
        assert!(is_unsolved, "{written:?}");
    }
}
