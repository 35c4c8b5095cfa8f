//! Groups of overlapping lines that one pair of cells could stop.

use crate::solver::dfpn::bitboard::{Bits, Geometry, Lanes};

/// Lines of one direction, each a step on from the last, named by where they start.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub lane: usize,
    pub first: usize,
    pub last: usize,
}

impl Group {
    #[inline(always)]
    pub fn common<B: Bits>(self, geometry: &Geometry<B>, free: B) -> B {
        geometry.line(self.lane, self.first) & geometry.line(self.lane, self.last) & free
    }
}

/// How many more cells the `lines` would need than are `free`, if any cell would do for any line.
pub fn shortage<B: Bits>(geometry: &Geometry<B>, lines: Lanes<B>, free: B) -> usize {
    let mut groups = 0;
    each_group(geometry, lines, Lanes::EMPTY, free, |_| groups += 1);
    usize::saturating_sub(2 * groups, free.count())
}

/// Puts the lines in as few groups as possible, with none going on past a line of `ends`.
#[inline(always)]
pub fn each_group<B: Bits>(
    geometry: &Geometry<B>,
    lines: Lanes<B>,
    ends: Lanes<B>,
    free: B,
    mut emit: impl FnMut(Group),
) {
    for (lane, mut starts) in lines.0.into_iter().enumerate() {
        while let Some(first) = starts.pop_first() {
            let mut group = Group { lane, first, last: first };
            while !ends.0[lane].has(group.last) {
                let longer = Group { last: group.last + geometry.steps[lane], ..group };
                if !starts.has(longer.last) || !longer.common(geometry, free).several() {
                    break;
                }
                starts = starts.without(longer.last);
                group = longer;
            }
            emit(group);
        }
    }
}
