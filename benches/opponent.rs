//! Checks that `hard` keeps to its time, and measures how soon it can make its first move.

mod common;

use std::time::{Duration, Instant};

use noughts::opponent::{Level, Opponent};
use noughts::solver::Budget;
use noughts::{Board, Position};

const THINK: Duration = Duration::from_secs(1);

/// The longest that `hard` takes over its first five moves against `medium`.
fn longest_move(board: Board) -> Duration {
    let mut players = [Level::Medium, Level::Hard].map(|level| Opponent::new(level, 0));
    let (mut position, mut longest) = (Position::new(board), Duration::ZERO);
    while let Some(mover) = position.to_move().filter(|_| position.ply() < 10) {
        let start = Instant::now();
        let cell = players[mover as usize].choose(&position, &Budget::time(THINK));
        longest = longest.max(start.elapsed());
        position = position.play(cell.expect("the game goes on")).expect("the move is legal");
    }
    longest
}

fn main() {
    if common::arguments().is_none() {
        return;
    }
    let board = |name: &str| name.parse::<Board>().expect("a valid board");
    let (start, empty) = (Instant::now(), Position::new(board("15,15,5")));
    Opponent::new(Level::Hard, 0).choose(&empty, &Budget::time(Duration::ZERO));
    println!("With no time to think, the first move took {:.0?}", start.elapsed());
    for name in ["8,8,5", "15,15,5", "64,64,5", "64,64,8", "64,64,32"] {
        println!("{name}: the longest move took {:.2?}", longest_move(board(name)));
    }
}
