//! One set of cells for each of the four directions, worked on together.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use super::bits::Bits;

/// Four sets side by side. With one word each, they fill one AVX2 register.
#[derive(Clone, Copy, Debug)]
pub struct Lanes<B>(pub [B; 4]);

/// The shift that takes one step along each direction.
pub type Steps = [usize; 4];

impl<B: Bits> Lanes<B> {
    pub const EMPTY: Self = Self([B::EMPTY; 4]);

    #[inline(always)]
    pub fn splat(cells: B) -> Self {
        Self([cells; 4])
    }

    /// The cells that are in any lane.
    #[inline(always)]
    pub fn union(self) -> B {
        let [a, b, c, d] = self.0;
        a | b | c | d
    }

    /// The cells that are in two lanes or more.
    #[inline(always)]
    pub fn crossings(self) -> B {
        let [a, b, c, d] = self.0;
        (a & b) | (c & d) | ((a | b) & (c | d))
    }
}

/// Spelt out lane by lane, which is the form that the compiler turns into vector instructions.
macro_rules! by_lane {
    ($operator:ident, $method:ident, $other:ty, $lanes:pat => $right:ident) => {
        impl<B: Bits> $operator<$other> for Lanes<B> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $lanes: $other) -> Self {
                let [a, b, c, d] = self.0;
                Self([
                    a.$method($right[0]),
                    b.$method($right[1]),
                    c.$method($right[2]),
                    d.$method($right[3]),
                ])
            }
        }
    };
}

by_lane!(BitAnd, bitand, Self, Self(sets) => sets);
by_lane!(BitOr, bitor, Self, Self(sets) => sets);
by_lane!(Shl, shl, Steps, steps => steps);
by_lane!(Shr, shr, Steps, steps => steps);

impl<B: Bits> Not for Lanes<B> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([!a, !b, !c, !d])
    }
}
