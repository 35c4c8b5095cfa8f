//! Making the network's weights from nothing but the engine's games against itself.
//!
//! A search sees further than the network that guides it. So the engine plays some games, the
//! network is fitted to the search's moves and scores, and the engine plays again.

mod fit;
mod game;
mod gradient;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use game::Game;

use super::evaluation::network::Network;
use super::evaluation::weights::Weights;

/// One game in this many is not learnt from, but used to measure what has been learnt.
const HELD_BACK: usize = 50;

/// Some weights, which can play games and learn from them.
pub struct Training {
    weights: Weights,
    rng: Rng,
}

impl Training {
    /// Goes on from the bytes of a file of weights, or starts from random ones.
    pub fn new(weights: Option<&[u8]>, seed: u64) -> Result<Self, String> {
        let mut rng = Rng::with_seed(seed);
        let weights =
            weights.map_or_else(|| Some(fit::random_weights(&mut rng)), Weights::from_bytes);
        Ok(Self { weights: weights.ok_or("these are the weights of another network")?, rng })
    }

    /// Games without end, each as a line of text, with this many nodes for each move.
    pub fn games(mut self, nodes: u64) -> impl Iterator<Item = String> {
        let network = Network::new(&self.weights);
        std::iter::repeat_with(move || self_play::play(&network, nodes, &mut self.rng).to_string())
    }

    /// Goes through the lines of some `games` this many times, at a `rate` that falls to nothing.
    /// Returns the errors of the value and of the policy on those that are held back.
    pub fn fit(&mut self, games: &str, passes: usize, rate: f32) -> Result<[f32; 2], String> {
        let games = games.lines().map(|line| Game::parse(line).ok_or(format!("no game: {line}")));
        let games = games.collect::<Result<Vec<Game>, _>>()?;
        let held_back: Vec<&Game> = games.iter().step_by(HELD_BACK).collect();
        let lessons: Vec<&Game> = games.chunks(HELD_BACK).flat_map(|some| &some[1..]).collect();
        fit::fit(&mut self.weights, &lessons, passes, rate, &mut self.rng);
        Ok(fit::errors(&self.weights, &held_back))
    }

    /// The bytes of a file of weights.
    pub fn into_weights(self) -> Vec<u8> {
        self.weights.into_bytes()
    }
}
