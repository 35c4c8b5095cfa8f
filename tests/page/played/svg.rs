//! The `svg` format lists no boards, so only a browser can check it.

use noughts::notation::status;
use noughts::{Board, Position};
use serde_json::json;

use super::{
    DRAW, O_WINS, X_WINS_ON_THE_LAST_CELL, browsers, empty, expect, expect_still, history, play,
    play_and_undo, reachable, three_games, type_in, watchful_browsers,
};
use crate::browser::{Browser, ENTER, Kind, SHIFT, Scripts, TAB, eventually};
use crate::common::{board, position};
use crate::site::Site;

/// Leaves the page time to take the next click.
fn click_calmly(browser: &Browser, name: &str) {
    browser.click(name);
    browser.settle();
}

#[test]
#[ignore = "needs the three browsers"]
fn undo_goes_all_the_way_back_from_a_win_or_a_draw() {
    let site = Site::new();
    let page = site.page("--format svg");
    for browser in browsers("svg") {
        browser.open(&page);
        // With no reload between them, each game finds what the others left behind.
        for moves in [O_WINS, DRAW, X_WINS_ON_THE_LAST_CELL, "b2 a1 b1 a2 b3", O_WINS] {
            play_and_undo(&browser, &empty(), moves, &Browser::click);
        }
        browser.click("Undo");
        expect_still(&browser, &empty());
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn the_last_move_is_ringed() {
    let site = Site::new();
    let page = site.page("--format svg");
    for browser in browsers("svg") {
        let rings_only = |last: &[&str]| {
            assert!(eventually(|| browser.ringed() == last), "{last:?} in {:?}", browser.kind);
        };
        browser.open(&page);
        let mut positions = history(&browser, &empty(), "b2 c3 a1", &Browser::click);
        for last in ["a1", "c3", "b2"] {
            rings_only(&[last]);
            browser.click("Undo");
            positions.pop();
            expect(&browser, positions.last().unwrap());
        }
        rings_only(&[]);
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn the_keyboard_plays_undoes_and_reaches_nothing_hidden() {
    let site = Site::new();
    let page = site.page("--format svg");
    for browser in browsers("svg") {
        browser.open(&page);
        three_games(&browser, &type_in);
        let positions = history(&browser, &empty(), O_WINS, &type_in);
        assert_eq!(reachable(&browser, "Undo"), ["Undo"]);
        type_in(&browser, "Undo");
        expect(&browser, &positions[5]);
        assert_eq!(reachable(&browser, "c2"), ["c2", "a3", "b3", "c3", "Undo"]);
        play(&browser, &positions[5], "c3 a3", &type_in);
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn no_key_plays_on_after_a_win_on_a_large_board() {
    let (site, start) = (Site::new(), Position::new(board("15,15,5")));
    let page = site.page("--board 15,15,5");
    for browser in browsers("svg") {
        browser.open(&page);
        let positions = history(&browser, &start, "a1 f1 b1 g1 c1 h1 d1 i1 e1", &Browser::click);
        for keys in [&[TAB][..], &[ENTER], &[SHIFT, TAB], &[ENTER]] {
            browser.press(keys);
            browser.settle();
        }
        expect_still(&browser, &positions[9]);
        type_in(&browser, "Undo");
        expect(&browser, &positions[8]);
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn a_double_click_counts_once_and_no_click_moves_after_the_end() {
    let site = Site::new();
    // The first is the largest square board whose buttons go away, and the second is covered.
    let games = [("10,10,5", true), ("11,11,5", false)];
    let pages = games.map(|(size, _)| site.page(&format!("--board {size}")));
    for browser in browsers("svg") {
        for ((size, loses_buttons), page) in games.iter().zip(&pages) {
            browser.open(page);
            let moves = "c3 a1 d4 a2 e5 a3 f6 a4 g7";
            let end = play(&browser, &Position::new(board(size)), moves, &Browser::double_click);
            ["a5", "d3", "c4", "j10"].into_iter().for_each(|free| browser.click(free));
            expect_still(&browser, &end);
            if *loses_buttons {
                assert_eq!(reachable(&browser, "Undo"), ["Undo"]);
            }
        }
    }
}

/// A driver waits for a frame after each click, so only a script can be as quick as a slow phone.
#[test]
#[ignore = "needs the three browsers"]
fn taps_within_one_frame_never_move_out_of_turn() {
    const TAP_ALL: &str = "for (const [x, y] of arguments) document.elementFromPoint(x, y)
        .dispatchEvent(new MouseEvent('click', { bubbles: true }))";
    let site = Site::new();
    let page = site.page("--format svg");
    for browser in browsers("svg") {
        browser.open(&page);
        expect(&browser, &empty());
        for (taps, after) in [
            (&["a1", "b1", "c1"][..], "x../.../..."),
            (&["b2", "c3"], "x../.o./..."),
            (&["Undo", "c3"], "x../.../..."),
            (&["c1", "Undo", "a3"], "x.o/.../..."),
            (&["Undo"], "x../.../..."),
            (&["Undo", "c3"], ".../.../..."),
        ] {
            browser
                .ask(TAP_ALL, json!(Vec::from_iter(taps.iter().map(|it| browser.find(it)))))
                .unwrap();
            expect_still(&browser, &position(after, 3));
        }
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn lines_win_in_all_four_directions_on_any_board() {
    let site = Site::new();
    let games = [
        ("5,4,3", "c4 a1 e4 a3 d4", "X wins"),
        ("5,4,3", "a1 e2 c1 e4 a4 e3", "O wins"),
        ("5,4,3", "d3 a1 c2 a2 e4", "X wins"),
        ("5,4,3", "a1 c2 e4 a4 e1 b3", "O wins"),
        ("5,4,3", "d1 a4 e1 c4 a2", "O to move"),
        ("4,2,3", "a1 b1 c1 d1 b2 a2 d2 c2", "Draw"),
        ("2,1,1", "b1", "X wins"),
        ("15,15,5", "j15 a1 k15 a3 l15 a5 n15 a7 o15 a9 m15", "X wins"),
        ("15,15,5", "a1 o11 c1 o12 e1 o13 g1 o14 i1 o15", "O wins"),
        ("15,15,5", "h8 o1 h9 n2 h10 m3 h11 l4 a1 k5", "O wins"),
        ("25,25,5", "y25 a1 x24 a2 w23 a3 v22 a4 u21", "X wins"),
    ];
    let pages = games.map(|(size, ..)| site.page(&format!("--format svg --board {size}")));
    for browser in watchful_browsers() {
        for ((size, moves, ending), page) in games.iter().zip(&pages) {
            let mut positions = vec![Position::new(board(size))];
            browser.open(page);
            expect(&browser, &positions[0]);
            for name in moves.split(' ') {
                click_calmly(&browser, name);
                positions.insert(0, positions[0].play(name.parse().unwrap()).unwrap());
                // On a busy machine, WebKit can take longer over the largest page than a calm click.
                if *size == "25,25,5" {
                    expect(&browser, &positions[0]);
                }
            }
            assert_eq!(status(&positions[0]), *ending);
            expect(&browser, &positions[0]);
            browser.click("Undo");
            expect(&browser, &positions[1]);
        }
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn a_later_start_counts_the_marks_that_are_there() {
    let site = Site::new();
    for browser in browsers("svg") {
        for (from, moves) in [("xx./o../...", "b2 c1"), ("xox/xoo/ox.", "c3")] {
            browser.open(&site.page(&format!("--format svg --from {from}")));
            play_and_undo(&browser, &position(from, 3), moves, &Browser::click);
        }
    }
}

/// Pairs of columns that alternate down the board, which never makes three in a row.
fn drawn_game(board: Board) -> String {
    let (x, o): (Vec<_>, Vec<_>) = board.cells().partition(|c| (c.column() / 2 + c.row()) % 2 == 0);
    let turns = x.iter().enumerate().flat_map(|(turn, cell)| [Some(cell), o.get(turn)]);
    turns.flatten().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs the three browsers"]
fn a_large_board_fills_to_a_draw_and_empties_again() {
    let site = Site::new();
    let (page, start) = (site.page("--board 9,9,3"), Position::new(board("9,9,3")));
    let moves = drawn_game(start.board());
    for browser in watchful_browsers() {
        browser.open(&page);
        expect(&browser, &start);
        moves.split(' ').for_each(|name| click_calmly(&browser, name));
        let end = crate::common::play(start.clone(), &moves);
        assert_eq!(status(&end), "Draw");
        expect(&browser, &end);
        moves.split(' ').for_each(|_| click_calmly(&browser, "Undo"));
        expect(&browser, &start);
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn a_screen_reader_is_told_the_winning_line_and_no_other() {
    let site = Site::new();
    let browser = Browser::shared(Kind::Chromium, Scripts::Blocked);
    browser.open(&site.page("--format svg"));
    play(&browser, &empty(), O_WINS, &Browser::click);
    let mut spoken = browser.spoken();
    spoken
        .retain(|name| ["wins", "move", "Draw", "Loading"].iter().any(|word| name.contains(word)));
    assert_eq!(spoken, ["O wins: c1 b2 a3"]);
}
