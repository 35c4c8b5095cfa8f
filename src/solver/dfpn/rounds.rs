//! Df-pn on one board, from round to round.

use super::bitboard::{Bits, Geometry};
use super::busy::BusyTable;
use super::node::{NO_LIMIT, Node};
use super::numbers::ProofNumbers;
use super::prune::{Pairing, Symmetries};
use super::search::{Finding, Scratch, Search};
use super::table::Table;
use super::tuning::Tuning;
use crate::budget::{Budget, Unsolved};
use crate::solver::runtime::{Rounds, Schedule, Scheduler};
use crate::{Board, Cell, Player, Position};

/// A look at the table's load costs more than a search of fewer nodes than this.
const NODES_BETWEEN_LOOKS: u64 = 64;

/// A node to settle, and how to go about it.
#[derive(Clone, Copy)]
pub struct Goal<B> {
    pub(super) root: Node<B>,
    pub(super) tuning: Tuning<'static>,
}

impl<B: Bits> Goal<B> {
    /// The same, after the side to move passes.
    pub fn passed(self) -> Self {
        Self { root: self.root.passed(), ..self }
    }

    /// Whether a defence looks too far off to be sought first.
    pub fn seeks_a_win(&self) -> bool {
        matches!(self.tuning, Tuning::ForAWin)
    }
}

/// How a [`Goal`] was settled.
pub struct Verdict {
    pub attacker_wins: bool,
    /// If that favours the side to move, a move that keeps it so. `None` then means any.
    pub key_move: Option<Cell>,
}

/// Everything that is kept from one search of a board to the next.
pub struct Dfpn<B: Bits> {
    pub(super) geometry: Geometry<B>,
    pub(super) symmetries: Symmetries,
    pub table: Table<B>,
    pub scheduler: Scheduler<Scratch<B>>,
    nodes_since_a_look: u64,
}

impl<B: Bits> Dfpn<B> {
    /// The search recurses once for each move, with a few sets in each frame.
    const FRAME_BYTES: usize = 1024 + 32 * size_of::<B>();

    pub(super) const SCHEDULE: Schedule = Schedule {
        shortest_shared_round: 1024,
        shortest_trip: 500,
        // Wider sets make slower nodes, so the clock is read after fewer of them.
        report_every: 8192 / B::CAPACITY as u64,
        stack_bytes: (1 << 20) + B::CAPACITY * Self::FRAME_BYTES,
        fits_any_stack: B::CAPACITY <= 128,
    };

    /// The memory that a thread is taken to use: the claims of two matchings, and the frames and
    /// children of a line of play 64 moves long.
    const THREAD_BYTES: usize =
        (64 << 10) + 2 * B::CAPACITY * size_of::<B>() + 64 * (Self::FRAME_BYTES + 16 * B::CAPACITY);

    /// Threads past the first get at most half of `bytes`, so there may be fewer than were asked
    /// for. The table gets the rest.
    pub fn new(board: Board, bytes: usize, threads: usize) -> Self {
        let threads = threads.min(1 + bytes / 2 / Self::THREAD_BYTES);
        Self {
            geometry: Geometry::new(board),
            symmetries: Symmetries::new(board),
            table: Table::new(bytes - (threads - 1) * Self::THREAD_BYTES),
            scheduler: Scheduler::new(Self::SCHEDULE, threads, Scratch::default),
            nodes_since_a_look: 0,
        }
    }

    pub fn board(&self) -> Board {
        self.geometry.board
    }

    /// Can `attacker` force a win, with at most `within` more marks if that is given?
    pub fn goal(&self, position: &Position, attacker: Player, within: Option<usize>) -> Goal<B> {
        let moves_left = within.and_then(|moves| u16::try_from(moves).ok()).unwrap_or(NO_LIMIT);
        let root = Node::new(&self.geometry, position, attacker, moves_left);
        Goal { root, tuning: Tuning::suited_to(&self.geometry, &root) }
    }

    /// The same with no limit, where the answer is expected to be no.
    pub fn defence(&self, position: &Position, attacker: Player) -> Goal<B> {
        let root = Node::new(&self.geometry, position, attacker, NO_LIMIT);
        Goal { root, tuning: Tuning::expecting_a_defence(self.board()) }
    }

    /// Searches until the goal is settled, and says whether the side to move succeeds.
    pub fn succeeds(&mut self, goal: &Goal<B>, budget: &Budget) -> Result<bool, Unsolved> {
        Ok(self.settle(&goal.root, goal.tuning, budget)?.numbers == ProofNumbers::PROVED)
    }

    /// Searches about this many `nodes` on each thread, which may settle the goal.
    pub fn round(&mut self, goal: &Goal<B>, nodes: u64, budget: &Budget) -> Option<Verdict> {
        let Finding { numbers, moves } = self.search(&goal.root, goal.tuning, nodes, budget)?;
        Some(Verdict {
            attacker_wins: numbers.verdict() == Some(goal.root.terms.attacker_to_move),
            key_move: moves.first().map(|cell| self.board().cell_at(cell)),
        })
    }

    /// Pairs that stop `attacker`, if some are found.
    pub fn pairing(
        &self,
        position: &Position,
        attacker: Player,
        budget: &Budget,
    ) -> Result<Option<Vec<[Cell; 2]>>, Unsolved> {
        let (geometry, board) = (&self.geometry, self.board());
        let node = Node::new(geometry, position, attacker, NO_LIMIT);
        Self::SCHEDULE.with_stack(|| {
            let mut pairing = Pairing::new();
            let holds = pairing.deficiency(geometry, &node, budget)? == 0;
            Ok(holds.then(|| {
                pairing.pairs().map(|pair| pair.map(|cell| board.cell_at(cell))).collect()
            }))
        })
    }

    /// Searches until `root` is settled, unless the table says that it already is.
    pub(super) fn settle(
        &mut self,
        root: &Node<B>,
        tuning: Tuning,
        budget: &Budget,
    ) -> Result<Finding<B>, Unsolved> {
        if let Some(known) = self.table.get(root).filter(|known| known.numbers.verdict().is_some())
        {
            return Ok(Finding::new(known.numbers, known.moves));
        }
        let mut rounds = Rounds::default();
        loop {
            budget.check()?;
            if let Some(finding) = self.search(root, tuning, rounds.next_length(), budget) {
                return Ok(finding);
            }
        }
    }

    /// One round. There is a finding only if it settles `root`.
    fn search(
        &mut self,
        root: &Node<B>,
        tuning: Tuning,
        nodes: u64,
        budget: &Budget,
    ) -> Option<Finding<B>> {
        self.grow_table(budget);
        let busy_table = (self.scheduler.threads_for(nodes) > 1).then(BusyTable::new);
        let before = budget.nodes();
        let settled = self.scheduler.round(nodes, budget, |scratch, meter| {
            let mut search = Search {
                geometry: &self.geometry,
                symmetries: &self.symmetries,
                table: &self.table,
                tuning,
                busy_table: busy_table.as_ref(),
                scratch,
                meter,
            };
            loop {
                let finding = search.visit(root, ProofNumbers::INFINITE);
                let is_settled = finding.numbers.verdict().is_some();
                if is_settled || !search.meter.next_trip() {
                    search.meter.report();
                    return is_settled.then_some(finding);
                }
            }
        });
        self.nodes_since_a_look += budget.nodes() - before;
        settled
    }

    fn grow_table(&mut self, budget: &Budget) {
        if self.nodes_since_a_look >= NODES_BETWEEN_LOOKS {
            self.table.grow(self.scheduler.threads(), budget);
            // If the budget cut that short, the next round goes on with it.
            if budget.check().is_ok() {
                self.nodes_since_a_look = 0;
            }
        }
    }
}
