//! The line of play that one thread is in.

use super::essence;
use super::rim::Rim;
use crate::engine::Evaluator;
use crate::solver::proof::Head;
use crate::tactics::{Grid, Vcf};
use crate::{Board, Player, Position};

/// Stands for a pass among the defender's moves.
pub const PASS: usize = usize::MAX;

/// In the salt after [`Head::Far`]. That pass costs no tolerance, so more wins will do after it.
const FAR: u128 = 1 << 3;

/// Where a search for a win starts.
#[derive(Clone, Copy)]
pub struct Root<'a> {
    pub position: &'a Position,
    pub attacker: Player,
    /// How many times the defender has passed on the way here.
    pub passes: usize,
    /// Whether one of those was [`Head::Far`].
    pub is_far: bool,
    /// Whether the position's board stands for the infinite one.
    pub is_infinite: bool,
}

impl<'a> Root<'a> {
    pub fn new(position: &'a Position, attacker: Player) -> Self {
        Self { position, attacker, passes: 0, is_far: false, is_infinite: false }
    }

    fn rim(self) -> Rim {
        if self.is_infinite { Rim::of(self.position.board()) } else { Rim::default() }
    }

    /// How a proof has the defender's pass here.
    pub fn pass(self) -> Head {
        self.rim().pass(self.position.ply(), self.passes)
    }
}

pub struct Line {
    pub rim: Rim,
    pub evaluator: Evaluator<'static>,
    vcf: Vcf,
    attacker: Player,
    /// Makes a position's key differ with the attacker, the rim and [`FAR`].
    salt: u128,
    plies: usize,
    /// How many times the defender has passed.
    passes: usize,
}

impl Line {
    pub fn new(board: Board) -> Self {
        let evaluator = Evaluator::trained(board);
        let (rim, vcf) = Default::default();
        Self { rim, evaluator, vcf, attacker: Player::X, salt: 0, plies: 0, passes: 0 }
    }

    pub fn start_at(&mut self, root: Root) {
        let Root { position, attacker, passes, is_far, is_infinite } = root;
        self.evaluator.set_up(position);
        self.rim = root.rim();
        self.salt = attacker as u128 | u128::from(is_infinite) << 2 | if is_far { FAR } else { 0 };
        (self.attacker, self.passes) = (attacker, passes);
    }

    pub fn play(&mut self, cell: usize) {
        match cell {
            PASS => {
                self.salt ^= self.salt_of_a_pass();
                self.evaluator.grid.pass();
            }
            _ => self.evaluator.play(cell),
        }
        self.plies += 1;
        self.passes += usize::from(cell == PASS);
    }

    /// Takes back the last move, which was on `cell`.
    pub fn undo(&mut self, cell: usize) {
        self.evaluator.undo();
        self.plies -= 1;
        if cell == PASS {
            self.passes -= 1;
            self.salt ^= self.salt_of_a_pass();
        }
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

    /// Whether the rim rules out a win, with the defender to move.
    pub fn is_hemmed_in(&self) -> bool {
        let passes = self.passes + usize::from(self.salt & FAR == 0);
        !self.rim.allows(passes) || self.rim.has_a_five(self.grid())
    }

    /// Whether the attacker has had two moves, and the defender none. A three would then be wasted.
    pub fn needs_a_quiet_move(&self) -> bool {
        self.salt & FAR != 0 && self.grid().marks() == 2
    }

    /// How a proof has the defender's pass at the end of the line.
    pub fn pass(&self) -> Head {
        self.rim.pass(self.grid().marks(), self.passes)
    }

    /// A [win by fours](Vcf::find) for the side to move.
    pub fn fours(&mut self) -> Option<&[u16]> {
        let grid = &mut self.evaluator.grid;
        self.vcf.find(grid).filter(|fours| !self.rim.spoils(grid, fours))
    }

    pub fn fewest_fours(&mut self) -> Option<Vec<u16>> {
        let (first, grid) = (self.fours()?.to_vec(), &mut self.evaluator.grid);
        let shortest = self.vcf.shorten(grid, first.clone());
        Some(if self.rim.spoils(grid, &shortest) { first } else { shortest })
    }

    pub fn key(&self) -> u128 {
        self.salted(self.grid().key())
    }

    pub fn key_after(&self, cell: usize) -> u128 {
        self.salted(match cell {
            PASS => self.grid().key_after_a_pass() ^ self.salt_of_a_pass(),
            _ => self.grid().key_after(cell),
        })
    }

    pub fn essence_key(&self) -> u128 {
        self.salted(essence::key(self.grid()))
    }

    fn salt_of_a_pass(&self) -> u128 {
        if matches!(self.pass(), Head::Far) { FAR } else { 0 }
    }

    fn salted(&self, key: u128) -> u128 {
        key ^ self.salt
    }
}
