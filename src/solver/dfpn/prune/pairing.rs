//! Pairing: the defence that needs no search.
//!
//! If disjoint pairs of free cells can be chosen so that each of the attacker's lines holds one,
//! the defender answers either cell of a pair with the other, and no line is ever filled.
//!
//! Overlapping lines along one row, column or diagonal can share a pair. So the lines are put in
//! groups, and [`Matching`] looks for two cells common to each group. Fewer groups need fewer
//! cells but have fewer to choose from, so groups caught in a shortage are cut differently for as
//! long as that helps. This can miss a pairing, which only costs search.
//!
//! The number of cells that the best matching is short by is its *deficiency*.

use std::cmp::Reverse;
use std::mem;

use super::groups::{Group, each_group};
use super::matching::Matching;
use super::periodic;
use crate::budget::{Budget, Unsolved};
use crate::solver::dfpn::bitboard::{Bits, Geometry, Lanes};
use crate::solver::dfpn::node::Node;

/// A group cut in two: it keeps one part, and the other goes to the group at `receiver`.
#[derive(Clone, Copy, Debug)]
struct Cut {
    kept: Group,
    /// A neighbour along the same row, or just past the last group to make a new one.
    receiver: usize,
    enlarged: Group,
    /// Grows with the spare cells that the two parts could use. Only the order of trials rests on it.
    promise: usize,
}

/// A deficiency so great that it is not worth finding out whether the true one is greater still.
const HOPELESS_DEFICIENCY: usize = 40;

/// With up to this many cells, a whole search for a pairing is too short to be worth stopping.
const LARGEST_QUICK_SET: usize = 512;

#[inline(always)]
fn too_many<B: Bits>(groups: usize, free: B) -> bool {
    2 * groups >= free.count() + HOPELESS_DEFICIENCY
}

fn cells_of<B: Bits>(mut pair: B) -> [usize; 2] {
    [(); 2].map(|()| pair.pop_first().expect("a claim that is met holds two cells"))
}

/// The search for a pairing. It is kept between nodes so that it need not allocate.
pub struct Pairing<B: Bits> {
    /// One for each claim of `matching`, in the same order.
    groups: Vec<Group>,
    matching: Box<Matching<B>>,
    trial: Box<Matching<B>>,
    cuts: Vec<Cut>,
    /// The node that `matching` is for, and its deficiency. A walk often asks about it again.
    last: Option<(Node<B>, usize)>,
}

impl<B: Bits> Pairing<B> {
    pub fn new() -> Self {
        Self {
            groups: Vec::new(),
            matching: Box::new(Matching::new()),
            trial: Box::new(Matching::new()),
            cuts: Vec::new(),
            last: None,
        }
    }

    /// How many cells the best pairing found is short by. Zero means that the defender holds.
    ///
    /// On the largest boards this can take a second, so it gives up if the budget ends.
    #[inline(always)]
    pub fn deficiency(
        &mut self,
        geometry: &Geometry<B>,
        node: &Node<B>,
        budget: &Budget,
    ) -> Result<usize, Unsolved> {
        if let Some((_, deficiency)) = self.last.filter(|(last, _)| last == node) {
            return Ok(deficiency);
        }
        self.last = None;
        let (lines, free) = (node.attacker_lines(geometry), node.free());
        // No more than k - 1 lines share a pair, so on a large board a count is enough to give up.
        let line_count: usize = lines.0.iter().map(|starts| starts.count()).sum();
        if too_many(line_count / (geometry.board.k() - 1).max(1), free) {
            return Ok(HOPELESS_DEFICIENCY);
        }
        let mut deficiency = HOPELESS_DEFICIENCY;
        for ends in periodic::domino_starts(geometry, node).into_iter().chain([Lanes::EMPTY]) {
            deficiency = deficiency.min(self.pair_off(geometry, lines, ends, free, budget)?);
            if deficiency == 0 {
                debug_assert!(self.is_sound(geometry, lines, free));
                break;
            }
        }
        self.last = Some((*node, deficiency));
        Ok(deficiency)
    }

    /// The least deficiency found by starting from groups with these `ends`.
    #[inline(always)]
    fn pair_off(
        &mut self,
        geometry: &Geometry<B>,
        lines: Lanes<B>,
        ends: Lanes<B>,
        free: B,
        budget: &Budget,
    ) -> Result<usize, Unsolved> {
        self.groups.clear();
        self.matching.reset(free);
        each_group(geometry, lines, ends, free, |group| {
            self.matching.set_claim(self.groups.len(), group.common(geometry, free));
            self.groups.push(group);
        });
        if too_many(self.groups.len(), free) {
            return Ok(HOPELESS_DEFICIENCY);
        }
        let mut deficiency = self.matching.share_out();
        while deficiency > 0 {
            let before = deficiency;
            deficiency = self.regroup(geometry, lines, free, deficiency, budget)?;
            if deficiency == before {
                break;
            }
        }
        Ok(deficiency)
    }

    /// Checks the pairs against the definition of a pairing, with no regard to how they were found.
    fn is_sound(&self, geometry: &Geometry<B>, lines: Lanes<B>, free: B) -> bool {
        let (mut unpaired, mut unstopped) = (free, lines);
        for pair in self.matching.shares() {
            if (pair & unpaired).count() != 2 {
                return false;
            }
            unpaired &= !pair;
            unstopped = unstopped
                & !pair.cells().fold(lines, |both, cell| both & geometry.lines_through(cell));
        }
        !unstopped.union().any()
    }

    /// After a deficiency of zero: the pairs.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.matching.shares().map(cells_of)
    }

    /// After a deficiency of zero: the cells that the pairs could not do without. Given any one other
    /// cell, the attacker would still be stopped. If there is an `attack`, it gives that one back.
    #[inline(always)]
    pub fn zone(&mut self, geometry: &Geometry<B>, attack: Option<usize>) -> B {
        self.last = None;
        let attack = attack.map_or(B::EMPTY, B::single);
        self.matching.add_cells(attack, |index| self.groups[index].common(geometry, attack));
        self.matching.indispensable()
    }

    /// After [`zone`](Self::zone): pairs that leave out `cell`, which is outside the zone.
    pub fn pairs_without(&mut self, cell: usize) -> impl Iterator<Item = [usize; 2]> {
        self.trial.copy_from(&self.matching);
        self.trial.withdraw(cell);
        self.trial.share_out();
        self.trial.shares().map(cells_of)
    }

    /// Tries once to cut each group that is caught in a shortage. Returns the new deficiency.
    #[inline(always)]
    fn regroup(
        &mut self,
        geometry: &Geometry<B>,
        lines: Lanes<B>,
        free: B,
        mut deficiency: usize,
        budget: &Budget,
    ) -> Result<usize, Unsolved> {
        let mut spare = self.matching.spare();
        for index in 0..self.groups.len() {
            if deficiency == 0 || !spare.any() {
                break;
            }
            let group = self.groups[index];
            if group.first == group.last
                || (group.common(geometry, free) & !self.matching.contested()).any()
            {
                continue;
            }
            if B::CAPACITY > LARGEST_QUICK_SET {
                budget.check()?;
            }
            self.list_cuts(geometry, lines, free, group, spare);
            if let Some(less) = self.make_first_useful_cut(geometry, free, index, deficiency) {
                (deficiency, spare) = (less, self.matching.spare());
            }
        }
        Ok(deficiency)
    }

    /// Lists the cuts that bring enough `spare` cells within reach to be worth trying, best first.
    #[inline(always)]
    fn list_cuts(
        &mut self,
        geometry: &Geometry<B>,
        lines: Lanes<B>,
        free: B,
        group: Group,
        spare: B,
    ) {
        let step = geometry.steps[group.lane];
        let group_with = |start: usize| {
            let holds = |other: &Group| {
                other.lane == group.lane && (other.first == start || other.last == start)
            };
            lines.0[group.lane].has(start).then(|| self.groups.iter().position(holds)).flatten()
        };
        let (previous, next) =
            (group_with(group.first.wrapping_sub(step)), group_with(group.last + step));
        self.cuts.clear();
        for last in (group.first..group.last).step_by(step) {
            let (left, right) = (Group { last, ..group }, Group { first: last + step, ..group });
            let gain = |part: Group| (part.common(geometry, free) & spare).count();
            let promise = (gain(left) + 1) * (gain(right) + 1);
            let mut offer = |kept: Group, receiver: usize, enlarged: Group| {
                if enlarged.common(geometry, free).several() {
                    self.cuts.push(Cut { kept, receiver, enlarged, promise });
                }
            };
            if let Some(next) = next.filter(|_| gain(left) > 0) {
                offer(left, next, Group { last: self.groups[next].last, ..right });
            }
            if let Some(previous) = previous.filter(|_| gain(right) > 0) {
                offer(right, previous, Group { first: self.groups[previous].first, ..left });
            }
            // As two groups the parts need four cells where the whole needed two. So the deficiency
            // falls only if they find three spare cells between them, and each can use two at most.
            if gain(left).min(2) + gain(right).min(2) >= 3 && self.matching.unclaimed().count() >= 3
            {
                offer(left, self.groups.len(), right);
            }
        }
        self.cuts.sort_by_key(|cut| Reverse(cut.promise));
    }

    #[inline(always)]
    fn make_first_useful_cut(
        &mut self,
        geometry: &Geometry<B>,
        free: B,
        index: usize,
        deficiency: usize,
    ) -> Option<usize> {
        for cut in &self.cuts {
            self.trial.copy_from(&self.matching);
            self.trial.set_claim(index, cut.kept.common(geometry, free));
            self.trial.set_claim(cut.receiver, cut.enlarged.common(geometry, free));
            let less = self.trial.share_out();
            if less < deficiency {
                mem::swap(&mut self.matching, &mut self.trial);
                self.groups[index] = cut.kept;
                match self.groups.get_mut(cut.receiver) {
                    Some(neighbour) => *neighbour = cut.enlarged,
                    None => self.groups.push(cut.enlarged),
                }
                return Some(less);
            }
        }
        None
    }
}
