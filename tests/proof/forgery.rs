//! Real proofs with seeded changes. Whatever the checker accepts has to be true.

use fastrand::Rng;
use noughts::solver::Solver;
use noughts::{Cell, Outcome, Player, Position};

use crate::common::board;
use crate::minimax::Minimax;
use crate::{check, prove, read_claim};

type Lines = Vec<Vec<String>>;

const BOARDS: [&str; 6] = ["3,3,3", "4,3,3", "4,4,3", "4,4,4", "5,4,4", "5,5,4"];
/// Few enough for the minimax.
const MOST_FREE_CELLS: usize = 9;
/// Where the position and the result start in the first line.
const POSITION: usize = 3;
const RESULT: usize = 6;

/// A late position that takes some lines to prove.
fn endgame(rng: &mut Rng) -> (Position, String) {
    loop {
        let mut position = Position::new(board(BOARDS[rng.usize(..BOARDS.len())]));
        while position.legal_moves().count() > MOST_FREE_CELLS {
            let moves: Vec<Cell> = position.legal_moves().collect();
            position = position.play(moves[rng.usize(..moves.len())]).unwrap();
        }
        let (_, proof) = prove(&mut Solver::new(), &position);
        if proof.lines().count() > 5 {
            return (position, proof);
        }
    }
}

/// Moves a mark, or changes the result.
fn change_claim(lines: &mut Lines, rng: &mut Rng) {
    if rng.u8(..5) == 0 {
        let result = ["X wins", "O wins", "Draw"][rng.usize(..3)];
        lines[0].splice(RESULT.., result.split(' ').map(String::from));
    } else {
        let mut marks: Vec<char> = lines[0][POSITION].chars().collect();
        let cells: Vec<usize> = (0..marks.len()).filter(|&index| marks[index] != '/').collect();
        marks.swap(cells[rng.usize(..cells.len())], cells[rng.usize(..cells.len())]);
        lines[0][POSITION] = marks.into_iter().collect();
    }
}

fn change_step(lines: &mut Lines, line: usize, position: &Position, rng: &mut Rng) {
    let cells: Vec<Cell> = position.board().cells().collect();
    let [a, b, c, d] = [(); 4].map(|()| cells[rng.usize(..cells.len())].to_string());
    let reason = ["pairs", "seen", "wins", "(", "-"][rng.usize(..5)].to_owned();
    let (word, other) = (rng.usize(..lines[line].len()), rng.usize(1..lines.len()));
    match rng.u8(..9) {
        0 if lines.len() > 2 => drop(lines.remove(line)),
        1 => lines.swap(line, other),
        2 => lines.insert(line, vec![a, b, reason]),
        3 => lines.insert(line, vec![a, b, "pairs".into(), c, d]),
        4 => lines[line][0] = ["*", "*", "**"][rng.usize(..3)].into(),
        5 => lines[line].extend([a, b]),
        6 => lines[line].truncate(word + 1),
        7 => lines[line][word] = reason,
        _ => lines[line][word] = a,
    }
}

fn text(lines: &Lines) -> String {
    lines.iter().map(|words| words.join(" ") + "\n").collect()
}

/// The index of the line that a complaint is about.
fn place(complaint: &str) -> usize {
    let number = complaint.split([' ', ':']).find_map(|word| word.parse::<usize>().ok());
    number.unwrap() - 1
}

/// Changes the claim or a step, and then tries to mend the first line that is refused, as a forger would.
#[test]
fn a_changed_proof_is_accepted_only_if_its_claim_is_true() {
    let (mut rng, mut minimax) = (Rng::with_seed(1), Minimax::default());
    let (mut accepted, mut false_claims) = (0, 0);
    for _ in 0..150 {
        let (position, proof) = endgame(&mut rng);
        for trial in 0..12 {
            let words = |line: &str| line.split(' ').map(String::from).collect();
            let mut lines: Lines = proof.lines().map(words).collect();
            if trial % 3 == 0 {
                let line = rng.usize(1..lines.len());
                change_step(&mut lines, line, &position, &mut rng);
            } else {
                change_claim(&mut lines, &mut rng);
            }
            // A swap can leave a position that no game reaches, which the minimax cannot judge.
            let Some((claimed, result)) = read_claim(&lines[0][POSITION..].join(" ")) else {
                continue;
            };
            let is_true = minimax.value(&claimed).0.to_string() == result;
            false_claims += usize::from(!is_true);
            for _ in 0..if is_true { 1 } else { 5 } {
                let Err(complaint) = check(text(&lines)) else {
                    assert!(is_true, "{}", text(&lines));
                    accepted += usize::from(text(&lines) != proof);
                    break;
                };
                let line = place(&complaint).clamp(1, lines.len() - 1);
                change_step(&mut lines, line, &position, &mut rng);
            }
        }
    }
    assert!(
        accepted > 20 && false_claims > 200,
        "{accepted} accepted, {false_claims} false claims"
    );
}

/// X's answer in a real proof, if X is to move and wins.
fn winning_answer(solver: &mut Solver, position: &Position) -> Option<String> {
    position.to_move()?;
    let (outcome, proof) = prove(solver, position);
    let answer = proof.split_once("\nx ")?.1.strip_suffix("end\n")?;
    (outcome == Outcome::Won(Player::X)).then(|| answer.to_owned())
}

/// Every step is taken from a real proof. Only the tolerances show that O's defence is left out.
#[test]
fn a_win_after_a_pass_never_answers_a_move_that_holds() {
    let (mut rng, mut forged, mut nested) = (Rng::with_seed(1), 0, 0);
    for (size, rounds) in [("4,4,3", 2), ("5,5,4", 4), ("6,5,4", 4), ("6,6,4", 6)] {
        let mut solver = Solver::new();
        for _ in 0..60 {
            let mut cells: Vec<Cell> = board(size).cells().collect();
            rng.shuffle(&mut cells);
            let begun_by = |first: Player| {
                let mut moves = (0..2 * rounds).map(|ply| cells[ply ^ first as usize]);
                moves.try_fold(Position::begun_by(board(size), first), |it, cell| it.play(cell))
            };
            let (Ok(passed), Ok(position)) = (begun_by(Player::X), begun_by(Player::O)) else {
                continue;
            };
            let Some(shared) = winning_answer(&mut solver, &passed) else { continue };
            let case =
                |(cell, next)| Some(format!("{cell} {}", winning_answer(&mut solver, &next)?));
            let cases: Vec<Option<String>> = position.children().map(case).collect();
            if cases.contains(&None) {
                let (k, cases) = (board(size).k(), cases.into_iter().flatten().collect::<String>());
                let claim = format!("noughts proof 1: {position} k={k} to_move=o X wins");
                let proof = format!("{claim}\nx - (\n* {shared}{cases})\nend\n");
                let complaint = check(&*proof).expect_err(&proof);
                assert_eq!(place(&complaint), proof.lines().count() - 2, "{complaint}");
                (forged, nested) = (forged + 1, nested + usize::from(shared.contains('*')));
            }
        }
    }
    assert!(forged > 50 && nested > 10, "{forged} forged, {nested} nested");
}
