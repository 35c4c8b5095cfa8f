//! `noughts review`.

use serde_json::{Value, json};

use crate::Run;

fn on_15x15(game: &str, flags: &[&str]) -> Run {
    Run::of(&[&["review", "-b", "15,15,5", game], flags].concat())
}

#[test]
fn each_move_of_a_small_board_is_proved() {
    let run = Run::of(&["review", "--json", "a1 b1 b2"]);
    let slip = r#"{"ply":2,"player":"o","move":"b1","before":"draw","after":"x","mistake":true,"best":"b2","chance_before":0.5,"chance_after":0.0,"judgement":"blunder","estimate":false,"better":"b2","line":["b2","#;
    assert!(
        run.code == 0 && run.stdout.lines().nth(1).unwrap().starts_with(slip),
        "{}",
        run.stdout
    );
    let kept = json!({
        "ply": 3, "player": "x", "move": "b2", "before": "x", "after": "x", "mistake": false, "best": "b2",
        "chance_before": 1.0, "chance_after": 1.0, "judgement": "good", "estimate": false, "better": null, "line": [],
    });
    assert_eq!(run.objects()[2..], [kept]);

    let for_people = Run::of(&["review", "a1 b1 b2 c3 a2 c2 a3"]).stdout;
    assert!(for_people.contains("b1 decided it"), "{for_people}");
    assert!(include_str!("../../docs/analysis.md").contains(&for_people), "{for_people}");
    Run::of(&["review", "xo./.../..."]).assert_refused("no moves to review");
}

#[test]
fn an_estimate_is_never_given_as_a_proof() {
    let run = on_15x15("d4 d9 e4 e9 f4 f9 g4 a1 h4", &["--time", "0", "--json"]);
    let lines = run.objects();
    let keys = ["before", "mistake", "best", "estimate"].map(|key| lines[0][key].clone());
    assert_eq!(json!(keys), json!(["unknown", null, null, true]));
    assert!((0.01..=0.99).contains(&lines[0]["chance_before"].as_f64().unwrap()));
    assert!(lines.iter().all(|line| line["judgement"].is_string()));
    assert_eq!(
        (run.code, &lines[8]["mistake"], &lines[8]["estimate"]),
        (0, &json!(false), &json!(false))
    );
}

#[test]
fn to_ignore_an_open_three_is_a_blunder_even_in_a_lost_game() {
    let lines = on_15x15("h8 a1 i8 a15 j8 o1 k8 o15 l8", &["--time", "0.2", "--json"]).objects();
    assert_eq!(lines[5]["judgement"], "blunder");
    assert!(["g8", "k8"].contains(&lines[5]["better"].as_str().unwrap()), "{}", lines[5]);
    // Nothing stops an open four.
    assert_eq!((&lines[7]["judgement"], &lines[7]["better"]), (&json!("good"), &Value::Null));
}

#[test]
fn people_get_a_graph_and_the_few_moves_that_mattered() {
    let text = on_15x15("e13 d11 d13 f11 f12 e12 f10 g11 e11 a1", &["--time", "0.1"]).stdout;
    assert!(text.contains("engine's estimate") && text.contains("100% |"), "{text}");
    assert!(text.contains("10  O a1    Blunder") && text.contains("Better: "), "{text}");
    assert!(!text.contains("Before"), "{text}");
}

#[test]
fn where_chances_would_mislead_there_are_judgements_alone() {
    let line = Run::of(&["review", "-b", "20,20,6", "--time", "0", "--json", "j10"]).object();
    assert!(line["chance_before"].is_null() && line["judgement"].is_string(), "{line}");
}

#[test]
#[ignore = "needs ../shared"]
fn planted_blunders_are_found() {
    let games = std::fs::read_to_string("../shared/data/blunders.tsv").unwrap();
    for (ply, game) in games.lines().skip(1).take(3).map(|line| line.split_once('\t').unwrap()) {
        let lines = on_15x15(game, &["--time", "0.3", "--json"]).objects();
        let planted = &lines[ply.parse::<usize>().unwrap() - 1];
        assert!(planted["judgement"] == "blunder" && planted["better"].is_string(), "{planted}");
    }
}
