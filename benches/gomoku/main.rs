//! Plays `pbrain-noughts` against any other Gomocup engine, each opening from both sides.
//!
//! `cargo bench --bench gomoku -- ENGINE`

mod brain;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/tally.rs"]
mod tally;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use brain::Brain;
use clap::Parser;
use noughts::{Board, Cell, Outcome, Player, Position};
use tally::Tally;

const SIDE: usize = 15;

#[derive(Parser)]
#[command(no_binary_name = true, name = "cargo bench --bench gomoku --")]
struct Match {
    /// The other engine.
    engine: PathBuf,
    /// A file with one opening on each line, such as `h8 i9 j10`.
    #[arg(long, default_value = "benches/gomoku/even-openings.txt")]
    openings: PathBuf,
    /// The milliseconds for each move.
    #[arg(long, default_value_t = 500)]
    think: u64,
    /// A limit on the other engine's nodes for each move.
    #[arg(long)]
    nodes: Option<u64>,
    /// Stop once it is clear whether we are this many Elo points stronger, or no stronger at all.
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
}

impl Match {
    /// Returns how the game ended, its moves, and the longest that we took over one.
    fn game(&self, opening: &str, our_side: Player) -> (Outcome, Vec<Cell>, Duration) {
        let think = Duration::from_millis(self.think);
        let mut ours =
            Brain::start(Path::new(env!("CARGO_BIN_EXE_pbrain-noughts")), SIDE, think, None);
        let mut theirs = Brain::start(&self.engine, SIDE, think, self.nodes);
        let mut opening = opening.split_whitespace().map(|name| name.parse().expect("a cell"));
        let mut position = Position::new(Board::new(SIDE, SIDE, 5).expect("a valid board"));
        let mut moves = Vec::new();
        loop {
            if let Some(outcome) =
                position.outcome().or(position.is_dead_draw().then_some(Outcome::Draw))
            {
                return (outcome, moves, ours.longest_move);
            }
            let brain = if position.to_move() == Some(our_side) { &mut ours } else { &mut theirs };
            let cell = opening.next().unwrap_or_else(|| brain.choose(&position, &moves));
            position = position.play(cell).expect("the move is legal");
            moves.push(cell);
        }
    }
}

/// Whether we are `elo` stronger rather than equal, once that is clear with 5% of error either way. This
/// is the sequential probability ratio test, in its normal approximation.
fn is_stronger(tally: &Tally, elo: f64) -> Option<bool> {
    /// Fewer pairs say too little of the variance.
    const LEAST_PAIRS: usize = 20;

    let ((mean, variance), better) = (tally.score(), 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
    let log_ratio = (better - 0.5) * (2.0 * mean - 0.5 - better) / (2.0 * variance);
    (tally.pairs.len() >= LEAST_PAIRS && log_ratio.abs() > 19_f64.ln()).then_some(log_ratio > 0.0)
}

fn main() {
    let Some(settings) = common::arguments().map(Match::parse_from) else { return };
    let openings = fs::read_to_string(&settings.openings).expect("the openings can be read");
    let (mut tally, mut longest) = (Tally::default(), Duration::ZERO);
    for opening in openings.lines().filter(|line| !line.trim().is_empty()) {
        tally.add([Player::X, Player::O].map(|side| {
            let (outcome, moves, slowest) = settings.game(opening, side);
            longest = longest.max(slowest);
            let moves: Vec<String> = moves.iter().map(Cell::to_string).collect();
            println!("noughts as {side}: {outcome}: {}", moves.join(" "));
            (outcome, side)
        }));
        if let Some(is_stronger) = settings.sprt.and_then(|elo| is_stronger(&tally, elo)) {
            println!(
                "The sequential test says: {}",
                if is_stronger { "stronger" } else { "no stronger" }
            );
            break;
        }
    }
    println!("noughts {tally}");
    println!("Its longest move took {longest:.0?}");
}
