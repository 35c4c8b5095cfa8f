//! Relevance zones: where more marks of the defender's could spoil a win.
//!
//! Each cell has a *tolerance* from 0 to 3. The win survives further marks so long as, for every n,
//! at most n of them are on cells of tolerance n or less (Wu and Lin, 2010). So if the attacker wins
//! after a pass, only the cells of tolerance 0 can be defences. The checker works out tolerances
//! for itself, and those here are never higher.

use super::mirror::mirrors;
use crate::cpu::accelerated;
use crate::solver::proof::Head;
use crate::tactics::{Grid, Kind};
use crate::{Board, Cell};

const HIGHEST: u8 = 3;
const CHUNK: usize = 32;
/// The cells that are paired off around two far marks are no further than this from either.
const REACH: isize = 6;

#[derive(Clone)]
pub struct Zone(Box<[u8]>);

impl Zone {
    /// For a win that no further mark is known to leave standing.
    pub fn whole(board: Board) -> Self {
        Self(vec![0; board.cell_count()].into())
    }

    /// Reads what [`digits`](Self::digits) wrote.
    pub fn from_digits(board: Board, digits: &str) -> Option<Self> {
        let tolerance =
            |cell: usize| digits.as_bytes().get(cell).map_or(Some(0), |it| it.checked_sub(b'0'));
        (0..board.cell_count()).map(tolerance).collect::<Option<_>>().map(Self)
    }

    /// One for each cell, as a proof has them: zeros may be left off the end.
    pub fn digits(&self) -> String {
        let last = self.0.iter().rposition(|&tolerance| tolerance > 0).unwrap_or(0);
        self.0[..=last].iter().map(|&tolerance| char::from(b'0' + tolerance)).collect()
    }

    /// For a side to move that has a five to make, or else wins by these `fours`, the last first.
    pub fn of_a_forced_win(grid: &mut Grid, fours: &[u16]) -> Self {
        accelerated!(grid.cpu, {
            let (attacker, defender) = (grid.mover(), grid.mover().other());
            // Further marks must not give the defender a five, nor a four while fours are played.
            let kinds = match fours {
                [] => [Kind::Five, Kind::Four, Kind::Three].map(Kind::first),
                _ => [Kind::Four, Kind::Three, Kind::Two].map(Kind::first),
            };
            let mut zone = Self(vec![HIGHEST; grid.board.cell_count()].into());
            for row in grid.lines.near_marks() {
                for (tolerance, shapes) in zone.0[row.clone()].iter_mut().zip(&grid.shapes()[row]) {
                    let [a, b, c, d] = shapes.map(|shape| shape.pattern(defender));
                    let best = a.max(b).max(c).max(d);
                    *tolerance = kinds.map(|kind| u8::from(best < kind)).iter().sum();
                }
            }
            if fours.is_empty() {
                let fives = grid.fours(attacker).filter(|&cell| grid.makes_five(attacker, cell));
                fives.for_each(|cell| zone.need(cell));
            }
            let (lines, mut played) = (&mut grid.lines, Vec::new());
            for (left, four) in fours.iter().map(|&cell| usize::from(cell)).enumerate().rev() {
                lines.toggle(attacker, four);
                played.push((attacker, four));
                zone.need(four);
                let [fives] = lines.gaps(attacker, four);
                lines.for_each(four, fives, |cell| zone.need(cell));
                if left > 0 {
                    let block = lines.first(four, fives);
                    lines.toggle(defender, block);
                    played.push((defender, block));
                    let [_, gaps @ ..] = lines.gaps::<4>(defender, block);
                    for (most, gaps) in (0..HIGHEST).zip(gaps) {
                        lines.for_each(block, gaps, |cell| zone.0[cell] = zone.0[cell].min(most));
                    }
                }
            }
            played.into_iter().for_each(|(player, cell)| lines.toggle(player, cell));
            zone
        })
    }

    /// The attacker plays on this cell.
    #[inline(always)]
    pub fn need(&mut self, cell: usize) {
        self.0[cell] = 0;
    }

    /// Adds what another line of the same proof needs.
    pub fn join(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own = (*own).min(*other));
    }

    /// What is left once the defender has had a move, in place of this `pass`, on any cell that is
    /// not a defence.
    pub fn after_a_move(mut self, pass: Head, board: Board) -> Self {
        if matches!(pass, Head::Far) {
            return self.far_cells(board).unwrap_or_else(|| Self::whole(board));
        }
        self.0.iter_mut().for_each(|tolerance| *tolerance = tolerance.saturating_sub(1));
        self
    }

    /// Tolerates one mark out of reach of the zone, unless that reach passes an edge.
    fn far_cells(&self, board: Board) -> Option<Self> {
        let mut far = Self(vec![1; self.0.len()].into());
        for cell in board.cells().filter(|&cell| self.0[board.index_of(cell)] == 0) {
            for (down, across) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                for steps in -REACH..=REACH {
                    let row = cell.row().checked_add_signed(steps * down)?;
                    let near = Cell::new(row, cell.column().checked_add_signed(steps * across)?);
                    far.need(board.contains(near).then(|| board.index_of(near))?);
                }
            }
        }
        Some(far)
    }

    /// The moves that the win, which follows a pass, does not answer. If `may_mirror`, a move is also
    /// left out where a symmetry of the position takes it to one that is answered.
    pub fn defences(&self, grid: &Grid, may_mirror: bool) -> Vec<usize> {
        let mut cells = Vec::new();
        // Most of a large board is outside the zone, and is passed over a chunk at a time.
        for (index, chunk) in self.0.chunks(CHUNK).enumerate().filter(|it| it.1.contains(&0)) {
            let is_a_defence = |&cell: &usize| self.0[cell] == 0 && grid.lines.is_free(cell);
            cells.extend((index * CHUNK..).take(chunk.len()).filter(is_a_defence));
        }
        if may_mirror {
            for image in mirrors(grid) {
                cells.retain(|&cell| self.0[image(cell)] == 0 && image(cell) >= cell);
            }
        }
        cells
    }
}
