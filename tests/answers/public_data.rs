//! Data sets that other people labelled. They are kept beside the project, not in it.

use std::fs;

use serde_json::Value;

use crate::Run;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/public");

#[test]
#[ignore = "needs ../shared/data/public"]
fn the_uci_endgames_have_their_published_results() {
    for (name, x_won) in [("uci-endgames.data", ",positive"), ("uci-endgames.csv", ",true")] {
        let path = format!("{FOLDER}/{name}");
        let run = Run::of(&["solve", "--json", "--file", &path]);
        assert_eq!(run.code, 0, "{}", run.stderr);
        let answers = run.objects();
        let count = |winner| answers.iter().filter(|answer| answer["winner"] == winner).count();
        assert_eq!((answers.len(), ["x", "o", "draw"].map(count)), (958, [626, 316, 16]));
        for (line, answer) in
            fs::read_to_string(path).unwrap().lines().rev().zip(answers.iter().rev())
        {
            assert_eq!(line.ends_with(x_won), answer["winner"] == "x", "{line}");
            assert_ne!(answer["status"], "playing", "{line}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/data/public"]
fn the_exercism_cases_agree() {
    let text = fs::read_to_string(format!("{FOLDER}/exercism-states.json")).unwrap();
    let suite: Value = serde_json::from_str(&text).unwrap();
    let cases_in = |parent: &Value| parent["cases"].as_array().unwrap().clone();
    let all: Vec<Value> = cases_in(&suite).iter().flat_map(cases_in).collect();
    let is_current = |case: &&Value| all.iter().all(|other| other["reimplements"] != case["uuid"]);
    let current: Vec<&Value> = all.iter().filter(is_current).collect();
    assert_eq!(current.len(), 29);
    for case in current {
        let run = Run::of(&["solve", "--json", &case["input"]["board"].to_string()]);
        match case["expected"].as_str() {
            Some("win") => assert_eq!(run.object()["status"], "won", "{case}"),
            Some("draw") => assert_eq!(run.object()["status"], "drawn", "{case}"),
            Some("ongoing") => assert_eq!(run.object()["status"], "playing", "{case}"),
            _ => run.assert_refused("no game reaches"),
        }
    }
}
