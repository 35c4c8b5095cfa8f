//! Initial proof numbers for moves not yet searched. Plain df-pn starts them all at 1; estimating
//! them, as here, is known as df-pn+. They steer the search and prove nothing.
//!
//! For a defence they come from a [`CostModel`]. For a win they rest on two measures, with factors
//! that were fitted by trial to empty boards, mid-game positions and five-in-a-row puzzles.
//! One is the Erdős–Selfridge potential, in which a line that lacks n
//! marks weighs 2⁻ⁿ. A cell's *weight* is that of the lines through it: the heavier, the better a
//! move it is for either side. The *danger* is the weight of the attacker's lines, less a part of
//! the defender's. The other measure is the deficiency of the defender's best pairing.

use super::bitboard::{Bits, Geometry, Lanes};
use super::children::Child;
use super::cost::{self, CostModel};
use super::node::Node;
use super::numbers::ProofNumbers;
use super::tuning::Tuning;
use crate::neural::fast_exp;

/// What a line of the defender's weighs beside one of the attacker's.
const COUNTER_PLAY: f32 = 0.35;
/// Large boards score high on both measures from size alone, which says nothing about the play.
const GREATEST_DANGER: f32 = 4.0;
const GREATEST_DEFICIENCY: u8 = 20;
/// Makes a move that has not been tried look dearer than one that has and seems as good.
const UNTRIED: f32 = 1.2;

/// How fast a win gets easier to prove as the danger rises, and a defence harder.
const WIN_PER_DANGER: f32 = 0.4;
const HOLD_PER_DANGER: f32 = 1.7;
const HOLD_PER_DEFICIENCY: f32 = 0.15;
/// Makes a reply look dearer for not being the cheapest, so that near ties are not all tried.
const SECOND_BEST: f32 = 0.1;

/// What becomes of one side's move as its weight falls behind the heaviest move's.
struct Lightness {
    /// How fast its proof number rises.
    proof: f32,
    /// How fast its disproof number falls.
    disproof: f32,
    /// The disproof number of even the worst move.
    least_disproof: f32,
    /// How fast its lasting handicap grows.
    handicap: f32,
}

const LIGHT_ATTACK: Lightness =
    Lightness { proof: 6.3, disproof: 1.05, least_disproof: 0.0, handicap: 3.0 };
const LIGHT_REPLY: Lightness =
    Lightness { proof: 10.0, disproof: 4.0, least_disproof: 0.06, handicap: 0.0 };

/// Adds a child for each of `moves`.
#[inline(always)]
pub fn list<B: Bits>(
    geometry: &Geometry<B>,
    tuning: Tuning,
    node: &Node<B>,
    moves: B,
    deficiency: u8,
    children: &mut Vec<Child>,
) {
    match tuning {
        Tuning::ForAWin => by_potential(geometry, node, moves, deficiency, children),
        Tuning::ForADefence { model, .. } => {
            by_cost(geometry, model, node, moves, deficiency, children)
        }
    }
}

/// The dearer a defence would be, the cheaper a win is taken to be.
#[inline(always)]
fn by_cost<B: Bits>(
    geometry: &Geometry<B>,
    model: &CostModel,
    node: &Node<B>,
    moves: B,
    deficiency: u8,
    children: &mut Vec<Child>,
) {
    let (mut costs, mut least) = (B::per_cell(0.0), f32::INFINITY);
    model.costs(geometry, node, moves, deficiency, |cell, cost| {
        costs.as_mut()[cell] = cost;
        least = least.min(cost);
    });
    for cell in moves.cells() {
        let cost = costs.as_ref()[cell];
        let (proof, disproof) = match node.terms.attacker_to_move {
            true => (-cost, cost),
            false if cost > least => (cost + SECOND_BEST, -cost),
            false => (cost, -cost),
        };
        let numbers = ProofNumbers { proof: fast_exp(proof), disproof: fast_exp(disproof) };
        children.push(Child { cell, numbers, handicap: 1.0 });
    }
}

/// Adds a child for each of `moves`.
#[inline(always)]
fn by_potential<B: Bits>(
    geometry: &Geometry<B>,
    node: &Node<B>,
    moves: B,
    deficiency: u8,
    children: &mut Vec<Child>,
) {
    let mut weights = B::per_cell(0.0);
    let attack = weigh(geometry, node.attacker_lines(geometry), node.free(), 1.0, weights.as_mut());
    let counter =
        weigh(geometry, node.defender_lines(geometry), node.free(), COUNTER_PLAY, weights.as_mut());
    let weights = weights.as_ref();
    let heaviest = moves.cells().map(|cell| weights[cell]).fold(0.0, f32::max);

    // The logarithms of the two numbers after the heaviest move.
    let attacking = node.terms.attacker_to_move;
    let danger = attack - COUNTER_PLAY * counter + if attacking { heaviest } else { -heaviest };
    let danger = danger.min(GREATEST_DANGER);
    let to_win = -WIN_PER_DANGER * danger;
    let to_hold = HOLD_PER_DANGER * danger
        + HOLD_PER_DEFICIENCY * f32::from(deficiency.min(GREATEST_DEFICIENCY));
    let (proof, disproof) = if attacking { (to_win, to_hold) } else { (to_hold, to_win) };

    let side = if attacking { LIGHT_ATTACK } else { LIGHT_REPLY };
    for cell in moves.cells() {
        let lighter = heaviest - weights[cell];
        let numbers = ProofNumbers {
            proof: fast_exp(proof + side.proof * lighter + UNTRIED),
            disproof: fast_exp(disproof - side.disproof * lighter) + side.least_disproof,
        };
        children.push(Child { cell, numbers, handicap: 1.0 + side.handicap * lighter });
    }
}

/// Adds the weight of each line, times `scale`, to its cells. Returns the weight of them all.
#[inline(always)]
fn weigh<B: Bits>(
    geometry: &Geometry<B>,
    lines: Lanes<B>,
    free: B,
    scale: f32,
    cells: &mut [f32],
) -> f32 {
    let mut total = 0.0;
    for (lane, starts) in lines.0.into_iter().enumerate() {
        for start in starts.cells() {
            let weight = cost::weight(geometry.lacking(lane, start, &free));
            total += weight;
            for along in 0..geometry.board.k() {
                cells[start + along * geometry.steps[lane]] += weight * scale;
            }
        }
    }
    total
}
