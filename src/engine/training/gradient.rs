//! How the network's error on some samples changes with each weight (backpropagation).
//!
//! The error is the cross-entropy of the value, plus a share of the policy's.

use std::array;

use super::games::chance;
use super::sample::Sample;
use crate::Player;
use crate::engine::evaluation::network::{Hidden, POOLING, hidden_layer, shape_features};
use crate::engine::evaluation::weights::{FEATURES, UNITS, VIEW, Weights};
use crate::neural::{dot, layer};
use crate::tactics::{DIRECTIONS, Shape};

pub const POLICY_SHARE: f32 = 0.1;

type Features = [f32; FEATURES];

/// The cross-entropies of the value and of the policy, summed over samples.
pub type Errors = [f32; 2];

pub struct Backpropagation {
    empty_board: Vec<[Shape; DIRECTIONS]>,
    /// By shape: its features, and the gradient for them.
    of_shapes: Vec<Features>,
    shape_gradients: Vec<Features>,
    /// By cell, likewise.
    of_cells: Vec<Features>,
    /// How fast the error grows with each cell's logit.
    logit_gradients: Vec<f32>,
}

impl Backpropagation {
    pub fn new(empty_board: Vec<[Shape; DIRECTIONS]>) -> Self {
        let (by_shape, cells) = (vec![[0.0; FEATURES]; Shape::COUNT], empty_board.len());
        Self {
            empty_board,
            of_shapes: by_shape.clone(),
            shape_gradients: by_shape,
            of_cells: vec![[0.0; FEATURES]; cells],
            logit_gradients: vec![0.0; cells],
        }
    }

    #[inline(always)]
    pub fn gradient(&mut self, weights: &Weights, samples: &[Sample]) -> (Weights, Errors) {
        let (mut gradient, mut errors) = (Weights::ZERO, [0.0; 2]);
        let mut shapes = Vec::new();
        for (shape, features) in shape_features(weights) {
            self.of_shapes[shape.index()] = features;
            self.shape_gradients[shape.index()] = [0.0; FEATURES];
            shapes.push(shape);
        }
        let empty_board = std::mem::take(&mut self.empty_board);
        let (baseline, mut baseline_gradient) = (self.sum_cells(&empty_board), [0.0; FEATURES]);
        for sample in samples {
            let mut sums = self.sum_cells(&sample.shapes);
            add(&mut sums, -1.0, &baseline);
            let inputs = as_seen_by(sample.mover, sums).map(|sum| sum * POOLING);
            let hidden = hidden_layer(weights, &inputs);

            let log_odds = dot(&hidden, &weights.value);
            errors[0] += log_odds.exp().ln_1p() - sample.chance * log_odds;
            let miss = chance(log_odds) - sample.chance;
            add(&mut gradient.value, miss, &hidden);
            let mut of_hidden = weights.value.map(|weight| weight * miss);

            let worths = layer(weights.policy_bias, &weights.policy, &hidden);
            let worths = as_seen_by(sample.mover, worths);
            let of_worths = self.policy(weights, sample, &worths, &mut gradient, &mut errors[1]);
            let of_worths = as_seen_by(sample.mover, of_worths);
            add(&mut gradient.policy_bias, 1.0, &of_worths);
            for unit in 0..UNITS {
                add(&mut gradient.policy[unit], hidden[unit], &of_worths);
                of_hidden[unit] += dot(&weights.policy[unit], &of_worths);
            }

            let of_inputs = through_hidden(weights, &inputs, &hidden, of_hidden, &mut gradient);
            let of_sums = as_seen_by(sample.mover, of_inputs).map(|slope| slope * POOLING);
            self.through_cells(&sample.shapes, &of_sums, &worths);
            add(&mut baseline_gradient, -1.0, &of_sums);
        }
        self.sum_cells(&empty_board);
        self.through_cells(&empty_board, &baseline_gradient, &[0.0; FEATURES]);
        self.empty_board = empty_board;
        for shape in shapes {
            let views = self.shape_gradients[shape.index()].as_chunks::<VIEW>().0;
            for (viewer, view) in [Player::X, Player::O].into_iter().zip(views) {
                add(&mut gradient.patterns[shape.pattern(viewer).index()][0], 1.0, view);
                add(&mut gradient.patterns[shape.pattern(viewer.other()).index()][1], 1.0, view);
            }
        }
        (gradient, errors)
    }

    #[inline(always)]
    fn sum_cells(&mut self, cells: &[[Shape; DIRECTIONS]]) -> Features {
        let mut sums = [0.0; FEATURES];
        for (shapes, stored) in cells.iter().zip(&mut self.of_cells) {
            let of = |direction: usize| &self.of_shapes[shapes[direction].index()];
            let (a, b, c, d) = (of(0), of(1), of(2), of(3));
            let mut features = [0.0; FEATURES];
            for at in 0..FEATURES {
                let sum = a[at] + b[at] + c[at] + d[at];
                features[at] = if sum > 0.0 { sum } else { 0.0 };
            }
            add(&mut sums, 1.0, &features);
            *stored = features;
        }
        self.logit_gradients.fill(0.0);
        sums
    }

    /// Returns the gradient for `worths`.
    #[inline(always)]
    fn policy(
        &mut self,
        weights: &Weights,
        sample: &Sample,
        worths: &Features,
        gradient: &mut Weights,
        error: &mut f32,
    ) -> Features {
        let mut of_worths = [0.0; FEATURES];
        let Some(best) = sample.best else { return of_worths };
        let mut odds = Vec::with_capacity(sample.moves.len());
        for &(cell, offsets) in &sample.moves {
            let near = weights.nearness.iter().zip(offsets).map(|(row, at)| row[usize::from(at)]);
            odds.push(dot(&self.of_cells[usize::from(cell)], worths) + near.sum::<f32>());
        }
        let highest = odds.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps out numbers so small that the processor slows down on them.
        odds.iter_mut().for_each(|logit| *logit = (*logit - highest).max(-30.0).exp());
        let total: f32 = odds.iter().sum();
        *error -= (odds[best] / total).ln();
        for (index, &(cell, offsets)) in sample.moves.iter().enumerate() {
            let miss = POLICY_SHARE * (odds[index] / total - f32::from(index == best));
            self.logit_gradients[usize::from(cell)] = miss;
            add(&mut of_worths, miss, &self.of_cells[usize::from(cell)]);
            for (row, at) in gradient.nearness.iter_mut().zip(offsets) {
                row[usize::from(at)] += miss;
            }
        }
        of_worths
    }

    #[inline(always)]
    fn through_cells(
        &mut self,
        cells: &[[Shape; DIRECTIONS]],
        of_sums: &Features,
        worths: &Features,
    ) {
        for (cell, shapes) in cells.iter().enumerate() {
            let (features, of_logit) = (&self.of_cells[cell], self.logit_gradients[cell]);
            let mut slopes = [0.0; FEATURES];
            for at in 0..FEATURES {
                let slope = of_sums[at] + of_logit * worths[at];
                slopes[at] = if features[at] > 0.0 { slope } else { 0.0 };
            }
            for shape in shapes {
                add(&mut self.shape_gradients[shape.index()], 1.0, &slopes);
            }
        }
    }
}

/// Returns the gradient for the inputs.
#[inline(always)]
fn through_hidden(
    weights: &Weights,
    inputs: &Features,
    hidden: &Hidden,
    of_hidden: Hidden,
    gradient: &mut Weights,
) -> Features {
    let slopes = array::from_fn(|unit| if hidden[unit] > 0.0 { of_hidden[unit] } else { 0.0 });
    add(&mut gradient.hidden_bias, 1.0, &slopes);
    let mut of_inputs = [0.0; FEATURES];
    for feature in 0..FEATURES {
        add(&mut gradient.hidden[feature], inputs[feature], &slopes);
        of_inputs[feature] = dot(&weights.hidden[feature], &slopes);
    }
    of_inputs
}

/// Puts the mover's view first where X's was, or back again.
#[inline(always)]
fn as_seen_by(mover: Player, mut features: Features) -> Features {
    features.rotate_left(VIEW * mover as usize);
    features
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], scale: f32, terms: &[f32; N]) {
    for at in 0..N {
        sums[at] += scale * terms[at];
    }
}
