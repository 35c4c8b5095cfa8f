//! Proofs in pieces: that they are right, and go on from whatever a folder holds.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use assert_cmd::cargo::{cargo_bin, cargo_bin_cmd};
use noughts::solver::work::{Finding, Next, Problem, Work, WorkError, Worker};
use noughts::solver::{Budget, InfiniteBoard, Solution, Solver};
use noughts::{Outcome, Position};

use crate::common::{board, outcome, play, position, solved_positions};
use crate::folder::{check_folder, pieces, released, unpack};

/// That of the released folder.
const RELEASED: (&str, &str) = ("15,15,5", "h8 a1 i9 a3");

fn after(size: &str, moves: &str) -> Position {
    play(Position::new(board(size)), moves)
}

/// With no memory to speak of, the pieces are tiny.
fn finish(folder: &Path, problem: impl Into<Problem>, threads: usize) -> Solution {
    let mut work = Work::open(folder, problem, 0).unwrap();
    let solution = work.run(threads, &Budget::unlimited(), |_| ()).unwrap();
    let claim = check_folder(folder).unwrap();
    assert!(claim.contains(&solution.outcome.to_string()), "{claim}");
    solution
}

fn tries(folder: &Path) -> usize {
    fs::read_to_string(folder.join("tries.tsv")).unwrap_or_default().lines().count()
}

/// Returns how many pieces there are.
#[track_caller]
fn assert_proves(position: &Position, expected: Outcome) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let solution = finish(folder.path(), position.clone(), 2);
    assert_eq!(solution.outcome, expected, "{position:#}");
    assert_eq!(solution.best.is_some(), position.outcome().is_none());
    let next = solution.best.map_or(position.clone(), |cell| position.play(cell).unwrap());
    assert_eq!(Solver::new().outcome(&next, &Budget::unlimited()), Ok(expected), "{position:#}");
    pieces(folder.path()).len()
}

#[test]
fn draws_and_wins_for_either_side_are_split_and_joined() {
    for (size, moves) in [
        ("5,5,4", ""),
        ("7,7,5", ""),
        ("8,7,5", "d4 e4"),
        ("6,6,4", ""),
        ("6,6,4", "c3"),
        ("6,6,4", "a1"),
        ("15,15,5", "h8 a1 i9 a3 j8"),
        ("15,15,5", "a1 h8 a3 i9 o1"),
    ] {
        let position = after(size, moves);
        let expected = Solver::new().outcome(&position, &Budget::unlimited()).unwrap();
        assert!(assert_proves(&position, expected) > 0, "{size} {moves} is not split");
    }
}

#[test]
fn easy_and_finished_positions_are_one_file() {
    for row in solved_positions().step_by(20) {
        assert_proves(&position(row[1], row[0].parse().unwrap()), outcome(row[2]));
    }
    assert_eq!(assert_proves(&position("xxx/oo./...", 3), outcome("x")), 0);
}

#[test]
fn the_infinite_board_is_split_too() {
    for (size, moves) in [("19,19,4", ""), ("19,19,5", "j10 g7 k11 n7")] {
        let (folder, problem) = (tempfile::tempdir().unwrap(), after(size, moves));
        let solution = finish(folder.path(), InfiniteBoard::around(&problem).unwrap(), 2);
        let nearby = |at: usize| at.abs_diff(9) < 4;
        assert!(solution.best.is_some_and(|cell| nearby(cell.row()) && nearby(cell.column())));
        assert!(check_folder(folder.path()).unwrap().starts_with("infinite"));
        assert!(!pieces(folder.path()).is_empty());
    }
}

#[test]
fn tasks_and_findings_travel_as_text_in_any_order_and_may_come_twice() {
    let folder = tempfile::tempdir().unwrap();
    let mut work = Work::open(folder.path(), after(RELEASED.0, RELEASED.1), 0).unwrap();
    while let Next::Tasks(tasks) = work.next().unwrap() {
        for task in tasks.iter().rev() {
            let sent = task.to_string().parse().unwrap();
            let bytes = Worker::default().attempt(&sent, &Budget::unlimited()).unwrap().to_bytes();
            (0..2).for_each(|_| work.accept(Finding::from_bytes(&bytes).unwrap()).unwrap());
        }
    }
    assert!(check_folder(folder.path()).unwrap().ends_with("X wins"));
}

#[test]
fn the_released_folder_is_finished_and_only_what_is_damaged_is_solved_again() {
    let (folder, problem) = (released(), after(RELEASED.0, RELEASED.1));
    let (folder, before) = (folder.path(), tries(folder.path()));
    finish(folder, problem.clone(), 1);
    assert_eq!(tries(folder), before);

    let is_a_case =
        |path: &_| !unpack(path).contains("\n* piece") && unpack(path).ends_with("end 0\n");
    let cases: Vec<_> = pieces(folder).into_iter().filter(|path| is_a_case(path)).collect();
    let mut bytes = fs::read(&cases[0]).unwrap();
    bytes[40] ^= 1;
    fs::write(&cases[0], bytes).unwrap();
    fs::remove_file(&cases[1]).unwrap();
    fs::copy(&cases[3], &cases[2]).unwrap();
    fs::write(folder.join("proof.gz"), "").unwrap();
    let mut work = Work::open(folder, problem.clone(), 100).unwrap();
    work.run(1, &Budget::unlimited(), |_| ()).unwrap();
    assert_eq!((tries(folder), check_folder(folder).is_ok()), (before + 3, true));
}

#[test]
fn a_log_that_is_cut_off_anywhere_or_lost_does_no_harm() {
    let log = fs::read(released().path().join("tries.tsv")).unwrap();
    for length in (0..log.len()).step_by(log.len() / 7) {
        let folder = released();
        fs::write(folder.path().join("tries.tsv"), &log[..length]).unwrap();
        finish(folder.path(), after(RELEASED.0, RELEASED.1), 1);
    }
}

#[test]
fn a_folder_that_is_for_something_else_is_refused_and_left_alone() {
    let (folder, problem) = (released(), after(RELEASED.0, RELEASED.1));
    let open = |problem: &Position| Work::open(folder.path(), problem.clone(), 0);
    for other in [after(RELEASED.0, "h8"), after("15,15,6", RELEASED.1)] {
        assert!(matches!(open(&other), Err(WorkError::OtherProblem)));
    }
    let (held, label) = (open(&problem), folder.path().join("work.txt"));
    assert!(held.is_ok() && matches!(open(&problem), Err(WorkError::Busy)));
    drop(held);
    fs::write(&label, "noughts work 2: anything").unwrap();
    assert!(matches!(open(&problem), Err(WorkError::LaterVersion)));
    fs::remove_file(&label).unwrap();
    assert!(matches!(open(&problem), Err(WorkError::NotAWorkFolder)));
    assert!(!label.exists() && check_folder(folder.path()).is_ok());
}

#[test]
fn the_command_goes_on_after_a_kill_or_the_end_of_its_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/work");
    let solve = "solve --board 8,4,4 --memory 16 --json --work".split(' ');
    let run = |more: &[&str]| {
        cargo_bin_cmd!("noughts").args(solve.clone()).arg(&path).args(more).assert()
    };
    let stopped = run(&["--time", "0"]).code(3);
    assert!(String::from_utf8_lossy(&stopped.get_output().stderr).contains("goes on with it"));
    for _ in 0..3 {
        let (mut command, before) = (Command::new(cargo_bin!("noughts")), tries(&path));
        let mut child =
            command.args(solve.clone()).arg(&path).stdout(Stdio::null()).spawn().unwrap();
        while tries(&path) == before {
            assert!(child.try_wait().unwrap().is_none(), "it ended too soon");
            thread::sleep(Duration::from_millis(2));
        }
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    assert!(check_folder(&path).unwrap_err().contains("is missing"));
    let answer = run(&[]).success();
    assert!(String::from_utf8_lossy(&answer.get_output().stdout).contains(r#""winner":"draw""#));
    assert!(check_folder(&path).unwrap().ends_with("k=4 to_move=x Draw"));
    let log = fs::read_to_string(path.join("tries.tsv")).unwrap();
    let mut names: Vec<_> = log.lines().filter_map(|line| line.split('\t').next()).collect();
    names.sort_unstable();
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "a piece was tried twice");
    cargo_bin_cmd!("noughts").args(["solve", "--work"]).arg(&path).assert().code(2);
}
