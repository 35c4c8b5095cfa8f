//! Puzzles and sets of them. Every move is followed against a search that knows only the rules.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use noughts::{Outcome, Player, Position};

use crate::common::{board, play, position};
use crate::read_back::{FORMATS, Game, read};
use crate::site::Site;

/// X wins in 3 by two threes at once, and O has no fours to delay it with.
pub const DOUBLE_THREE: &str = "c5 a1 d5 i1 e3 a9 e4 i9";
pub const SET: &str = "xo./.../...\nxo./.x./..o\nxx./oo./x..\n";

/// Whether `player` wins with at most this many more moves.
fn wins(position: &Position, player: Player, moves: usize) -> bool {
    match position.to_move() {
        None => position.outcome() == Some(Outcome::Won(player)),
        _ if moves == 0 => false,
        Some(mover) if mover == player => {
            position.children().any(|it| wins(&it.1, player, moves - 1))
        }
        Some(_) => position.children().all(|it| wins(&it.1, player, moves)),
    }
}

/// Checks a board on which the visitor needs this many `moves`, and all that follow it.
fn walk(game: &Game, name: &str, position: &Position, moves: usize) {
    let (shown, visitor) = (&game.boards[name], position.to_move().unwrap());
    assert!(!wins(position, visitor, moves - 1), "the defence could last longer in {position}");
    assert_eq!(shown.status, format!("{visitor} to move"));
    assert!(shown.moves.keys().copied().eq(position.legal_moves()), "{position}");
    let mut solutions = 0;
    for (&cell, next) in &shown.moves {
        let (shown, before) = (&game.boards[next], position.play(cell).unwrap());
        assert_eq!(shown.reply.is_some(), before.outcome().is_none(), "{before}");
        let after = shown.reply.map_or(before.clone(), |reply| before.play(reply).unwrap());
        let marks = after.board().cells().filter_map(|cell| Some((cell, after.mark(cell)?)));
        assert_eq!(shown.marks, marks.collect::<BTreeMap<_, _>>(), "{after}");
        assert!(shown.words.contains("Try again") && !shown.words.contains("New game"));
        if shown.status == "Not solved" {
            assert!(shown.moves.is_empty() && !wins(&after, visitor, moves - 1), "{after}");
            continue;
        }
        solutions += 1;
        if moves == 1 {
            assert_eq!((&*shown.status, &shown.winning), ("Solved!", &after.winning_cells()));
        }
        assert!(wins(&before, visitor, moves - 1), "{before}");
        if moves > 1 {
            walk(game, next, &after, moves - 1);
        }
    }
    assert!(solutions > 0, "{position}");
}

fn puzzle(site: &Site, format: &str, start: &Position) -> PathBuf {
    let k = start.board().k();
    site.page(&format!("--format {format} --vs hard --first human --from {start} -k {k}"))
}

#[test]
fn a_move_goes_on_only_if_it_still_wins_in_time() {
    for format in FORMATS {
        for (from, moves) in [
            ("xo./.../...", 3),
            (".xx./o.../...o", 1),
            ("xo./.x./..o", 2),
            ("xx./oo./x..", 1),
            ("xox/oxo/...", 1),
        ] {
            let (site, start) = (Site::new(), position(from, 3));
            let game = read(format, &puzzle(&site, format, &start), start.board());
            let task = format!("{} to play and win in {moves}", start.to_move().unwrap());
            assert!(game.boards.values().all(|board| board.words.contains(&task)), "{format}");
            walk(&game, &game.first, &start, moves);
        }
    }
}

#[test]
fn so_it_does_on_an_open_board() {
    let (site, start) = (Site::new(), play(Position::new(board("9,9,5")), DOUBLE_THREE));
    let game = read("popover", &puzzle(&site, "popover", &start), start.board());
    walk(&game, &game.first, &start, 3);
}

#[test]
fn puzzles_from_five_in_a_row_are_small() {
    let site = Site::new();
    let list = site.noughts("positions --board 15,15,5 --samples 3 --win-in 4");
    for row in list.lines().skip(1) {
        let page = puzzle(&site, "popover", &position(row.split(',').next().unwrap(), 5));
        let html = fs::read_to_string(page).unwrap();
        assert!(html.contains("to play and win in 4") && html.len() < 3_000_000, "{row}");
    }
}

#[test]
fn what_cannot_be_proved_is_refused_with_advice() {
    let site = Site::new();
    let win_in_one = play(Position::new(board("9,9,5")), "a1 a9 b1 c9 c1 e9 d1 g9");
    for (flags, advice) in [
        ("--board 15,15,5 --first human".to_owned(), "positions --samples"),
        (format!("-k 5 --from {win_in_one}"), "--first human"),
    ] {
        let output = site.run(&format!("--vs hard {flags}"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(advice), "{flags}: {message}");
    }
}

#[test]
fn a_set_holds_each_puzzle_and_a_way_to_the_next() {
    let site = Site::new();
    site.file("set.txt", SET);
    for (format, way) in
        [("popover", "command=show-modal title=\"Next"), ("links", ">Next puzzle<")]
    {
        let path = site.page(&format!("--file set.txt --format {format}"));
        let (game, html) = (read(format, &path, board("3")), fs::read_to_string(&path).unwrap());
        assert!(html.contains(way), "{format}");
        for ((number, from), moves) in (1..).zip(SET.lines()).zip([3, 2, 1]) {
            let (start, place) = (position(from, 3), format!("Puzzle {number} of 3"));
            let own = || game.boards.iter().filter(|it| it.1.words.contains(&place));
            assert!(own().all(|it| it.1.words.contains("Next puzzle") == (number < 3)), "{format}");
            let (first, _) = own().find(|it| it.1.marks.len() == start.ply()).unwrap();
            walk(&game, first, &start, moves);
        }
    }
}

#[test]
fn a_worksheet_has_its_answers_on_sheets_of_their_own() {
    let site = Site::new();
    site.file("set.txt", &SET.repeat(5));
    assert!(site.run("--file set.txt -o sheet.pdf").status.success());
    let pdf = String::from_utf8_lossy(&fs::read(site.path("sheet.pdf")).unwrap()).into_owned();
    let (questions, answers) = pdf.split_once("Puzzles: answers").unwrap();
    assert!(pdf.contains("/Count 4") && questions.contains("(15. O to play and win in 1)"));
    for answer in ["(1. a2 or b2 or a3)", "(2. a2 or a3)", "(15. c2)"] {
        assert!(answers.contains(answer) && !questions.contains(answer), "{answer}");
    }
}

#[test]
fn what_positions_finds_is_published_in_either_of_its_forms() {
    let site = Site::new();
    let pages = ["", "--json"].map(|form| {
        site.file(
            "found",
            &site.noughts(&format!("positions -b 6,6,4 --samples 4 --win-in 2 {form}")),
        );
        fs::read_to_string(site.page("--file found")).unwrap()
    });
    assert!(pages[0] == pages[1] && pages[0].contains("Puzzle 4 of 4"));
}

#[test]
fn a_set_is_refused_whole_and_replaces_no_input() {
    let site = Site::new();
    for (text, flags, cause) in [
        ("xo./.../...\nx../.o./...\n", "", "puzzle 2: X is to move, and cannot force a win"),
        ("xxx/oo./...\n", "", "puzzle 1: this game is already over"),
        ("", "", ""),
        (&SET.repeat(67), "", "1 to 200 puzzles, not 201"),
        (SET, "--max-boards 20", "raise --max-boards"),
        (SET, "--format markdown", "popover, links or pdf"),
        (SET, "--vs easy", "leave out --vs"),
        (SET, "-o set.txt", "will not write over"),
    ] {
        site.file("set.txt", text);
        let output = site.run(&format!("--file set.txt {flags}"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(cause), "{flags}: {message}");
        assert!(
            output.stdout.is_empty() && fs::read_to_string(site.path("set.txt")).unwrap() == text
        );
    }
}
