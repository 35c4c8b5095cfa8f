//! First estimates of the effort behind each move. They steer the search and prove nothing.
//!
//! They rest on two measures. One is the Erdős–Selfridge potential, in which a line that lacks n
//! marks weighs 2⁻ⁿ: the heavier the lines through a cell, the better a move it is for either side.
//! The other is how many cells the defender lacks for a pairing.

use super::bits::Bits;
use super::effort::Effort;
use super::frontier::Branch;
use super::grid::Grid;
use super::lanes::Lanes;
use super::node::Node;
use super::tuning::Tuning;

/// What a line of the defender's weighs beside one of the attacker's.
const COUNTER_PLAY: f32 = 0.35;
/// Large boards score high on both measures from size alone, which says nothing about the play.
const GREATEST_DANGER: f32 = 4.0;
const GREATEST_LACK: u8 = 20;
/// Makes a move that has not been tried look dearer than one that has and seems as good.
const UNTRIED: f32 = 1.2;

/// Adds a branch for each of `moves`.
#[inline(always)]
pub(super) fn push_branches<B: Bits>(
    grid: &Grid<B>,
    tuning: &Tuning,
    node: &Node<B>,
    moves: B,
    lack: u8,
    branches: &mut Vec<Branch>,
) {
    let mut weights = B::per_cell(0.0);
    let attack = weigh(grid, node.attacker_lines(grid), node.free(), 1.0, weights.as_mut());
    let counter =
        weigh(grid, node.defender_lines(grid), node.free(), COUNTER_PLAY, weights.as_mut());
    let weights = weights.as_ref();
    let heaviest = moves.cells().map(|cell| weights[cell]).fold(0.0, f32::max);

    // The logarithms of the efforts after the heaviest move.
    let attacking = node.terms.attacker_to_move;
    let danger = attack - COUNTER_PLAY * counter + if attacking { heaviest } else { -heaviest };
    let danger = danger.min(GREATEST_DANGER);
    let to_win = -tuning.win_per_danger * danger;
    let to_hold =
        tuning.hold_per_danger * danger + tuning.hold_per_lack * f32::from(lack.min(GREATEST_LACK));
    let (succeed, fail) = if attacking { (to_win, to_hold) } else { (to_hold, to_win) };

    let side = tuning.for_mover(node.terms);
    for cell in moves.cells() {
        let lighter = heaviest - weights[cell];
        let effort = Effort {
            succeed: grow(succeed + side.succeed_per_lightness * lighter + UNTRIED),
            fail: grow(fail - side.fail_per_lightness * lighter) + side.least_fail,
        };
        branches.push(Branch {
            cell,
            effort,
            handicap: 1.0 + side.handicap_per_lightness * lighter,
        });
    }
}

/// Adds the weight of each line, times `scale`, to its cells. Returns the weight of them all.
#[inline(always)]
fn weigh<B: Bits>(grid: &Grid<B>, lines: Lanes<B>, free: B, scale: f32, cells: &mut [f32]) -> f32 {
    let mut total = 0.0;
    for (lane, starts) in lines.0.into_iter().enumerate() {
        for start in starts.cells() {
            let lacking = grid.lacking(lane, start, &free) as u32;
            // 2⁻ⁿ, written straight into the exponent.
            let weight = f32::from_bits((127 - lacking) << 23);
            total += weight;
            for along in 0..grid.board.k() {
                cells[start + along * grid.steps[lane]] += weight * scale;
            }
        }
    }
    total
}

/// Roughly eˣ, kept far from zero and infinity, which mean "proved".
///
/// It fills a float's exponent and mantissa in one go. That is quicker than `exp`, and the same on
/// every platform, so a search visits the same nodes everywhere.
#[inline(always)]
fn grow(x: f32) -> f32 {
    let exponent = x.clamp(-30.0, 30.0) * std::f32::consts::LOG2_E + 127.0;
    f32::from_bits((exponent * (1 << 23) as f32) as u32)
}
