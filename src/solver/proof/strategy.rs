//! Walking the hero's strategy: one reply to each move that the rival could make.

use super::ProofError;
use super::shared;
use super::text::ProofText;
use crate::cpu::accelerated;
use crate::solver::Budget;
use crate::solver::bitboard::Bits;
use crate::solver::dfpn::Tuning;
use crate::solver::driver::Driver;
use crate::solver::node::Node;
use crate::solver::prune::{self, Pairing, Tactics, Walk};

/// Writes how the attacker wins from `root` if `hero_attacks`, or else how the defender holds.
/// That must be true.
pub fn write_strategy<B: Bits>(
    driver: &mut Driver<B>,
    root: &Node<B>,
    hero_attacks: bool,
    budget: &Budget,
    text: &mut ProofText,
) -> Result<(), ProofError> {
    let tuning = Tuning::suited_to(driver.geometry(), root);
    let mut writer =
        Writer { driver, tuning, budget, text, pairing: Pairing::new(), lists: Vec::new() };
    if root.terms.attacker_to_move == hero_attacks {
        let reply = writer.reply(root)?;
        writer.answer(root, reply)?;
    } else {
        writer.answer(&root.passed(), Reply::Pass)?;
    }
    while let Some(list) = writer.lists.last_mut() {
        budget.check()?;
        match list.proved.pop_first().or_else(|| list.forgotten.pop_first()) {
            Some(cell) => writer.answer_move(cell)?,
            None => writer.close_list()?,
        }
    }
    Ok(())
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

struct Writer<'a, 'out, B: Bits> {
    driver: &'a mut Driver<B>,
    tuning: Tuning<'static>,
    budget: &'a Budget,
    text: &'a mut ProofText<'out>,
    pairing: Pairing<B>,
    /// The lists that are open, the innermost last.
    lists: Vec<List<B>>,
}

impl<B: Bits> Writer<'_, '_, B> {
    /// Writes the answer to a move of the innermost list, and to others that can share it.
    fn answer_move(&mut self, cell: usize) -> Result<(), ProofError> {
        let index = self.lists.len() - 1;
        let after = self.child(&self.lists[index].node, cell);
        let reply = self.reply(&after)?;
        let (list, table) = (&mut self.lists[index], self.driver.table());
        if list.node.terms.attacker_to_move {
            let mut walk = Walk {
                geometry: self.driver.geometry(),
                pairing: &mut self.pairing,
                budget: self.budget,
                found: &|node| table.winning_move(node),
                attack: None,
            };
            let others = list.proved | list.forgotten;
            let alike = shared::write_case(&mut walk, cell, &after, others, self.text)?;
            if alike.any() {
                (list.proved, list.forgotten) = (list.proved & !alike, list.forgotten & !alike);
                return Ok(());
            }
        }
        self.text.cell(cell);
        self.answer(&after, reply)
    }

    /// What the hero, who is to move, does.
    fn reply(&mut self, node: &Node<B>) -> Result<Reply, ProofError> {
        let geometry = self.driver.geometry();
        Ok(match accelerated!(geometry.cpu, prune::tactics(geometry, node)) {
            Tactics::Forced(cell) => Reply::Move(cell),
            // With no sequence, the rival has no line left, so any move will do.
            Tactics::Success(_) => {
                prune::winning_sequence(geometry, node).map_or(Reply::Pass, Reply::Wins)
            }
            Tactics::Quiet | Tactics::Failure => {
                let finding = self.driver.settle(node, self.tuning, self.budget)?;
                assert_eq!(finding.numbers.verdict(), Some(true), "the search contradicts itself");
                finding.moves.first().map_or(Reply::Pass, Reply::Move)
            }
        })
    }

    /// Ends the line with the hero's reply, and the reason why it is enough.
    fn answer(&mut self, node: &Node<B>, reply: Reply) -> Result<(), ProofError> {
        match reply {
            Reply::Wins(sequence) => {
                self.text.word("wins");
                self.text.cells(sequence);
            }
            Reply::Move(cell) => {
                self.text.cell(cell);
                self.give_reason(&self.child(node, cell))?;
            }
            Reply::Pass => {
                self.text.word("-");
                self.give_reason(&node.passed())?;
            }
        }
        Ok(self.text.end_line()?)
    }

    /// Says why the rival, who is to move, fails. That may open a list.
    fn give_reason(&mut self, node: &Node<B>) -> Result<(), ProofError> {
        let table = self.driver.table();
        if table.is_written(node) {
            self.text.word("seen");
        } else if table.get(node).is_none() && self.is_paired(node)? {
            self.text.pairs::<B>(self.pairing.pairs());
        } else {
            self.text.word("(");
            self.open_list(node);
        }
        Ok(())
    }

    fn is_paired(&mut self, node: &Node<B>) -> Result<bool, ProofError> {
        let (geometry, pairing) = (self.driver.geometry(), &mut self.pairing);
        Ok(node.terms.attacker_to_move
            && accelerated!(geometry.cpu, pairing.deficiency(geometry, node, self.budget))? == 0)
    }

    fn open_list(&mut self, node: &Node<B>) {
        let geometry = self.driver.geometry();
        let moves = accelerated!(
            geometry.cpu,
            match prune::tactics(geometry, node) {
                Tactics::Forced(cell) => B::single(cell),
                Tactics::Quiet => prune::moves_to_try(geometry, self.driver.symmetries(), node),
                Tactics::Success(_) | Tactics::Failure => B::EMPTY,
            }
        );
        let proved = B::of(moves.cells().filter(|&cell| self.is_at_hand(&self.child(node, cell))));
        self.lists.push(List { node: *node, proved, forgotten: moves & !proved });
    }

    /// Whether the hero's move in `node` can be had with no search.
    fn is_at_hand(&self, node: &Node<B>) -> bool {
        let geometry = self.driver.geometry();
        match self.driver.table().get(node) {
            Some(known) => known.numbers.verdict().is_some(),
            None => !matches!(
                accelerated!(geometry.cpu, prune::tactics(geometry, node)),
                Tactics::Quiet
            ),
        }
    }

    /// The moves that the list left out are mirrored or dominated, which the checker sees for
    /// itself, or they lose to what the hero would do after a pass.
    fn close_list(&mut self) -> Result<(), ProofError> {
        let Some(List { node, .. }) = self.lists.pop() else { return Ok(()) };
        let sequence = prune::winning_sequence(self.driver.geometry(), &node.passed());
        self.text.close_list(sequence)?;
        self.driver.table().mark_written(&node);
        Ok(())
    }

    fn child(&self, node: &Node<B>, cell: usize) -> Node<B> {
        let geometry = self.driver.geometry();
        accelerated!(geometry.cpu, node.child(geometry, cell))
    }
}
