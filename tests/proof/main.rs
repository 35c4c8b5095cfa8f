//! Proofs: that the solver's are accepted, and that false ones are not.

#[cfg(feature = "cli")]
mod command;
#[path = "../common/mod.rs"]
mod common;
mod false_claims;
#[cfg(feature = "cli")]
mod far;
#[cfg(feature = "cli")]
mod folder;
mod forgery;
mod infinite;
mod malformed;
#[allow(dead_code, reason = "only outcomes matter here")]
#[path = "../common/minimax.rs"]
mod minimax;
#[cfg(feature = "cli")]
mod pieces;
mod real;
mod wide_open;
#[cfg(feature = "cli")]
mod work;

use assert_cmd::cargo::cargo_bin_cmd;
use noughts::notation::{BoardSpec, Reader};
use noughts::solver::{Budget, Solver};
use noughts::{Outcome, Position};

/// The claim that `noughts-check` verified, or else its complaint.
fn check(proof: impl Into<Vec<u8>>) -> Result<String, String> {
    verdict(cargo_bin_cmd!("noughts-check").arg("-").write_stdin(proof))
}

fn verdict(checker: &mut assert_cmd::Command) -> Result<String, String> {
    let output = checker.output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    match output.status.code() {
        Some(0) => Ok(out.strip_prefix("verified: ").unwrap().trim_end().to_owned()),
        Some(4) if out.is_empty() => Err(error),
        code => panic!("exit code {code:?}: {error}"),
    }
}

fn prove(solver: &mut Solver, position: &Position) -> (Outcome, String) {
    let mut proof = Vec::new();
    let outcome = solver.write_proof(position, &Budget::unlimited(), &mut proof).unwrap();
    (outcome, String::from_utf8(proof).unwrap())
}

/// The position and the result in a claim such as `x../.../... k=3 to_move=o Draw`.
fn read_claim(claim: &str) -> Option<(Position, String)> {
    let words: Vec<&str> = claim.splitn(4, ' ').collect();
    let spec = BoardSpec::default().with_k(words[1]["k=".len()..].parse().unwrap());
    let reader = Reader::new(spec).with_to_move(words[2]["to_move=".len()..].parse().unwrap());
    // A lone row could be taken for a square board, so it is closed with a slash.
    let rows = if words[0].contains('/') { words[0].to_owned() } else { format!("{}/", words[0]) };
    Some((reader.record(&rows).ok()?.position().clone(), words[3].to_owned()))
}
