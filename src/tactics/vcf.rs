//! Victory by continuous fours (VCF): each move has to be blocked, until one cannot be.
//!
//! What is found is a sure win. Not all are found, since each four has to work with the one before.
//! The search touches only the lines, so a step costs far less than a move on the grid.

use super::grid::Grid;
use super::lines::Lines;
use crate::Player;
use crate::cpu::{Cpu, accelerated};

/// A search gives up after this many fours, since unrelated ones can be played in any order.
const MOST_TRIES: u32 = 200;

#[derive(Default)]
pub struct Vcf {
    /// The cells that have made a four at some point of the line. Some no longer do.
    fours: Vec<u16>,
    /// For each step, the fours that it has yet to try.
    untried: Vec<u16>,
    /// The attacker's fours, the last first.
    sequence: Vec<u16>,
    tries: u32,
}

/// What came of a four.
enum Step {
    Wins,
    Fails,
    Blocked(usize),
}

impl Vcf {
    /// A win for the side to move, the last four first. Neither side may have a five to make.
    #[inline(always)]
    pub fn find(&mut self, grid: &mut Grid) -> Option<&[u16]> {
        self.find_within(grid, usize::MAX)
    }

    /// The same, with at most `most` fours.
    #[inline(always)]
    fn find_within(&mut self, grid: &mut Grid, most: usize) -> Option<&[u16]> {
        let attacker = grid.mover();
        let threats = grid.threats(attacker);
        if !threats.has_four || most == 0 {
            return None;
        }
        self.sequence.clear();
        self.sequence.extend(threats.double);
        if self.sequence.is_empty() {
            self.fours.clear();
            self.fours.extend(grid.fours(attacker).map(|cell| cell as u16));
            // What is found then depends on the position alone, and not on the moves that led there.
            self.fours.sort_unstable();
            self.untried.clone_from(&self.fours);
            self.tries = 0;
            self.try_each(grid.cpu, &mut grid.lines, attacker, 0, most);
        }
        (!self.sequence.is_empty()).then_some(&self.sequence)
    }

    /// As [`find`](Self::find), but with as few fours as it can.
    pub fn find_shortest(&mut self, grid: &mut Grid) -> Option<Vec<u16>> {
        let fours = self.find(grid)?.to_vec();
        Some(self.shorten(grid, fours))
    }

    /// Looks again for as long as it finds a shorter win than these `fours`.
    pub fn shorten(&mut self, grid: &mut Grid, mut fours: Vec<u16>) -> Vec<u16> {
        while let Some(shorter) = self.find_within(grid, fours.len() - 1) {
            fours = shorter.to_vec();
        }
        fours
    }

    /// Tries the untried fours past `from`.
    fn try_each(
        &mut self,
        cpu: Cpu,
        lines: &mut Lines,
        attacker: Player,
        from: usize,
        most: usize,
    ) -> bool {
        accelerated!(cpu, {
            while self.untried.len() > from && self.tries < MOST_TRIES {
                let Some(four) = self.untried.pop() else { break };
                let (cell, known, next) = (four.into(), self.fours.len(), self.untried.len());
                if !lines.is_free(cell) {
                    continue;
                }
                self.tries += 1;
                lines.toggle(attacker, cell);
                let wins = match self.step(lines, attacker, cell, most) {
                    Step::Wins => true,
                    Step::Fails => false,
                    Step::Blocked(block) => {
                        let wins = self.untried.len() > next
                            && self.try_each(cpu, lines, attacker, next, most - 1);
                        lines.toggle(attacker.other(), block);
                        wins
                    }
                };
                lines.toggle(attacker, cell);
                self.fours.truncate(known);
                if wins {
                    self.sequence.push(four);
                    return true;
                }
            }
            false
        })
    }

    /// If the four at `cell` can be blocked, blocks it, and lists the fours to go on with.
    #[inline(always)]
    fn step(&mut self, lines: &mut Lines, attacker: Player, cell: usize, most: usize) -> Step {
        let [fives, fours, threes] = lines.gaps(attacker, cell);
        match fives.count() {
            2.. => return Step::Wins,
            1 if most > 1 => {}
            _ => return Step::Fails,
        }
        let (block, next) = (lines.first(cell, fives), self.untried.len());
        let helped =
            self.fours.iter().filter(|&&old| lines.holds(cell, threes.without(fours), old.into()));
        self.untried.extend(helped);
        lines.for_each(cell, fours.without(fives), |new| {
            self.fours.push(new as u16);
            self.untried.push(new as u16);
        });
        if self.untried.len() == next {
            return Step::Fails;
        }
        lines.toggle(attacker.other(), block);
        let [counter] = lines.gaps(attacker.other(), block);
        if counter.count() > 0 {
            // The block is a four too, so the attacker goes on only by blocking with another.
            self.untried.truncate(next);
            self.untried.extend((counter.count() == 1).then(|| lines.first(block, counter) as u16));
        }
        Step::Blocked(block)
    }
}
