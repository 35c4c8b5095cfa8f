//! Walking the hero's strategy: one reply to each move that the rival could make.

use super::shared;
use crate::Player;
use crate::budget::Budget;
use crate::cpu::accelerated;
use crate::solver::dfpn::bitboard::Bits;
use crate::solver::dfpn::node::Node;
use crate::solver::dfpn::prune::{self, Pairing, Tactics, Walk};
use crate::solver::dfpn::rounds::{Dfpn, Goal};
use crate::solver::dfpn::tuning::Tuning;
use crate::solver::proof::{Head, ProofError, Reason, Step, Writer};

/// Writes how `hero` succeeds at a goal, in which it may be the side to move. That must be true.
pub fn write_strategy<B: Bits>(
    dfpn: &mut Dfpn<B>,
    Goal { root, tuning }: Goal<B>,
    hero: Player,
    is_heros_turn: bool,
    budget: &Budget,
    writer: &mut Writer,
) -> Result<(), ProofError> {
    Dfpn::<B>::SCHEDULE.with_stack(|| {
        let pairing = Pairing::new();
        let mut strategy = Strategy { dfpn, tuning, budget, writer, pairing, lists: Vec::new() };
        if is_heros_turn {
            let reply = strategy.reply(&root)?;
            strategy.answer(Head::Strategy(hero), &root, reply)?;
        } else {
            strategy.answer(Head::Strategy(hero), &root.passed(), Reply::Pass)?;
        }
        strategy.finish_lists()
    })
}

/// A node with the rival to move, and the moves that are still to be answered.
struct List<B> {
    node: Node<B>,
    /// The moves whose answers are at hand. They go first, since the defence to one of them
    /// may answer others too, as it did in the search.
    proved: B,
    forgotten: B,
}

enum Reply {
    /// A forcing sequence.
    Wins(Vec<usize>),
    Move(usize),
    Pass,
}

struct Strategy<'a, 'out, B: Bits> {
    dfpn: &'a mut Dfpn<B>,
    tuning: Tuning<'static>,
    budget: &'a Budget,
    writer: &'a mut Writer<'out>,
    pairing: Pairing<B>,
    /// The lists that are open, the innermost last.
    lists: Vec<List<B>>,
}

impl<B: Bits> Strategy<'_, '_, B> {
    /// Answers the moves of every open list, and of those that the answers open.
    fn finish_lists(&mut self) -> Result<(), ProofError> {
        while let Some(list) = self.lists.last_mut() {
            self.budget.check()?;
            if let Some(cell) = list.proved.pop_first().or_else(|| list.forgotten.pop_first()) {
                self.answer_move(cell)?;
            } else {
                shared::close_list(&self.dfpn.geometry, &list.node, self.writer)?;
                self.dfpn.table.mark_written(&list.node);
                self.lists.pop();
            }
        }
        Ok(())
    }

    /// Writes the answer to a move of the innermost list, and to others that can share it.
    fn answer_move(&mut self, cell: usize) -> Result<(), ProofError> {
        let index = self.lists.len() - 1;
        let after = self.child(&self.lists[index].node, cell);
        let reply = self.reply(&after)?;
        let (list, table) = (&mut self.lists[index], &self.dfpn.table);
        if list.node.terms.attacker_to_move {
            let mut walk = Walk {
                geometry: &self.dfpn.geometry,
                pairing: &mut self.pairing,
                budget: self.budget,
                found: &|node| table.winning_move(node),
                attack: None,
            };
            let others = list.proved | list.forgotten;
            let alike = shared::write_case(&mut walk, cell, &after, others, self.writer)?;
            if alike.any() {
                (list.proved, list.forgotten) = (list.proved & !alike, list.forgotten & !alike);
                return Ok(());
            }
        }
        self.answer(Head::Move(cell), &after, reply)
    }

    /// What the hero, who is to move, does.
    fn reply(&mut self, node: &Node<B>) -> Result<Reply, ProofError> {
        let geometry = &self.dfpn.geometry;
        Ok(match accelerated!(geometry.cpu, prune::tactics(geometry, node)) {
            Tactics::Forced(cell) => Reply::Move(cell),
            // With no sequence, the rival has no line left, so any move will do.
            Tactics::Success(_) => {
                prune::winning_sequence(geometry, node).map_or(Reply::Pass, Reply::Wins)
            }
            Tactics::Quiet | Tactics::Failure => {
                let finding = self.dfpn.settle(node, self.tuning, self.budget)?;
                assert_eq!(finding.numbers.verdict(), Some(true), "the search contradicts itself");
                finding.moves.first().map_or(Reply::Pass, Reply::Move)
            }
        })
    }

    /// Answers `head` with the hero's reply, and the reason why it is enough.
    fn answer(&mut self, head: Head, node: &Node<B>, reply: Reply) -> Result<(), ProofError> {
        let step = match reply {
            Reply::Wins(threats) => Step::Wins { head, threats },
            Reply::Move(cell) => Step::Reply {
                head,
                cell: Some(cell),
                reason: self.reason(&self.child(node, cell))?,
            },
            Reply::Pass => Step::Reply { head, cell: None, reason: self.reason(&node.passed())? },
        };
        Ok(self.writer.write(step)?)
    }

    /// Why the rival, who is to move, fails. That may open a list.
    fn reason(&mut self, node: &Node<B>) -> Result<Reason, ProofError> {
        Ok(if self.dfpn.table.is_written(node) {
            Reason::Seen
        } else if self.dfpn.table.get(node).is_none() && self.is_paired(node)? {
            Reason::Pairings(vec![self.pairing.pairs().collect()])
        } else {
            self.open_list(node);
            Reason::List
        })
    }

    fn is_paired(&mut self, node: &Node<B>) -> Result<bool, ProofError> {
        let (geometry, pairing) = (&self.dfpn.geometry, &mut self.pairing);
        Ok(node.terms.attacker_to_move
            && accelerated!(geometry.cpu, pairing.deficiency(geometry, node, self.budget))? == 0)
    }

    fn open_list(&mut self, node: &Node<B>) {
        let geometry = &self.dfpn.geometry;
        let moves = accelerated!(
            geometry.cpu,
            match prune::tactics(geometry, node) {
                Tactics::Forced(cell) => B::single(cell),
                Tactics::Quiet => prune::moves_to_try(geometry, &self.dfpn.symmetries, node),
                Tactics::Success(_) | Tactics::Failure => B::EMPTY,
            }
        );
        let proved = B::of(moves.cells().filter(|&cell| self.is_at_hand(&self.child(node, cell))));
        self.lists.push(List { node: *node, proved, forgotten: moves & !proved });
    }

    /// Whether the hero's move in `node` can be had with no search.
    fn is_at_hand(&self, node: &Node<B>) -> bool {
        let geometry = &self.dfpn.geometry;
        match self.dfpn.table.get(node) {
            Some(known) => known.numbers.verdict().is_some(),
            None => !matches!(
                accelerated!(geometry.cpu, prune::tactics(geometry, node)),
                Tactics::Quiet
            ),
        }
    }

    fn child(&self, node: &Node<B>, cell: usize) -> Node<B> {
        let geometry = &self.dfpn.geometry;
        accelerated!(geometry.cpu, node.child(geometry, cell))
    }
}
