//! Trains the engine, and writes `src/engine/evaluation/weights.txt` after each round.
//! See `docs/engine.md`.
//!
//! Run it with `cargo run --release --features training --example fit_engine -- --fresh 4x128`.

use std::{fs, io};

use clap::Parser;
use noughts::opponent::Training;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/engine/evaluation/weights.txt");

#[derive(Parser)]
struct Plan {
    /// Start from random weights, not from those in the file.
    #[arg(long)]
    fresh: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds, and the nodes for each move in them, such as `4x128 6x256`.
    #[arg(required = true, value_parser = stage)]
    stages: Vec<(usize, u64)>,
}

fn stage(text: &str) -> Result<(usize, u64), &'static str> {
    let numbers = |(rounds, nodes): (&str, &str)| rounds.parse().ok().zip(nodes.parse().ok());
    text.split_once('x').and_then(numbers).ok_or("expected rounds and nodes, such as 4x128")
}

fn main() -> io::Result<()> {
    let plan = Plan::parse();
    let weights = (!plan.fresh).then(|| fs::read_to_string(WEIGHTS)).transpose()?;
    let mut training = Training::new(weights.as_deref(), plan.seed);
    for nodes in plan.stages.into_iter().flat_map(|(rounds, nodes)| vec![nodes; rounds]) {
        let [value, policy] = training.round(nodes);
        eprintln!("{nodes} nodes: value error {value:.3}, policy error {policy:.3}");
        fs::write(WEIGHTS, training.weights())?;
    }
    Ok(())
}
