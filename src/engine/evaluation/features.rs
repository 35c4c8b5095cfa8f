//! What the network sees in a cell, as whole numbers that fill vector registers.

use crate::cpu::{Cpu, LANE, Lane};

/// A cell has this many lanes of features. Each is half as X sees the cell, and then half as O does.
pub const LANES: usize = 4;
pub const FEATURES: usize = LANES * LANE;

/// The lane to which the cell's neighbours add what they tell it.
pub const HEARD: usize = 0;
/// The lane that it tells them.
pub const TOLD: usize = 1;

/// The whole number that stands for 1. It is small, since all that a move changes has to fit in a lane.
pub const ONE: f32 = 128.0;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Features(pub [Lane; LANES]);

/// The features of all cells together. NNUE calls this the accumulator.
pub type Sums = [[i32; LANE]; LANES];

impl Features {
    /// The nearest whole numbers, in which `one` stands for 1.
    #[inline(always)]
    pub fn round(features: &[f32; FEATURES], one: f32) -> Self {
        /// Adding this leaves the nearest whole number in a float's low bits, which vectors can do.
        const ROUNDER: f32 = (3 << 22) as f32;

        let mut whole = Self::default();
        for (lane, features) in whole.0.iter_mut().zip(features.as_chunks::<LANE>().0) {
            for (whole, feature) in lane.0.iter_mut().zip(features) {
                *whole = (feature * one + ROUNDER).to_bits() as i16;
            }
        }
        whole
    }

    #[inline(always)]
    pub fn plus(mut self, cpu: Cpu, other: &Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = cpu.plus(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn minus(mut self, cpu: Cpu, other: &Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = cpu.minus(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn added_to(&self, mut sums: Sums) -> Sums {
        for (sums, lane) in sums.iter_mut().zip(&self.0) {
            for (sum, &feature) in sums.iter_mut().zip(&lane.0) {
                *sum += i32::from(feature);
            }
        }
        sums
    }
}
