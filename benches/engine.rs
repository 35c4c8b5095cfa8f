//! Prints the engine's signature: one number, which changes whenever its search does.
//!
//! `cargo bench --bench engine --features training`

mod common;

use std::time::Instant;

use noughts::Position;
use noughts::opponent::signature;
use noughts::solver::Budget;

const OPENINGS: &str = include_str!("gomoku/openings.txt");
const PLIES: usize = 12;
const NODES_PER_MOVE: u64 = 10_000;

fn opening(moves: &str) -> Position {
    let start = Position::new("15,15,5".parse().expect("a valid board"));
    let cells = moves.split_whitespace().map(|name| name.parse().expect("a cell"));
    cells.fold(start, |position, cell| position.play(cell).expect("a legal move"))
}

fn main() {
    if common::arguments().is_none() {
        return;
    }
    let openings: Vec<Position> = OPENINGS.lines().map(opening).collect();
    let (start, budget) = (Instant::now(), Budget::unlimited());
    println!("{}", signature(&openings, PLIES, NODES_PER_MOVE, &budget));
    let (nodes, seconds) = (budget.nodes(), start.elapsed().as_secs_f64());
    eprintln!("{nodes} nodes in {seconds:.1} s: {:.0} a second", nodes as f64 / seconds);
}
