//! `noughts solve`: its flags, its answers and its exit codes.

use serde_json::{Value, json};

use crate::Run;

/// Far beyond any search that a test would wait for.
pub const TOO_HARD: &str = "12,12,5";

fn solve(arguments: &[&str]) -> Value {
    Run::of(&[&["solve", "--json"], arguments].concat()).object()
}

fn solve_file(flags: &[&str], input: &str) -> Run {
    Run::with_input(&[&["solve", "--file", "-"], flags].concat(), input)
}

#[test]
fn json_has_the_promised_keys() {
    let mut answer = solve(&["xo./xo./..."]);
    let keys = answer.as_object_mut().unwrap();
    assert!(keys.remove("nodes").unwrap().is_u64() && keys.remove("seconds").unwrap().is_f64());
    let expected = json!({
        "position": "xo./xo./...", "k": 3, "status": "playing",
        "to_move": "x", "winner": "x", "best": "a3",
    });
    assert_eq!(answer, expected);
}

#[test]
fn with_no_position_the_board_is_empty() {
    let (classic, wider) = (solve(&[]), solve(&["-b", "4x3"]));
    assert_eq!([&classic["position"], &classic["winner"]], [".../.../...", "draw"]);
    assert_eq!([&wider["position"], &wider["winner"]], ["..../..../....", "x"]);
}

#[test]
fn moves_gives_the_winner_after_each() {
    let moves = json!({"c1": "o", "c2": "o", "a3": "x", "b3": "draw", "c3": "o"});
    assert_eq!(solve(&["xo./xo./...", "--moves"])["moves"], moves);
}

#[test]
fn distance_is_null_for_a_draw() {
    assert_eq!(solve(&["xo./.../...", "--distance"])["plies"], 5);
    assert_eq!(solve(&["--distance"]).get("plies"), Some(&Value::Null));
}

#[test]
fn lines_do_not_wrap_round_the_edge() {
    assert_eq!(solve(&["..xx/xoo.", "-k", "3"])["status"], "playing");
    assert_eq!(solve(&["xxx./oo..", "-k", "3"])["status"], "won");
}

#[test]
fn one_move_may_make_two_lines() {
    let answer = solve(&["xxx/oox/oox"]);
    assert_eq!([&answer["status"], &answer["winner"]], ["won", "x"]);
}

#[test]
fn no_one_is_to_move_after_the_end() {
    for (position, status, plies) in
        [("xxx/oo./...", "won", json!(0)), ("xox/xoo/oxx", "drawn", json!(null))]
    {
        let answer = solve(&[position, "--moves", "--distance"]);
        let found = ["status", "to_move", "best", "moves", "plies"].map(|key| answer.get(key));
        assert_eq!(
            found,
            [&json!(status), &json!(null), &json!(null), &json!({}), &plies].map(Some)
        );
    }
}

#[test]
fn the_winner_hurries_and_the_loser_delays() {
    let winner = solve(&["xxo/ox./o..", "--distance"]);
    assert!(winner["plies"] == 1 && (winner["best"] == "b3" || winner["best"] == "c3"), "{winner}");
    let loser = solve(&["xo./x../...", "--distance"]);
    assert_eq!([&loser["winner"], &loser["best"]], ["x", "a3"]);
}

#[test]
fn a_position_may_start_with_a_dash() {
    for position in ["-x-/---/---", "-x-------", "-xbbbbbbb", "-,x,-,-,-,-,-,-,-"] {
        assert_eq!(solve(&[position, "-k3", "-b3"])["position"], ".x./.../...");
    }
    assert_eq!(solve(&["-b", "3", "-bbbxbbbb"])["position"], ".../.x./...");
    assert_eq!(solve(&["--x/---/---"])["position"], "..x/.../...");
    assert_eq!(solve(&["--", "---------"])["position"], ".../.../...");
}

#[test]
fn bad_requests_are_refused_with_the_cause() {
    for (arguments, cause) in [
        (&["o.o/xxx/.o."][..], "O moved after X had won"),
        (&["--board", "0"], "from 1 to 64"),
        (&["-x-/-q-/---"], "\"q\" is not a cell"),
        (&["-"], "--file -"),
        (&["4x4"], "--board 4x4"),
        (&["--time", "-1"], "number of seconds"),
        (&["--jsno"], "--json"),
        (&["--memory", "15"], "at least 16"),
        (&["--threads", "0"], "from 1 to 256"),
        (&["--threads", "257"], "from 1 to 256"),
        (&["--time", "soon"], "number of seconds"),
        (&["x../.../...", "--file", "-"], "cannot be used with"),
        (&["--file", "no such file"], "cannot read no such file"),
    ] {
        Run::of(&[&["solve"], arguments].concat()).assert_refused(cause);
    }
    assert_eq!(solve(&["--memory", "16", "--threads", "256"])["winner"], "draw");
}

#[test]
fn out_of_time_is_unknown() {
    let run = Run::of(&["solve", "-b", TOO_HARD, "--time", "0.05", "--moves", "--json"]);
    let answer = &run.objects()[0];
    assert_eq!(
        (run.code, &answer["winner"], &answer["best"]),
        (3, &json!("unknown"), &json!(null))
    );
    let moves = answer["moves"].as_object().unwrap();
    assert!(moves.len() == 144 && moves.values().all(|winner| winner == "unknown"));
    assert!(run.stderr.contains("time ran out"));
}

#[test]
fn people_get_what_the_docs_show() {
    let docs = include_str!("../../docs/analysis.md");
    let one = Run::of(&["solve", "xo./xo./...", "--moves", "--distance"]).stdout;
    let many = solve_file(&[], "xo./xo./...\nxox/xoo/oxx\n").stdout;
    for text in [one, many] {
        assert!(text.contains("X wins") && docs.contains(&text), "{text}");
    }
}

#[test]
fn a_bad_line_does_not_stop_the_rest() {
    let input = "board\nxxx/oo./...\n\nx\"q\nxox/xoo/oxx\n";
    let run = solve_file(&["--json"], input);
    let [first, bad, last] = &run.objects()[..] else { panic!("{}", run.stdout) };
    assert_eq!((run.code, &first["winner"], &last["winner"]), (2, &json!("x"), &json!("draw")));
    assert!(bad["line"] == 4 && bad["error"].as_str().unwrap().contains("is not a cell"));
    assert!(run.stderr.contains("skipped line 1") && run.stderr.contains("1 of 3 lines"));

    let for_people = solve_file(&[], input);
    assert_eq!((for_people.code, for_people.stdout.lines().count()), (2, 2));
    assert!(for_people.stderr.contains("line 4: "));
}

#[test]
fn each_position_of_a_file_has_its_own_time() {
    let hard = ["............"; 12].join("/");
    let input = format!("{hard}\nxxxx./oooo./...../...../.....\n");
    let run = solve_file(&["--json", "-k", "5", "--time", "0.5"], &input);
    let answers = run.objects();
    assert_eq!([&answers[0]["winner"], &answers[1]["winner"]], ["unknown", "x"]);
    assert_eq!(run.code, 3);
}

#[test]
fn a_file_of_nothing_but_headings_is_refused() {
    solve_file(&[], "board,winner\n").assert_refused("no line holds a position");
    assert_eq!(solve_file(&[], "").code, 0);
}

#[test]
fn moves_with_distance_gives_each_moves_plies() {
    let answer = solve(&["xo./xo./...", "--moves", "--distance"]);
    assert_eq!(answer["move_plies"], json!({"c1": 2, "c2": 2, "a3": 1, "b3": null, "c3": 2}));
    assert_eq!(solve(&["xo./xo./...", "--moves"]).get("move_plies"), None);
}

#[test]
fn people_see_the_main_line_and_the_loser_gets_a_real_defence_or_none() {
    let lost = Run::of(&["solve", "xo./x../..."]).stdout;
    assert!(lost.contains("X wins; a3 holds out longest.\nMain line: a3 "), "{lost}");
    let in_a_file = solve_file(&["-k", "4"], "....../....../..x.../....../....../......").stdout;
    assert!(in_a_file.ends_with("O to move, 4 in a row. With best play X wins.\n"), "{in_a_file}");
}

#[test]
fn every_answer_off_the_classic_board_states_k() {
    let answers = solve_file(&[], "..../..../..../....\nxxx./oo../....\n").stdout;
    assert!(answers.contains("X to move, 4 in a row.") && answers.contains("X wins, 3 in a row."));
}

#[test]
fn a_result_stands_when_only_its_details_are_unproved() {
    // The open four is proved in a node. The other moves are beyond any search.
    let empty = noughts::Position::new(crate::common::board("15,15,5"));
    let three = crate::common::play(empty, "h8 a1 i8 a3 j8 a5").to_string();
    let run = Run::of(&["solve", "-b", "15,15,5", "--time", "1", "--moves", &three]);
    assert!(run.code == 3 && run.stdout.contains("X wins; play"), "{}", run.stdout);
    assert!(run.stderr.contains("the result is proved, but time ran out"), "{}", run.stderr);
}

#[test]
#[cfg(target_os = "linux")]
fn a_limit_on_the_address_space_stops_only_the_tables_growth() {
    let open_board = "-b 13,13,6 --time 2";
    for (kilobytes, flags, code) in
        [(45_000, "-b 10,4,4", 0), (30_000, open_board, 3), (40_000, open_board, 3)]
    {
        let script = format!("ulimit -v {kilobytes}; exec \"$0\" solve {flags} --threads 1");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_noughts")]).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{output:?}");
    }
}
