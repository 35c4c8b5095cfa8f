//! Wins on large boards, where one answer has to cover hundreds of moves.

use noughts::opponent::{Level, Opponent};
use noughts::solver::{Budget, Solver};
use noughts::{Outcome, Player, Position};

use crate::common::{board, outcome, play, position, rows};
use crate::real::verified;

const X_WINS: Outcome = Outcome::Won(Player::X);

/// How many rows of a table of wins are solved within `nodes` each, and then checked.
fn proved(table: &'static str, nodes: u64) -> usize {
    let is_proved = |row: &Vec<&str>| {
        let (mut solver, position) = (Solver::new(), position(row[0], 5));
        let is_solved = solver.solve(&position, &Budget::unlimited().within_nodes(nodes)).is_ok();
        assert!(!is_solved || verified(&mut solver, &position) == outcome(row[1]), "{row:?}");
        is_solved
    };
    rows(table).filter(is_proved).count()
}

#[test]
fn wins_from_real_games() {
    let count = proved(include_str!("../data/gomoku-wins.tsv"), 20_000);
    assert!(count >= 18, "{count} of 30");
}

mod public_data {
    #[test]
    #[ignore = "needs ../shared/data/public"]
    fn early_wins_from_a_published_book() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/public/gomoku-book.tsv");
        assert_eq!(super::proved(std::fs::read_to_string(path).unwrap().leak(), 1_000_000), 6);
    }
}

/// X needs a move that threatens no four, since O's marks are too far away to matter yet.
const QUIET: &str = "h8 a1 i9 a3";

#[test]
fn a_quiet_win_with_threads_or_little_memory() {
    for mut solver in [Solver::new().with_threads(3), Solver::new().with_memory_mb(0)] {
        assert_eq!(verified(&mut solver, &play(Position::new(board("15,15,5")), QUIET)), X_WINS);
    }
}

#[test]
fn the_loser_is_to_move_or_o_wins() {
    for first in [Player::X, Player::O] {
        let position = play(Position::begun_by(board("15,15,5"), first), "h8 a1 i9 a3 i7");
        assert_eq!(verified(&mut Solver::new(), &position), Outcome::Won(first));
    }
}

#[test]
fn other_shapes_and_lengths() {
    for (size, moves) in [
        ("19,13,5", QUIET),
        ("40,40,5", "t20 a1 u21 a3 u19 a6"),
        ("16,16,6", "h8 a1 i8 a3 j8 p1 k9 p16 k10 a16 k11 p3"),
    ] {
        let position = play(Position::new(board(size)), moves);
        assert_eq!(verified(&mut Solver::new(), &position), X_WINS, "{size}");
    }
}

#[test]
fn hard_turns_a_proved_win_into_five() {
    let mut position = play(Position::new(board("15,15,5")), QUIET);
    let mut players = [0, 1].map(|seed| Opponent::new(Level::Hard, seed));
    while let Some(mover) = position.to_move() {
        let cell =
            players[mover as usize].choose(&position, &Budget::unlimited().within_nodes(3000));
        position = position.play(cell.unwrap()).unwrap();
    }
    assert_eq!(position.outcome(), Some(X_WINS));
}
