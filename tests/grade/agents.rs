//! `noughts grade`, on agents written for the shell.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

/// Defines `move`, which prints the number of the first free cell of `$p`.
const FIRST_FREE: &str = r#"move() { s=${p%%.*}; r=${s#*/}; n=${#s}; while [ "$r" != "$s" ]; do n=$((n-1)); s=$r; r=${s#*/}; done; echo $n; }"#;

fn start(flags: &str, script: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_noughts"))
        .arg("grade")
        .args(flags.split_whitespace())
        .args(["--", "sh", "-c", &format!("{FIRST_FREE}\n{script}")])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit code, the output and the errors. The agent and its children share the pipe for errors,
/// so this returns only once they have all gone.
fn finish(grade: Child) -> (i32, String, String) {
    let output = grade.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

/// Runs the agents side by side, since each may take a while to give up on.
#[track_caller]
fn assert_faults(cases: &[(&str, &str)]) {
    let runs: Vec<_> = cases.iter().map(|(script, _)| start("--json", script)).collect();
    for (run, (script, message)) in runs.into_iter().zip(cases) {
        let (code, stdout, stderr) = finish(run);
        assert_eq!((code, &*stdout), (1, ""), "{script}: {stderr}");
        assert!(stderr.contains(message), "{script}: {stderr}");
    }
}

#[test]
fn json_has_the_counts_the_examples_and_the_losing_game() {
    let (code, stdout, _) = finish(start("--json", "while read p; do move; done"));
    let report: Value = serde_json::from_str(&stdout).unwrap();
    let counts = ["positions", "mistakes", "illegal", "unknown"].map(|key| report[key].clone());
    assert_eq!((code, counts), (4, [4_520, 1_869, 0, 0].map(Value::from)));
    assert_eq!(
        report["examples"][0],
        json!({"position": "xo./xo./...", "played": "c1", "best": "a3", "before": "x", "after": "o"})
    );
    assert_eq!(
        report["losing_game"],
        json!({"agent": "o", "moves": ["a1", "b1", "a2", "c1", "a3"]})
    );
}

#[test]
fn people_get_a_verdict_and_boards() {
    let (_, stdout, _) = finish(start("", "while read p; do move; done"));
    assert!(stdout.starts_with("The agent makes mistakes, and can be beaten."));
    for part in ["2 | X | O | . |", "X played c1 (2), which loses; a3 (6) wins.", "a1 b1 a2 c1 a3"]
    {
        assert!(stdout.contains(part), "{stdout}");
    }
}

#[test]
fn a_sound_agent_passes_whatever_it_does_once_its_input_ends() {
    for farewell in ["", "echo bye; exit 7", "yes 0", "sleep 999"] {
        let script = format!("while read p; do printf ' %s\\r\\n' $(move); done; {farewell}");
        let (code, stdout, stderr) = finish(start("--board 2", &script));
        assert_eq!((code, &*stderr), (0, ""));
        assert!(stdout.starts_with("The agent is perfect"));
    }
}

#[test]
fn moves_that_are_not_judged_give_exit_3() {
    let (code, _, stderr) = finish(start("--time 0 --samples 9", "while read p; do move; done"));
    assert_eq!(code, 3);
    assert!(stderr.contains("9 of 9 moves were not judged"), "{stderr}");
}

#[test]
fn nonsense_from_the_start_ends_the_exam() {
    let (code, stdout, stderr) = finish(start("--json", "while read p; do echo banana; done"));
    let report: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!((code, &report["illegal"]), (4, &json!(4)));
    assert!(stderr.contains(r#"In .../.../..., X replied "banana""#), "{stderr}");
}

#[test]
fn an_agent_that_crashes_is_started_again() {
    let script = "sleep 999 & while read p; do [ $p = x../.o./... ] && exit 3; move; done";
    let (code, stdout, stderr) = finish(start("--json", script));
    let report: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!((code, &report["crashes"], &report["positions"]), (4, &json!(1), &json!(4_520)));
    assert!(stderr.contains("crashed on x../.o./... (exit status: 3)"), "{stderr}");
}

#[test]
fn an_agent_that_crashes_from_the_start_is_told_so() {
    for (script, cause) in [("read p; kill -9 $$", "(signal: 9"), ("exit 3", "(exit status: 3")] {
        let (code, stdout, stderr) = finish(start("", script));
        assert!(code == 1 && stdout.starts_with("The agent crashes from the start"), "{stdout}");
        assert!(stderr.contains(&format!("crashed on .../.../... {cause}")), "{stderr}");
    }
}

#[test]
fn one_side_may_answer_by_row_and_column_and_play_the_levels() {
    let script = r#"while read p; do n=$(move); echo "($((n / 3)), $((n % 3)))"; done"#;
    let (_, stdout, _) = finish(start("--json --side o --samples 50 --games 2", script));
    let report: Value = serde_json::from_str(&stdout).unwrap();
    let keys = ["k", "illegal", "varies"].map(|key| report[key].clone());
    assert_eq!(keys, [json!(3), json!(0), json!(false)]);
    assert!(report["level"].as_u64().unwrap() < 8 && report["losing_game"]["agent"] == "o");
}

#[test]
fn an_agent_that_ends_or_chatters_is_told_so() {
    assert_faults(&[
        ("read p; move", "exited with no reply to x../.../..."),
        ("exec >&-; sleep 999", "closed its output with no reply to .../.../..."),
        ("while read p; do echo hm; move; done", r#"chatter on .../.../...: "hm""#),
        ("while read p; do move; echo done; done", "chatter on"),
        ("echo hi; sleep 2; while read p; do move; done", r#"chatter on .../.../...: "hi""#),
        ("yes 4", "chatter on"),
        ("tr -d '\\n' < /dev/zero", "chatter on .../.../..."),
    ]);
}

#[test]
#[ignore = "needs 11 seconds, to outwait the agents"]
fn an_agent_that_stays_silent_is_told_why() {
    assert_faults(&[
        ("read p; move; sleep 999 & wait", "hung on x../.../...: no reply came in 10 seconds"),
        ("while read p; do move; done | tr 0 0", "did not flush its reply to .../.../..."),
        ("while read p; do printf 4; done", "did not end it with a newline"),
    ]);
}

#[test]
fn a_command_that_cannot_start_is_refused() {
    let mut grade = Command::new(env!("CARGO_BIN_EXE_noughts"));
    let output = grade.args(["grade", "--", "./no-such-agent"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no-such-agent"));
}

#[test]
fn a_signal_ends_the_agent_and_its_children_too() {
    crate::common::stop_ignoring_signals();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut grade = start("", "trap '' INT TERM HUP; sleep 999 & echo started >&2; wait");
        let mut errors = BufReader::new(grade.stderr.take().unwrap());
        errors.read_line(&mut String::new()).unwrap();
        kill_process(Pid::from_child(&grade), signal).unwrap();
        errors.read_to_end(&mut Vec::new()).unwrap();
        assert_eq!(grade.wait().unwrap().code(), None);
    }
}

#[test]
fn under_nohup_a_hangup_changes_nothing() {
    let agent = format!("{FIRST_FREE}; kill -HUP $PPID; while read p; do move; done");
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_noughts"), "grade", "--", "sh", "-c", &agent]);
    let grade = nohup.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (code, stdout, _) = finish(grade);
    assert!(code == 4 && stdout.contains("1869"), "{stdout}");
}
