//! Fitting the weights to games, by gradient descent.

use fastrand::Rng;

use super::game::Game;
use super::gradient::{Backpropagation, Errors};
use super::sample::Sampler;
use crate::cpu::{Cpu, accelerated};
use crate::engine::evaluation::weights::{VIEW, Weights};
use crate::neural::adam::Adam;
use crate::tactics::{Kind, Pattern};

const BATCH: usize = 1024;
/// The rate rises over this many batches, while the optimiser's averages mean little.
const WARM_UP: f32 = 100.0;
/// The positions of one game are much alike. So a pass is this many sweeps through the games, and
/// each takes its own share of their plies.
const SWEEPS: usize = 7;
/// How hard a segment's own embedding is pulled to zero. A rare one would else learn its few games.
const SEGMENT_DECAY: f32 = 0.3;

pub fn random_weights(rng: &mut Rng) -> Weights {
    let mut weights = Weights::zero();
    let mut noise = |scale: f32| scale * (2.0 * rng.f32() - 1.0);
    let kinds = [(); Kind::Five as usize + 1]
        .map(|()| [[(); VIEW]; 2].map(|view| view.map(|()| noise(0.3))));
    for pattern in Pattern::all().filter(|pattern| pattern.kind() > Kind::One) {
        weights.embeddings.as_chunks_mut().0[pattern.index()] = kinds[pattern.kind() as usize];
    }
    weights.kernel.as_flattened_mut().as_flattened_mut().fill_with(|| noise(0.05));
    weights.head.hidden.weights.as_flattened_mut().fill_with(|| noise(0.15));
    weights.head.deeper.weights.as_flattened_mut().fill_with(|| noise(0.3));
    weights.head.value.fill_with(|| noise(0.1));
    weights.head.policy.bias.fill(0.1);
    weights
}

/// Goes through the games this many times, at a `rate` that falls to nothing.
pub fn fit(weights: &mut Weights, games: &[&Game], passes: usize, rate: f32, rng: &mut Rng) {
    let (mut sampler, mut backpropagation) = (Sampler::default(), Backpropagation::new());
    let (mut gradient, mut batch, mut steps) = (Weights::zero(), Vec::new(), 0.0);
    let mut optimisers = gradient.parts().map(|part| Adam::new(part.len()));
    let mut order: Vec<usize> = (0..games.len()).collect();
    for sweep in 0..passes * SWEEPS {
        rng.shuffle(&mut order);
        for (done, &game) in order.iter().enumerate() {
            sampler.add(games[game], |ply| (ply + game + sweep) % SWEEPS == 0, &mut batch);
            if batch.len() < BATCH {
                continue;
            }
            steps += 1.0;
            let progress =
                (sweep as f32 + done as f32 / games.len() as f32) / (passes * SWEEPS) as f32;
            let rate = rate * (steps / WARM_UP).min(1.0) * (1.0 - progress);
            accelerated!(Cpu::detect(), {
                backpropagation.run(weights, &batch, &mut gradient);
                descend(weights, &mut gradient, &mut optimisers, rate);
            });
            batch.clear();
        }
    }
}

/// Takes one step, and leaves the `gradient` at zero.
#[inline(always)]
fn descend(weights: &mut Weights, gradient: &mut Weights, optimisers: &mut [Adam], rate: f32) {
    for ((weights, sums), adam) in weights.parts().into_iter().zip(gradient.parts()).zip(optimisers)
    {
        adam.step(weights.iter_mut().zip(sums.iter().map(|sum| sum / BATCH as f32)), rate);
        sums.fill(0.0);
    }
    let [segments, _, kernel, ..] = weights.parts();
    segments.iter_mut().for_each(|weight| *weight = *weight * (1.0 - rate * SEGMENT_DECAY) + 1e-20);
    kernel.iter_mut().for_each(|weight| *weight = weight.clamp(-1.0, 1.0));
}

/// The mean errors on some games.
pub fn errors(weights: &Weights, games: &[&Game]) -> Errors {
    let (mut sampler, mut backpropagation) = (Sampler::default(), Backpropagation::new());
    let (mut sums, mut counts, mut unused) = ([0.0; 2], [0; 2], Weights::zero());
    for some in games.chunks(BATCH / 16) {
        let mut batch = Vec::new();
        some.iter().for_each(|game| sampler.add(game, |_| true, &mut batch));
        let errors = accelerated!(Cpu::detect(), backpropagation.run(weights, &batch, &mut unused));
        sums = [sums[0] + errors[0], sums[1] + errors[1]];
        counts = [counts[0] + batch.len(), counts[1] + batch.iter().flat_map(|it| it.best).count()];
    }
    [sums[0] / counts[0] as f32, sums[1] / counts[1] as f32]
}
