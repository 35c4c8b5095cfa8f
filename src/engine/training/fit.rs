//! Fitting the weights to games, by gradient descent.

use fastrand::Rng;

use super::games::{Game, board};
use super::gradient::{Backpropagation, Errors};
use super::sample::add_samples;
use crate::cpu::accelerated;
use crate::engine::evaluation::Evaluator;
use crate::engine::evaluation::network::Network;
use crate::engine::evaluation::weights::{VIEW, Weights};
use crate::neural::adam::Adam;
use crate::tactics::{Kind, Pattern};

const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.004;
/// Positions are shuffled among this many games, since all at once would take gigabytes.
const GAMES_AT_ONCE: usize = 2000;

pub fn random_weights(rng: &mut Rng) -> Weights {
    let mut weights = Weights::ZERO;
    let mut noise = |scale: f32| scale * (2.0 * rng.f32() - 1.0);
    let kinds = [(); Kind::Five as usize + 1]
        .map(|()| [[(); VIEW]; 2].map(|view| view.map(|()| noise(0.3))));
    for pattern in Pattern::all().filter(|pattern| pattern.kind() > Kind::One) {
        weights.patterns[pattern.index()] = kinds[pattern.kind() as usize];
    }
    weights.hidden.as_flattened_mut().fill_with(|| noise(0.15));
    weights.value.fill_with(|| noise(0.1));
    weights.policy_bias.fill(0.1);
    weights
}

/// Goes through the games once, at a rate that falls to nothing. Returns the mean errors.
pub fn fit(weights: &mut Weights, mut games: Vec<&Game>, rng: &mut Rng) -> Errors {
    let network = Network::new(weights.clone());
    let mut evaluator = Evaluator::new(board(), &network);
    let mut backpropagation = Backpropagation::new(evaluator.grid.shapes().to_vec());
    let mut adam = Adam::new(weights.parts().iter().map(|part| part.len()).sum());
    let (mut errors, mut count) = ([0.0; 2], 0);
    rng.shuffle(&mut games);
    for (part, some) in games.chunks(GAMES_AT_ONCE).enumerate() {
        let mut samples = Vec::new();
        some.iter().for_each(|game| add_samples(&mut evaluator, game, &mut samples));
        rng.shuffle(&mut samples);
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            let (mut gradient, error) =
                accelerated!(evaluator.grid.cpu, backpropagation.gradient(weights, batch));
            errors = [errors[0] + error[0], errors[1] + error[1]];
            count += batch.len();

            let done = part * GAMES_AT_ONCE + some.len() * index * BATCH / samples.len();
            let warmth = (count as f32 / (50 * BATCH) as f32).min(1.0);
            let rate = LEARNING_RATE * warmth * (1.0 - done as f32 / games.len() as f32);
            let slopes = gradient.parts().into_iter().flatten().map(|sum| *sum / BATCH as f32);
            adam.step(weights.parts().into_iter().flatten().zip(slopes), rate);
        }
    }
    errors.map(|error| error / count as f32)
}
