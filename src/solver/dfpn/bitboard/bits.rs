//! Sets of cells as bits: one word for boards of up to 64 cells, several for larger ones.
//!
//! Cell `i` in reading order is bit `i`, with no padding between rows:
//!
//! ```text
//!  0  1  2  3      A step right is a shift by 1, a step down by the width, and the
//!  4  5  6  7      diagonals by the width plus or minus 1. A shift can wrap round the
//!  8  9 10 11      edge, so `Geometry` masks out the starts of lines that would.
//! ```

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Shl, Shr};

/// A set of cells.
pub trait Bits:
    Copy
    + Debug
    + Eq
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const EMPTY: Self;
    const CAPACITY: usize;

    /// One value for each cell that the set can hold, without a trip to the heap.
    type PerCell<T: Copy + Send + Sync>: AsRef<[T]> + AsMut<[T]> + Copy + Send + Sync;

    fn per_cell<T: Copy + Send + Sync>(value: T) -> Self::PerCell<T>;
    fn single(cell: usize) -> Self;
    fn has(&self, cell: usize) -> bool;
    fn count(self) -> usize;
    fn pop_first(&mut self) -> Option<usize>;
    fn words(&self) -> &[u64];

    #[inline(always)]
    fn any(self) -> bool {
        self.words().iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    fn several(mut self) -> bool {
        self.pop_first();
        self.any()
    }

    #[inline(always)]
    fn first(mut self) -> Option<usize> {
        self.pop_first()
    }

    #[inline(always)]
    fn without(self, cell: usize) -> Self {
        self & !Self::single(cell)
    }

    #[inline(always)]
    fn cells(self) -> Cells<Self> {
        Cells { word: self.words()[0], index: 0, set: self }
    }

    fn of(cells: impl Iterator<Item = usize>) -> Self {
        cells.fold(Self::EMPTY, |set, cell| set | Self::single(cell))
    }
}

/// The members of a set, lowest first.
pub struct Cells<B> {
    set: B,
    /// What is left of the word at `index`.
    word: u64,
    index: usize,
}

impl<B: Bits> Iterator for Cells<B> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        loop {
            if let Some(bit) = self.word.pop_first() {
                return Some(self.index * 64 + bit);
            }
            self.word = *self.set.words().get(self.index + 1)?;
            self.index += 1;
        }
    }
}

impl Bits for u64 {
    const EMPTY: Self = 0;
    const CAPACITY: usize = 64;

    type PerCell<T: Copy + Send + Sync> = [T; 64];

    #[inline(always)]
    fn per_cell<T: Copy + Send + Sync>(value: T) -> [T; 64] {
        [value; 64]
    }

    #[inline(always)]
    fn single(cell: usize) -> Self {
        1 << cell
    }

    #[inline(always)]
    fn has(&self, cell: usize) -> bool {
        cell < 64 && *self >> cell & 1 != 0
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.count_ones() as usize
    }

    #[inline(always)]
    fn pop_first(&mut self) -> Option<usize> {
        if *self == 0 {
            return None;
        }
        let cell = self.trailing_zeros() as usize;
        *self &= *self - 1;
        Some(cell)
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        std::slice::from_ref(self)
    }

    #[inline(always)]
    fn several(self) -> bool {
        self & self.wrapping_sub(1) != 0
    }
}
