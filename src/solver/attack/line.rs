//! The line of play that one thread is in.

use super::essence;
use crate::engine::Evaluator;
use crate::tactics::{Grid, Vcf};
use crate::{Board, Player, Position};

/// Stands for a pass among the defender's moves.
pub const PASS: usize = usize::MAX;

pub struct Line {
    pub evaluator: Evaluator<'static>,
    vcf: Vcf,
    attacker: Player,
    plies: usize,
    /// How many of those are the defender's passes.
    passes: usize,
}

impl Line {
    pub fn new(board: Board) -> Self {
        let evaluator = Evaluator::trained(board);
        Self { evaluator, vcf: Vcf::default(), attacker: Player::X, plies: 0, passes: 0 }
    }

    pub fn start_at(&mut self, position: &Position, attacker: Player) {
        self.evaluator.set_up(position);
        self.attacker = attacker;
    }

    pub fn play(&mut self, cell: usize) {
        match cell {
            PASS => self.evaluator.grid.pass(),
            _ => self.evaluator.play(cell),
        }
        self.plies += 1;
        self.passes += usize::from(cell == PASS);
    }

    /// Takes back the last move, which was on `cell`.
    pub fn undo(&mut self, cell: usize) {
        self.evaluator.undo();
        self.plies -= 1;
        self.passes -= usize::from(cell == PASS);
    }

    pub fn grid(&self) -> &Grid {
        &self.evaluator.grid
    }

    pub fn plies(&self) -> usize {
        self.plies
    }

    pub fn is_attackers_turn(&self) -> bool {
        self.grid().mover() == self.attacker
    }

    /// Only the positions after a pass need a zone. The others may leave out moves that mirror
    /// another, which would make a zone useless.
    pub fn needs_a_zone(&self) -> bool {
        self.passes > 0
    }

    /// A [win by fours](Vcf::find) for the side to move.
    pub fn fours(&mut self) -> Option<&[u16]> {
        self.vcf.find(&mut self.evaluator.grid)
    }

    pub fn fewest_fours(&mut self) -> Option<Vec<u16>> {
        self.vcf.find_shortest(&mut self.evaluator.grid)
    }

    pub fn key(&self) -> u128 {
        self.salted(self.grid().key())
    }

    pub fn key_after(&self, cell: usize) -> u128 {
        let grid = self.grid();
        self.salted(if cell == PASS { grid.key_after_a_pass() } else { grid.key_after(cell) })
    }

    pub fn essence_key(&self) -> u128 {
        self.salted(essence::key(self.grid()))
    }

    /// Makes a position's key differ with the attacker.
    fn salted(&self, key: u128) -> u128 {
        key ^ self.attacker as u128
    }
}
