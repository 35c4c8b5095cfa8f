//! Settling a node by its threats, the cheapest test first.
//!
//! A side that can fill a line does so. Otherwise it has to block the other's, and cannot block two.

use super::forcing::{self, ForcingSequence, Sides};
use crate::solver::dfpn::bitboard::{Bits, Geometry};
use crate::solver::dfpn::node::{NO_LIMIT, Node};

/// What the threats on the board decide.
pub enum Tactics<B> {
    /// The side to move succeeds by any of these moves.
    Success(B),
    /// The side to move cannot succeed.
    Failure,
    /// Every move but this one loses at once.
    Forced(usize),
    /// No threat decides anything yet.
    Quiet,
}

#[inline(always)]
pub fn tactics<B: Bits>(geometry: &Geometry<B>, node: &Node<B>) -> Tactics<B> {
    let attacking = node.terms.attacker_to_move;
    if !node.attacker_lines(geometry).union().any() {
        return if attacking { Tactics::Failure } else { Tactics::Success(node.free()) };
    }
    let wins = winning_moves(geometry, node, attacking);
    if wins.any() {
        return Tactics::Success(wins);
    }
    let must_block = winning_moves(geometry, node, !attacking);
    match must_block.first() {
        Some(_) if must_block.several() => Tactics::Failure,
        Some(cell) => Tactics::Forced(cell),
        None => forcing_sequence(geometry, node, &mut drop)
            .map_or(Tactics::Quiet, |sequence| Tactics::Success(B::single(sequence.first_move))),
    }
}

/// The threats by which the side to move wins, in order, without the move that fills the line.
pub fn winning_sequence<B: Bits>(geometry: &Geometry<B>, node: &Node<B>) -> Option<Vec<usize>> {
    let mut threats = Vec::new();
    if !winning_moves(geometry, node, node.terms.attacker_to_move).any() {
        forcing_sequence(geometry, node, &mut |cell| threats.insert(0, cell))?;
    }
    Some(threats)
}

/// The cells that would fill a line for the attacker, or else for the defender.
#[inline(always)]
pub fn winning_moves<B: Bits>(geometry: &Geometry<B>, node: &Node<B>, attacker: bool) -> B {
    let room = if attacker { node.attacker } else { node.defender };
    geometry.gaps(geometry.shortfall(room, node.free()).one, node.free())
}

/// A forcing sequence that wins for the side to move.
#[inline(always)]
pub fn forcing_sequence<B: Bits>(
    geometry: &Geometry<B>,
    node: &Node<B>,
    record: &mut dyn FnMut(usize),
) -> Option<ForcingSequence<B>> {
    let (sides, moves) = if node.terms.attacker_to_move {
        (Sides { own: node.attacker, enemy: node.defender }, node.terms.moves_left)
    } else {
        (Sides { own: node.defender, enemy: node.attacker }, NO_LIMIT)
    };
    forcing::find(geometry, sides, moves, record)
}
