//! Times the solver from the empty board, beside the `minimax` crate.
//!
//! `cargo bench --bench solver` runs the usual boards. Name boards after `--` to run those.

#[path = "../common/mod.rs"]
mod common;
mod peer;

use std::time::{Duration, Instant};

use noughts::solver::{Budget, Solver};
use noughts::{Board, Outcome, Position};

const BOARDS: &str =
    "4,4,4 5,4,4 5,5,4 6,5,4 6,6,4 6,6,5 7,4,4 7,7,5 8,6,5 10,5,5 8,7,5 8,4,4 9,4,4 10,4,4";

const RUNS: usize = 5;

/// How long the peer gets for each board.
const PEER_LIMIT: Duration = Duration::from_secs(10);

/// One solve.
struct Run {
    outcome: Outcome,
    nodes: u64,
    seconds: f64,
}

fn solve(board: Board, threads: usize) -> Run {
    let (start, budget) = (Instant::now(), Budget::unlimited());
    let outcome = Solver::new().with_threads(threads).outcome(&Position::new(board), &budget);
    Run {
        outcome: outcome.expect("there is no limit"),
        nodes: budget.nodes(),
        seconds: start.elapsed().as_secs_f64(),
    }
}

/// The median run on one thread and on two. They alternate, so a busy spell slows both alike.
fn medians(board: Board) -> [Run; 2] {
    let (one, two) = (0..RUNS).map(|_| (solve(board, 1), solve(board, 2))).unzip();
    [one, two].map(|mut runs: Vec<Run>| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(RUNS / 2)
    })
}

fn main() {
    let Some(named) = common::arguments() else { return };
    let boards = if named.is_empty() { BOARDS.to_owned() } else { named.join(" ") };
    println!(
        "| Board | Result | Nodes | One thread | Two threads | `minimax` nodes | `minimax` | Ratio |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    for name in boards.split(' ') {
        let board: Board = name.parse().expect("a board such as 6,5,4");
        let [one, two] = medians(board);
        assert_eq!(one.outcome, two.outcome);
        let peer = match peer::solve(board, PEER_LIMIT) {
            Some(peer) => {
                assert_eq!(peer.outcome, one.outcome);
                format!(
                    "{} | {:.2} s | {:.0}×",
                    peer.nodes,
                    peer.seconds,
                    peer.seconds / one.seconds
                )
            }
            None => "– | – | –".to_owned(),
        };
        let [one_time, two_time] = [&one, &two].map(|run| Duration::from_secs_f64(run.seconds));
        println!(
            "| {board} | {} | {} | {one_time:.1?} | {two_time:.1?} | {peer} |",
            one.outcome, one.nodes
        );
    }
}
