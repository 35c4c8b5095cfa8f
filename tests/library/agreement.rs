//! The solver against a plain minimax.

use std::collections::HashSet;

use fastrand::Rng;
use noughts::solver::{Budget, Solver};
use noughts::{Board, Cell, Player, Position};

use crate::common::{all_positions, board};
use crate::minimax::{Minimax, Value};

fn assert_agreement(solver: &mut Solver, minimax: &mut Minimax, position: &Position) -> Value {
    let value = minimax.value(position);
    let quick = solver.solve(position, &Budget::unlimited()).unwrap();
    let exact = solver.solve_with_distance(position, &Budget::unlimited()).unwrap();
    assert_eq!((quick.outcome, (exact.outcome, exact.plies)), (value.0, value), "{position:?}");
    if position.outcome().is_none() {
        assert_eq!(minimax.value_of_move(position, quick.best.unwrap()).0, value.0, "{position:?}");
        assert_eq!(minimax.value_of_move(position, exact.best.unwrap()), value, "{position:?}");
    } else {
        assert_eq!((quick.best, exact.best), (None, None));
    }
    value
}

/// A full board but for a few cells in one patch, where no one can win at once.
fn endgame(board: Board, free: usize, rng: &mut Rng) -> Position {
    loop {
        let (top, left) = (rng.usize(..board.height()), rng.usize(..board.width()));
        let mut by_distance: Vec<Cell> = board.cells().collect();
        rng.shuffle(&mut by_distance);
        by_distance.sort_by_key(|cell| cell.row().abs_diff(top).max(cell.column().abs_diff(left)));
        let patch = &mut by_distance[..board.cell_count().min(2 * free)];
        rng.shuffle(patch);
        let marks: Vec<Player> =
            patch.iter().map(|_| [Player::X, Player::O][rng.usize(..2)]).collect();
        let mark_at = |cell: Cell| match patch.iter().position(|&other| other == cell) {
            Some(index) => (index >= free).then_some(marks[index]),
            // This pattern never has three in a row.
            None => Some([Player::X, Player::O][(cell.column() / 2 + cell.row()) % 2]),
        };
        let Ok(position) = Position::from_marks(board, mark_at) else { continue };
        let is_open = |position: &Position| position.outcome().is_none();
        if is_open(&position)
            && position.legal_moves().all(|cell| is_open(&position.play(cell).unwrap()))
        {
            return position;
        }
    }
}

#[test]
fn every_position_of_small_boards() {
    for board in ["3", "4,3,3", "1", "2", "3,2,1", "1,7,3", "2,4,3", "4,2,4", "3,3,2"].map(board) {
        let (mut solver, mut minimax) = (Solver::new(), Minimax::default());
        for position in all_positions(board) {
            assert_agreement(&mut solver, &mut minimax, &position);
        }
    }
}

#[test]
fn seeded_endgames_of_larger_boards() {
    let mut rng = Rng::with_seed(1);
    for (size, free, cases) in [
        ("5,4,4", 10, 30),
        ("4,6,4", 10, 30),
        ("9,2,3", 9, 30),
        ("8,8,4", 9, 40),
        ("13,5,4", 9, 40),
        ("16,16,4", 8, 40),
        ("20,20,4", 8, 30),
        ("64,9,4", 8, 30),
    ] {
        let mut solver = Solver::new();
        let values: HashSet<Value> = (0..cases)
            .map(|_| {
                assert_agreement(
                    &mut solver,
                    &mut Minimax::default(),
                    &endgame(board(size), free, &mut rng),
                )
            })
            .collect();
        assert!(values.len() >= 3, "the cases on {size} are too alike: {values:?}");
    }
}
