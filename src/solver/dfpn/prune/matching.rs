//! Sharing out cells: each claim wants two of its candidates, and no cell goes to two claims.
//!
//! This is bipartite matching by augmenting paths, with sets of cells as the adjacency lists.

use crate::solver::dfpn::bitboard::Bits;

#[derive(Clone, Copy, Debug)]
struct Claim<B> {
    candidates: B,
    held: B,
}

/// Claims, and the cells that each has been given so far.
pub struct Matching<B: Bits> {
    claims: Vec<Claim<B>>,
    holder: B::PerCell<u16>,
    unclaimed: B,
    contested: B,
}

impl<B: Bits> Matching<B> {
    pub fn new() -> Self {
        Self {
            claims: Vec::new(),
            holder: B::per_cell(0),
            unclaimed: B::EMPTY,
            contested: B::EMPTY,
        }
    }

    /// Starts again with these cells to share and no claims.
    #[inline(always)]
    pub fn reset(&mut self, cells: B) {
        self.claims.clear();
        self.unclaimed = cells;
    }

    /// Becomes a copy of `other`, without allocating.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        self.claims.clone_from(&other.claims);
        self.holder = other.holder;
        self.unclaimed = other.unclaimed;
    }

    /// Replaces the claim at `index`, or adds one if that is just past the last.
    #[inline(always)]
    pub fn set_claim(&mut self, index: usize, candidates: B) {
        match self.claims.get_mut(index) {
            Some(claim) => {
                self.unclaimed |= claim.held & !candidates;
                *claim = Claim { candidates, held: claim.held & candidates };
            }
            None => self.claims.push(Claim { candidates, held: B::EMPTY }),
        }
    }

    /// Adds unclaimed `cells`. `wanted` says which of them the claim at an index could use.
    #[inline(always)]
    pub fn add_cells(&mut self, cells: B, wanted: impl Fn(usize) -> B) {
        self.unclaimed |= cells;
        for (index, claim) in self.claims.iter_mut().enumerate() {
            claim.candidates |= wanted(index);
        }
    }

    /// Takes a cell away from every claim.
    pub fn withdraw(&mut self, cell: usize) {
        self.unclaimed = self.unclaimed.without(cell);
        for Claim { candidates, held } in &mut self.claims {
            (*candidates, *held) = (candidates.without(cell), held.without(cell));
        }
    }

    /// Meets as many claims as can be met, and returns the deficiency: the cells still wanted.
    #[inline(always)]
    pub fn share_out(&mut self) -> usize {
        let mut deficiency = 0;
        // Cells that a failed search has visited can help no later one.
        let mut dead_ends = B::EMPTY;
        for index in 0..self.claims.len() {
            for _ in self.claims[index].held.count()..2 {
                self.contested = dead_ends;
                if !self.take_unclaimed(index) && !self.take_from_another(index) {
                    deficiency += 1;
                    dead_ends = self.contested;
                }
            }
        }
        self.contested = dead_ends;
        deficiency
    }

    /// After sharing out: the cells that too many claims want.
    #[inline(always)]
    pub fn contested(&self) -> B {
        self.contested
    }

    #[inline(always)]
    pub fn unclaimed(&self) -> B {
        self.unclaimed
    }

    /// The cells that each claim holds.
    pub fn shares(&self) -> impl Iterator<Item = B> {
        self.claims.iter().map(|claim| claim.held)
    }

    /// The cells that could be left unclaimed, one at a time, with no claim the worse for it.
    #[inline(always)]
    pub fn spare(&self) -> B {
        let mut spare = self.unclaimed;
        loop {
            let before = spare;
            for claim in &self.claims {
                spare |= if (claim.candidates & spare).any() { claim.held } else { B::EMPTY };
            }
            if spare == before {
                return spare;
            }
        }
    }

    /// The cells that are held and are not spare.
    #[inline(always)]
    pub fn indispensable(&self) -> B {
        self.shares().fold(B::EMPTY, |all, held| all | held) & !self.spare()
    }

    #[inline(always)]
    fn take_unclaimed(&mut self, index: usize) -> bool {
        let Some(cell) = (self.claims[index].candidates & self.unclaimed).first() else {
            return false;
        };
        self.unclaimed = self.unclaimed.without(cell);
        self.give(cell, index);
        true
    }

    /// Takes a cell from a claim that can make up for the loss, perhaps in the same way.
    fn take_from_another(&mut self, index: usize) -> bool {
        self.contested |= self.claims[index].held;
        while let Some(cell) = (self.claims[index].candidates & !self.contested).first() {
            let other = usize::from(self.holder.as_ref()[cell]);
            if self.take_unclaimed(other) || self.take_from_another(other) {
                self.claims[other].held = self.claims[other].held.without(cell);
                self.give(cell, index);
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn give(&mut self, cell: usize, index: usize) {
        self.claims[index].held |= B::single(cell);
        self.holder.as_mut()[cell] = index as u16;
    }
}
