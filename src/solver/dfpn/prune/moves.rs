//! The moves of a quiet node that have to be searched: those that no inference rules out.

use super::dominance;
use super::symmetry::Symmetries;
use super::threats::forcing_sequence;
use crate::solver::dfpn::bitboard::{Bits, Geometry};
use crate::solver::dfpn::node::Node;

/// If the side to move in a quiet node can succeed, it can with one of these moves.
#[inline(always)]
pub fn moves_to_try<B: Bits>(geometry: &Geometry<B>, symmetries: &Symmetries, node: &Node<B>) -> B {
    // If a pass would lose to a forcing sequence, only a move in its relevance zone can help.
    let threat = forcing_sequence(geometry, &node.passed(), &mut drop);
    let moves = threat.map_or(node.free(), |sequence| sequence.zone);
    let lines = node.attacker_lines(geometry) | node.defender_lines(geometry);
    symmetries.distinct(node, dominance::undominated(geometry, lines, moves))
}
