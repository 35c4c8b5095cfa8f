//! The score of a match in which each opening is played from both sides.

use std::fmt;

use noughts::{Outcome, Player};

#[derive(Default)]
pub struct Tally {
    /// Games lost, drawn and won.
    games: [u32; 3],
    /// The score of each pair of games, from 0 to 1. The two are not independent, but pairs are.
    pub pairs: Vec<f64>,
}

impl Tally {
    /// Adds the two games of an opening, each with the side whose score is kept.
    pub fn add(&mut self, pair: [(Outcome, Player); 2]) {
        let halves = pair
            .map(|(outcome, side)| outcome.winner().map_or(1, |it| 2 * usize::from(it == side)));
        halves.iter().for_each(|&halves| self.games[halves] += 1);
        self.pairs.push((halves[0] + halves[1]) as f64 / 4.0);
    }

    /// The mean score, and the variance of that mean.
    pub fn score(&self) -> (f64, f64) {
        let count = self.pairs.len() as f64;
        let mean = self.pairs.iter().sum::<f64>() / count;
        (mean, self.pairs.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / count / count)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([lost, drawn, won], (mean, variance)) = (self.games, self.score());
        let (percent, margin) = (100.0 * mean, 196.0 * variance.sqrt());
        write!(f, "won {won}, drew {drawn} and lost {lost}: {percent:.1}% ± {margin:.1}")
    }
}
