//! Plays `pbrain-noughts` against any other Gomocup engine, each opening from both sides.
//!
//! `cargo bench --bench gomoku -- ENGINE`

mod brain;
#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use brain::Brain;
use clap::Parser;
use noughts::{Board, Cell, Outcome, Player, Position};

const SIDE: usize = 15;

#[derive(Parser)]
#[command(no_binary_name = true, name = "cargo bench --bench gomoku --")]
struct Match {
    /// The other engine.
    engine: PathBuf,
    /// A file with one opening on each line, such as `h8 i9 j10`.
    #[arg(long, default_value = "benches/gomoku/openings.txt")]
    openings: PathBuf,
    /// The milliseconds for each move.
    #[arg(long, default_value_t = 500)]
    think: u64,
    /// A limit on the other engine's nodes for each move.
    #[arg(long)]
    nodes: Option<u64>,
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
            if let Some(outcome) = position.outcome() {
                return (outcome, moves, ours.longest_move);
            }
            let brain = if position.to_move() == Some(our_side) { &mut ours } else { &mut theirs };
            let cell = opening.next().unwrap_or_else(|| brain.choose(&position, &moves));
            position = position.play(cell).expect("the move is legal");
            moves.push(cell);
        }
    }
}

fn main() {
    let Some(settings) = common::arguments().map(Match::parse_from) else { return };
    let openings = fs::read_to_string(&settings.openings).expect("the openings can be read");
    let (mut won, mut drawn, mut lost, mut longest) = (0, 0, 0, Duration::ZERO);
    for opening in openings.lines().filter(|line| !line.trim().is_empty()) {
        for side in [Player::X, Player::O] {
            let (outcome, moves, slowest) = settings.game(opening, side);
            match outcome.winner() {
                Some(winner) if winner == side => won += 1,
                Some(_) => lost += 1,
                None => drawn += 1,
            }
            longest = longest.max(slowest);
            let moves: Vec<String> = moves.iter().map(Cell::to_string).collect();
            println!("noughts as {side}: {outcome}: {}", moves.join(" "));
        }
    }
    let score = 100.0 * (f64::from(won) + f64::from(drawn) / 2.0) / f64::from(won + drawn + lost);
    println!("noughts won {won}, drew {drawn} and lost {lost}: {score:.1}%");
    println!("Its longest move took {longest:.0?}");
}
