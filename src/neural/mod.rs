//! The arithmetic of small networks, for the solver's and the engine's.
//!
//! Sums are always made in the same order and with no fused multiply-add, so a search visits the
//! same nodes on every processor.

#[cfg(any(test, feature = "training"))]
pub mod adam;

/// Adds each input's row of weights, times that input, to `sums`.
#[inline(always)]
pub fn layer<const N: usize>(mut sums: [f32; N], weights: &[[f32; N]], inputs: &[f32]) -> [f32; N] {
    for (row, input) in weights.iter().zip(inputs) {
        for unit in 0..N {
            sums[unit] += row[unit] * input;
        }
    }
    sums
}

/// Negative sums become 0.
#[inline(always)]
pub fn rectified<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

/// `N` is a multiple of 8.
#[inline(always)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    // Eight sums side by side fill one vector register.
    let mut sums = [0.0; 8];
    for (left, right) in left.chunks_exact(8).zip(right.chunks_exact(8)) {
        for index in 0..8 {
            sums[index] += left[index] * right[index];
        }
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// Roughly eˣ, kept far from zero and infinity, which the solver reads as proofs.
///
/// It fills a float's exponent and mantissa in one go. That is quicker than `exp`, and the same on
/// every platform, so a search visits the same nodes everywhere.
#[inline(always)]
pub fn fast_exp(x: f32) -> f32 {
    let exponent = x.clamp(-30.0, 30.0) * std::f32::consts::LOG2_E + 127.0;
    f32::from_bits((exponent * (1 << 23) as f32) as i32 as u32)
}
