//! Depth-first proof-number search: always work on whatever looks closest to settling the root.

use std::ops::ControlFlow::{self, Break, Continue};

use super::assess::{self, Outlook, Tactics};
use super::bits::Bits;
use super::cpu::accelerated;
use super::effort::Effort;
use super::frontier::{self, Branch};
use super::grid::Grid;
use super::guess;
use super::meter::Meter;
use super::node::Node;
use super::pairing::Pairing;
use super::table::{Record, Table};
use super::traffic::{Junction, Traffic};
use super::tuning::Tuning;

/// What a visit to a node has found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding<B> {
    pub effort: Effort,
    /// After a success, moves that achieve it. If there are none, any move does.
    pub moves: B,
    /// When the defender has just paired everything off: the cells that the defence relies on.
    /// The same reply answers any other move that the attacker might have made in place of its last.
    relied_on: Option<B>,
}

impl<B: Bits> Finding<B> {
    fn new(effort: Effort, moves: B) -> Self {
        Self { effort, moves, relied_on: None }
    }

    /// What this says of the parent node, if `cell` were its only move.
    fn before(self, cell: usize, parent: &Node<B>) -> Self {
        let effort = self.effort.flipped();
        let moves = if effort == Effort::FAILURE { B::EMPTY } else { B::single(cell) };
        let relied_on = self.relied_on.filter(|_| !parent.terms.attacker_to_move);
        Self { effort, moves, relied_on: relied_on.map(|cells| cells | moves) }
    }
}

/// One thread's working memory, kept so that a small search need not allocate.
pub(super) struct Scratch<B: Bits> {
    pairing: Pairing<B>,
    /// The branches of every node from the root down, end to end.
    branches: Vec<Branch>,
}

impl<B: Bits> Scratch<B> {
    pub fn new() -> Self {
        Self { pairing: Pairing::new(), branches: Vec::new() }
    }
}

/// One thread's search.
pub(super) struct Search<'a, B: Bits> {
    pub grid: &'a Grid<B>,
    pub table: &'a Table<B>,
    pub tuning: &'a Tuning,
    /// `None` when there is no other thread.
    pub traffic: Option<&'a Traffic>,
    pub scratch: &'a mut Scratch<B>,
    pub meter: Meter<'a>,
}

impl<B: Bits> Search<'_, B> {
    /// Works on `node` until it is settled, its effort reaches `limit`, or the meter calls a halt.
    pub fn visit(&mut self, node: &Node<B>, limit: Effort) -> Finding<B> {
        let grid = self.grid;
        self.meter.count_node();
        self.table.prefetch(node);
        match accelerated!(grid.cpu, assess::tactics(grid, node)) {
            Tactics::Success(moves) => Finding::new(Effort::SUCCESS, moves),
            Tactics::Failure => Finding::new(Effort::FAILURE, B::EMPTY),
            Tactics::Forced(cell) => self.visit_after(node, cell, limit).before(cell, node),
            Tactics::Quiet => self.visit_quiet(node, limit),
        }
    }

    /// Visits a child. `limit` is as the parent sees it, and the finding as the child does.
    fn visit_after(&mut self, node: &Node<B>, cell: usize, limit: Effort) -> Finding<B> {
        let child = accelerated!(self.grid.cpu, node.child(self.grid, cell));
        self.visit(&child, limit.flipped())
    }

    /// Only quiet nodes go in the table. The others cost less to work out again than to look up.
    fn visit_quiet(&mut self, node: &Node<B>, limit: Effort) -> Finding<B> {
        let (base, nodes_before) = (self.scratch.branches.len(), self.meter.nodes());
        let record = match accelerated!(self.grid.cpu, self.open(node, limit)) {
            Continue(record) => record,
            Break(finding) => return finding,
        };
        let finding = self.explore(node, base, limit);
        self.scratch.branches.truncate(base);
        let work = u64::from(record.work) + 1 + self.meter.nodes() - nodes_before;
        let work = u16::try_from(work).unwrap_or(u16::MAX);
        self.table
            .put(node, Record { effort: finding.effort, moves: finding.moves, work, ..record });
        finding
    }

    /// Pushes the node's branches, unless what is known of it already ends the visit.
    #[inline(always)]
    fn open(&mut self, node: &Node<B>, limit: Effort) -> ControlFlow<Finding<B>, Record<B>> {
        let known = self.table.get(node);
        let record = match known {
            Some(record) if record.effort.reaches(limit) => {
                return Break(Finding::new(record.effort, record.moves));
            }
            Some(record) => record,
            None => match assess::outlook(self.grid, &mut self.scratch.pairing, node) {
                Outlook::Open { moves, lack } => {
                    Record { effort: Effort::UNLIMITED, moves, lack, work: 0 }
                }
                Outlook::Paired { spare } => {
                    let relied_on = Some(node.free() & !spare);
                    return Break(Finding { effort: Effort::FAILURE, moves: B::EMPTY, relied_on });
                }
            },
        };
        let base = self.scratch.branches.len();
        let Record { moves, lack, .. } = record;
        guess::push_branches(self.grid, self.tuning, node, moves, lack, &mut self.scratch.branches);
        // A new node's children are mostly new too, so they are looked up only when visited.
        if known.is_some() {
            self.recall(node, base);
        }
        Continue(record)
    }

    /// Replaces the guesses for the branches from `base` on with what the table has.
    #[inline(always)]
    fn recall(&mut self, node: &Node<B>, base: usize) {
        // In batches, so that the waits for memory overlap.
        let mut children = [*node; 8];
        for branches in self.scratch.branches[base..].chunks_mut(children.len()) {
            for (branch, child) in branches.iter().zip(&mut children) {
                *child = node.child(self.grid, branch.cell);
                self.table.prefetch(child);
            }
            for (branch, child) in branches.iter_mut().zip(&children) {
                if let Some(record) = self.table.get(child) {
                    branch.effort = record.effort.flipped();
                }
            }
        }
    }

    /// Searches the branches from `base` on, the most promising first.
    fn explore(&mut self, node: &Node<B>, base: usize, limit: Effort) -> Finding<B> {
        let tuning = self.tuning.for_mover(node.terms);
        let junction = self.traffic.map(|traffic| traffic.at(node));
        loop {
            let branches = &self.scratch.branches[base..];
            let effort = frontier::combined(branches);
            if effort.reaches(limit) || self.meter.should_return() {
                return Finding::new(effort, frontier::moves_to_keep(branches, effort));
            }
            let busy = junction.map(Junction::busy).unwrap_or_default();
            let (index, branch_limit) = frontier::select(branches, tuning, busy, effort, limit);
            let cell = branches[index].cell;

            junction.inspect(|junction| junction.enter(cell));
            let found = self.visit_after(node, cell, branch_limit);
            junction.inspect(|junction| junction.leave(cell));

            self.scratch.branches[base + index].effort = found.effort.flipped();
            match found.relied_on {
                Some(cells) if node.terms.attacker_to_move => {
                    self.refute_all_but(cells, node, base)
                }
                Some(_) => return found.before(cell, node),
                None => {}
            }
        }
    }

    /// One pairing answers every attack that does not take a cell on which it relies.
    fn refute_all_but(&mut self, relied_on: B, node: &Node<B>, base: usize) {
        // Near the limit on moves, the pairing skipped lines that another move would keep in reach.
        if usize::from(node.terms.moves_left) > self.grid.board.k() {
            for branch in &mut self.scratch.branches[base..] {
                if !relied_on.has(branch.cell) {
                    branch.effort = Effort::FAILURE;
                }
            }
        }
    }
}
