//! Whole games: lists of moves, saved games, `.psq` and SGF.

use noughts::notation::Reader;
use noughts::{Player, Record};
use proptest::prelude::*;

use crate::Run;
use crate::common::seeded;

const PSQ: &str =
    "Piskvorky 20x15, 11:11, 0\r\n8,8,0\r\n9,7,1530\r\n20,15\r\npbrain-a.exe\r\n-1\r\n1,1\r\n";
const SGF: &str = "(;FF[4]GM[4]SZ[20:15]C[a ;B[aa\\] (b)]\n;B[hh](;W[ig];B[to]C[end])(;W[aa]))";
const SAVED: &str = include_str!("../data/saved-game-v1.txt");

fn moves(record: &Record) -> String {
    record.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn solved(flags: &[&str], file: &str) -> Vec<String> {
    let run = Run::with_input(
        &[&["solve", "--json", "--time", "0.01", "--file", "-"], flags].concat(),
        file,
    );
    run.objects()
        .iter()
        .map(|it| it["position"].as_str().or(it["error"].as_str()).unwrap().into())
        .collect()
}

#[test]
fn a_list_of_moves_may_be_written_in_many_ways() {
    for text in [
        "a1 a2 b1 b2",
        "a1a2b1b2",
        "A1,A2, B1,B2",
        "1. a1 a2 2. b1 b2",
        "1.a1 2.a2 3.b1 4.b2",
        "a1-a2-b1-b2 # so far",
        "a1_a2_b1_b2_",
    ] {
        assert_eq!(moves(&Reader::default().record(text).unwrap()), "a1 a2 b1 b2");
        assert_eq!(solved(&[], text), ["xx./oo./..."], "{text}");
    }
    for text in ["1. a1 a2\n2. b1 b2\n", "a1\na2\nb1\nb2"] {
        assert_eq!(moves(&Reader::default().records(text.as_bytes()).unwrap()[0]), "a1 a2 b1 b2");
    }
    assert_eq!(solved(&[], "id,moves\n1,a1 b2\n2,c3"), ["x../.o./...", ".../.../..x"]);
    assert_eq!(solved(&[], "a1,b1,c1,b2,a2,c2,b3,a3,c3"), ["xox/xoo/oxx"]);
    assert_eq!(solved(&[], "id\tmoves\n1\ta1 b1 b2"), ["xo./.x./..."]);
    assert!(solved(&[], "a1,b1,b2,c3,a2,alice,bob,X wins")[0].contains("is not a cell"));
}

#[test]
fn moves_may_be_numbers() {
    for (flags, text, played) in [
        (&[][..], "4 1 0 8", "b2 b1 a1 c3"),
        (&["--numbering", "from1"], "(1,1) (1,2) (2,2)", "a1 b1 b2"),
        (&["--numbering", "numpad"], "7 5", "a1 b2"),
    ] {
        let review = |text| Run::of(&[&["review", "--json", text], flags].concat()).objects();
        assert_eq!((review(text), review(text).is_empty()), (review(played), false));
    }
    Run::of(&["review", "(1,1) (1,2) (2,2)"]).assert_refused("--numbering");
}

#[test]
fn a_program_may_have_no_column_i() {
    let solve = |more: &[&str]| {
        Run::of(&[&["solve", "--json", "-b", "15,15,5", "--skip-i"], more].concat()).object()
    };
    assert_eq!(solve(&["f8 f3 g8 g3 h8 a1 j8 c1 k8"])["status"], "won");
    assert_eq!(solve(&["f8 e8 g8 g3 h8 a1 j8 c1"])["best"], "k8");
}

#[test]
fn a_file_may_hold_many_games() {
    let reader = Reader::default();
    for (text, count) in [(PSQ.repeat(2), 2), (PSQ.replace(',', ";"), 1), (SGF.repeat(500), 500)] {
        let games = reader.records(text.as_bytes()).unwrap();
        assert_eq!(games.iter().map(moves).collect::<Vec<_>>(), vec!["h8 i7 t15"; count]);
    }
}

#[test]
fn another_rule_is_judged_as_free_style_only_when_k_says_so() {
    let moves = ";B[cc];W[cd];B[dc];W[dd];B[ec];W[ed];B[fc];W[bc]";
    for rule in ["GM[1]", "GM[5]", "GM[4]RU[Standard]", "GM[4]RU[Renju]", "RU[1]", "RU[4]"] {
        let text = format!("(;{rule}SZ[15]{moves})");
        Run::of(&["solve", &text]).assert_refused("-k");
        assert_eq!(Run::of(&["solve", "--json", "-k", "5", &text]).object()["best"], "g3");
    }
}

#[test]
fn records_bring_their_own_board() {
    for (text, board, played) in
        [(PSQ, "20,15,5", "h8 i7 t15"), (SGF, "20,15,5", "h8 i7 t15"), (SAVED, "4,3,3", "b2 b1 c1")]
    {
        let record = Reader::default().record(text).unwrap();
        assert_eq!((&*record.start().board().to_string(), &*moves(&record)), (board, played));
        assert_eq!(solved(&[], &format!("\u{feff}\n{text}")), [record.position().to_string()]);
        assert!(solved(&["-b", "9"], text)[0].contains("9"), "{text}");
    }
}

#[test]
fn sgf_may_have_set_up_stones_several_games_and_white_first() {
    let text = "(;GM[4]SZ[5]AB[aa:ba]AW[ab][bb];W[cb])(;SZ[5];B[cc])\n(;GM[4]SZ[5]AW[aa]PL[B])";
    let games = Reader::default().records(text.as_bytes()).unwrap();
    let ends: Vec<String> = games.iter().map(|game| format!("{:#}", game.position())).collect();
    let expected = [
        "xx.../ooo../...../...../..... k=5 to_move=x",
        "...../...../..x../...../..... k=5",
        "o..../...../...../...../..... k=5 to_move=x",
    ];
    assert_eq!((ends, solved(&[], text).len()), (expected.map(String::from).to_vec(), 3));
    assert!(Reader::default().record(text).unwrap_err().to_string().contains("3 games"));
}

#[test]
fn a_faulty_record_is_refused_with_the_moves_number_and_the_cause() {
    for (text, cause) in [
        ("a1 b2 a1", "move 3, a1: that cell is taken"),
        ("a1 a2 b1 b2 c1 c2", "move 6, c2: the game is over"),
        (
            "h8i9",
            "move 1, h8: that cell is off the 3x3 board: give the board, such as 15,15,5 (--board)",
        ),
        ("a1 b2 zz c3", "move 3: \"zz\" is not a cell"),
        ("1. a1 b2 3. c3", "should be 2"),
        (&PSQ.replace("9,7", "8,8"), "move 2, 8,8: that cell is taken"),
        (&PSQ.replace("9,7", "0,7"), "move 2, 0,7: that cell is off the 20x15 board"),
        (&PSQ.replace("9,7", "9,7x"), "the moves stop before move 2"),
        (&SGF.replace("W[ig]", "B[ig]"), "move 2: B moves out of turn"),
        (&SGF.replace("W[ig]", "W[]"), "move 2: there is no passing"),
        (&SGF.replace("W[ig]", "W[iz]"), "move 2, \"iz\": that cell is off"),
        (&SGF.replace("C[end]", ";AB[aa]"), "move 4: stones are set up in mid-game"),
        (&SGF.replace("GM[4]", "GM[1]"), "not free-style gomoku"),
        (&SGF[..SGF.len() - 1], "the SGF is faulty"),
        (&SAVED.replace("c1", "b2"), "line 8: move 3, b2: that cell is taken"),
    ] {
        for command in ["solve", "review"] {
            Run::with_input(&[command, "--file", "-"], text).assert_refused(cause);
        }
    }
}

#[test]
fn records_have_limits() {
    let games = |count: usize| Reader::default().records("(;SZ[5])".repeat(count).as_bytes());
    assert_eq!(games(20_000).unwrap().len(), 20_000);
    assert!(games(20_001).unwrap_err().to_string().contains("limit"));
    let endless = format!("Piskvorky 20x20\n{}", "name\n".repeat(Reader::MAX_BYTES / 5));
    for command in ["solve", "review"] {
        Run::with_input(&[command, "--file", "-"], &*endless).assert_refused("limit of");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn marked_up_rectangles_fit_a_small_address_space() {
    let sgf = format!("(;SZ[52]{})", ";TR[aa:ZZ]".repeat(3000));
    let mut shell = assert_cmd::Command::new("sh");
    let script = "ulimit -v 100000; exec $0 draw --file -";
    shell.args(["-c", script, env!("CARGO_BIN_EXE_noughts")]).write_stdin(sgf).assert().success();
}

#[test]
fn a_game_that_o_began_keeps_the_users_letters() {
    let answer = Run::of(&["solve", "--json", "oo./xx./...", "--to-move", "o"]).object();
    let found = ["position", "to_move", "winner", "best"].map(|key| answer[key].as_str().unwrap());
    assert_eq!(found, ["oo./xx./...", "o", "o", "c1"]);
    Run::of(&["solve", "o../.../..."]).assert_refused("--to-move");
    Run::of(&["solve", "o../.../...", "--to-move", "o"]).assert_refused("cannot be O's turn");
    for (moves, to_move) in [("a1 b2", Player::O), ("a1 b2 c3", Player::X)] {
        let record = Reader::default().with_to_move(to_move).record(moves).unwrap();
        assert_eq!(record.start().to_move(), Some(Player::O));
    }
    let played = Run::with_input(
        &["play", "--from", "[2,2,0,1,1,0,0,0,0]", "--marks", "1,2,0", "--to-move", "o"],
        "c1",
    );
    assert!(played.stdout.ends_with("\nO wins\n"), "{}", played.stdout);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_record_is_refused_or_holds_only_its_own_moves(
        text in prop::sample::select(vec![PSQ, SGF, SAVED, "1. a1 b2 2. c3"]),
        (at, length) in (any::<prop::sample::Index>(), 0..4usize),
        noise in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(b"[]();:,\n09az".to_vec())], 0..4),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        let at = at.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + length), noise);
        match Reader::default().records(&bytes) {
            Ok(games) => prop_assert!(games.iter().all(|game| game.moves().len() <= 5)),
            Err(cause) => prop_assert!(!cause.to_string().contains(char::is_control)),
        }
    }
}
