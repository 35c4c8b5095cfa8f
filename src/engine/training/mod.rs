//! Making the network's weights from nothing but the engine's games against itself.
//!
//! A search sees further than the network that guides it. So each round plays some games, and fits
//! the network to the moves and scores that the search gave in the last few rounds.

mod fit;
mod games;
mod gradient;
mod sample;

use std::collections::VecDeque;
use std::thread;

use fastrand::Rng;
use games::Game;

use super::evaluation::network::Network;
use super::evaluation::weights::{VIEW, Weights};

/// Each has its own seed, so the games are the same on any number of processors.
const THREADS: usize = 8;
const GAMES_PER_ROUND: usize = 1600;
const ROUNDS_REMEMBERED: usize = 8;

/// A run of training.
pub struct Training {
    weights: Weights,
    rounds: VecDeque<Vec<Game>>,
    rng: Rng,
}

impl Training {
    /// Goes on from the text of `weights.txt`, or starts from random weights.
    pub fn new(weights: Option<&str>, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let weights = weights.map_or_else(|| fit::random_weights(&mut rng), Weights::parse);
        Self { weights, rounds: VecDeque::new(), rng }
    }

    /// Plays with this many nodes for each move, and learns. Returns the cross-entropies of the
    /// value and of the policy.
    pub fn round(&mut self, nodes: u64) -> [f32; 2] {
        let games = self.play(GAMES_PER_ROUND, nodes);
        self.rounds.truncate(ROUNDS_REMEMBERED - 1);
        self.rounds.push_front(games);
        fit::fit(&mut self.weights, self.rounds.iter().flatten().collect(), &mut self.rng)
    }

    /// The text of `weights.txt`.
    pub fn weights(&mut self) -> String {
        let all = self.weights.parts().into_iter().flatten();
        let words: Vec<String> = all.map(|weight| format!("{weight:.3}")).collect();
        words.chunks(VIEW).map(|row| row.join(" ") + "\n").collect()
    }

    fn play(&mut self, games: usize, nodes: u64) -> Vec<Game> {
        let network = &Network::new(self.weights.clone());
        thread::scope(|scope| {
            let threads = [(); THREADS].map(|()| {
                let mut rng = self.rng.fork();
                let game = move |_| games::play(network, nodes, &mut rng);
                scope.spawn(move || (0..games / THREADS).map(game).collect::<Vec<Game>>())
            });
            threads.into_iter().flat_map(|thread| thread.join().expect("no game fails")).collect()
        })
    }
}

#[cfg(test)]
mod tests;
