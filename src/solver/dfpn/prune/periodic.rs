//! A pairing that repeats, for nine or more in a row. Hales and Jewett showed that there is one.
//!
//! Cover an 8×8 torus with 32 dominoes, so that each of its 8 rows, 8 columns and 16 diagonals has
//! one domino lying along it, and repeat that across the board. Any nine cells in a line then hold a
//! whole domino. No cell is spare, which is why cutting groups one at a time never gets there.
//!
//! This only suggests where groups of lines should end. [`Pairing`](super::Pairing) still has to
//! find the pairs, so nothing here needs to be trusted.

use std::sync::LazyLock;

use crate::rules::{DIRECTIONS, Direction};
use crate::solver::dfpn::bitboard::{Bits, Geometry, Lanes};
use crate::solver::dfpn::node::Node;

const PERIOD: usize = 8;
const TORUS: usize = PERIOD * PERIOD;

/// Two neighbouring cells of the torus: `first`, and the one a step on in a direction.
#[derive(Clone, Copy)]
struct Domino {
    first: usize,
    lane: usize,
}

impl Domino {
    fn second(self) -> usize {
        let Direction { down, right } = DIRECTIONS[self.lane];
        let step = |from: usize, by: isize| (from + PERIOD).wrapping_add_signed(by) % PERIOD;
        step(self.first / PERIOD, down) * PERIOD + step(self.first % PERIOD, right)
    }

    fn cells(self) -> u64 {
        1 << self.first | 1 << self.second()
    }

    /// One bit for the row, column or diagonal that it lies along.
    fn track(self) -> u32 {
        let Direction { down, right } = DIRECTIONS[self.lane];
        let (row, column) = ((self.first / PERIOD) as isize, (self.first % PERIOD) as isize);
        let track = (row * right - column * down).rem_euclid(PERIOD as isize) as usize;
        1 << (self.lane * PERIOD + track)
    }
}

static TILING: LazyLock<Vec<Domino>> = LazyLock::new(|| {
    let all = (0..TORUS).flat_map(|first| (0..4).map(move |lane| Domino { first, lane }));
    exact_cover(&all.collect::<Vec<_>>(), 0).expect("Hales and Jewett found one")
});

/// Chooses `dominoes` for the cells that are not `covered`, each on a track of its own.
fn exact_cover(dominoes: &[Domino], covered: u64) -> Option<Vec<Domino>> {
    // The cell with the fewest choices goes first, so a dead end shows at once.
    let choices = |cell: usize| dominoes.iter().filter(move |domino| domino.cells().has(cell));
    let Some(cell) = (!covered).cells().min_by_key(|&cell| choices(cell).count()) else {
        return Some(Vec::new());
    };
    choices(cell).find_map(|&chosen| {
        let fits =
            |other: &Domino| other.cells() & chosen.cells() == 0 && other.track() != chosen.track();
        let rest: Vec<Domino> = dominoes.iter().copied().filter(fits).collect();
        let mut tiling = exact_cover(&rest, covered | chosen.cells())?;
        tiling.push(chosen);
        Some(tiling)
    })
}

/// The first cell of every domino, by direction, if lines are long enough to hold one.
#[inline(always)]
pub fn domino_starts<B: Bits>(geometry: &Geometry<B>, node: &Node<B>) -> Option<Lanes<B>> {
    (geometry.board.k() > PERIOD).then(|| slid_to_suit(geometry, node))
}

/// The pattern is slid to where the fewest of the attacker's marks lack a defender's as partner.
fn slid_to_suit<B: Bits>(geometry: &Geometry<B>, node: &Node<B>) -> Lanes<B> {
    let (board, mut lane_at, mut partner) = (geometry.board, [None; TORUS], [0; TORUS]);
    for domino in TILING.iter() {
        let step = geometry.steps[domino.lane] as isize;
        lane_at[domino.first] = Some(domino.lane);
        (partner[domino.first], partner[domino.second()]) = (step, -step);
    }
    let on_torus = |cell: usize, slide: usize| {
        let (row, column) = (cell / board.width() + slide / PERIOD, cell % board.width() + slide);
        row % PERIOD * PERIOD + column % PERIOD
    };
    let unanswered = |&slide: &usize| {
        let partners = (node.attacker & !node.defender).cells();
        let partners =
            partners.map(|cell| cell.wrapping_add_signed(partner[on_torus(cell, slide)]));
        partners.filter(|&cell| node.attacker.has(cell)).count()
    };
    let slide = (0..TORUS).min_by_key(unanswered).unwrap_or(0);
    Lanes([0, 1, 2, 3].map(|lane| {
        B::of((0..board.cell_count()).filter(|&cell| lane_at[on_torus(cell, slide)] == Some(lane)))
    }))
}
