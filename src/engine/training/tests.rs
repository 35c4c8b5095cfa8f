use fastrand::Rng;

use super::fit::{fit, random_weights};
use super::games::{self, Game, board};
use super::gradient::{Backpropagation, POLICY_SHARE};
use super::sample::add_samples;
use super::*;
use crate::engine::evaluation::Evaluator;

fn some_games(count: usize, rng: &mut Rng) -> Vec<Game> {
    (0..count).map(|_| games::play(Network::trained(), 128, rng)).collect()
}

#[test]
fn the_gradient_says_how_the_error_changes() {
    const STEP: f32 = 0.002;

    let mut rng = Rng::with_seed(1);
    let mut evaluator = Evaluator::new(board(), Network::trained());
    let (mut backpropagation, mut samples) =
        (Backpropagation::new(evaluator.grid.shapes().to_vec()), vec![]);
    some_games(2, &mut rng).iter().for_each(|game| add_samples(&mut evaluator, game, &mut samples));
    let mut weights = random_weights(&mut rng);
    // A feature of exactly zero is at a kink, where there is no one slope.
    weights.parts().into_iter().flatten().for_each(|weight| *weight += 0.1 * (rng.f32() - 0.5));
    let (mut gradient, _) = backpropagation.gradient(&weights, &samples);
    for (part, slopes) in gradient.parts().into_iter().enumerate() {
        let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let [below, above] = [-STEP, STEP].map(|step| {
            let mut moved = weights.clone();
            let pairs = moved.parts().into_iter().nth(part).unwrap().iter_mut().zip(&*slopes);
            pairs.for_each(|(weight, slope)| *weight += step * slope / length);
            let [value, policy] = backpropagation.gradient(&moved, &samples).1;
            value + POLICY_SHARE * policy
        });
        let measured = (above - below) / (2.0 * STEP);
        assert!((measured / length - 1.0).abs() < 0.05, "part {part}: {measured} for {length}");
    }
}

#[test]
fn fitting_lowers_both_errors() {
    let mut rng = Rng::with_seed(2);
    let (games, mut weights) = (some_games(12, &mut rng), random_weights(&mut rng));
    let mut errors =
        |times| fit(&mut weights, vec![&games; times].into_iter().flatten().collect(), &mut rng);
    let (before, _, after) = (errors(1), errors(20), errors(1));
    assert!(after[0] < before[0] && after[1] < before[1], "{before:?} became {after:?}");
}

#[test]
fn the_weights_are_written_as_they_are_read() {
    let text = include_str!("../evaluation/weights.txt");
    assert!(Training::new(Some(text), 0).weights().lines().eq(text.lines()));
}
