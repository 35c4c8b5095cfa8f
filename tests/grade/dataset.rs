//! Labels against a plain minimax, and what lists and samples promise.

use std::collections::HashSet;

use noughts::dataset::{Dataset, Label, Labeller};
use noughts::solver::{Budget, Unsolved};
use noughts::{Board, Player, Position};

use crate::common::{all_positions, board, play};
use crate::minimax::Minimax;

fn rows(dataset: Dataset) -> Vec<(Position, Label)> {
    dataset.rows(&Budget::unlimited()).unwrap().map(Result::unwrap).collect()
}

fn positions(dataset: Dataset) -> Vec<Position> {
    rows(dataset).into_iter().map(|(position, _)| position).collect()
}

#[track_caller]
fn assert_right(minimax: &mut Minimax, position: &Position, label: &Label) {
    let (outcome, plies) = minimax.value(position);
    let keeps = |&cell: &_| minimax.value_of_move(position, cell).0 == outcome;
    let best: Vec<_> = position.legal_moves().filter(keeps).collect();
    assert_eq!(
        (label.outcome, label.plies, &label.best_moves),
        (outcome, plies, &best),
        "{position}"
    );
}

#[test]
fn a_list_has_every_reachable_position_once_with_the_right_label() {
    for board in ["3", "1", "3,3,1", "3,3,2", "5,2,3", "2,4,2", "7,1,3"].map(board) {
        let (rows, mut minimax) = (rows(Dataset::new(board)), Minimax::default());
        let all = all_positions(board);
        assert_eq!(rows.len(), all.len());
        assert_eq!(rows.iter().map(|row| &row.0).collect::<HashSet<_>>(), all.iter().collect());
        assert!(rows.is_sorted_by_key(|row| row.0.ply()));
        rows.iter().for_each(|(position, label)| assert_right(&mut minimax, position, label));
    }
}

#[test]
fn a_unique_list_has_one_of_each_symmetric_set() {
    for (board, sets) in [(Board::CLASSIC, 765), (board("4x3"), 28_275)] {
        let unique = positions(Dataset::new(board).unique());
        let forms: HashSet<_> = unique.iter().flat_map(Position::symmetric_forms).collect();
        assert_eq!((unique.len(), forms.len()), (sets, all_positions(board).len()));
    }
}

#[test]
fn the_solver_and_the_table_label_alike_whoever_began() {
    let (mut minimax, mut seasoned) = (Minimax::default(), Labeller::new());
    for by_x in all_positions(Board::CLASSIC) {
        let turn = if by_x.ply() % 2 == 0 { Player::O } else { Player::X };
        let swapped = |cell| by_x.mark(cell).map(Player::other);
        let by_o = Position::from_marks_and_turn(Board::CLASSIC, turn, swapped).unwrap();
        for position in [by_x, by_o] {
            for labeller in [&mut Labeller::new(), &mut seasoned] {
                let label = labeller.label(&position, &Budget::unlimited()).unwrap();
                assert_right(&mut minimax, &position, &label);
            }
        }
    }
    let elsewhere = play(Position::new(board("3,3,2")), "a1");
    assert_right(
        &mut minimax,
        &elsewhere,
        &seasoned.label(&elsewhere, &Budget::unlimited()).unwrap(),
    );
}

#[test]
fn a_sample_is_seeded_distinct_and_right() {
    let dataset = |seed| Dataset::new(board("5,4,4")).unique().sampled(100, seed);
    let sample = rows(dataset(1));
    assert_eq!(sample, rows(dataset(1)));
    assert_ne!(sample, rows(dataset(2)));
    let least_form = |it: &Position| it.symmetric_forms().map(|form| form.to_string()).min();
    assert_eq!(sample.iter().map(|row| least_form(&row.0)).collect::<HashSet<_>>().len(), 100);
    let late: Vec<_> = sample.iter().filter(|row| row.0.ply() >= 12).collect();
    assert!((10..80).contains(&late.len()), "{}", late.len());
    let mut minimax = Minimax::default();
    late.iter().for_each(|(position, label)| assert_right(&mut minimax, position, label));
}

#[test]
fn a_sample_of_more_than_there_are_is_all_that_are_unfinished() {
    let all = Dataset::new(Board::CLASSIC).sampled(usize::MAX, 0);
    assert_eq!(positions(all).into_iter().collect::<HashSet<_>>().len(), 4_520);
    assert_eq!(positions(all.unique()).len(), 627);
    // This board has no list, so only those that plausible play comes to are found.
    assert!(
        (2..=26).contains(
            &positions(Dataset::new(board("5,5,2")).sampled(9_999, 0))
                .iter()
                .filter(|it| it.ply() < 2)
                .count()
        )
    );
}

#[test]
fn a_large_board_is_sampled_but_not_listed() {
    let dataset = Dataset::new(board("15,15,5"));
    assert!(dataset.rows(&Budget::unlimited()).is_err());
    let sample = rows(dataset.sampled(12, 0));
    let is_won = |row: &&(Position, Label)| row.1.outcome.winner() == row.0.to_move();
    assert!(sample.iter().all(|(position, _)| position.outcome().is_none()));
    assert_eq!((sample.len(), sample.iter().filter(is_won).count()), (12, 6));
    let lengths: HashSet<_> = sample.iter().filter(is_won).map(|row| row.1.plies).collect();
    assert!(lengths.len() >= 3, "{lengths:?}");
}

#[test]
fn puzzles_are_won_in_just_so_many_moves_by_just_their_best_moves() {
    let mut minimax = Minimax::default();
    for moves in 1..=4 {
        let listed = rows(Dataset::new(Board::CLASSIC).won_in(moves));
        let is_such = |it: &Position| minimax.value(it).1 == Some(2 * moves - 1);
        assert_eq!(listed.len(), all_positions(Board::CLASSIC).into_iter().filter(is_such).count());
        let sampled = rows(Dataset::new(board("4x3")).won_in(moves).sampled(10, 1));
        assert_eq!(sampled.len(), 10);
        for (position, label) in listed.iter().chain(&sampled) {
            let win = (noughts::Outcome::Won(position.to_move().unwrap()), Some(2 * moves - 1));
            let solves = |&cell: &_| minimax.value_of_move(position, cell) == win;
            assert!(position.legal_moves().filter(solves).eq(label.best_moves.iter().copied()));
            assert_eq!((minimax.value(position), (label.outcome, label.plies)), (win, win));
        }
    }
}

#[test]
fn a_sample_of_puzzles_is_varied_and_has_few_solutions() {
    let puzzles = Dataset::new(board("4x3")).won_in(2);
    let mean = |rows: &[(Position, Label)]| {
        rows.iter().map(|row| row.1.best_moves.len()).sum::<usize>() as f64 / rows.len() as f64
    };
    let sample = rows(puzzles.sampled(30, 0));
    let least_form = |it: &Position| it.symmetric_forms().map(|form| form.to_string()).min();
    assert_eq!(sample.iter().map(|row| least_form(&row.0)).collect::<HashSet<_>>().len(), 30);
    assert!(mean(&sample) < mean(&rows(puzzles)), "{}", mean(&sample));
    assert_eq!(rows(Dataset::new(board("15,15,5")).won_in(usize::MAX).sampled(1, 0)), []);
}

#[test]
fn a_spent_budget_ends_the_work() {
    let (spent, four) = (Budget::unlimited(), board("4"));
    spent.cancel();
    for dataset in [Dataset::new(four), Dataset::new(four).sampled(9, 0)] {
        assert!(dataset.rows(&spent).unwrap().eq([Err(Unsolved::Cancelled)]));
    }
    assert_eq!(Labeller::new().label(&Position::new(four), &spent), Err(Unsolved::Cancelled));
}
