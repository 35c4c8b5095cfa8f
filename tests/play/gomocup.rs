//! `pbrain-noughts`, as a tournament manager talks to it.

use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;

/// Long enough for any of these on a busy machine. It is there only so that a fault cannot hang.
const PATIENCE: Duration = Duration::from_secs(60);

fn replies(input: impl Into<Vec<u8>>) -> Vec<String> {
    output(input).into_iter().filter(|line| !line.starts_with("MESSAGE ")).collect()
}

fn output(input: impl Into<Vec<u8>>) -> Vec<String> {
    let run = cargo_bin_cmd!("pbrain-noughts").timeout(PATIENCE).write_stdin(input).assert();
    let output = run.success().stderr("").get_output().stdout.clone();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

/// The lines of `commands` are parted by semicolons.
fn talk(commands: &str) -> Vec<String> {
    replies(format!("INFO max_node 500\n{}\n", commands.replace(';', "\n")))
}

fn cell(reply: &str) -> (usize, usize) {
    let (x, y) = reply.split_once(',').unwrap_or_else(|| panic!("{reply:?} is no move"));
    (x.parse().unwrap(), y.parse().unwrap())
}

fn is_move_within(side: usize, reply: &str) -> bool {
    let (x, y) = cell(reply);
    x < side && y < side
}

/// Four of ours down from 19,0, and four of theirs across from 0,7.
const FOURS: &str = "BOARD;19,0,1;19,1,1;19,2,1;19,3,1;0,7,2;1,7,2;2,7,2;3,7,2;DONE";

#[test]
fn a_cell_is_a_column_and_then_a_row() {
    assert_eq!(talk(&format!("RECTSTART 20,8;{FOURS}")), ["OK", "19,4"]);
    assert_eq!(talk(&format!("START 20;{}", FOURS.replace("19,3,1;", ""))), ["OK", "4,7"]);
}

#[test]
fn a_game_is_begun_taken_back_and_begun_again() {
    let said = talk("START 15;BEGIN;TURN 0,0;TAKEBACK 0,0;RESTART;TURN 0,0;START 5;BEGIN");
    assert_eq!([0, 3, 4, 6].map(|at| &said[at]), ["OK"; 4]);
    let [first, second, reply, small] = [1, 2, 5, 7].map(|at| cell(&said[at]));
    assert!(first != second && second != (0, 0) && reply != (0, 0) && small.0.max(small.1) < 5);
}

#[test]
fn lines_are_read_however_they_are_sent() {
    let commands = format!("\u{feff}start 20 ;;{FOURS}").replace(',', " , ").to_lowercase();
    let mut input = commands.replace(';', "\r\n").into_bytes();
    input.extend(b"\r\nINFO folder C:\\J\xf6rg\r\nabout");
    let about = format!(r#"name="noughts", version="{}""#, env!("CARGO_PKG_VERSION"));
    assert_eq!(replies(input), ["OK", "19,4", &about]);
}

#[test]
fn a_bad_command_names_its_cause_and_changes_nothing() {
    for (commands, cause) in [
        ("START 0", "ERROR"),
        ("START 65", "64"),
        ("START many", "such as START 15"),
        ("TURN 20,3", "off the board"),
        ("TURN -1,3", "such as TURN 7,7"),
        ("TAKEBACK 3,3", "no stone at 3,3"),
        ("BOARD;1,1,1;1,1,2;DONE", "1,1 is taken"),
        ("BOARD;1,1,3;DONE", "not 1 or 2"),
        ("BOARD;1,1,1;DONE", "not my turn"),
        (&FOURS.replace("DONE", "4,7,2;DONE"), "the game is over"),
        ("YXBOARD;1,1,1;1,1,2;DONE", "1,1 is taken"),
        ("SWAP2BOARD", "UNKNOWN"),
    ] {
        let said = talk(&format!("START 20;{commands};TURN 1,1"));
        assert!(said.len() == 3 && said[1].contains(cause), "{commands}: {said:?}");
        assert!(is_move_within(20, &said[2]));
    }
    assert_eq!(talk("BEGIN"), ["ERROR START has to come before BEGIN"]);
    assert_eq!(replies("x".repeat(1 << 16)), ["ERROR a line is too long to be a command"]);
}

#[test]
fn another_rule_is_refused_when_a_move_is_asked_for() {
    let said = talk("INFO rule 4;START 15;BEGIN;INFO rule 0;BEGIN");
    assert!(said[1].starts_with("ERROR noughts plays only free-style"), "{said:?}");
    assert!(said.len() == 3 && is_move_within(15, &said[2]));
}

#[test]
fn yixin_board_sets_up_a_position_and_asks_for_no_move() {
    let stones = FOURS.replace("BOARD", "yxboard").replace("3,7,2;", "");
    assert_eq!(talk(&format!("START 20 8;{stones}")), ["OK"]);
    assert_eq!(talk(&format!("START 20 8;{stones};TURN 3,7")), ["OK", "19,4"]);
}

/// A quiet position, on which it would think for days.
const LONG_THINK: &str =
    "INFO timeout_turn 999999999\nSTART 20\nBOARD\n0,0,2\n9,9,1\n10,10,2\nDONE";

#[test]
fn a_long_think_is_cut_short_on_request() {
    for stop in ["YXSTOP", "INFO timeout_turn 0", "info  timeout_turn  0\r"] {
        let said = replies(format!("{LONG_THINK}\n{stop}\n"));
        assert!(said.len() == 2 && is_move_within(20, &said[1]), "{said:?}");
    }
}

#[test]
fn nothing_is_said_after_end() {
    assert_eq!(replies(format!("{LONG_THINK}\nABOUT\nEND\nABOUT\n")), ["OK"]);
}

#[test]
fn messages_give_the_depth_the_score_and_the_line() {
    let said = output("START 15\nINFO max_node 20000\nTURN 7,7\n");
    let [_, first, .., last, reply] = &said[..] else { panic!("{said:?}") };
    assert!(first.starts_with("MESSAGE estimate: depth 1 score -"), "{first}");
    let words: Vec<&str> = last.split(' ').collect();
    assert!(words[3].parse::<u8>().unwrap() > 3 && words.len() > 11, "{last}");
    assert_eq!(words[8..10], ["line", reply]);
}
