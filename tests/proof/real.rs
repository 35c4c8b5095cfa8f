//! The solver's proofs, put to the checker.

use std::io::{self, Write};

use noughts::solver::{Budget, ProofError, Solver, Unsolved};
use noughts::{Cell, Outcome, Player, Position};

use crate::common::{all_positions, board, outcome, play, position, rows, solved_positions};
use crate::{check, prove};

/// The rows of `boards.tsv` that take seconds or more.
const SLOW_BOARDS: [&str; 5] = ["8,4,4", "9,4,4", "10,4,4", "8,8,5", "15,15,5"];

#[track_caller]
pub fn verified(solver: &mut Solver, position: &Position) -> Outcome {
    let (outcome, proof) = prove(solver, position);
    let claim = check(proof).unwrap_or_else(|complaint| panic!("{position:?}: {complaint}"));
    let start =
        format!("{} k={} ", position.to_string().trim_end_matches('/'), position.board().k());
    assert!(claim.starts_with(&start) && claim.ends_with(&outcome.to_string()), "{claim}");
    outcome
}

#[test]
fn every_test_position() {
    let mut solver = Solver::new();
    for row in solved_positions() {
        let position = position(row[1], row[0].parse().unwrap());
        assert_eq!(verified(&mut solver, &position), outcome(row[2]), "{row:?}");
    }
}

#[test]
fn the_quick_boards() {
    for row in rows(include_str!("../data/boards.tsv")).filter(|row| !SLOW_BOARDS.contains(&row[0]))
    {
        let found = verified(&mut Solver::new(), &Position::new(board(row[0])));
        assert_eq!(found, outcome(row[1]), "{row:?}");
    }
}

#[test]
fn every_position_of_the_smallest_boards_finished_or_not() {
    for size in ["1,1,1", "2,2,1", "2,2,2", "4,1,2", "3,2,3"] {
        let mut solver = Solver::new();
        all_positions(board(size)).iter().for_each(|position| _ = verified(&mut solver, position));
    }
}

#[test]
fn games_that_o_began() {
    let start = Position::begun_by(board("4,3,3"), Player::O);
    assert_eq!(verified(&mut Solver::new(), &start), Outcome::Won(Player::O));
    let start = Position::begun_by(board("4,4,4"), Player::O);
    for position in [start.clone(), play(start, "b2")] {
        assert_eq!(verified(&mut Solver::new(), &position), Outcome::Draw);
    }
}

/// These are the positions where one defence answers many attacks.
#[test]
fn seeded_middle_games() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (size, moves) in [("5,5,4", 4), ("6,6,4", 9), ("7,7,5", 12), ("8,8,5", 24), ("9,9,6", 14)] {
        let mut solver = Solver::new();
        for _ in 0..20 {
            let position = (0..moves).fold(Position::new(board(size)), |position, _| {
                let moves: Vec<Cell> = position.legal_moves().collect();
                rng.choice(moves).map_or(position.clone(), |cell| position.play(cell).unwrap())
            });
            verified(&mut solver, &position);
        }
    }
}

#[test]
fn with_threads_or_a_table_that_forgets_nearly_everything() {
    for size in ["5,5,4", "6,5,4", "7,7,5", "10,5,5"] {
        for mut solver in [Solver::new().with_memory_mb(0), Solver::new().with_threads(3)] {
            verified(&mut solver, &Position::new(board(size)));
        }
    }
}

#[test]
fn nine_or_more_in_a_row_on_any_board() {
    for size in ["9,9,9", "19,19,9", "23,17,10", "64,64,9", "64,9,9", "40,41,12"] {
        assert_eq!(verified(&mut Solver::new(), &Position::new(board(size))), Outcome::Draw);
    }
    let opened = play(Position::new(board("19,19,9")), "j10");
    assert_eq!(verified(&mut Solver::new(), &opened), Outcome::Draw);
}

#[test]
fn a_solver_can_write_the_same_proof_twice() {
    let (mut solver, start) = (Solver::new(), Position::new(board("5,5,4")));
    assert_eq!(verified(&mut solver, &start), verified(&mut solver, &start));
}

#[test]
fn nothing_is_written_without_a_result() {
    let (mut proof, budget) = (Vec::new(), Budget::unlimited().within_nodes(1000));
    let result = Solver::new().write_proof(&Position::new(board("9,9,5")), &budget, &mut proof);
    assert!(matches!(result, Err(ProofError::Unsolved(Unsolved::OutOfNodes))) && proof.is_empty());
}

#[test]
fn a_failed_write_is_reported() {
    struct Full;
    impl Write for Full {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(io::ErrorKind::StorageFull.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let result = Solver::new().write_proof(&Position::new(board("3")), &Budget::unlimited(), Full);
    assert!(matches!(result, Err(ProofError::Io(_))));
}
