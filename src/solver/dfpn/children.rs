//! The children of one node during a visit: which to search next, and for how long.

use super::bitboard::Bits;
use super::busy::BusyMoves;
use super::numbers::ProofNumbers;
use super::tuning::Switching;

/// A child's turn lasts until one of its numbers has grown by at least this factor.
const LEAST_PROGRESS: f32 = 1.08;

/// A move, and its numbers as the parent's mover sees them.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub cell: usize,
    pub numbers: ProofNumbers,
    /// How many times dearer its success is taken to be, because the move looks weak. Unlike an
    /// initial number this lasts, so a long proof of a good move is not left for a look at a bad one.
    pub handicap: f32,
}

impl Child {
    pub fn cost(&self) -> f32 {
        self.numbers.proof * self.handicap
    }
}

/// The numbers of a node: one move has to succeed, or else every move has to fail.
pub fn combined(children: &[Child]) -> ProofNumbers {
    children.iter().fold(ProofNumbers::DISPROVED, |sum, child| ProofNumbers {
        proof: sum.proof.min(child.cost()),
        disproof: sum.disproof + child.numbers.disproof,
    })
}

/// The moves that succeed if the node's `numbers` say that some do, or else those still in doubt.
pub fn moves_to_keep<B: Bits>(children: &[Child], numbers: ProofNumbers) -> B {
    let wanted = numbers.verdict().filter(|&succeeds| succeeds);
    B::of(children.iter().filter(|child| child.numbers.verdict() == wanted).map(|child| child.cell))
}

/// The index of the most-proving child, and the thresholds for its visit.
///
/// `numbers` are the node's, and are below its `thresholds`. The child is to stop when it looks 1+ε
/// times dearer than the second best, or when the node would reach a threshold of its own. Its
/// thresholds are always above its numbers, so each turn makes progress even if the table forgets
/// everything.
pub fn select(
    children: &[Child],
    switching: Switching,
    busy: BusyMoves,
    numbers: ProofNumbers,
    thresholds: ProofNumbers,
) -> (usize, ProofNumbers) {
    let (mut best, mut least, mut second) = (0, f32::INFINITY, f32::INFINITY);
    for (index, child) in children.iter().enumerate() {
        let cost = child.cost() * if busy.has(child.cell) { switching.virtual_loss } else { 1.0 };
        second = second.min(cost.max(least));
        if cost < least {
            (best, least) = (index, cost);
        }
    }
    let Child { numbers: own, handicap, .. } = children[best];
    let thresholds = ProofNumbers {
        proof: (thresholds.proof.min(second * switching.one_plus_epsilon) / handicap)
            .max(own.proof * LEAST_PROGRESS),
        disproof: (thresholds.disproof - numbers.disproof + own.disproof)
            .max(own.disproof * LEAST_PROGRESS),
    };
    (best, thresholds)
}
