//! Files that are no proof, and proofs as editors save them.

use std::io::Write;
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;

use crate::check;

/// Written by the first release that wrote proofs, and using every rule. It must always verify.
const RELEASED: &str = include_str!("../data/proof-v1.txt");
const CLAIM: &str = "noughts proof 1: ... k=2 to_move=x X wins\n";

#[track_caller]
fn refused(proof: impl Into<Vec<u8>>, reason: &str) {
    let complaint = check(proof).unwrap_err();
    assert!(complaint.contains(reason) && complaint.len() < 200, "{complaint}");
}

#[test]
fn the_released_format_is_read_however_it_was_saved() {
    let claim = check(RELEASED).unwrap();
    assert!(claim.ends_with("k=4 to_move=x Draw"));
    let saved = [
        RELEASED.replace('\n', "\r\n"),
        RELEASED.replace('\n', " \n\n\t"),
        RELEASED.trim_end().to_owned(),
        format!("\u{feff}{RELEASED}"),
    ];
    for proof in saved {
        assert_eq!(check(proof).as_ref(), Ok(&claim));
    }
}

#[test]
fn a_proof_cut_off_anywhere_is_refused() {
    let whole = RELEASED.trim_end().len();
    for length in (0..whole).step_by(whole / 60).chain(whole - 8..whole) {
        assert!(check(&RELEASED[..length]).is_err(), "{length}");
    }
    refused("", "cut off");
    refused(format!("{RELEASED}{RELEASED}"), "more after the end");
}

#[test]
fn a_bad_claim_is_refused_with_its_cause() {
    let wide = format!("{} k=3 to_move=x Draw", ".".repeat(65));
    for (claim, reason) in [
        (".../.. k=2 to_move=x Draw", "differ in length"),
        ("..é k=2 to_move=x Draw", "not x, o or ."),
        ("/ k=1 to_move=x Draw", "from 1 to 64"),
        (&wide, "from 1 to 64"),
        ("... k=0 to_move=x Draw", "length that fits"),
        ("... k=99999999999999999999999 to_move=x Draw", "length that fits"),
        ("xx. k=3 to_move=o Draw", "o is not to move"),
        ("... k=3 to_move=z Draw", "to_move=x or"),
        ("... k=3 to_move=x Tie", "X wins, O wins or Draw"),
    ] {
        refused(format!("noughts proof 1: {claim}\nend\n"), reason);
    }
    refused("noughts proof 1: .. k=2 to_move=x Draw\nx - pairs a1 b1 or\nor\n", "another pairing");
    refused("noughts proof 3: anything", "versions 1 and 2");
    refused("xo./.../...", "opens with");
    refused(*b"\x1f\x8b\x08\x00\xff\n", "unpack");
}

#[test]
fn a_bad_step_is_refused_with_its_line() {
    for (steps, reason) in [
        ("x", "line 2: the move has no answer"),
        ("x b1", "line 2: the reply should be followed"),
        ("x d1 (", "line 2: d1 is not a cell"),
        ("x é1 (", "not a cell"),
        ("x a0 (", "not a cell"),
        ("x a01 (", "not a cell"),
        ("x b1 (\na1 wins\n) junk", "line 4: ) is not a cell"),
        ("x b1 (\n*", "line 3: the move has no answer"),
        // Either winning cell can be lost, but not both.
        ("x b1 (\n* - (\n* wins\n)\n)", "line 6: a1 is not answered"),
        ("x wins b1\n)", "line 3: the proof should end here"),
    ] {
        refused(format!("{CLAIM}{steps}\nend\n"), reason);
    }
}

#[test]
fn an_endless_file_is_refused() {
    for filler in ["a1 ", "\n", "a1 - (\n", "* - (\n", ")\n"] {
        let mut checker = Command::new(env!("CARGO_BIN_EXE_noughts-check"));
        let mut checker =
            checker.arg("-").stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut input = checker.stdin.take().unwrap();
        writeln!(input, "{CLAIM}x - (").unwrap();
        while input.write_all(filler.repeat(1000).as_bytes()).is_ok() {}
        assert_eq!(checker.wait().unwrap().code(), Some(4), "{filler:?}");
    }
}

#[test]
fn what_cannot_be_opened_is_not_called_wrong() {
    for arguments in [&[][..], &["no such file"], &["."], &["one", "two"]] {
        cargo_bin_cmd!("noughts-check").args(arguments).assert().code(2).stdout("");
    }
}

#[test]
fn rustc_alone_builds_the_checker() {
    let folder = tempfile::tempdir().unwrap();
    let (source, built) = (folder.path().join("check.rs"), folder.path().join("check"));
    std::fs::write(&source, include_str!("../../src/bin/noughts-check.rs")).unwrap();
    assert!(Command::new("rustc").arg(source).arg("-o").arg(&built).status().unwrap().success());
    assert_cmd::Command::new(built).arg("-").write_stdin(RELEASED).assert().success();
}
