//! Threads, forced on searches that are too short to start them by themselves.

use std::collections::HashSet;

use super::*;
use crate::notation::{BoardSpec, Reader};
use crate::solver::Solver;
use crate::solver::bitboard::Wide;
use crate::solver::prover::Searches;
use crate::{Outcome, Position};

const ORACLES: [&str; 2] = [
    include_str!("../../../tests/data/positions.tsv"),
    include_str!("../../../tests/data/large-positions.tsv"),
];

/// A solver whose three threads share every round, and meet at the root every few nodes.
fn crowded<B: Bits>(board: Board, table_bytes: usize) -> Solver {
    let driver = Driver::<B> {
        scratches: (0..3).map(|_| Scratch::new()).collect(),
        schedule: Schedule { shortest_shared_round: 0, shortest_trip: 4 },
        ..Driver::new(board, table_bytes, 1)
    };
    Solver { prover: Some(Box::new(Searches { driver, attack: None })), ..Solver::new() }
}

fn name(outcome: Outcome) -> String {
    outcome.winner().map_or("draw".into(), |player| player.to_string().to_lowercase())
}

#[test]
fn threads_agree_with_the_oracles_on_wins_and_draws() {
    let mut long_searches = HashSet::new();
    for line in ORACLES.iter().flat_map(|table| table.lines().skip(1)) {
        let row: Vec<&str> = line.split('\t').collect();
        let spec = BoardSpec::default().with_k(row[0].parse().unwrap());
        let position = Reader::new(spec).position(row[1]).unwrap();
        let mut solver = match position.board().cell_count() {
            ..=64 => crowded::<u64>(position.board(), 1 << 20),
            65..=256 => crowded::<Wide<4>>(position.board(), 1 << 20),
            _ => crowded::<Wide<64>>(position.board(), 1 << 20),
        };
        let budget = Budget::unlimited();
        let solution = solver.solve_with_distance(&position, &budget).unwrap();
        assert_eq!((&*name(solution.outcome), solution.plies), (row[2], row[3].parse().ok()));
        long_searches.extend((budget.nodes() > 100).then_some(row[2]));
    }
    assert_eq!(long_searches.len(), 3, "some outcome is settled before a second thread starts");
}

#[test]
fn threads_agree_on_long_searches_even_when_the_table_is_one_page() {
    for (board, winner) in [("5,6,4", "x"), ("6,6,4", "x"), ("5,5,4", "draw"), ("7,7,5", "draw")] {
        for table_bytes in [0, 1 << 24] {
            let start = Position::new(board.parse().unwrap());
            let mut solver = crowded::<u64>(start.board(), table_bytes);
            assert_eq!(name(solver.outcome(&start, &Budget::unlimited()).unwrap()), winner);
        }
    }
}

#[test]
fn there_are_only_as_many_threads_as_fit_in_memory() {
    let threads = |megabytes: usize| {
        Driver::<Wide<64>>::new(Board::LARGEST, megabytes << 20, 256).scratches.len()
    };
    assert_eq!(threads(8), 1);
    assert!((2..256).contains(&threads(1024)));
    assert_eq!(threads(100_000), 256);
}
