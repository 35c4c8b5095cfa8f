//! Forcing sequences: each move leaves a line one mark short, until one move leaves two. Gomoku
//! players call this a victory by continuous fours (VCF).
//!
//! Every reply is forced, so such a win needs no search of the other side's moves. A reply may
//! make a threat of its own, and then the sequence goes on only if blocking it is a threat too.
//! Missing a win here is safe, because the main search tries the same moves.

use crate::cpu::accelerated;
use crate::solver::dfpn::bitboard::{Bits, Geometry};

/// How many positions one look for a sequence may visit.
const MOST_POSITIONS: u32 = 64;

/// A forced win.
#[derive(Clone, Copy, Debug)]
pub struct ForcingSequence<B> {
    pub first_move: usize,
    /// The *relevance zone*: the cells where one more enemy mark could spoil the win. They are the
    /// cells that the sequence uses, and those that would give the enemy a win of its own in place
    /// of a forced reply. The same sequence still wins after an enemy mark anywhere else.
    pub zone: B,
    /// The further cells where two enemy marks together could spoil it.
    pub outer_zone: B,
}

/// The rooms of the side that threatens and of its enemy.
#[derive(Clone, Copy, Debug)]
pub struct Sides<B> {
    pub own: B,
    pub enemy: B,
}

/// Looks for a win in at most `moves` marks, for a side to move that has no line one mark short.
/// If there is one, `record` is given its threats, from the last to the first.
#[inline(always)]
pub fn find<B: Bits>(
    geometry: &Geometry<B>,
    sides: Sides<B>,
    moves: u16,
    record: &mut dyn FnMut(usize),
) -> Option<ForcingSequence<B>> {
    extend(geometry, sides, !B::EMPTY, moves, &mut Look { positions_left: MOST_POSITIONS, record })
}

/// One look for a sequence.
struct Look<'a> {
    positions_left: u32,
    record: &'a mut dyn FnMut(usize),
}

/// Only threats on lines through `focus` are tried. One that does not build on the last could
/// have come first, and trying every order of them would take exponential time.
fn extend<B: Bits>(
    geometry: &Geometry<B>,
    sides: Sides<B>,
    focus: B,
    moves: u16,
    look: &mut Look,
) -> Option<ForcingSequence<B>> {
    accelerated!(geometry.cpu, try_each_threat(geometry, sides, focus, moves, look))
}

#[inline(always)]
fn try_each_threat<B: Bits>(
    geometry: &Geometry<B>,
    sides: Sides<B>,
    focus: B,
    moves: u16,
    look: &mut Look,
) -> Option<ForcingSequence<B>> {
    if moves < 2 || look.positions_left == 0 {
        return None;
    }
    look.positions_left -= 1;
    let free = sides.own & sides.enemy;
    let own = geometry.shortfall(sides.own, free);
    let mut candidates = geometry.gaps(own.two & !geometry.lines_within(!focus), free);
    if !candidates.any() {
        return None;
    }
    let enemy = geometry.shortfall(sides.enemy, free);
    let must_block = geometry.gaps(enemy.one, free);
    if must_block.several() {
        return None;
    } else if must_block.any() {
        candidates = must_block & geometry.gaps(own.two, free);
    }
    let threats_after =
        |cell: usize| geometry.gaps(own.two & geometry.lines_through(cell), free).without(cell);
    // Makes `cell` the first move, before those whose zones are given.
    let sequence = |cell: usize, zone: B, outer_zone: B| {
        let counters = |lines| geometry.gaps(lines & !geometry.lines_through(cell), free);
        ForcingSequence {
            first_move: cell,
            zone: zone | counters(enemy.two) | B::single(cell),
            outer_zone: outer_zone | counters(enemy.three),
        }
    };
    for cell in candidates.cells() {
        let threats = threats_after(cell);
        if threats.several() {
            (look.record)(cell);
            return Some(sequence(cell, threats, B::EMPTY));
        }
    }
    for cell in (candidates & geometry.gaps(own.three, free)).cells() {
        let reply = threats_after(cell);
        let next = Sides { own: sides.own & !reply, enemy: sides.enemy.without(cell) };
        if let Some(rest) = extend(geometry, next, B::single(cell), moves - 1, look) {
            (look.record)(cell);
            return Some(sequence(cell, rest.zone | reply, rest.outer_zone));
        }
    }
    None
}
