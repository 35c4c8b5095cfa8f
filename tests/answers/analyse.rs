//! `noughts analyse`.

use serde_json::json;

use crate::Run;

#[test]
fn a_small_board_is_proved() {
    let answer = Run::of(&["analyze", "xx./oo./...", "--json", "--top", "2"]).object();
    let keys =
        ["position", "k", "to_move", "winner", "chance", "estimate"].map(|key| answer[key].clone());
    assert_eq!(json!(keys), json!(["xx./oo./...", 3, "x", "x", 1.0, false]));
    let win =
        json!({"move": "c1", "winner": "x", "chance": 1.0, "estimate": false, "line": ["c1"]});
    assert_eq!((&answer["moves"][0], &answer["moves"][1]["winner"]), (&win, &json!("draw")));
    assert!(answer["moves"][2].is_null());
    assert_eq!(Run::of(&["analyse", "xxx/oo./...", "--json"]).object()["moves"], json!([]));
}

#[test]
fn a_large_board_is_estimated_in_the_users_letters() {
    let arguments = ["analyse", "-b", "15,15,5", "--skip-i", "--time", "0.05", "h8 h9 j8 j9 k8"];
    let answer = Run::of(&[&arguments[..], &["--json"]].concat()).object();
    let moves = answer["moves"].as_array().unwrap();
    assert!(["g8", "l8"].contains(&moves[0]["move"].as_str().unwrap()), "{answer}");
    assert!(
        moves
            .iter()
            .all(|it| it["line"][0] == it["move"] && it["estimate"] == (it["winner"] == "unknown"))
    );

    let text = Run::of(&["analyse", "-b", "15,15,5", "--time", "0", "h8"]).stdout;
    assert!(
        text.contains("by the engine's estimate") && text.matches("% (estimate)").count() == 3,
        "{text}"
    );
    let board = text.lines().skip(1).take(15).flat_map(|row| row[4..].split_whitespace());
    assert_eq!(board.filter(|cell| ["1", "2", "3"].contains(cell)).count(), 3, "{text}");
}

#[test]
fn where_chances_would_mislead_there_is_only_a_ranking() {
    let answer = Run::of(&["analyse", "-b", "20,20,6", "--time", "0", "--json", "j10"]).object();
    assert!(answer["chance"].is_null() && answer["moves"][2]["chance"].is_null(), "{answer}");
    assert_eq!(
        (&answer["winner"], &answer["moves"][2]["estimate"]),
        (&json!("unknown"), &json!(true))
    );
}

#[test]
fn a_file_is_answered_line_by_line() {
    let run = Run::with_input(
        &["analyse", "--file", "-", "--json"],
        "x../.../...\nxxx/xxx/xxx\nxo./.../...\n",
    );
    let answers = run.objects();
    assert_eq!((run.code, &answers[1]["line"]), (2, &json!(2)));
    assert_eq!((&answers[0]["winner"], &answers[2]["winner"]), (&json!("draw"), &json!("x")));
}

#[test]
fn bad_flags_are_refused() {
    Run::of(&["analyse", "--top", "0"]).assert_refused("at least 1");
    Run::of(&["analyse", "--threads", "0"]).assert_refused("from 1 to 256");
    Run::of(&["analyse", "--time", "-1"]).assert_refused("seconds");
}
