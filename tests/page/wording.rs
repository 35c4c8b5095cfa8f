//! What pages say to their visitors, and what the command says to their publishers.

use std::fs;

use crate::common::position;
use crate::read_back::{FORMATS, Game, read};
use crate::site::Site;

/// X wins in 3, with a2, b2 or a3.
const PUZZLE: &str = "xo./.../...";

fn game(format: &str, from: &str, flags: &str) -> Game {
    let site = Site::new();
    let path = site.page(&format!("--format {format} --from {from} -k 3 {flags}"));
    read(format, &path, position(from, 3).board())
}

#[test]
fn only_a_forced_win_against_hard_with_the_visitor_first_is_a_puzzle() {
    for flags in ["", "--vs hard", "--vs hard --first computer", "--vs medium --first human"] {
        let game = game("links", PUZZLE, flags);
        assert!(game.boards.values().all(|board| !board.words.contains("to play and")), "{flags}");
    }
    let no_win = game("links", "x.o/.x./..o", "--vs hard --first human");
    assert!(no_win.boards.values().all(|board| !board.words.contains("olved")));
}

#[test]
fn every_board_against_the_computer_names_the_visitors_side() {
    for format in FORMATS {
        let game = game(format, "x../.o./...", "--vs hard");
        let sides = game.boards.values().filter(|board| !board.moves.is_empty()).map(|board| {
            let side = &board.status[..1];
            assert!(board.words.contains(&format!("You play {side}")), "{format}: {board:?}");
            side
        });
        assert_eq!(sides.collect::<std::collections::HashSet<_>>().len(), 2);
    }
}

#[test]
fn every_board_but_the_classic_states_its_rule() {
    let site = Site::new();
    for title in ["", "--title Mine"] {
        for (from, is_stated) in [("xo../ox../xo..", true), ("xo./ox./xo.", false)] {
            for format in FORMATS {
                let mut boards = game(format, from, title).boards.into_values();
                assert!(
                    boards.all(|board| board.words.contains("3 in a row") == is_stated),
                    "{format}"
                );
            }
            let svg =
                fs::read_to_string(site.page(&format!("--format svg --from {from} -k 3 {title}")));
            assert_eq!(svg.unwrap().contains("3 in a row"), is_stated);
        }
    }
}

#[test]
fn only_tic_tac_toe_is_titled_so() {
    for (size, title) in [("3", "Tic-tac-toe"), ("4", "Tic-tac-toe"), ("15,15,5", "5 in a row")] {
        let html = Site::new().run(&format!("--format svg --board {size}")).stdout;
        assert!(String::from_utf8(html).unwrap().contains(&format!("<title>{title}</title>")));
    }
}

#[test]
fn formats_with_no_undo_button_say_how_to_undo() {
    for format in ["links", "markdown"] {
        for flags in ["", "--vs hard"] {
            let mut boards = game(format, PUZZLE, flags).boards.into_values();
            assert!(
                boards.all(|board| board.words.contains("Go back to undo")),
                "{format} {flags}"
            );
        }
    }
}

#[test]
fn the_publisher_hears_of_a_start_that_may_disappoint() {
    let site = Site::new();
    for (flags, advice) in [
        ("--from xo./.../... --vs hard --first human", ""),
        ("--from xo./.../... --vs easy", ""),
        ("--from x../.o./... --vs hard", ""),
        ("--vs hard --first human", ""),
        ("--from x../.o./... --vs hard --first human", "X has no win to find"),
        ("--from xo./x../... --vs hard --first human", "O has no win to find"),
        ("--from xo./.../... --vs hard", "--first human would make this a puzzle"),
        ("--from xx./oo./... --vs easy --first computer", "nothing is left to play"),
        ("--from xox/xoo/ox. --vs hard --first computer", "nothing is left to play"),
        ("--from xox/xoo/ox.", "no line can be filled"),
    ] {
        let output = site.run(flags);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && message.contains(advice), "{flags}: {message}");
        assert_eq!(message.is_empty(), advice.is_empty(), "{flags}: {message}");
    }
}
