//! The attack on one board, from round to round.

use super::line::Root;
use super::search::{Scratch, Search};
use super::table::{HOPELESS, PROVED, Table};
use super::walk::{self, Halt};
use super::zone::Zone;
use crate::budget::{Budget, Unsolved};
use crate::solver::proof::{Head, ProofError, Writer};
use crate::solver::runtime::{Rounds, Schedule, Scheduler};
use crate::{Board, Cell};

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
    pub fn round(&mut self, root: Root, nodes: u64, budget: &Budget) -> Progress {
        self.table.grow(self.scheduler.threads(), budget);
        let found = self.scheduler.round(nodes, budget, |scratch, meter| {
            let mut search = Search::new(scratch, root, &self.table, meter);
            loop {
                let (cell, cost) = search.root();
                if cost == PROVED || cost == HOPELESS || !search.meter.next_trip() {
                    return Some((cell, cost));
                }
            }
        });
        let Root { position, attacker, .. } = root;
        match found.expect("every thread has a result") {
            (cell, PROVED) => {
                Progress::Won((position.turn() == attacker).then(|| position.board().cell_at(cell)))
            }
            (_, cost) => Progress::Costs(cost),
        }
    }

    /// Searches until there is a win or none is in sight.
    pub fn settle(&mut self, root: Root, budget: &Budget) -> Result<Progress, Unsolved> {
        let mut rounds = Rounds::default();
        loop {
            budget.check()?;
            match self.round(root, rounds.next_length(), budget) {
                end @ (Progress::Won(_) | Progress::Costs(HOPELESS)) => return Ok(end),
                Progress::Costs(_) => {}
            }
        }
    }

    /// The attacker's moves, each with a guess at what its win would cost.
    pub fn choices(&mut self, root: Root, budget: &Budget) -> Vec<(usize, f32)> {
        let attacks = self.alone(root, budget, |search| search.attacks());
        attacks.iter().map(|attack| (attack.cell, attack.cost)).collect()
    }

    /// The defender's moves that have to be answered, if a pass loses with this `zone`.
    pub fn cases(&mut self, root: Root, zone: &Zone) -> Option<Vec<usize>> {
        self.alone(root, &Budget::unlimited(), |search| search.defences(zone))
    }

    fn alone<T: Send>(
        &mut self,
        root: Root,
        budget: &Budget,
        mut work: impl FnMut(&mut Search) -> T + Send,
    ) -> T {
        let table = &self.table;
        self.scheduler
            .alone(budget, |scratch, meter| work(&mut Search::new(scratch, root, table, meter)))
    }

    /// Writes the attacker's strategy, or returns `None` if no round has found its win.
    pub fn write_strategy(
        &mut self,
        root: Root,
        budget: &Budget,
        writer: &mut Writer,
    ) -> Option<Result<Zone, ProofError>> {
        let written = self.alone(root, budget, |search| {
            search.is_proved().then(|| walk::write(search, Head::Strategy(root.attacker), writer))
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
    use crate::solver::proof::Claim;
    use crate::{Outcome, Player, Position};

    /// Writes from a table that holds only the first move of a win. On this board there is no
    /// more of it to find, whatever the engine's weights.
    fn write_a_lost_win(budget: &Budget) -> Option<Result<(), ProofError>> {
        let start = Position::new(Board::CLASSIC);
        let (mut attack, mut line) = (Attack::new(start.board(), 0, 1), Line::new(start.board()));
        let root = Root::new(&start, Player::X);
        line.start_at(root);
        attack.table.store(line.key(), PROVED, 0, 1);
        let mut proof = Vec::new();
        let mut writer = Writer::new(&start, Claim::Plain(Outcome::Won(Player::X)), &mut proof);
        attack.write_strategy(root, budget, &mut writer).map(|written| written.map(drop))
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
