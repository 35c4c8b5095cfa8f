//! A position as the search sees it: one side attacks, and the other only has to stop it.

use super::bitboard::{Bits, Geometry, Lanes};
use crate::{Player, Position};

/// Stands for "as many moves as it takes".
pub const NO_LIMIT: u16 = u16::MAX;

/// Everything about a [`Node`] but its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub attacker_to_move: bool,
    /// How many more marks the attacker may place.
    pub moves_left: u16,
}

/// The question "can the attacker force a line from here?".
///
/// Each side has a *room*: the cells that it holds or may yet take. A free cell is in both
/// rooms, and a cell that no longer matters is in neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node<B> {
    pub attacker: B,
    pub defender: B,
    pub terms: Terms,
}

impl<B: Bits> Node<B> {
    /// The node for an unfinished position.
    pub fn new(
        geometry: &Geometry<B>,
        position: &Position,
        attacker: Player,
        moves_left: u16,
    ) -> Self {
        let room = |player: Player| {
            let cells = 0..geometry.board.cell_count();
            B::of(cells.filter(|&index| position.mark_at(index) != Some(player.other())))
        };
        let attacker_to_move = position.to_move() == Some(attacker);
        let terms = Terms { attacker_to_move, moves_left };
        Self { attacker: room(attacker), defender: room(attacker.other()), terms }
            .simplified(geometry)
    }

    #[inline(always)]
    pub fn free(&self) -> B {
        self.attacker & self.defender
    }

    /// The node after the side to move takes `cell`.
    #[inline(always)]
    pub fn child(mut self, geometry: &Geometry<B>, cell: usize) -> Self {
        if self.terms.attacker_to_move {
            self.defender = self.defender.without(cell);
            self.terms.moves_left -= u16::from(self.terms.moves_left != NO_LIMIT);
        } else {
            self.attacker = self.attacker.without(cell);
        }
        self.terms.attacker_to_move = !self.terms.attacker_to_move;
        self.simplified(geometry)
    }

    /// The node after the side to move passes.
    #[inline(always)]
    pub fn passed(mut self) -> Self {
        self.terms.attacker_to_move = !self.terms.attacker_to_move;
        self
    }

    /// The same question with every cell that cannot matter taken out, so that positions which
    /// differ only in such cells share one table entry.
    ///
    /// A mark on no open line does nothing, and to take a free cell on no open line is to pass.
    /// Passing never helps, because an extra mark never hurts its owner.
    #[inline(always)]
    fn simplified(self, geometry: &Geometry<B>) -> Self {
        let attacker = geometry.cover(self.attacker_lines(geometry)).union();
        let defender = geometry.cover(self.defender_lines(geometry)).union();
        let free = self.free() & (attacker | defender);
        Self { attacker: attacker | free, defender: defender | free, terms: self.terms }
    }

    /// The lines that the attacker could fill with the moves it has left.
    #[inline(always)]
    pub fn attacker_lines(&self, geometry: &Geometry<B>) -> Lanes<B> {
        let mut lines = geometry.lines_within(self.attacker);
        let moves_left = usize::from(self.terms.moves_left);
        if moves_left < geometry.board.k() {
            for (lane, starts) in lines.0.iter_mut().enumerate() {
                let in_reach =
                    |&start: &usize| geometry.lacking(lane, start, &self.defender) <= moves_left;
                *starts = B::of(starts.cells().filter(in_reach));
            }
        }
        lines
    }

    /// The lines that the defender could fill.
    #[inline(always)]
    pub fn defender_lines(&self, geometry: &Geometry<B>) -> Lanes<B> {
        geometry.lines_within(self.defender)
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let Terms { attacker_to_move, moves_left } = self.terms;
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let terms = u64::from(moves_left) << 1 | u64::from(attacker_to_move);
        let mut hash = terms.wrapping_mul(GOLDEN);
        for room in [&self.attacker, &self.defender] {
            for word in room.words() {
                let product = u128::from(hash ^ word) * u128::from(GOLDEN);
                hash = product as u64 ^ (product >> 64) as u64;
            }
        }
        hash.wrapping_mul(GOLDEN)
    }
}
