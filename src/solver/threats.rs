//! Wins by threats: each move leaves a line one mark short, until one move leaves two.
//!
//! Every reply is forced, so such a win needs no search of the other side's moves. A reply may
//! make a threat of its own, and then the chain goes on only if blocking it is a threat too.
//! Missing a win here is safe, because the main search tries the same moves.

use super::bits::Bits;
use super::cpu::accelerated;
use super::grid::Grid;

/// How many positions one look for a chain may visit.
const PATIENCE: u32 = 64;

/// A forced win.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chain<B> {
    pub first_move: usize,
    /// One more enemy mark spoils the chain only if it is here: on a cell that the chain uses, or
    /// on one that would give the enemy a win in place of a forced reply.
    pub zone: B,
}

/// The rooms of the side that threatens and of its enemy.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sides<B> {
    pub own: B,
    pub enemy: B,
}

/// Looks for a win in at most `moves` marks, for a side to move that has no line one mark short.
#[inline(always)]
pub(super) fn find<B: Bits>(grid: &Grid<B>, sides: Sides<B>, moves: u16) -> Option<Chain<B>> {
    let mut patience = PATIENCE;
    extend(grid, sides, !B::EMPTY, moves, &mut patience)
}

/// Only threats on lines through `focus` are tried. One that does not build on the last could
/// have come first, and trying every order of them would take exponential time.
fn extend<B: Bits>(
    grid: &Grid<B>,
    sides: Sides<B>,
    focus: B,
    moves: u16,
    patience: &mut u32,
) -> Option<Chain<B>> {
    accelerated!(grid.cpu, try_each_threat(grid, sides, focus, moves, patience))
}

#[inline(always)]
fn try_each_threat<B: Bits>(
    grid: &Grid<B>,
    sides: Sides<B>,
    focus: B,
    moves: u16,
    patience: &mut u32,
) -> Option<Chain<B>> {
    if moves < 2 || *patience == 0 {
        return None;
    }
    *patience -= 1;
    let free = sides.own & sides.enemy;
    let own = grid.shortfall(sides.own, free);
    let mut candidates = grid.gaps(own.two & !grid.lines_within(!focus), free);
    if !candidates.any() {
        return None;
    }
    let enemy = grid.shortfall(sides.enemy, free);
    let must_block = grid.gaps(enemy.one, free);
    if must_block.several() {
        return None;
    } else if must_block.any() {
        candidates = must_block & grid.gaps(own.two, free);
    }
    let threats_after =
        |cell: usize| grid.gaps(own.two & grid.lines_through(cell), free).without(cell);
    let chain = |cell: usize, rest: B| {
        let counters = grid.gaps(enemy.two & !grid.lines_through(cell), free);
        Chain { first_move: cell, zone: rest | counters | B::single(cell) }
    };
    for cell in candidates.cells() {
        let threats = threats_after(cell);
        if threats.several() {
            return Some(chain(cell, threats));
        }
    }
    for cell in (candidates & grid.gaps(own.three, free)).cells() {
        let reply = threats_after(cell);
        let next = Sides { own: sides.own & !reply, enemy: sides.enemy.without(cell) };
        if let Some(rest) = extend(grid, next, B::single(cell), moves - 1, patience) {
            return Some(chain(cell, rest.zone | reply));
        }
    }
    None
}
