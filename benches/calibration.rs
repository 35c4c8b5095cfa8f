//! Plays `hard` against itself, and compares the chances that it estimates with how the games end.
//!
//! `cargo bench --bench calibration`

mod common;

use std::time::Duration;

use clap::Parser;
use fastrand::Rng;
use noughts::analysis::Chance;
use noughts::opponent::{Estimate, Level, Opponent};
use noughts::solver::Budget;
use noughts::{Board, Cell, Outcome, Position};

#[derive(Parser)]
#[command(no_binary_name = true, name = "cargo bench --bench calibration --")]
struct Trial {
    #[arg(long, default_value = "15,15,5")]
    board: Board,
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// The milliseconds for each move.
    #[arg(long, default_value_t = 50)]
    think: u64,
    /// That of the first game. Each takes the next.
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Trial {
    /// Each estimate of a game, and the score that the side to move went on to make.
    fn game(&self, seed: u64) -> Vec<(Estimate, f64)> {
        let (mut position, mut estimates) = (self.opening(seed), Vec::new());
        let mut players = [seed; 2].map(|seed| Opponent::new(Level::Hard, seed));
        while let Some(mover) = position.to_move().filter(|_| !position.is_dead_draw()) {
            let (budget, mut last) = (Budget::time(Duration::from_millis(self.think)), None);
            let keep = |it: &Estimate| last = Some((it.clone(), mover));
            let cell = players[mover as usize].choose_aloud(&position, &budget, keep);
            position = position.play(cell.expect("the game goes on")).expect("the move is legal");
            estimates.extend(last);
        }
        let outcome = position.outcome().unwrap_or(Outcome::Draw);
        estimates
            .into_iter()
            .map(|(it, mover)| (it, Chance::of(outcome, mover).fraction()))
            .collect()
    }

    /// A few marks close together, anywhere, whether or not they are even.
    fn opening(&self, seed: u64) -> Position {
        let (mut rng, mut cells) =
            (Rng::with_seed(seed), self.board.cells().collect::<Vec<Cell>>());
        rng.shuffle(&mut cells);
        let centre = cells[0];
        cells.retain(|it| {
            it.row().abs_diff(centre.row()).max(it.column().abs_diff(centre.column())) <= 4
        });
        let marks = cells.into_iter().take(rng.usize(2..=6));
        marks.fold(Position::new(self.board), |position, cell| {
            position.play(cell).unwrap_or(position)
        })
    }
}

/// The score for each unit of log odds with which the estimates would have fitted best.
fn best_scale(records: &[(Estimate, f64)]) -> u32 {
    let error = |scale: u32| -> f64 {
        let chance = |it: &Estimate| 1.0 / (1.0 + (-f64::from(it.score) / f64::from(scale)).exp());
        records.iter().map(|(estimate, score)| (chance(estimate) - score).powi(2)).sum()
    };
    (50..2000).step_by(5).min_by(|&a, &b| error(a).total_cmp(&error(b))).expect("there are some")
}

fn main() {
    let Some(trial) = common::arguments().map(Trial::parse_from) else { return };
    let records: Vec<_> =
        (trial.seed..).take(trial.games as usize).flat_map(|it| trial.game(it)).collect();
    // A chance of 30% for one side is one of 70% for the other, so both count towards the same row.
    let for_the_favourite = |(estimate, score): &(Estimate, f64)| match estimate.chance() {
        chance if chance.percent() < 50 => (chance.other(), 1.0 - score),
        chance => (chance, *score),
    };
    println!("Said       Positions  Mean said  Scored");
    for band in [50..=54, 55..=64, 65..=74, 75..=84, 85..=94, 95..=99] {
        let row = records.iter().map(for_the_favourite).filter(|it| band.contains(&it.0.percent()));
        let (said, scored): (Vec<f64>, Vec<f64>) = row.map(|it| (it.0.fraction(), it.1)).unzip();
        let [said_mean, scored] =
            [&said, &scored].map(|it| 100.0 * it.iter().sum::<f64>() / it.len() as f64);
        println!(
            "{} to {}%  {:9}  {said_mean:8.1}%  {scored:5.1}%",
            band.start(),
            band.end(),
            said.len()
        );
    }
    println!("The scale that fits best is {}", best_scale(&records));
}
