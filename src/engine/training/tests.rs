use fastrand::Rng;

use super::fit::{errors, fit, random_weights};
use super::game::{Game, sigmoid};
use super::gradient::{Backpropagation, POLICY_SHARE};
use super::sample::{Sample, Sampler};
use super::*;
use crate::engine::evaluation::Evaluator;

const TRAINED: &[u8] = include_bytes!("../evaluation/weights.bin");

fn some_games(count: usize, rng: &mut Rng) -> Vec<Game> {
    (0..count).map(|_| self_play::play(Network::trained(), 128, rng)).collect()
}

fn error(weights: &Weights, samples: &[Sample], gradient: &mut Weights) -> f32 {
    let [value, policy] = Backpropagation::new().run(weights, samples, gradient);
    value + POLICY_SHARE * policy
}

#[test]
fn the_gradient_says_how_the_error_changes() {
    const STEP: f32 = 0.001;

    let (mut rng, mut samples) = (Rng::with_seed(1), Vec::new());
    some_games(2, &mut rng)
        .iter()
        .for_each(|it| Sampler::default().add(it, |_| true, &mut samples));
    let (mut weights, mut gradient) = (random_weights(&mut rng), Weights::zero());
    // A feature of exactly zero is at a kink, where there is no one slope.
    weights.parts().into_iter().flatten().for_each(|weight| *weight += 0.1 * (rng.f32() - 0.5));
    error(&weights, &samples, &mut gradient);
    for (part, slopes) in gradient.parts().into_iter().enumerate() {
        let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let [below, above] = [-STEP, STEP].map(|step| {
            let mut moved = weights.clone();
            let pairs = moved.parts().into_iter().nth(part).unwrap().iter_mut().zip(&*slopes);
            pairs.for_each(|(weight, slope)| *weight += step * slope / length);
            error(&moved, &samples, &mut Weights::zero())
        });
        let measured = (above - below) / (2.0 * STEP);
        assert!((measured / length - 1.0).abs() < 0.05, "part {part}: {measured} for {length}");
    }
}

#[test]
fn the_whole_numbers_of_a_search_give_the_value_that_training_sees() {
    let (weights, mut samples) = (Weights::from_bytes(TRAINED).unwrap(), Vec::new());
    for game in some_games(6, &mut Rng::with_seed(3)) {
        let mut evaluator = Evaluator::trained(game.board);
        for (number, ply) in game.plies.iter().enumerate() {
            let known = samples.len();
            Sampler::default().add(&game, |it| it == number, &mut samples);
            if let Some(sample) = samples.get_mut(known) {
                (sample.chance, sample.best) = (sigmoid(evaluator.value()), None);
            }
            evaluator.play(ply.played);
        }
    }
    let mean = error(&weights, &samples, &mut Weights::zero()) / samples.len() as f32;
    assert!(samples.len() > 100 && mean < 0.001, "{mean}");
}

#[test]
fn fitting_lowers_both_errors() {
    let mut rng = Rng::with_seed(2);
    let (games, mut weights) = (some_games(40, &mut rng), random_weights(&mut rng));
    let games: Vec<&Game> = games.iter().collect();
    let before = errors(&weights, &games);
    fit(&mut weights, &games, 10, 0.05, &mut rng);
    let after = errors(&weights, &games);
    assert!(after[0] < before[0] && after[1] < before[1], "{before:?} became {after:?}");
}

#[test]
fn weights_and_games_are_written_as_they_are_read() {
    assert!(Training::new(Some(TRAINED), 0).unwrap().into_weights() == TRAINED);
    assert!(Training::new(Some(&TRAINED[2..]), 0).is_err());
    for game in some_games(3, &mut Rng::with_seed(4)) {
        assert_eq!(Game::parse(&game.to_string()), Some(game));
    }
}
