//! Whatever states the turn, k or the size is obeyed, and k is never assumed on a large board.

use crate::Run;

fn solve(flags: &str, file: &str) -> Run {
    let arguments = "solve --json --time 5 --file -".split(' ').chain(flags.split_whitespace());
    Run::with_input(&arguments.collect::<Vec<_>>(), file)
}

/// Each answer's position, k, side to move and winner.
#[track_caller]
fn answers(flags: &str, file: &str) -> Vec<String> {
    let run = solve(flags, file);
    assert_eq!(run.code, 0, "{}{}\n{file}", run.stdout, run.stderr);
    let keys = ["position", "k", "to_move", "winner"];
    let describe = |it: &serde_json::Value| keys.map(|key| it[key].to_string()).join(" ");
    run.objects().iter().map(|it| describe(it).replace('"', "")).collect()
}

#[track_caller]
fn assert_bad(flags: &str, file: &str, cause: &str) {
    let run = solve(flags, file);
    assert!(run.code == 2 && run.stdout.contains(cause), "{}{}\n{file}", run.stdout, run.stderr);
}

#[test]
fn the_turn_is_obeyed_under_any_name() {
    let names = "to_move,toMove,To move,TO-MOVE,Turn,player,next,side_to_move,currentPlayer";
    for name in names.split(',') {
        for file in [
            format!(r#"{{"Board":"xx./oo./...","{name}":"o"}}"#),
            format!(r#"{{"board":"xx./oo./...","state":{{"{name}":"White"}}}}"#),
            format!("{name};position\nO;xx./oo./..."),
        ] {
            assert_eq!(answers("", &file), ["xx./oo./... 3 o o"], "{file}");
        }
    }
    let numbers = r#"{"board":[[1,1,0],[-1,-1,0],[0,0,0]],"turn":-1}"#;
    assert_eq!(answers("--marks 1,-1,0", numbers), ["xx./oo./... 3 o o"]);
}

#[test]
fn a_turn_that_cannot_be_understood_is_refused_where_it_matters() {
    for value in ["2", "false", "-1"] {
        assert_bad("", &format!(r#"{{"board":"xx./oo./...","turn":{value}}}"#), "--to-move");
    }
    assert_bad("", "position,to_move\nxx./oo./...,Ann", "--to-move");
    let labels = "position,player,turn\nxx./oo./...,Ann,5\nx../.../...,Ann,2";
    assert_eq!(answers("", labels), ["xx./oo./... 3 x x", "x../.../... 3 o draw"]);
}

#[test]
fn k_and_the_size_are_obeyed_under_any_name() {
    for file in [
        r#"{"board":"xo..........","width":4,"height":3,"k":3}"#,
        r#"{"position":"xo..........","board":"4x3","winLength":3}"#,
        "board,Width,Height,K\nxo..........,4,3,3",
        "board\tcols\tin a row\nxo..........\t4\t3",
        "4x3, three in a row\nxo..........",
    ] {
        assert_eq!(answers("", file), ["xo../..../.... 3 x x"], "{file}");
    }
    assert_bad("-k 3", "xo..........", "--board");
    assert_bad("", r#"{"board":"xo./.../...","size":4}"#, "the board is 4x4");
    assert_eq!(answers("", "x../.o./...,k=2"), ["x../.o./... 2 x x"]);
}

#[test]
fn a_caption_is_obeyed_or_refused() {
    let (rows, meant) = ("xx..\noo..\n....\n....", "xx../oo../..../.... 3 o o");
    for caption in ["O to move, 3 in a row", "It is O's turn.\nk = 3", "Next: O (3-in-a-row)"] {
        for file in [
            format!("{caption}\n{rows}"),
            format!("{rows}\n\n{caption}\n"),
            format!("Puzzles with {caption}\nid,position\n1,{}", rows.replace('\n', "/")),
        ] {
            assert_eq!(answers("", &file), [meant], "{file}");
        }
        let argument = Run::of(&["solve", "--json", &format!("{caption}\n{rows}")]).object();
        assert_eq!(argument["winner"], "o");
    }
    for caption in ["Player 2 goes now", "My board"] {
        assert_bad("", &format!("{caption}\n{rows}"), "Start a comment with #");
        Run::of(&["solve", &format!("{rows}\n{caption}")]).assert_refused("Start a comment with #");
    }
}

#[test]
fn a_caption_that_could_belong_to_another_board_is_refused() {
    let each = "O to move\nxx./oo./...\nX to move\nxx./oo./...";
    assert_eq!(answers("", each), ["xx./oo./... 3 o o", "xx./oo./... 3 x x"]);
    assert_bad("", "xx./oo./...\nO to move\nxx./oo./...", "above it or to the one below");
    assert_bad("", "O to move\nxx./oo./...\nxx./oo./...", "--to-move");
    assert_bad("", "3 in a row\nxx./oo./...\nO to move", "no board follows");
}

#[test]
fn k_is_never_assumed_on_a_large_board() {
    let five = format!("xxxxx........../oooo.........../{}", ".............../".repeat(13));
    let offer = "give -k 5 for five in a row, or -k 15 for the full side";
    for command in
        ["solve", "analyse", "review h8", "draw", "positions --samples 1", "page", "grade"]
    {
        let mut arguments: Vec<&str> = command.split(' ').chain(["-b", "15"]).collect();
        arguments.extend(["--", "true"].into_iter().filter(|_| command == "grade"));
        Run::of(&arguments).assert_refused(offer);
    }
    Run::of(&["solve", &five]).assert_refused(offer);
    Run::with_input(&["draw", "--file", "-"], &*five).assert_refused(offer);
    assert_eq!(Run::of(&["solve", "--json", "-k", "5", &five]).object()["status"], "won");
    assert_eq!(Run::of(&["solve", "--json", "-b", "9x5"]).object()["k"], 5);

    let greeting = |board| Run::with_input(&["play", "-b", board], "quit").stdout;
    assert!(greeting("15").starts_with("15x15, 15 in a row.\nFor gomoku, start with -k 5.\n"));
    assert!(!greeting("15,15,5").contains("-k"));
}

#[test]
fn the_list_of_positions_states_its_k() {
    for json in [&[][..], &["--json"]] {
        let listed = Run::of(&[&["positions", "-b", "4,1,2"], json].concat()).stdout;
        assert_eq!(answers("", &listed)[0], "..../ 2 x x");
    }
    let header =
        |board| Run::of(&["positions", "-b", board]).stdout.lines().next().unwrap().to_owned();
    assert_eq!(header("3,3,2"), header("3") + ",k");
}
