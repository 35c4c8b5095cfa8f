//! Trains the engine on its games against itself. See `docs/engine.md`.
//!
//! `cargo run --release --features training --example fit_engine -- help`

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use noughts::opponent::Training;

#[derive(Parser)]
struct Plan {
    /// The file of weights. If there is none, they start as random numbers
    #[arg(long, default_value = "src/engine/evaluation/weights.bin")]
    weights: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    /// Print games, one on each line, on one thread
    Play {
        #[arg(long)]
        games: usize,
        /// For each move
        #[arg(long)]
        nodes: u64,
    },
    /// Fit the weights to files of games, and write them back
    Fit {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[arg(long, default_value_t = 1)]
        passes: usize,
        #[arg(long, default_value_t = 0.01)]
        rate: f32,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    let plan = Plan::parse();
    let weights = plan.weights.exists().then(|| fs::read(&plan.weights)).transpose()?;
    let mut training = Training::new(weights.as_deref(), plan.seed)?;
    match plan.step {
        Step::Play { games, nodes } => {
            training
                .games(nodes)
                .take(games)
                .try_for_each(|game| writeln!(io::stdout(), "{game}"))?;
        }
        Step::Fit { files, passes, rate } => {
            let mut games = String::new();
            for file in files {
                let text = fs::read_to_string(file)?;
                // A run that was stopped may have left half a line.
                games.extend(text.split_inclusive('\n').filter(|line| line.ends_with('\n')));
            }
            let [value, policy] = training.fit(&games, passes, rate)?;
            eprintln!("On the games held back: value error {value:.4}, policy error {policy:.3}");
            let draft = plan.weights.with_extension("new");
            fs::write(&draft, training.into_weights())?;
            fs::rename(draft, plan.weights)?;
        }
    }
    Ok(())
}
