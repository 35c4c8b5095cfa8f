//! Plays `hard` against `medium` at five in a row, and checks that it keeps to its time.

mod common;

use std::time::{Duration, Instant};

use noughts::opponent::{Level, Opponent};
use noughts::solver::Budget;
use noughts::{Board, Outcome, Player, Position};

const THINK: Duration = Duration::from_secs(1);
const GAMES: u64 = 20;

/// Plays at most `plies` moves, and returns how the game stands and the longest that one took.
fn game(board: Board, hard_side: Player, seed: u64, plies: usize) -> (Option<Outcome>, Duration) {
    let [mut hard, mut medium] =
        [Level::Hard, Level::Medium].map(|level| Opponent::new(level, seed));
    let (mut position, mut longest) = (Position::new(board), Duration::ZERO);
    while let Some(mover) = position.to_move().filter(|_| position.ply() < plies) {
        let player = if mover == hard_side { &mut hard } else { &mut medium };
        let start = Instant::now();
        let cell = player.choose(&position, &Budget::time(THINK)).expect("the game goes on");
        longest = longest.max(start.elapsed());
        position = position.play(cell).expect("the computer plays legal moves");
    }
    (position.outcome(), longest)
}

fn main() {
    if common::arguments().is_none() {
        return;
    }
    let board = |name: &str| name.parse::<Board>().expect("a valid board");
    for name in ["8,8,5", "19,19,5", "64,64,5", "64,64,8", "64,64,32"] {
        let (_, longest) = game(board(name), Player::O, 0, 10);
        println!("{name}: the longest of the first ten moves took {longest:.2?}");
    }
    let mut wins = 0;
    for seed in 0..GAMES {
        let side = if seed % 2 == 0 { Player::X } else { Player::O };
        let (outcome, longest) = game(board("15,15,5"), side, seed, usize::MAX);
        let outcome = outcome.expect("the game was played out");
        println!("15,15,5 with hard as {side}: {outcome}; the longest move took {longest:.2?}");
        wins += u64::from(outcome == Outcome::Won(side));
    }
    println!("hard won {wins} of {GAMES} games against medium");
}
