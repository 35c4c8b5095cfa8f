//! The checker on folders: false claims that misuse a piece, and real folders that were tampered with.

use std::collections::HashSet;
use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use fastrand::Rng;
use noughts::solver::{Budget, Solver};
use noughts::{Outcome, Player, Position};

use crate::common::board;
use crate::folder::{check_folder, pack, pieces, released, unpack};
use crate::minimax::Minimax;
use crate::{check, read_claim};

/// Lines are parted by semicolons. The pieces are named `p0`, `p1` and so on.
fn check_files(proof: &str, pieces: &[impl AsRef<str>]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("pieces")).unwrap();
    let write = |name: &str, text: &str| pack(&folder.path().join(name), &text.replace(';', "\n"));
    write("proof.gz", proof);
    for (number, piece) in pieces.iter().enumerate() {
        write(&format!("pieces/p{number}.gz"), &format!("noughts piece 2: {}", piece.as_ref()));
    }
    check_folder(folder.path())
}

#[track_caller]
fn refused(claim: &str, steps: &str, pieces: &[&str], reason: &str) {
    let (position, result) = read_claim(claim).unwrap();
    assert_ne!(Minimax::default().value(&position).0.to_string(), result, "the claim is true");
    let proof = format!("noughts proof 2: finite {claim}; {steps}; end");
    let complaint = check_files(&proof, pieces).unwrap_err();
    assert!(complaint.contains(reason), "{complaint}");
}

const EMPTY: &str = "..... k=5 to_move=x X wins";
/// O blocks at c1, and it is a draw.
const BLOCKED: &str = "xx./.o./... k=3 to_move=o X wins";

#[test]
fn a_piece_is_missing() {
    refused(EMPTY, "x piece p0 0", &[], "is missing");
}

#[test]
fn a_piece_rests_on_itself() {
    refused(EMPTY, "x piece p0 0", &[&format!("finite {EMPTY}; x piece p0 0; end 0")], "circular");
}

#[test]
fn a_piece_rests_on_itself_after_two_passes() {
    let piece = format!("finite {EMPTY}; x - (; * piece p0 33333; ); end 33333");
    refused(EMPTY, "x piece p0 33333", &[&piece], "circular");
}

#[test]
fn a_piece_is_for_another_position_or_length() {
    for other in ["xxxx. k=5 to_move=x X wins; x wins", "..... k=1 to_move=x X wins; x wins"] {
        refused(EMPTY, "x piece p0 0", &[&format!("finite {other}; end 0")], "something else");
    }
}

#[test]
fn a_piece_that_only_holds_is_taken_for_a_win() {
    let piece = "finite ..... k=5 to_move=x X holds; x a1 pairs; end 0";
    refused(EMPTY, "x piece p0 0", &[piece], "something else");
}

#[test]
fn a_piece_states_more_than_it_tolerates() {
    let piece = "finite xx./.o./... k=3 to_move=x X wins; x wins; end 111111111";
    refused(BLOCKED, "x - (; * piece p0 111111111; )", &[piece], "c1 has a lower tolerance");
}

#[test]
fn a_piece_is_used_for_more_than_it_states() {
    let piece = "finite xx./.o./... k=3 to_move=x X wins; x wins; end 110111111";
    refused(BLOCKED, "x - (; * piece p0 111111111; )", &[piece], "something else");
    refused(BLOCKED, "x - (; * piece p0 110111111; )", &[piece], "c1 is not answered");
}

#[test]
fn a_finite_piece_is_used_on_the_infinite_board() {
    let claim = "......./......./......./..ox.../......./......./....... k=3 to_move=x X wins";
    let proof = format!("noughts proof 2: infinite {claim}; x piece p0 0; end");
    let piece = [format!("finite {claim}; x wins d3; end 0")];
    assert!(check_files(&proof, &piece).unwrap_err().contains("something else"));
}

#[test]
fn part_of_a_folder_is_no_proof() {
    let complaint = check(format!("noughts proof 2: finite {EMPTY}\nx piece p0 0\nend\n"));
    assert!(complaint.unwrap_err().contains("check its folder"));
    let old = check_files(&format!("noughts proof 1: {EMPTY}; x piece p0 0; end"), &[""; 0]);
    assert!(old.unwrap_err().contains("version 1 has no pieces"));
    let piece = "noughts piece 2: finite xxxx. k=5 to_move=x X wins; x wins; end 0";
    assert!(check(piece.replace(';', "\n")).unwrap_err().contains("only part"));
    assert!(check_files(piece, &[""; 0]).unwrap_err().contains("only part"));
    refused(EMPTY, "x piece ../proof 0", &[], "is no name");
}

#[test]
fn a_real_folder_is_refused_if_a_piece_is_missing_swapped_or_damaged() {
    let folder = released();
    let paths = pieces(folder.path());
    assert!(check_folder(folder.path()).is_ok() && paths.len() > 5);
    for (path, other) in paths.iter().zip(paths.iter().skip(1)).step_by(8) {
        let bytes = fs::read(path).unwrap();
        fs::remove_file(path).unwrap();
        assert!(check_folder(folder.path()).unwrap_err().contains("is missing"));
        fs::copy(other, path).unwrap();
        assert!(check_folder(folder.path()).unwrap_err().contains("something else"));
        fs::write(path, &bytes[..bytes.len() - 1]).unwrap();
        assert!(check_folder(folder.path()).unwrap_err().contains("damaged"));
        fs::write(path, bytes).unwrap();
    }
}

#[test]
fn pieces_that_are_checked_apart_say_what_they_need() {
    let folder = released();
    let (mut checked, mut needed) = (HashSet::new(), HashSet::new());
    for path in pieces(folder.path()) {
        let output = cargo_bin_cmd!("noughts-check").arg("--piece").arg(&path).unwrap();
        for line in String::from_utf8(output.stdout).unwrap().lines() {
            checked.extend(line.strip_prefix("checked: ").map(String::from));
            needed.extend(line.strip_prefix("needs: ").map(String::from));
        }
        assert!(unpack(&path).starts_with("noughts piece 2: "));
    }
    assert!(needed.len() > 5 && needed.is_subset(&checked));
}

/// X's answer in a real proof, as a piece that states these tolerances.
fn winning_piece(solver: &mut Solver, position: &Position, digits: &str) -> Option<String> {
    position.to_move()?;
    let (outcome, proof) = crate::prove(solver, position);
    let body = proof.strip_prefix("noughts proof 1: ")?.strip_suffix("end\n")?;
    (outcome == Outcome::Won(Player::X)).then(|| format!("finite {body}end {digits}"))
}

/// The forger has a real piece for every move that loses, and for a pass. It picks tolerances at random,
/// and leaves out the moves that they would answer.
#[test]
fn forged_tolerances_are_accepted_only_if_the_claim_is_true() {
    let (mut rng, mut solver) = (Rng::with_seed(1), Solver::new());
    let (mut accepted, mut false_claims) = (0, 0);
    for _ in 0..250 {
        let (size, mut cells) = (board("4,4,3"), board("4,4,3").cells().collect::<Vec<_>>());
        rng.shuffle(&mut cells);
        let begun_by = |first: Player| {
            let mut moves = (0..4).map(|ply| cells[ply ^ first as usize]);
            moves.try_fold(Position::begun_by(size, first), |it, cell| it.play(cell)).unwrap()
        };
        let (passed, position) = (begun_by(Player::X), begun_by(Player::O));
        let (mut digits, mut steps, mut files) =
            (vec!['0'; 16], String::new(), vec![String::new()]);
        for (cell, next) in position.children() {
            match winning_piece(&mut solver, &next, "0").filter(|_| rng.u8(..12) > 0) {
                Some(piece) => {
                    steps += &format!("{cell} piece p{} 0;", files.len());
                    files.push(piece);
                }
                None => digits[cell.row() * 4 + cell.column()] = rng.char('1'..='2'),
            }
        }
        let digits = String::from_iter(digits);
        let Some(shared) = winning_piece(&mut solver, &passed, &digits) else { continue };
        files[0] = shared;
        let is_true =
            solver.outcome(&position, &Budget::unlimited()) == Ok(Outcome::Won(Player::X));
        let claim = format!("noughts proof 2: finite {position} k=3 to_move=o X wins");
        let proof = format!("{claim}; x - (; * piece p0 {digits}; {steps} ); end");
        let verdict = check_files(&proof, &files);
        assert!(is_true || verdict.is_err(), "{proof}");
        (accepted, false_claims) =
            (accepted + usize::from(verdict.is_ok()), false_claims + usize::from(!is_true));
    }
    assert!(accepted > 2 && false_claims > 100, "{accepted} accepted, {false_claims} false claims");
}
