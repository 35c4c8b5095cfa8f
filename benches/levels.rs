//! Plays each level against the one below at five in a row, each opening from both sides.
//!
//! `cargo bench --bench levels`

mod common;
#[path = "common/tally.rs"]
mod tally;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use noughts::notation::Reader;
use noughts::opponent::{Level, Opponent};
use noughts::solver::Budget;
use noughts::{Board, Outcome, Player, Position};
use tally::Tally;

const OPENINGS: &str = include_str!("gomoku/even-openings.txt");

#[derive(Parser)]
#[command(no_binary_name = true, name = "cargo bench --bench levels --")]
struct Ladder {
    /// The levels to play against the ones below them [default: 2 to 8]
    #[arg(value_parser = clap::value_parser!(u8).range(2..=8))]
    levels: Vec<u8>,
    /// The milliseconds for each of hard's moves.
    #[arg(long, default_value_t = 1000)]
    think: u64,
    /// A file with one opening on each line [default: our own 100]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Other seeds give other games.
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Ladder {
    /// The `levels` are X's and O's.
    fn game(&self, mut position: Position, levels: [Level; 2]) -> Outcome {
        let mut players = levels.map(|level| Opponent::new(level, self.seed));
        while let Some(mover) = position.to_move().filter(|_| !position.is_dead_draw()) {
            let budget = Budget::time(Duration::from_millis(self.think));
            let cell =
                players[mover as usize].choose(&position, &budget).expect("the game goes on");
            position = position.play(cell).expect("the computer plays legal moves");
        }
        position.outcome().unwrap_or(Outcome::Draw)
    }
}

fn main() {
    let Some(ladder) = common::arguments().map(Ladder::parse_from) else { return };
    let reader = Reader::new(Board::new(15, 15, 5).expect("a valid board").into());
    let read = |path| fs::read_to_string(path).expect("the openings can be read");
    let openings = ladder.openings.as_ref().map_or(OPENINGS.into(), read);
    for &[lower, higher] in Level::ALL.windows(2).flat_map(<[Level]>::first_chunk) {
        if !ladder.levels.is_empty() && !ladder.levels.contains(&(higher.number() as u8)) {
            continue;
        }
        let mut tally = Tally::default();
        for opening in openings.lines() {
            let start = reader.position(opening).expect("the opening is legal");
            tally.add([
                (ladder.game(start.clone(), [higher, lower]), Player::X),
                (ladder.game(start, [lower, higher]), Player::O),
            ]);
        }
        println!("Level {} against {}: {tally}", higher.number(), lower.number());
    }
}
