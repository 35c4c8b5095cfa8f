//! Sixteen small whole numbers at once.
//!
//! The compiler finds these instructions by itself in some loops and not in others, so they are
//! named here. Every processor gets the same results, and what overflows wraps round.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use super::Cpu;

pub const LANE: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub struct Lane(pub [i16; LANE]);

/// Returns what an AVX2 instruction makes of two vectors, if the processor has it.
macro_rules! try_avx2 {
    ($cpu:expr, $instruction:ident($a:expr, $b:expr)) => {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code, clippy::missing_transmute_annotations)]
        if $cpu.has_avx2 {
            use std::mem::transmute;
            // SAFETY: AVX2 was detected, and any 32 bytes are a valid vector of whole numbers.
            return unsafe { transmute($instruction(transmute($a), transmute($b))) };
        }
    };
}

impl Cpu {
    #[inline(always)]
    pub fn plus(self, a: Lane, b: Lane) -> Lane {
        try_avx2!(self, _mm256_add_epi16(a, b));
        zip(a, b, i16::wrapping_add)
    }

    #[inline(always)]
    pub fn minus(self, a: Lane, b: Lane) -> Lane {
        try_avx2!(self, _mm256_sub_epi16(a, b));
        zip(a, b, i16::wrapping_sub)
    }

    /// Times `fractions`, in which 2¹⁵ would stand for 1, to the nearest whole number.
    #[inline(always)]
    pub fn scaled(self, a: Lane, fractions: Lane) -> Lane {
        try_avx2!(self, _mm256_mulhrs_epi16(a, fractions));
        zip(a, fractions, |a, b| ((i32::from(a) * i32::from(b) + (1 << 14)) >> 15) as i16)
    }

    /// Negative numbers become 0.
    #[inline(always)]
    pub fn positive(self, a: Lane) -> Lane {
        try_avx2!(self, _mm256_max_epi16(a, Lane::default()));
        zip(a, Lane::default(), i16::max)
    }

    /// The lane or zeros, with no branch.
    #[inline(always)]
    pub fn only_if(self, is_wanted: bool, a: Lane) -> Lane {
        let mask = Lane([-i16::from(is_wanted); LANE]);
        try_avx2!(self, _mm256_and_si256(a, mask));
        zip(a, mask, |a, b| a & b)
    }

    /// The sum of the products of each pair.
    #[inline(always)]
    pub fn dot<const N: usize>(self, a: &[Lane; N], b: &[Lane; N]) -> i32 {
        let mut sums = [0; LANE / 2];
        for lane in 0..N {
            sums = self.plus_wide(sums, self.products(a[lane], b[lane]));
        }
        sums.into_iter().fold(0, i32::wrapping_add)
    }

    /// Neighbouring products are added up, since they are twice as wide.
    #[inline(always)]
    fn products(self, a: Lane, b: Lane) -> [i32; LANE / 2] {
        try_avx2!(self, _mm256_madd_epi16(a, b));
        let product = |at: usize| i32::from(a.0[at]) * i32::from(b.0[at]);
        std::array::from_fn(|at| product(2 * at).wrapping_add(product(2 * at + 1)))
    }

    #[inline(always)]
    fn plus_wide(self, a: [i32; LANE / 2], b: [i32; LANE / 2]) -> [i32; LANE / 2] {
        try_avx2!(self, _mm256_add_epi32(a, b));
        std::array::from_fn(|at| a[at].wrapping_add(b[at]))
    }
}

#[inline(always)]
fn zip(mut a: Lane, b: Lane, join: impl Fn(i16, i16) -> i16) -> Lane {
    for at in 0..LANE {
        a.0[at] = join(a.0[at], b.0[at]);
    }
    a
}
