//! One thread's walk down the tree.

use std::ops::ControlFlow::{self, Break, Continue};

use super::bitboard::{Bits, Geometry};
use super::busy::{BusySlot, BusyTable};
use super::children::{self, Child};
use super::initial;
use super::node::Node;
use super::numbers::ProofNumbers;
use super::prune::{self, Pairing, Symmetries, Tactics, Walk};
use super::table::{Known, Table};
use super::tuning::Tuning;
use crate::cpu::accelerated;
use crate::solver::runtime::Meter;

/// What a visit to a node has found.
#[derive(Clone, Copy, Debug)]
pub struct Finding<B> {
    pub numbers: ProofNumbers,
    /// After a success, moves that achieve it. If there are none, any move does.
    pub moves: B,
}

impl<B: Bits> Finding<B> {
    pub fn new(numbers: ProofNumbers, moves: B) -> Self {
        Self { numbers, moves }
    }

    /// What this says of the parent node, if `cell` were its only move.
    fn before(self, cell: usize) -> Self {
        let numbers = self.numbers.flipped();
        let moves = if numbers == ProofNumbers::DISPROVED { B::EMPTY } else { B::single(cell) };
        Self { numbers, moves }
    }
}

/// One thread's working memory, kept so that a small search need not allocate.
pub struct Scratch<B: Bits> {
    pairing: Pairing<B>,
    /// The children of every node from the root down, end to end.
    children: Vec<Child>,
}

impl<B: Bits> Default for Scratch<B> {
    fn default() -> Self {
        Self { pairing: Pairing::new(), children: Vec::new() }
    }
}

/// One thread's search.
pub struct Search<'a, B: Bits> {
    pub geometry: &'a Geometry<B>,
    pub symmetries: &'a Symmetries,
    pub table: &'a Table<B>,
    pub tuning: Tuning<'a>,
    /// `None` when there is no other thread.
    pub busy_table: Option<&'a BusyTable>,
    pub scratch: &'a mut Scratch<B>,
    pub meter: Meter<'a>,
}

impl<B: Bits> Search<'_, B> {
    /// Searches `node` until one of its numbers reaches its threshold. Papers call this MID.
    ///
    /// The thresholds and the numbers returned are both as the side to move at `node` sees them.
    /// On return, one of these holds:
    ///
    /// - The node is settled, and the numbers are `PROVED` or `DISPROVED`. That is exact, whatever
    ///   the thresholds were.
    /// - `proof >= thresholds.proof` or `disproof >= thresholds.disproof`: some other node now looks
    ///   more urgent. The numbers are estimates.
    /// - The meter has called the search back to the root. The numbers are estimates, and may be
    ///   below both thresholds.
    ///
    /// So with `INFINITE` thresholds, only the meter can leave a node unsettled.
    pub fn visit(&mut self, node: &Node<B>, thresholds: ProofNumbers) -> Finding<B> {
        self.visit_with(node, thresholds, None)
    }

    /// A `guess` at the node's deficiency saves looking for a pairing.
    fn visit_with(
        &mut self,
        node: &Node<B>,
        thresholds: ProofNumbers,
        guess: Option<u8>,
    ) -> Finding<B> {
        let geometry = self.geometry;
        self.meter.count_node();
        self.table.prefetch(node);
        match accelerated!(geometry.cpu, prune::tactics(geometry, node)) {
            Tactics::Success(moves) => Finding::new(ProofNumbers::PROVED, moves),
            Tactics::Failure => Finding::new(ProofNumbers::DISPROVED, B::EMPTY),
            Tactics::Forced(cell) => self.visit_after(node, cell, thresholds, None).before(cell),
            Tactics::Quiet => self.visit_quiet(node, thresholds, guess),
        }
    }

    /// Visits a child. The thresholds are as the parent sees them, and the finding as the child does.
    fn visit_after(
        &mut self,
        node: &Node<B>,
        cell: usize,
        thresholds: ProofNumbers,
        guess: Option<u8>,
    ) -> Finding<B> {
        let child = accelerated!(self.geometry.cpu, node.child(self.geometry, cell));
        self.visit_with(&child, thresholds.flipped(), guess)
    }

    /// Only quiet nodes go in the table. The others cost less to work out again than to look up.
    fn visit_quiet(
        &mut self,
        node: &Node<B>,
        thresholds: ProofNumbers,
        guess: Option<u8>,
    ) -> Finding<B> {
        let (base, nodes_before) = (self.scratch.children.len(), self.meter.nodes());
        let known = match accelerated!(self.geometry.cpu, self.open(node, thresholds, guess)) {
            Continue(known) => known,
            Break(finding) => return finding,
        };
        let finding = self.explore(node, known.deficiency, base, thresholds);
        self.scratch.children.truncate(base);
        let work = u64::from(known.work) + 1 + self.meter.nodes() - nodes_before;
        let work = u16::try_from(work).unwrap_or(u16::MAX);
        self.table
            .put(node, Known { numbers: finding.numbers, moves: finding.moves, work, ..known });
        finding
    }

    /// Pushes the node's children, unless what is known of it already ends the visit.
    #[inline(always)]
    fn open(
        &mut self,
        node: &Node<B>,
        thresholds: ProofNumbers,
        guess: Option<u8>,
    ) -> ControlFlow<Finding<B>, Known<B>> {
        let stored = self.table.get(node);
        let known = match stored {
            Some(known) if known.numbers.reaches(thresholds) => {
                return Break(Finding::new(known.numbers, known.moves));
            }
            Some(known) => known,
            None => self.meet(node, guess)?,
        };
        let base = self.scratch.children.len();
        let Known { moves, deficiency, .. } = known;
        let children = &mut self.scratch.children;
        initial::list(self.geometry, self.tuning, node, moves, deficiency, children);
        // A new node's children are mostly new too, so they are looked up only when visited.
        if stored.is_some() {
            self.recall(node, base);
        }
        Continue(known)
    }

    /// Looks at a node that is not in the table. That may settle it.
    #[inline(always)]
    fn meet(&mut self, node: &Node<B>, guess: Option<u8>) -> ControlFlow<Finding<B>, Known<B>> {
        let deficiency = match guess {
            Some(guess) => Ok(usize::from(guess)),
            None => self.scratch.pairing.deficiency(self.geometry, node, self.meter.budget()),
        };
        let Ok(deficiency) = deficiency else {
            self.meter.report();
            return Break(Finding::new(ProofNumbers::UNEXPLORED, B::EMPTY));
        };
        if deficiency == 0 && node.terms.attacker_to_move {
            return Break(Finding::new(ProofNumbers::DISPROVED, B::EMPTY));
        }
        Continue(Known {
            numbers: ProofNumbers::INFINITE,
            moves: prune::moves_to_try(self.geometry, self.symmetries, node),
            deficiency: deficiency as u8,
            work: 0,
        })
    }

    /// Replaces the initial numbers of the children from `base` on with what the table has.
    #[inline(always)]
    fn recall(&mut self, node: &Node<B>, base: usize) {
        // In batches, so that the waits for memory overlap.
        let mut nodes = [*node; 8];
        for batch in self.scratch.children[base..].chunks_mut(nodes.len()) {
            for (child, after) in batch.iter().zip(&mut nodes) {
                *after = node.child(self.geometry, child.cell);
                self.table.prefetch(after);
            }
            for (child, after) in batch.iter_mut().zip(&nodes) {
                if let Some(known) = self.table.get(after) {
                    child.numbers = known.numbers.flipped();
                }
            }
        }
    }

    /// Searches the children from `base` on, the most promising first.
    fn explore(
        &mut self,
        node: &Node<B>,
        deficiency: u8,
        base: usize,
        thresholds: ProofNumbers,
    ) -> Finding<B> {
        let switching = self.tuning.switching(node.terms);
        // With the defender to move, a deficiency only orders the search.
        let may_guess =
            node.terms.attacker_to_move && matches!(self.tuning, Tuning::ForADefence { .. });
        let guess = may_guess.then_some(deficiency + 1);
        let slot = self.busy_table.map(|busy_table| busy_table.at(node));
        loop {
            let children = &self.scratch.children[base..];
            let numbers = children::combined(children);
            if numbers.reaches(thresholds) || self.meter.should_return() {
                return Finding::new(numbers, children::moves_to_keep(children, numbers));
            }
            let busy = slot.map(BusySlot::busy).unwrap_or_default();
            let (index, child_thresholds) =
                children::select(children, switching, busy, numbers, thresholds);
            let cell = children[index].cell;

            slot.inspect(|slot| slot.enter(cell));
            let found = self.visit_after(node, cell, child_thresholds, guess);
            slot.inspect(|slot| slot.leave(cell));

            self.scratch.children[base + index].numbers = found.numbers.flipped();
            if node.terms.attacker_to_move && found.numbers == ProofNumbers::PROVED {
                self.refute_alike(node, cell, base);
            }
        }
    }

    /// Disproves every attack outside the relevance zone of the defence to `attack`.
    fn refute_alike(&mut self, node: &Node<B>, attack: usize, base: usize) {
        let Scratch { pairing, children, .. } = &mut *self.scratch;
        let (geometry, children) = (self.geometry, &mut children[base..]);
        let others = children::moves_to_keep::<B>(children, ProofNumbers::UNEXPLORED);
        let (budget, found) = (self.meter.budget(), &|node: &_| self.table.winning_move(node));
        let mut walk = Walk { geometry, pairing, budget, found, attack: Some(attack) };
        let refuted = walk.refuted_alike(&walk.child(node, attack), others);
        for child in children.iter_mut().filter(|child| refuted.has(child.cell)) {
            child.numbers = ProofNumbers::DISPROVED;
        }
    }
}
