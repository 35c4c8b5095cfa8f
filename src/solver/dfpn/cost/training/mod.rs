//! Making the networks' weights from nothing but the solver's own searches.
//!
//! Each round plays loose games, and labels moves with the nodes that a short search spent on them
//! plus the nodes that the networks expect it still to need. Those searches are exact near the end of
//! a game, and each round carries that knowledge a few moves nearer to the start.

mod descent;
mod fit;

use std::thread;

use descent::{Round, Sample};

use super::CostModel;
use super::network::Network;
use crate::Board;

/// The boards that the games are played on. A board that is listed twice gets twice the samples.
const BOARDS: [(usize, usize, usize); 12] = [
    (8, 7, 5),
    (8, 8, 5),
    (8, 8, 5),
    (9, 7, 5),
    (10, 6, 5),
    (12, 5, 5),
    (9, 8, 5),
    (9, 8, 5),
    (9, 9, 5),
    (10, 10, 6),
    (10, 10, 6),
    (14, 8, 6),
];

/// Early labels are poor however long the search, so they are kept cheap.
const PLAN: [(usize, Round); 4] = [
    (4, Round { nodes: 10, samples_per_board: 500 }),
    (6, Round { nodes: 25, samples_per_board: 1000 }),
    (5, Round { nodes: 50, samples_per_board: 2000 }),
    (3, Round { nodes: 100, samples_per_board: 4000 }),
];

/// Returns the text of `weights.txt`. After each round, `report` is given the error that is left.
pub fn fit_costs(seed: u64, report: impl FnMut(f32)) -> String {
    let rounds = PLAN.iter().flat_map(|&(times, round)| vec![round; times]);
    let model = train(seed, rounds, report);
    let rows = model.networks.iter().flat_map(|network| &network.0);
    rows.map(|row| row.map(|weight| format!("{weight:.4}")).join(" ") + "\n").collect()
}

fn train(seed: u64, rounds: impl Iterator<Item = Round>, mut report: impl FnMut(f32)) -> CostModel {
    let mut rng = fastrand::Rng::with_seed(seed);
    let networks = [(); 2].map(|()| Network::from_fn(|| (rng.f32() - 0.5) * 0.4));
    let (mut model, mut last_round) = (CostModel { networks, optimism: 0.0 }, Vec::new());
    for round in rounds {
        let samples = gather(&model, round, &mut rng);
        last_round.extend(samples.iter().cloned());
        report(fit::fit(&mut model, &last_round, &mut rng));
        last_round = samples;
    }
    model
}

/// Each board has its own thread and its own seed, so the order of their turns changes nothing.
fn gather(model: &CostModel, round: Round, rng: &mut fastrand::Rng) -> Vec<Sample> {
    thread::scope(|scope| {
        let threads = BOARDS.map(|(width, height, k)| {
            let (board, rng) = (Board::new(width, height, k).expect("it is a board"), rng.fork());
            scope.spawn(move || descent::samples(board, model, round, rng))
        });
        threads.into_iter().flat_map(|thread| thread.join().expect("no search fails")).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn training_lowers_the_error_on_games_that_it_has_not_seen() {
        let round = Round { nodes: 5, samples_per_board: 60 };
        let unseen = gather(&super::super::FITTED, round, &mut fastrand::Rng::with_seed(2));
        let error = |rounds| fit::error(&train(1, vec![round; rounds].into_iter(), drop), &unseen);
        assert!(error(3) < error(0) * 0.8);
    }
}
