//! What can be said of a node without searching it. The cheapest tests come first.

use super::bits::Bits;
use super::dominance;
use super::grid::Grid;
use super::node::{NO_LIMIT, Node};
use super::pairing::Pairing;
use super::threats::{self, Chain, Sides};

/// What the threats on the board decide.
pub(super) enum Tactics<B> {
    /// The side to move gets its way by any of these moves.
    Success(B),
    /// The side to move does not.
    Failure,
    /// Every move but this one loses at once.
    Forced(usize),
    Quiet,
}

/// The outlook of a quiet node.
pub(super) enum Outlook<B> {
    /// The attacker is to move, and a pairing stops it even if it is given one `spare` cell.
    Paired { spare: B },
    /// If the side to move can succeed, it can with one of these `moves`.
    Open { moves: B, lack: u8 },
}

#[inline(always)]
pub(super) fn tactics<B: Bits>(grid: &Grid<B>, node: &Node<B>) -> Tactics<B> {
    let attacking = node.terms.attacker_to_move;
    if !node.attacker_lines(grid).union().any() {
        return if attacking { Tactics::Failure } else { Tactics::Success(node.free()) };
    }
    let wins = winning_moves(grid, node, attacking);
    if wins.any() {
        return Tactics::Success(wins);
    }
    let must_block = winning_moves(grid, node, !attacking);
    match must_block.first() {
        Some(_) if must_block.several() => Tactics::Failure,
        Some(cell) => Tactics::Forced(cell),
        None => threat_chain(grid, node, attacking)
            .map_or(Tactics::Quiet, |chain| Tactics::Success(B::single(chain.first_move))),
    }
}

#[inline(always)]
pub(super) fn outlook<B: Bits>(
    grid: &Grid<B>,
    pairing: &mut Pairing<B>,
    node: &Node<B>,
) -> Outlook<B> {
    let attacking = node.terms.attacker_to_move;
    let (free, lines) = (node.free(), node.attacker_lines(grid));
    let lack = pairing.lack(grid, lines, free) as u8;
    if lack == 0 && attacking {
        return Outlook::Paired { spare: pairing.spare() };
    }
    // If a pass would lose to a chain of threats, the move has to break that chain.
    let moves = threat_chain(grid, node, !attacking).map_or(free, |chain| chain.zone);
    let moves = dominance::undominated(grid, lines | node.defender_lines(grid), moves);
    Outlook::Open { moves: grid.mirrors.distinct(node, moves), lack }
}

/// The cells that would fill a line for the attacker, or else for the defender.
#[inline(always)]
fn winning_moves<B: Bits>(grid: &Grid<B>, node: &Node<B>, attacker: bool) -> B {
    let room = if attacker { node.attacker } else { node.defender };
    grid.gaps(grid.shortfall(room, node.free()).one, node.free())
}

/// A win by threats for the attacker, or else for the defender, as if it were to move.
#[inline(always)]
fn threat_chain<B: Bits>(grid: &Grid<B>, node: &Node<B>, attacker: bool) -> Option<Chain<B>> {
    if attacker {
        threats::find(
            grid,
            Sides { own: node.attacker, enemy: node.defender },
            node.terms.moves_left,
        )
    } else {
        threats::find(grid, Sides { own: node.defender, enemy: node.attacker }, NO_LIMIT)
    }
}
