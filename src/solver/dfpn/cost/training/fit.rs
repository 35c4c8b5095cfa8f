//! Fitting the networks to samples by gradient descent, with the Adam optimiser.

use super::descent::{Label, Sample};
use crate::neural::adam::Adam;
use crate::solver::dfpn::cost::CostModel;
use crate::solver::dfpn::cost::features::{OF_MOVE, OF_NODE};
use crate::solver::dfpn::cost::network::{Layer, Network, ROWS, UNITS};

const BATCH: usize = 128;
/// How many times each sample is drawn, on average.
const EPOCHS: usize = 12;
const LEARNING_RATE: f32 = 0.006;
/// The share of an error that is forgiven if a node's replies all have it, since it changes no choice.
const SHARED_ERROR: f32 = 0.6;

/// Returns the error that is left.
pub fn fit(model: &mut CostModel, samples: &[Sample], rng: &mut fastrand::Rng) -> f32 {
    let zeros = || [(); 2].map(|()| Network::from_fn(|| 0.0));
    let (mut adam, steps) = (Adam::new(2 * ROWS * UNITS), samples.len() * EPOCHS / BATCH);
    for step in 1..=steps {
        let mut slopes = zeros();
        for _ in 0..BATCH {
            let sample = &samples[rng.usize(..samples.len())];
            let slope = &mut slopes[usize::from(sample.terms.attacker_to_move)];
            add_slope(model.network(sample.terms), sample, slope);
        }
        // The rate ends low, to settle.
        let rate = LEARNING_RATE * (step as f32 / 100.0).min(1.02 - step as f32 / steps as f32);
        adam.step(weights(&mut model.networks).zip(weights(&mut slopes).map(|it| *it)), rate);
    }
    error(model, samples)
}

/// The root mean square of the errors in the costs of single moves.
pub fn error(model: &CostModel, samples: &[Sample]) -> f32 {
    let errors = samples.iter().flat_map(|sample| errors(model.network(sample.terms), sample));
    let (count, sum) =
        errors.fold((0.0, 0.0), |(count, sum), error| (count + 1.0, sum + error * error));
    f32::sqrt(sum / count)
}

fn weights(networks: &mut [Network; 2]) -> impl Iterator<Item = &mut f32> {
    networks.iter_mut().flat_map(|network| network.0.as_flattened_mut())
}

fn miss(guess: f32, label: Label) -> f32 {
    match label {
        Label::About(cost) => guess - cost,
        Label::AtLeast(cost) => (guess - cost).min(0.0),
    }
}

fn errors(network: &Network, sample: &Sample) -> Vec<f32> {
    let context = network.context(&sample.of_node);
    let guess = |index: usize| network.output(&network.hidden(context, &sample.of_moves[index]));
    sample.labels.iter().map(|&(index, label)| miss(guess(index), label)).collect()
}

/// Adds the gradient of one sample's loss to `slope`.
fn add_slope(network: &Network, sample: &Sample, slope: &mut Network) {
    let (context, mut at_context) = (network.context(&sample.of_node), [0.0; UNITS]);
    let mut blame = |features: &[f32; OF_MOVE], error: f32| {
        let hidden = network.hidden(context, features);
        let mut at_units = [0.0; UNITS];
        for unit in 0..UNITS {
            slope.0[ROWS - 1][unit] += error * hidden[unit];
            at_units[unit] =
                if hidden[unit] > 0.0 { error * network.0[ROWS - 1][unit] } else { 0.0 };
            at_context[unit] += at_units[unit];
        }
        spread(&mut slope.0[OF_NODE..], features, &at_units);
    };
    // A few labels are wild, so no error counts for more than this.
    let bounded = |error: f32| error.clamp(-2.0, 2.0);

    let errors = errors(network, sample);
    let mean = errors.iter().sum::<f32>() / errors.len().max(1) as f32;
    for (&(index, _), error) in sample.labels.iter().zip(errors) {
        let error =
            if sample.terms.attacker_to_move { error / 2.0 } else { error - SHARED_ERROR * mean };
        blame(&sample.of_moves[index], bounded(error));
    }
    if let Some(label) = sample.total {
        let nodes = |features| network.output(&network.hidden(context, features)).min(40.0).exp();
        let parts: Vec<f32> = sample.of_moves.iter().map(nodes).collect();
        let total = 1.0 + parts.iter().sum::<f32>();
        let error = bounded(miss(total.ln(), label));
        for (features, part) in sample.of_moves.iter().zip(parts) {
            if part > 0.003 * total {
                blame(features, error * part / total);
            }
        }
    }
    spread(&mut slope.0, &sample.of_node, &at_context);
}

fn spread(rows: &mut [Layer], inputs: &[f32], at_units: &Layer) {
    for (row, input) in rows.iter_mut().zip(inputs) {
        for unit in 0..UNITS {
            row[unit] += at_units[unit] * input;
        }
    }
}
