//! What each cell hears from the cells on its four lines: a convolution in the shape of a star.
//!
//! It lets the network see that threats in two cells work together.

use std::ops::Range;

use crate::Board;
use crate::cpu::{Cpu, LANE, Lane};

/// How far along a line a cell is heard.
pub const REACH: usize = 4;

/// Something for each distance along a row or column, and then along a diagonal.
pub type Kernel<T> = [[T; REACH]; 2];

/// Added to what a marked cell or the margin hears, so that it is never positive.
const DEAF: Lane = Lane([i16::MIN / 2; LANE]);

/// The rows of a board end to end, inside a margin, so that no step needs to look for an edge.
#[derive(Clone, Copy)]
pub struct Layout {
    stride: usize,
    rows: usize,
}

impl Layout {
    pub fn new(board: Board) -> Self {
        Self { stride: board.width() + REACH, rows: board.height() }
    }

    pub fn places(self) -> usize {
        self.place(self.rows + REACH, 0)
    }

    #[inline(always)]
    pub fn place(self, row: usize, column: usize) -> usize {
        (row + REACH) * self.stride + column + REACH
    }

    #[inline(always)]
    fn runs(self, patch: Patch) -> impl DoubleEndedIterator<Item = Range<usize>> {
        let start = move |run| patch.start + run * self.stride;
        (0..patch.runs).map(move |run| start(run)..start(run) + patch.length)
    }

    /// The places that hear `place` from this many steps away, straight and then diagonally.
    #[cfg(any(test, feature = "training"))]
    #[inline(always)]
    pub fn hearers(self, place: usize, steps: usize) -> [[usize; 4]; 2] {
        let (up, down) = (place - steps * self.stride, place + steps * self.stride);
        [
            [place - steps, place + steps, up, down],
            [up - steps, up + steps, down - steps, down + steps],
        ]
    }
}

/// Runs of places, each a row below the last.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    start: usize,
    length: usize,
    runs: usize,
}

impl Patch {
    #[inline(always)]
    fn places(self) -> usize {
        self.runs * self.length
    }
}

pub struct Plane {
    pub layout: Layout,
    /// What a patch leaves out of the margin is never read, so it need not be put back.
    heard: Vec<Lane>,
    /// For each move, the patch that it could change, as it was.
    saved: Vec<Lane>,
}

impl Plane {
    pub fn new(board: Board) -> Self {
        let layout = Layout::new(board);
        Self { layout, heard: vec![DEAF; layout.places()], saved: Vec::new() }
    }

    /// Leaves only the `free` places hearing, and those nothing yet.
    pub fn clear(&mut self, free: impl Iterator<Item = usize>) {
        self.heard.fill(DEAF);
        self.saved.clear();
        free.for_each(|place| self.heard[place] = Lane::default());
    }

    #[inline(always)]
    pub fn heard(&self, cpu: Cpu, place: usize) -> Lane {
        cpu.positive(self.heard[place])
    }

    #[inline(always)]
    pub fn add(&mut self, cpu: Cpu, place: usize, lane: Lane) {
        self.heard[place] = cpu.plus(self.heard[place], lane);
    }

    #[inline(always)]
    pub fn deafen(&mut self, cpu: Cpu, place: usize) {
        self.add(cpu, place, DEAF);
    }

    /// Has a place tell its neighbours the `new` lane, where it told them the `old`.
    #[inline(always)]
    pub fn tell(&mut self, cpu: Cpu, place: usize, [old, new]: [Lane; 2], kernel: &Kernel<Lane>) {
        let (heard, stride) = (&mut self.heard[..], self.layout.stride);
        for steps in 1..REACH + 1 {
            // Each is rounded apart, so that the sum does not depend on the order of moves.
            let [straight, slanted] = [kernel[0][steps - 1], kernel[1][steps - 1]];
            let straight = cpu.minus(cpu.scaled(new, straight), cpu.scaled(old, straight));
            let slanted = cpu.minus(cpu.scaled(new, slanted), cpu.scaled(old, slanted));
            for (middle, gains) in [
                (place - steps * stride, [slanted, straight]),
                (place, [straight, Lane::default()]),
                (place + steps * stride, [slanted, straight]),
            ] {
                // A row at a time, since that takes fewer checks of bounds.
                let row = &mut heard[middle - REACH..middle + REACH + 1];
                row[REACH - steps] = cpu.plus(row[REACH - steps], gains[0]);
                row[REACH] = cpu.plus(row[REACH], gains[1]);
                row[REACH + steps] = cpu.plus(row[REACH + steps], gains[0]);
            }
        }
    }

    /// Saves all that a move on this cell can change. It changes cells up to `reach` away.
    #[inline(always)]
    pub fn save(&mut self, [row, column]: [usize; 2], reach: usize) -> Patch {
        let (layout, far) = (self.layout, reach + REACH);
        let around = |at: usize, end: usize| [at.saturating_sub(far), (at + far + 1).min(end)];
        let [top, bottom] = around(row, layout.rows);
        // One long copy is quicker than many short ones, unless they leave out much.
        let patch = if layout.stride <= 3 * far {
            let start = layout.place(top, 0) - REACH;
            Patch { start, length: layout.place(bottom, 0) - start, runs: 1 }
        } else {
            let [left, right] = around(column, layout.stride - REACH);
            Patch { start: layout.place(top, left), length: right - left, runs: bottom - top }
        };
        layout.runs(patch).for_each(|run| self.saved.extend_from_slice(&self.heard[run]));
        patch
    }

    /// How much more is heard in the `patch` that was saved last.
    #[inline(always)]
    pub fn gain(&self, cpu: Cpu, patch: Patch) -> Lane {
        let (mut from, mut gain) = (self.saved.len() - patch.places(), Lane::default());
        for run in self.layout.runs(patch) {
            for (new, old) in self.heard[run].iter().zip(&self.saved[from..]) {
                gain = cpu.plus(gain, cpu.minus(cpu.positive(*new), cpu.positive(*old)));
            }
            from += patch.length;
        }
        gain
    }

    /// Puts back the `patch` that was saved last.
    #[inline(always)]
    pub fn restore(&mut self, patch: Patch) {
        for run in self.layout.runs(patch).rev() {
            let from = self.saved.len() - patch.length;
            self.heard[run].copy_from_slice(&self.saved[from..]);
            self.saved.truncate(from);
        }
    }
}
