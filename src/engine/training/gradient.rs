//! The network in floating point, and how its error changes with each weight (backpropagation).
//!
//! The error is how far the value's cross-entropy is above the least possible, plus a share of the
//! policy's cross-entropy.

use std::array;

use super::game::sigmoid;
use super::sample::Sample;
use crate::cpu::LANE;
use crate::engine::evaluation::features::{FEATURES, HEARD, TOLD};
use crate::engine::evaluation::network::{LEAK, POOLING, as_seen_by, leaky};
use crate::engine::evaluation::plane::{Kernel, REACH};
use crate::engine::evaluation::weights::{self, Head, Layer, Terms, VIEW, Weights};
use crate::neural::rectified;
use crate::tactics::Shape;

pub const POLICY_SHARE: f32 = 0.1;

type Lane = [f32; LANE];
type Features = [f32; FEATURES];

/// The errors of the value and of the policy, summed over samples.
pub type Errors = [f32; 2];

/// Starts on a cache line, so that no load straddles two.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned<const N: usize>([f32; N]);

pub struct Backpropagation {
    terms: Vec<(usize, [Terms; 2])>,
    /// By row: its features, and the gradient for them.
    rows: Vec<Aligned<FEATURES>>,
    row_slopes: Vec<Aligned<FEATURES>>,
    /// The kernel with both views side by side, and the gradient for it.
    kernel: Kernel<Lane>,
    kernel_slopes: Kernel<Lane>,
    /// For each free cell of one sample: its features, and the gradient for its logit.
    cells: Vec<Aligned<FEATURES>>,
    logit_slopes: Vec<f32>,
    /// By place: first what is heard there, and then the gradient for that.
    plane: Vec<Aligned<LANE>>,
}

impl Backpropagation {
    pub fn new() -> Self {
        let rows = vec![Aligned([0.0; FEATURES]); 2 * Shape::COUNT];
        Self {
            terms: weights::terms().collect(),
            row_slopes: rows.clone(),
            rows,
            kernel: Kernel::default(),
            kernel_slopes: Kernel::default(),
            cells: Vec::new(),
            logit_slopes: Vec::new(),
            plane: Vec::new(),
        }
    }

    /// Adds to the `gradient`.
    #[inline(always)]
    pub fn run(&mut self, weights: &Weights, samples: &[Sample], gradient: &mut Weights) -> Errors {
        for (row, terms) in &self.terms {
            self.rows[*row].0 = weights.features(terms);
        }
        let both_views = |half: [f32; LANE / 2]| array::from_fn(|at| half[at % half.len()]);
        self.kernel = weights.kernel.map(|weights| weights.map(both_views));
        let mut errors = [0.0; 2];
        for sample in samples {
            let sums = self.sum_cells(sample);
            let slopes = self.head(&weights.head, sample, sums, &mut gradient.head, &mut errors);
            self.through_cells(sample, slopes);
        }
        self.hand_over(gradient);
        errors
    }

    #[inline(always)]
    fn sum_cells(&mut self, sample: &Sample) -> Features {
        self.clear_plane(sample);
        self.cells.clear();
        self.cells.resize(sample.cells.len(), Aligned([0.0; FEATURES]));
        for (cell, Aligned(features)) in sample.cells[..sample.hot].iter().zip(&mut self.cells) {
            let mut sums = [0.0; FEATURES];
            for row in cell.rows {
                add(&mut sums, 1.0, &self.rows[usize::from(row)].0);
            }
            *features = rectified(sums);
            add(&mut self.plane[usize::from(cell.place)].0, 1.0, lane(&sums, HEARD));
            for steps in 1..=REACH {
                let hearers = sample.layout.hearers(cell.place.into(), steps);
                for (hearers, weights) in hearers.into_iter().zip(&self.kernel) {
                    let told = times(lane(features, TOLD), &weights[steps - 1]);
                    for hearer in hearers {
                        add(&mut self.plane[hearer].0, 1.0, &told);
                    }
                }
            }
        }
        let mut sums = [0.0; FEATURES];
        for (cell, Aligned(features)) in sample.cells.iter().zip(&mut self.cells) {
            *lane_mut(features, HEARD) = rectified(self.plane[usize::from(cell.place)].0);
            add(&mut sums, POOLING, features);
            one_turn_at_a_time();
        }
        sums
    }

    /// Returns the gradient for any cell's features, and what each unit for its logit adds to that.
    #[inline(always)]
    fn head(
        &mut self,
        head: &Head,
        sample: &Sample,
        sums: Features,
        gradient: &mut Head,
        errors: &mut Errors,
    ) -> [Features; 2] {
        let inputs = as_seen_by(sample.mover, sums);
        let hidden = leaky(head.hidden.apply(&inputs));
        let deeper = leaky(head.deeper.apply(&hidden));
        let log_odds = dot(&deeper, &head.value);
        errors[0] += divergence(sample.chance, log_odds);
        let miss = sigmoid(log_odds) - sample.chance;
        add(&mut gradient.value, miss, &deeper);
        let of_deeper = where_positive(&deeper, LEAK, head.value.map(|weight| weight * miss));
        let mut of_hidden = through(&head.deeper, &hidden, &of_deeper, &mut gradient.deeper);

        let worths = as_seen_by(sample.mover, head.policy.apply(&hidden));
        let of_worths = self.policy(head, sample, &worths, gradient, &mut errors[1]);
        let of_worths = as_seen_by(sample.mover, of_worths);
        add(&mut of_hidden, 1.0, &through(&head.policy, &hidden, &of_worths, &mut gradient.policy));

        let of_hidden = where_positive(&hidden, LEAK, of_hidden);
        let of_inputs = through(&head.hidden, &inputs, &of_hidden, &mut gradient.hidden);
        [as_seen_by(sample.mover, of_inputs).map(|slope| slope * POOLING), worths]
    }

    /// Returns the gradient for `worths`.
    #[inline(always)]
    fn policy(
        &mut self,
        head: &Head,
        sample: &Sample,
        worths: &Features,
        gradient: &mut Head,
        error: &mut f32,
    ) -> Features {
        /// A move with lower log odds than this, beside the likeliest, is not worth the arithmetic.
        const NEGLIGIBLE: f32 = -12.0;

        let (odds, mut of_worths) = (&mut self.logit_slopes, [0.0; FEATURES]);
        odds.clear();
        odds.resize(sample.cells.len(), 0.0);
        let Some(best) = sample.best else { return of_worths };
        for ((logit, cell), features) in odds.iter_mut().zip(&sample.cells).zip(&self.cells) {
            *logit = cell.offsets.map_or(f32::MIN, |offsets| {
                let near = head.nearness.iter().zip(offsets).map(|(row, at)| row[usize::from(at)]);
                dot(&features.0, worths) + near.sum::<f32>()
            });
        }
        let highest = odds.iter().copied().fold(f32::MIN, f32::max);
        let surprise = highest - odds[best];
        for logit in odds.iter_mut() {
            *logit = if *logit - highest > NEGLIGIBLE { (*logit - highest).exp() } else { 0.0 };
        }
        let total: f32 = odds.iter().sum();
        *error += surprise + total.ln();
        for (index, (slope, cell)) in odds.iter_mut().zip(&sample.cells).enumerate() {
            *slope = POLICY_SHARE * (*slope / total - f32::from(index == best));
            let Some(offsets) = cell.offsets.filter(|_| *slope != 0.0) else { continue };
            add(&mut of_worths, *slope, &self.cells[index].0);
            for (row, at) in gradient.nearness.iter_mut().zip(offsets) {
                row[usize::from(at)] += *slope;
            }
        }
        of_worths
    }

    #[inline(always)]
    fn through_cells(&mut self, sample: &Sample, [of_sums, worths]: [Features; 2]) {
        self.clear_plane(sample);
        let cells = sample.cells.iter().zip(&self.cells).zip(&self.logit_slopes);
        for ((cell, Aligned(features)), &of_logit) in cells.clone() {
            let mut slopes = *lane(&of_sums, HEARD);
            add(&mut slopes, of_logit, lane(&worths, HEARD));
            self.plane[usize::from(cell.place)].0 =
                where_positive(lane(features, HEARD), 0.0, slopes);
        }
        for ((cell, Aligned(features)), &of_logit) in cells.take(sample.hot) {
            let mut slopes = of_sums;
            add(&mut slopes, of_logit, &worths);
            for steps in 1..=REACH {
                let hearers = sample.layout.hearers(cell.place.into(), steps);
                for (slant, hearers) in hearers.into_iter().enumerate() {
                    let mut heard = [0.0; LANE];
                    for hearer in hearers {
                        add(&mut heard, 1.0, &self.plane[hearer].0);
                    }
                    let of_told = times(&heard, &self.kernel[slant][steps - 1]);
                    add(lane_mut(&mut slopes, TOLD), 1.0, &of_told);
                    let of_weights = times(&heard, lane(features, TOLD));
                    add(&mut self.kernel_slopes[slant][steps - 1], 1.0, &of_weights);
                }
            }
            let slopes = where_positive(features, 0.0, slopes);
            for row in cell.rows {
                add(&mut self.row_slopes[usize::from(row)].0, 1.0, &slopes);
            }
        }
    }

    /// Passes the gradients for the rows and the kernel on to the weights that they are made of.
    #[inline(always)]
    fn hand_over(&mut self, gradient: &mut Weights) {
        for (row, terms) in &self.terms {
            let slopes = std::mem::replace(&mut self.row_slopes[*row].0, [0.0; FEATURES]);
            for (viewer, terms) in terms.iter().enumerate() {
                let mut view = [0.0; VIEW];
                let halves = slopes.as_chunks::<{ LANE / 2 }>().0;
                for (lane, half) in view.as_chunks_mut().0.iter_mut().enumerate() {
                    *half = halves[2 * lane + viewer];
                }
                for &term in terms.iter().flatten() {
                    add(&mut gradient.embeddings[usize::from(term)], 1.0, &view);
                }
            }
        }
        let slopes = std::mem::take(&mut self.kernel_slopes);
        for (sums, slopes) in
            gradient.kernel.as_flattened_mut().iter_mut().zip(slopes.as_flattened())
        {
            slopes.as_chunks().0.iter().for_each(|half| add(sums, 1.0, half));
        }
    }

    #[inline(always)]
    fn clear_plane(&mut self, sample: &Sample) {
        self.plane.clear();
        self.plane.resize(sample.layout.places(), Aligned([0.0; LANE]));
    }
}

/// The cross-entropy of a guess at a `chance`, less that of the right guess.
fn divergence(chance: f32, log_odds: f32) -> f32 {
    let entropy = |chance: f32| if chance > 0.0 { -chance * chance.ln() } else { 0.0 };
    let cross_entropy = log_odds.max(0.0) + (-log_odds.abs()).exp().ln_1p() - chance * log_odds;
    cross_entropy - entropy(chance) - entropy(1.0 - chance)
}

/// Takes the `slopes` for a layer's outputs, and returns those for its inputs.
#[inline(always)]
fn through<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<INPUTS, OUTPUTS>,
    inputs: &[f32; INPUTS],
    slopes: &[f32; OUTPUTS],
    gradient: &mut Layer<INPUTS, OUTPUTS>,
) -> [f32; INPUTS] {
    add(&mut gradient.bias, 1.0, slopes);
    let mut of_inputs = [0.0; INPUTS];
    for input in 0..INPUTS {
        one_turn_at_a_time();
        add(&mut gradient.weights[input], inputs[input], slopes);
        of_inputs[input] = dot(&layer.weights[input], slopes);
    }
    of_inputs
}

#[inline(always)]
fn lane(features: &Features, lane: usize) -> &Lane {
    &features.as_chunks().0[lane]
}

#[inline(always)]
fn lane_mut(features: &mut Features, lane: usize) -> &mut Lane {
    &mut features.as_chunks_mut().0[lane]
}

/// A unit with a negative sum passes back only as much of the gradient as it leaks.
#[inline(always)]
fn where_positive<const N: usize>(outputs: &[f32; N], leak: f32, mut slopes: [f32; N]) -> [f32; N] {
    for at in 0..N {
        slopes[at] = if outputs[at] > 0.0 { slopes[at] } else { leak * slopes[at] };
    }
    slopes
}

#[inline(always)]
fn times(left: &Lane, right: &Lane) -> Lane {
    let mut products = *left;
    for at in 0..LANE {
        products[at] *= right[at];
    }
    products
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], scale: f32, terms: &[f32; N]) {
    let (mut new, terms) = (*sums, *terms);
    for at in 0..N {
        new[at] += scale * terms[at];
    }
    *sums = new;
}

#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; LANE];
    for (left, right) in left.as_chunks().0.iter().zip(right.as_chunks().0) {
        add(&mut sums, 1.0, &times(left, right));
    }
    let sums = std::hint::black_box(sums);
    let quarter = |at: usize| (sums[at] + sums[at + 4]) + (sums[at + 8] + sums[at + 12]);
    (quarter(0) + quarter(1)) + (quarter(2) + quarter(3))
}

/// Call it in a loop whose every turn works on whole vectors. The compiler would otherwise do many
/// turns side by side, and pick each vector apart for that.
#[inline(always)]
fn one_turn_at_a_time() {
    std::hint::black_box(());
}
