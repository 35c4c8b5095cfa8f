//! Depth-first proof-number search: always work on whatever looks closest to settling the root.

use super::assess::{Assessment, assess};
use super::bits::Bits;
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

impl<B> Finding<B> {
    fn new(effort: Effort, moves: B) -> Self {
        Self { effort, moves, relied_on: None }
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
    /// `None` when there is no other thread.
    pub traffic: Option<&'a Traffic>,
    pub scratch: &'a mut Scratch<B>,
    pub meter: Meter<'a>,
}

impl<B: Bits> Search<'_, B> {
    /// Works on `node` until it is settled, its effort reaches `limit`, or the meter calls a halt.
    pub fn visit(&mut self, node: &Node<B>, limit: Effort) -> Finding<B> {
        let (base, nodes_before) = (self.scratch.branches.len(), self.meter.nodes());
        let cpu = self.grid.cpu;
        let record = match cpu.run(
            #[inline(always)]
            || self.open(node, limit),
        ) {
            Ok(record) => record,
            Err(finding) => return finding,
        };
        let finding = self.explore(node, base, limit);
        self.scratch.branches.truncate(base);
        let work = u64::from(record.work) + self.meter.nodes() - nodes_before;
        let work = u16::try_from(work).unwrap_or(u16::MAX);
        self.table
            .put(node, Record { effort: finding.effort, moves: finding.moves, work, ..record });
        finding
    }

    /// Pushes the node's branches, unless what is known of it already ends the visit.
    #[inline(always)]
    fn open(&mut self, node: &Node<B>, limit: Effort) -> Result<Record<B>, Finding<B>> {
        let (grid, table) = (self.grid, self.table);
        let known = table.get(node);
        if let Some(record) = known.filter(|record| record.effort.reaches(limit)) {
            return Err(Finding::new(record.effort, record.moves));
        }
        self.meter.count_node();
        let record = match known {
            Some(record) => record,
            None => match assess(grid, &mut self.scratch.pairing, node) {
                Assessment::Open { moves, lack } => {
                    Record { effort: Effort::UNLIMITED, moves, lack, work: 0 }
                }
                Assessment::Success(moves) => return Err(Finding::new(Effort::SUCCESS, moves)),
                Assessment::Failure => return Err(Finding::new(Effort::FAILURE, B::EMPTY)),
                Assessment::Paired { spare } => {
                    let relied_on = Some(node.free() & !spare);
                    return Err(Finding { effort: Effort::FAILURE, moves: B::EMPTY, relied_on });
                }
            },
        };
        let base = self.scratch.branches.len();
        guess::each_move(grid, node, record.moves, record.lack, |cell, effort| {
            self.scratch.branches.push(Branch { cell, effort })
        });
        // A new node's children are mostly new too, so they are looked up only when visited.
        if known.is_some() {
            for branch in &mut self.scratch.branches[base..] {
                if let Some(child) = table.get(&node.play(branch.cell).simplified(grid)) {
                    branch.effort = child.effort.flipped();
                }
            }
        }
        Ok(record)
    }

    /// Searches the branches from `base` on, the most promising first.
    fn explore(&mut self, node: &Node<B>, base: usize, limit: Effort) -> Finding<B> {
        let tuning = Tuning::of(node.terms).for_mover(node.terms);
        let junction = self.traffic.map(|traffic| traffic.at(node));
        loop {
            let branches = &self.scratch.branches[base..];
            let effort = frontier::combined(branches);
            if effort.reaches(limit) || self.meter.should_return() {
                let won = effort.verdict() == Some(true);
                let matters = |branch: &&Branch| branch.effort.verdict() == won.then_some(true);
                return Finding::new(
                    effort,
                    B::of(branches.iter().filter(matters).map(|branch| branch.cell)),
                );
            }
            let busy = junction.map(Junction::busy).unwrap_or_default();
            let (index, branch_limit) = frontier::select(branches, tuning, busy, effort, limit);
            let cell = branches[index].cell;
            let child = self.grid.cpu.run(
                #[inline(always)]
                || node.play(cell).simplified(self.grid),
            );

            junction.inspect(|junction| junction.enter(cell));
            let found = self.visit(&child, branch_limit.flipped());
            junction.inspect(|junction| junction.leave(cell));

            self.scratch.branches[base + index].effort = found.effort.flipped();
            match found.relied_on {
                Some(cells) if node.terms.attacker_to_move => {
                    self.refute_all_but(cells, node, base)
                }
                Some(cells) => {
                    let moves = B::single(cell);
                    return Finding {
                        effort: Effort::SUCCESS,
                        moves,
                        relied_on: Some(cells | moves),
                    };
                }
                None => {}
            }
        }
    }

    fn refute_all_but(&mut self, relied_on: B, node: &Node<B>, base: usize) {
        // Near the limit on moves, the pairing skipped lines that another move would keep in reach.
        if usize::from(node.terms.moves_left) > self.grid.board.k() {
            for branch in self.scratch.branches[base..]
                .iter_mut()
                .filter(|branch| !relied_on.has(branch.cell))
            {
                branch.effort = Effort::FAILURE;
            }
        }
    }
}
