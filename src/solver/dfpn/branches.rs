//! The moves of a goal that is too hard to settle in one piece.

use super::bitboard::Bits;
use super::children::Child;
use super::initial;
use super::numbers::ProofNumbers;
use super::prune::{self, Pairing, Tactics};
use super::rounds::{Dfpn, Goal};
use crate::budget::Budget;

impl<B: Bits> Dfpn<B> {
    /// The moves by which the side to move may yet succeed, each with a guess at what that costs.
    pub fn choices(&self, goal: &Goal<B>) -> Vec<(usize, f32)> {
        let children = self.children(goal).unwrap_or_default().into_iter();
        children.map(|child| (child.cell, child.cost())).collect()
    }

    /// The moves that have to be answered if the side to move is to fail, the dearest first. There is
    /// no list if it succeeds at once.
    pub fn cases(&self, goal: &Goal<B>) -> Option<Vec<usize>> {
        let mut children = self.children(goal)?;
        children.sort_by(|a, b| b.numbers.disproof.total_cmp(&a.numbers.disproof));
        Some(children.iter().map(|child| child.cell).collect())
    }

    /// The forcing sequence that answers the moves that those leave out, if it takes one.
    pub fn threat(&self, goal: &Goal<B>) -> Option<Vec<usize>> {
        prune::winning_sequence(&self.geometry, &goal.root.passed())
    }

    fn children(&self, Goal { root, tuning }: &Goal<B>) -> Option<Vec<Child>> {
        let geometry = &self.geometry;
        let plain = |cell| Child { cell, numbers: ProofNumbers::UNEXPLORED, handicap: 1.0 };
        Self::SCHEDULE.with_stack(|| match prune::tactics(geometry, root) {
            Tactics::Success(_) => None,
            Tactics::Failure => Some(root.free().cells().map(plain).collect()),
            Tactics::Forced(cell) => Some(vec![plain(cell)]),
            Tactics::Quiet => {
                let moves = prune::moves_to_try(geometry, &self.symmetries, root);
                let deficiency = Pairing::new().deficiency(geometry, root, &Budget::unlimited());
                let mut children = Vec::new();
                initial::list(
                    geometry,
                    *tuning,
                    root,
                    moves,
                    deficiency.ok()? as u8,
                    &mut children,
                );
                for child in &mut children {
                    let known = self.table.get(&root.child(geometry, child.cell));
                    child.numbers = known.map_or(child.numbers, |known| known.numbers.flipped());
                }
                Some(children)
            }
        })
    }
}
