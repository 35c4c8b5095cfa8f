//! What the networks are told about a node and its moves.
//!
//! Most of it comes from the Erdős–Selfridge potential, in which a line that lacks n marks *weighs*
//! 2⁻ⁿ. Each feature is scaled to be about 1 in the middle of a game.

use crate::solver::dfpn::bitboard::{Bits, Geometry, Lanes};
use crate::solver::dfpn::node::Node;

pub const OF_NODE: usize = 17;
pub const OF_MOVE: usize = 20;

const ATTACKER: usize = 0;
const DEFENDER: usize = 1;

/// Lines are counted in a byte for each kind: the attacker's that lack 2, 3, 4, 5 or more marks, and
/// the defender's that lack 2, 3 or 4. This is the first byte for each side.
const FIRST_KIND: [usize; 2] = [0, 5];

/// The lines through one cell.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// For each side, their weight in each direction.
    weights: [[f32; 4]; 2],
    counts: u64,
    /// At a free cell, the weight of the attacker's lines that cross each direction.
    crossing: [f32; 4],
    /// For each side, each line's weight times that of the lines which cross it elsewhere: the forks
    /// that a move here would prepare, or prevent.
    forks: [f32; 2],
}

pub struct Features<'a> {
    pub of_node: [f32; OF_NODE],
    tallies: &'a [Tally],
}

impl<'a> Features<'a> {
    /// `tallies` has a blank one for each cell.
    #[inline(always)]
    pub fn new<B: Bits>(
        geometry: &Geometry<B>,
        node: &Node<B>,
        moves: B,
        deficiency: u8,
        tallies: &'a mut [Tally],
    ) -> Self {
        let (free, mut counts) = (node.free(), [0; 8]);
        let lines = [node.attacker_lines(geometry), node.defender_lines(geometry)];
        // The defender's lines matter only when they are close to being threats.
        for (side, most_lacking) in [(ATTACKER, usize::MAX), (DEFENDER, 4)] {
            each_line(
                geometry,
                lines[side],
                free,
                most_lacking,
                #[inline(always)]
                |lane, cells, lacking| {
                    let kind = FIRST_KIND[side] + lacking - 2;
                    counts[kind] += 1;
                    for cell in cells {
                        tallies[cell].weights[side][lane] += weight(lacking);
                        tallies[cell].counts += 1 << (8 * kind);
                    }
                },
            );
        }
        let (mut heaviest, mut squares) = ([0.0_f32; 2], 0.0);
        for cell in free.cells() {
            let tally = &mut tallies[cell];
            let (attack, defence) = (tally.weight(ATTACKER), tally.weight(DEFENDER));
            heaviest = [larger(heaviest[ATTACKER], attack), larger(heaviest[DEFENDER], defence)];
            squares += attack * attack;
            tally.crossing = tally.weights[ATTACKER].map(|along| attack - along);
        }
        for (side, most_lacking) in [(ATTACKER, usize::MAX), (DEFENDER, 3)] {
            each_line(
                geometry,
                lines[side],
                free,
                most_lacking,
                #[inline(always)]
                |lane, cells, lacking| {
                    let all: f32 = cells.clone().map(|cell| tallies[cell].crossing[lane]).sum();
                    for cell in cells {
                        let tally = &mut tallies[cell];
                        tally.forks[side] += weight(lacking) * (all - tally.crossing[lane]);
                    }
                },
            );
        }
        let (counts, deficiency) =
            (counts.map(|count: u16| f32::from(count)), f32::from(deficiency));
        let of_node = [
            1.0,
            deficiency / 4.0,
            deficiency.min(1.0),
            deficiency.min(3.0) / 2.0,
            free.count() as f32 / 40.0,
            moves.count().min(12) as f32 / 12.0,
            counts[0] / 2.0,
            counts[1] / 5.0,
            counts[2] / 15.0,
            counts[3] / 30.0,
            counts[4].min(MOST_LINES) / 60.0,
            counts[5] / 2.0,
            counts[6] / 5.0,
            counts[7] / 15.0,
            heaviest[ATTACKER] * 2.0,
            heaviest[DEFENDER] * 2.0,
            squares / 2.0,
        ];
        Self { of_node, tallies }
    }

    #[inline(always)]
    pub fn of_move(&self, cell: usize) -> [f32; OF_MOVE] {
        let Tally { weights, counts, forks, .. } = self.tallies[cell];
        let counts = counts.to_le_bytes().map(f32::from);
        let (attack, defence) =
            (heaviest_first(weights[ATTACKER]), heaviest_first(weights[DEFENDER]));
        [
            counts[0],
            counts[1] / 2.0,
            counts[2] / 4.0,
            counts[3] / 4.0,
            counts[4] / 8.0,
            counts[5],
            counts[6] / 2.0,
            counts[7] / 4.0,
            attack[0] * 4.0,
            attack[1] * 8.0,
            attack[2] * 12.0,
            attack[3] * 16.0,
            defence[0] * 4.0,
            defence[1] * 8.0,
            defence[2] * 12.0,
            forks[ATTACKER] * 4.0,
            forks[DEFENDER] * 4.0,
            // Whether the move would be a threat.
            smaller(counts[0], 1.0),
            smaller(counts[5], 1.0),
            f32::from(defence[0] >= 0.25),
        ]
    }
}

/// More long lines than any board had in training.
const MOST_LINES: f32 = 240.0;

impl Tally {
    #[inline(always)]
    fn weight(&self, side: usize) -> f32 {
        let [a, b, c, d] = self.weights[side];
        (a + c) + (b + d)
    }
}

/// The cells of a line, marks and all: a loop of one length is quicker than one over the gaps.
#[derive(Clone)]
struct Cells {
    next: usize,
    step: usize,
    left: usize,
}

impl Iterator for Cells {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        self.left = self.left.checked_sub(1)?;
        self.next += self.step;
        Some(self.next - self.step)
    }
}

/// Gives `visit` the direction of each of `lines`, its cells, and the marks that it lacks, from 2 to 6.
#[inline(always)]
fn each_line<B: Bits>(
    geometry: &Geometry<B>,
    lines: Lanes<B>,
    free: B,
    most_lacking: usize,
    mut visit: impl FnMut(usize, Cells, usize),
) {
    for (lane, starts) in lines.0.into_iter().enumerate() {
        for start in starts.cells() {
            let lacking = geometry.lacking(lane, start, &free);
            if lacking <= most_lacking {
                visit(
                    lane,
                    Cells { next: start, step: geometry.steps[lane], left: geometry.board.k() },
                    lacking.clamp(2, 6),
                );
            }
        }
    }
}

/// 2⁻ⁿ for a line that lacks n marks, written straight into the exponent.
#[inline(always)]
pub fn weight(lacking: usize) -> f32 {
    f32::from_bits((127 - lacking as u32) << 23)
}

#[inline(always)]
fn heaviest_first(mut weights: [f32; 4]) -> [f32; 4] {
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (weights[a], weights[b]) =
            (larger(weights[a], weights[b]), smaller(weights[a], weights[b]));
    }
    weights
}

/// One instruction, where `f32::max` takes several to allow for NaN.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
