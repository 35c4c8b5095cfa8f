//! Sets of more than 64 cells.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Shl, Shr};

use super::bits::Bits;

/// A set of up to `64 * WORDS` cells, lowest word first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wide<const WORDS: usize>([u64; WORDS]);

/// An array with one value for each cell of a [`Wide`].
#[derive(Clone, Copy)]
pub struct PerCell<T, const WORDS: usize>([[T; 64]; WORDS]);

impl<T, const WORDS: usize> AsRef<[T]> for PerCell<T, WORDS> {
    fn as_ref(&self) -> &[T] {
        self.0.as_flattened()
    }
}

impl<T, const WORDS: usize> AsMut<[T]> for PerCell<T, WORDS> {
    fn as_mut(&mut self) -> &mut [T] {
        self.0.as_flattened_mut()
    }
}

impl<const WORDS: usize> Wide<WORDS> {
    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        if WORDS > 8 { Self::by_a_call(word) } else { Self(array::from_fn(word)) }
    }

    /// For the largest sets and for shifts, since to inline them all adds minutes to a build.
    #[inline(never)]
    fn by_a_call(word: impl Fn(usize) -> u64) -> Self {
        Self(array::from_fn(word))
    }

    /// A word of the set, or no cells for an index past either end.
    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    /// Shifts a set of two words as one number, which is much quicker than word by word.
    #[inline]
    fn shifted_as_one(self, shift: impl Fn(u128) -> u128) -> Self {
        let both = shift(u128::from(self.word(1)) << 64 | u128::from(self.word(0)));
        Self(array::from_fn(|index| (both >> (index % 2 * 64)) as u64))
    }
}

impl<const WORDS: usize> Bits for Wide<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);
    const CAPACITY: usize = 64 * WORDS;

    type PerCell<T: Copy + Send + Sync> = PerCell<T, WORDS>;

    fn per_cell<T: Copy + Send + Sync>(value: T) -> Self::PerCell<T> {
        PerCell([[value; 64]; WORDS])
    }

    #[inline]
    fn single(cell: usize) -> Self {
        Self::from_words(|index| u64::from(index == cell / 64) << (cell % 64))
    }

    #[inline]
    fn has(&self, cell: usize) -> bool {
        self.word(cell / 64).has(cell % 64)
    }

    #[inline]
    fn count(self) -> usize {
        self.0.iter().map(|word| word.count()).sum()
    }

    #[inline]
    fn pop_first(&mut self) -> Option<usize> {
        self.0.iter_mut().enumerate().find_map(|(index, word)| Some(index * 64 + word.pop_first()?))
    }

    #[inline]
    fn words(&self) -> &[u64] {
        &self.0
    }
}

impl<const WORDS: usize> BitAnd for Wide<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] & other.0[index])
    }
}

impl<const WORDS: usize> BitOr for Wide<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] | other.0[index])
    }
}

impl<const WORDS: usize> BitAndAssign for Wide<WORDS> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOrAssign for Wide<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> Not for Wide<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_words(|index| !self.0[index])
    }
}

impl<const WORDS: usize> Shl<usize> for Wide<WORDS> {
    type Output = Self;

    #[inline]
    fn shl(self, by: usize) -> Self {
        match WORDS {
            2 => self.shifted_as_one(|both| both << by),
            _ => Self::by_a_call(|index| {
                let from = index.wrapping_sub(by / 64);
                // Two steps, since one shift by 64 would overflow.
                self.word(from) << (by % 64)
                    | self.word(from.wrapping_sub(1)) >> 1 >> (63 - by % 64)
            }),
        }
    }
}

impl<const WORDS: usize> Shr<usize> for Wide<WORDS> {
    type Output = Self;

    #[inline]
    fn shr(self, by: usize) -> Self {
        match WORDS {
            2 => self.shifted_as_one(|both| both >> by),
            _ => Self::by_a_call(|index| {
                let from = index + by / 64;
                self.word(from) >> (by % 64) | self.word(from + 1) << 1 << (63 - by % 64)
            }),
        }
    }
}
