//! What several test crates share.
#![allow(dead_code, reason = "each test crate uses a part")]

use std::collections::HashSet;

use noughts::notation::{BoardSpec, Reader};
use noughts::{Board, Outcome, Player, Position};
use proptest::test_runner::{Config, RngSeed};

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn position(text: &str, k: usize) -> Position {
    Reader::new(BoardSpec::default().with_k(k)).position(text).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

/// Every position that play can reach, earlier plies first.
pub fn all_positions(board: Board) -> Vec<Position> {
    let mut found = vec![Position::new(board)];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(parent) = found.get(next).cloned() {
        let children = parent.legal_moves().map(|cell| parent.play(cell).unwrap());
        found.extend(children.filter(|child| seen.insert(child.clone())));
        next += 1;
    }
    found
}

/// The position after these moves, named as in `a1 b2`.
pub fn play(start: Position, moves: &str) -> Position {
    moves
        .split_whitespace()
        .fold(start, |position, name| position.play(name.parse().unwrap()).unwrap())
}

/// The fields of each row of a table in `tests/data`.
pub fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// The positions that another solver has valued.
pub fn solved_positions() -> impl Iterator<Item = Vec<&'static str>> {
    rows(include_str!("../data/positions.tsv"))
        .chain(rows(include_str!("../data/large-positions.tsv")))
}

/// A result as those tables write it.
pub fn outcome(winner: &str) -> Outcome {
    match winner {
        "x" => Outcome::Won(Player::X),
        "o" => Outcome::Won(Player::O),
        "draw" => Outcome::Draw,
        other => panic!("{other} is no result"),
    }
}

/// Lets the programs that a test starts hear SIGHUP and SIGINT, even if the tests were started
/// under `nohup` or in the background. A child inherits "ignore", but not a handler.
#[cfg(all(unix, feature = "cli"))]
pub fn stop_ignoring_signals() {
    for signal in [signal_hook::consts::SIGHUP, signal_hook::consts::SIGINT] {
        signal_hook::flag::register_conditional_default(signal, std::sync::Arc::new(true.into()))
            .unwrap();
    }
}
