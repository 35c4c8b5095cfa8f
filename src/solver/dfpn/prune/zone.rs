//! One defence for many attacks.
//!
//! A *forcing defence* is one in which every move of the defender's threatens to win, until a
//! pairing stops the attacker for good. The attacker has few replies to each threat, so the whole
//! defence touches few cells: its *relevance zone*. Had the attack been made on any cell outside
//! the zone, the same threats would have forced the same replies, and left a pairing.

use super::dominance;
use super::pairing::Pairing;
use super::threats::{Tactics, forcing_sequence, tactics, winning_moves};
use crate::budget::Budget;
use crate::cpu::accelerated;
use crate::solver::dfpn::bitboard::{Bits, Geometry};
use crate::solver::dfpn::node::Node;

/// A defence of more steps than this has a zone too large to be of use.
const MOST_STEPS: u32 = 64;

/// A walk through a defence that the search has found. It checks each step, and trusts nothing.
pub struct Walk<'a, B: Bits> {
    pub geometry: &'a Geometry<B>,
    pub pairing: &'a mut Pairing<B>,
    pub budget: &'a Budget,
    /// The move that the search found for a quiet node with the defender to move.
    pub found: &'a dyn Fn(&Node<B>) -> Option<usize>,
    /// The cell of the attack that was searched, if pairings against the other attacks may use it.
    pub attack: Option<usize>,
}

/// What the defender does.
pub enum Defence {
    Move(usize),
    /// It has a forcing sequence, or the attacker has no line left.
    Win,
}

/// Why the attacker, who is to move, has few moves or none.
pub enum Restraint<B> {
    /// The walk's [`Pairing`] holds the pairs.
    Pairing,
    /// Every move loses but these `replies`, and those that they dominate.
    Threat { replies: B, zone: B },
}

/// The other attacks that may still be outside the zone.
struct Progress<B> {
    outside: B,
    steps_left: u32,
}

impl<B: Bits> Progress<B> {
    /// `None` ends the walk, once there is nothing left to gain.
    fn add(&mut self, zone: B) -> Option<()> {
        self.outside &= !zone;
        self.steps_left = self.steps_left.checked_sub(1)?;
        self.outside.any().then_some(())
    }
}

impl<B: Bits> Walk<'_, B> {
    /// Those of the `others` attacks that fail as the one did that led to `node`.
    pub fn refuted_alike(&mut self, node: &Node<B>, others: B) -> B {
        let mut progress = Progress { outside: others, steps_left: MOST_STEPS };
        let whole = others.any() && self.follow(node, &mut progress).is_some();
        if whole { progress.outside } else { B::EMPTY }
    }

    fn follow(&mut self, node: &Node<B>, progress: &mut Progress<B>) -> Option<()> {
        let geometry = self.geometry;
        let Defence::Move(cell) = self.defence(node)? else {
            return progress.add(accelerated!(geometry.cpu, zone_of_a_win(geometry, node))?);
        };
        progress.add(B::single(cell))?;
        let node = self.child(node, cell);
        match self.restraint(&node)? {
            Restraint::Pairing => {
                progress.add(accelerated!(geometry.cpu, self.pairing.zone(geometry, self.attack)))
            }
            Restraint::Threat { replies, zone } => {
                progress.add(zone)?;
                replies.cells().try_for_each(|cell| self.follow(&self.child(&node, cell), progress))
            }
        }
    }

    pub fn child(&self, node: &Node<B>, cell: usize) -> Node<B> {
        accelerated!(self.geometry.cpu, node.child(self.geometry, cell))
    }

    /// For a node with the defender to move.
    pub fn defence(&self, node: &Node<B>) -> Option<Defence> {
        match accelerated!(self.geometry.cpu, tactics(self.geometry, node)) {
            Tactics::Forced(cell) => Some(Defence::Move(cell)),
            Tactics::Quiet => (self.found)(node).map(Defence::Move),
            Tactics::Success(_) => Some(Defence::Win),
            Tactics::Failure => None,
        }
    }

    /// For a node with the attacker to move.
    pub fn restraint(&mut self, node: &Node<B>) -> Option<Restraint<B>> {
        let (geometry, budget) = (self.geometry, self.budget);
        // Near the limit on moves, a node leaves out lines that another attack would keep in reach.
        if usize::from(node.terms.moves_left) < geometry.board.k() {
            return None;
        }
        match accelerated!(geometry.cpu, self.pairing.deficiency(geometry, node, budget)).ok()? {
            0 => Some(Restraint::Pairing),
            _ => accelerated!(geometry.cpu, threat(geometry, node)),
        }
    }
}

#[inline(always)]
fn threat<B: Bits>(geometry: &Geometry<B>, node: &Node<B>) -> Option<Restraint<B>> {
    let attacker = geometry.shortfall(node.attacker, node.free());
    if attacker.one.union().any() {
        return None;
    }
    // With one of these cells, the attacker would have a win of its own to play.
    let near_wins = geometry.gaps(attacker.two, node.free());
    let must_block = winning_moves(geometry, node, false);
    if must_block.any() {
        let replies = if must_block.several() { B::EMPTY } else { must_block };
        return Some(Restraint::Threat { replies, zone: near_wins | must_block });
    }
    let sequence = forcing_sequence(geometry, &node.passed(), &mut drop)?;
    let lines = node.attacker_lines(geometry) | node.defender_lines(geometry);
    Some(Restraint::Threat {
        replies: dominance::undominated(geometry, lines, sequence.zone),
        zone: near_wins | sequence.zone | sequence.outer_zone,
    })
}

#[inline(always)]
fn zone_of_a_win<B: Bits>(geometry: &Geometry<B>, node: &Node<B>) -> Option<B> {
    let wins = winning_moves(geometry, node, false);
    if wins.any() { Some(wins) } else { Some(forcing_sequence(geometry, node, &mut drop)?.zone) }
}
