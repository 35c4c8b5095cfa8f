//! The solver on large boards, and when it runs out of time.

use std::thread;
use std::time::Duration;

use noughts::solver::{Budget, Solver, Unsolved};
use noughts::{Outcome, Player, Position};

use crate::common::{board, play};

#[test]
fn a_five_in_a_row_puzzle_holds_against_every_defence() {
    for size in ["15,15,5", "20,20,5"] {
        // X has two open twos that cross, so one move makes two open threes.
        let puzzle = play(Position::new(board(size)), "f8 a1 g8 o1 h6 a15 h7 o15");
        let mut solver = Solver::new();
        let solution = solver.solve_with_distance(&puzzle, &Budget::unlimited()).unwrap();
        assert_eq!((solution.outcome, solution.plies), (Outcome::Won(Player::X), Some(5)));
        let after = puzzle.play(solution.best.unwrap()).unwrap();
        for defence in after.legal_moves() {
            let rest = solver
                .solve_with_distance(&after.play(defence).unwrap(), &Budget::unlimited())
                .unwrap();
            assert_eq!((rest.outcome, rest.plies), (solution.outcome, Some(3)), "{defence}");
        }
    }
}

#[test]
fn a_chain_of_threats_fails_when_a_forced_reply_wins_first() {
    // X would go on from i8 to a double threat, but the block at j8 gives O an open four.
    let position = play(Position::new(board("15,15,5")), "f8 e8 g8 j9 h8 j10 i7 j11 i6 a1");
    let after = play(position, "i8");
    assert_eq!(Solver::new().outcome(&after, &Budget::unlimited()), Ok(Outcome::Won(Player::O)));
}

#[test]
fn the_largest_boards_are_solved_when_they_are_simple() {
    for (size, outcome) in [
        ("64,64,3", Outcome::Won(Player::X)),
        ("64,64,64", Outcome::Draw),
        ("64,1,3", Outcome::Draw),
    ] {
        assert_eq!(
            Solver::new().outcome(&Position::new(board(size)), &Budget::unlimited()),
            Ok(outcome),
            "{size}"
        );
    }
}

#[test]
fn out_of_time_is_no_answer() {
    for threads in [1, 2] {
        let budget = Budget::time(Duration::from_millis(100));
        let result =
            Solver::new().with_threads(threads).solve(&Position::new(board("11,11,5")), &budget);
        assert_eq!(result, Err(Unsolved::OutOfTime));
    }
}

#[test]
fn another_thread_can_watch_and_cancel() {
    let budget = Budget::unlimited();
    let result = thread::scope(|scope| {
        let search = scope.spawn(|| Solver::new().solve(&Position::new(board("11,11,5")), &budget));
        while budget.nodes() < 1_000 && !search.is_finished() {
            thread::yield_now();
        }
        budget.cancel();
        search.join().unwrap()
    });
    assert_eq!(result, Err(Unsolved::Cancelled));
}

#[test]
fn a_search_cut_short_leaves_nothing_false_behind() {
    let (mut solver, start) = (Solver::new(), Position::new(board("7,4,4")));
    let attempt =
        |millis| solver.outcome(&start, &Budget::time(Duration::from_millis(millis))).ok();
    assert_eq!((0..).find_map(attempt), Some(Outcome::Draw));
}
