//! Skipping dominated moves.
//!
//! If every open line through cell `b` also runs through the free cell `a`, then `a` is at least
//! as good a move as `b`, for either side: play on as if the two were swapped, and every line is
//! filled no later and blocked no less.

use crate::solver::dfpn::bitboard::{Bits, Geometry, Lanes};

/// The `moves` that no other of them dominates. `lines` are the open lines of both sides.
#[inline(always)]
pub fn undominated<B: Bits>(geometry: &Geometry<B>, lines: Lanes<B>, mut moves: B) -> B {
    let cover = geometry.cover(lines);
    // Two lines that cross at a cell share no other.
    let candidates = moves & !cover.crossings();
    for lane in 0..4 {
        for cell in (candidates & cover.0[lane]).cells() {
            let mut shared = moves.without(cell);
            for start in (lines.0[lane] & geometry.lines_through(cell).0[lane]).cells() {
                shared &= geometry.line(lane, start);
            }
            if shared.any() {
                moves = moves.without(cell);
            }
        }
    }
    moves
}
