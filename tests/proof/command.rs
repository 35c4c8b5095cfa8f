//! `noughts solve --proof`.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;

use crate::check;

/// The exit code, the output and the errors.
fn solve(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut noughts = cargo_bin_cmd!("noughts");
    let output =
        noughts.current_dir(folder).arg("solve").args(arguments.split(' ')).output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

#[test]
fn the_answer_is_printed_and_the_file_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let (code, out, _) = solve(folder.path(), "xo./.../... --proof win.proof --json --moves");
    assert!(code == 0 && out.contains(r#""winner":"x""#));
    let mut checker = cargo_bin_cmd!("noughts-check");
    let verdict = "verified: xo./.../... k=3 to_move=x X wins\n";
    checker.arg(folder.path().join("win.proof")).assert().success().stdout(verdict);
}

#[test]
fn a_dash_prints_the_proof_alone() {
    let (code, proof, answer) = solve(Path::new("."), "--board 5,5,4 --proof -");
    assert!(code == 0 && answer.contains("it is a draw"));
    assert!(check(proof).unwrap().ends_with("k=4 to_move=x Draw"));
}

#[test]
fn without_a_proof_the_old_file_stays_and_nothing_else_appears() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old"), "noughts proof 1: an old one").unwrap();
    for name in ["old", "new"] {
        assert_eq!(solve(folder.path(), &format!("--board 9,9,5 --time 0.05 --proof {name}")).0, 3);
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("old")).unwrap(),
        "noughts proof 1: an old one"
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

/// With no `--time`, these would not end if the search came first.
#[test]
fn a_bad_place_is_refused_before_the_search() {
    let folder = tempfile::tempdir().unwrap();
    for (path, code, cause) in
        [("no/p", 1, "cannot write no/p"), (".", 1, "cannot write"), ("p.gz", 2, "| gzip")]
    {
        let (exit, out, error) = solve(folder.path(), &format!("--board 15,15,6 --proof {path}"));
        assert!(exit == code && out.is_empty() && error.contains(cause), "{error}");
    }
}

#[test]
fn a_file_has_to_hold_one_position() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("one"), "a1 b1 b2\n").unwrap();
    fs::write(folder.path().join("two"), "x../.../...\nxo./.../...\n").unwrap();
    assert!(check(solve(folder.path(), "--file one --proof -").1).unwrap().contains("xo./.x./..."));
    let (code, _, error) = solve(folder.path(), "--file two --proof p");
    assert!(code == 2 && error.contains("give one"));
}

#[test]
fn the_proof_never_replaces_the_file_that_was_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game"), "a1 b1 b2\n").unwrap();
    assert_eq!(solve(folder.path(), "--file game --proof ./game").0, 2);
    assert_eq!(fs::read_to_string(folder.path().join("game")).unwrap(), "a1 b1 b2\n");
}

#[test]
fn the_infinite_board_is_solved_from_the_start_or_a_position() {
    let here = Path::new(".");
    let (code, proof, answer) = solve(here, "--board infinite -k 4 --proof -");
    assert!(
        code == 0 && answer.contains("4 in a row with no edges. With best play X wins; play j10")
    );
    assert!(check(proof).unwrap().contains("k=4 to_move=x X wins, within a square"));
    let (code, answer, _) = solve(here, "--board infinite -k 3 j10,j11 --json");
    assert!(code == 0 && answer.contains(r#""k":3,"infinite":true,"#), "{answer}");
    for (flags, cause) in [("", "needs -k"), (" -k 8", "3 to 7"), (" -k 4 --moves", "finite board")]
    {
        let (code, _, error) = solve(here, &format!("--board infinite{flags}"));
        assert!(code == 2 && error.contains(cause), "{error}");
    }
    cargo_bin_cmd!("noughts").args(["draw", "--board", "infinite", "-k", "4"]).assert().code(2);
}
