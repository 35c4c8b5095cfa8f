//! The `svg` format lists no boards, so only a browser can check it.

use std::thread::sleep;
use std::time::Duration;

use noughts::notation::status;
use noughts::{Board, Position};

use crate::browser::{Browser, ENTER, KINDS, Kind, Scripts, TAB};
use crate::common::{board, position};
use crate::played::{O_WINS, expect, play, three_games, type_in};
use crate::site::Site;

/// Firefox hands no clicks to an animation where scripts are blocked.
fn browsers() -> impl Iterator<Item = Browser> {
    let scripts = |kind| if kind == Kind::Firefox { Scripts::Allowed } else { Scripts::Blocked };
    KINDS.into_iter().map(move |kind| Browser::start(kind, scripts(kind)))
}

#[test]
#[ignore = "needs chromedriver and geckodriver"]
fn three_by_three_plays_by_mouse_and_by_keyboard() {
    let site = Site::new();
    let page = site.page("--format svg");
    for browser in browsers() {
        browser.open(&page);
        three_games(&browser, Browser::click);
        three_games(&browser, type_in);
    }
}

#[test]
#[ignore = "needs chromedriver and geckodriver"]
fn a_double_click_counts_once_and_nothing_moves_after_the_end() {
    const CAN_FOCUS_A_CELL: &str = "return document.activeElement.matches('button')";
    let site = Site::new();
    let page = site.page("--format svg");
    for browser in browsers() {
        browser.open(&page);
        let free_at_the_end = browser.find("c3").unwrap();
        let twice =
            |browser: &Browser, name: &str| browser.click_at(browser.find(name).unwrap(), 2);
        let end = play(&browser, &Position::new(Board::CLASSIC), O_WINS, twice);
        browser.click_at(free_at_the_end, 1);
        browser.press(&[ENTER]);
        for _ in 0..4 {
            browser.press(&[TAB]);
            assert_eq!(browser.ask(CAN_FOCUS_A_CELL, ""), Some(false.into()));
        }
        sleep(Duration::from_millis(300));
        expect(&browser, &end);
    }
}

#[test]
#[ignore = "needs chromedriver and geckodriver"]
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
        ("15,15,5", "h8 a1 f6 a2 j10 a3 g7 a4 i9", "X wins"),
        ("15,15,5", "h8 o1 h9 n2 h10 m3 h11 l4 a1 k5", "O wins"),
        ("25,25,5", "y25 a1 x24 a2 w23 a3 v22 a4 u21", "X wins"),
    ];
    let pages = games.map(|(size, ..)| site.page(&format!("--format svg --board {size}")));
    for browser in browsers() {
        for ((size, moves, ending), page) in games.iter().zip(&pages) {
            browser.open(page);
            let end = play(&browser, &Position::new(board(size)), moves, Browser::click);
            assert_eq!(status(&end), *ending);
        }
    }
}

#[test]
#[ignore = "needs chromedriver and geckodriver"]
fn a_puzzle_counts_the_marks_that_are_there() {
    let site = Site::new();
    for browser in browsers() {
        for (from, moves) in [("xx./o../...", "b2 c1"), ("xox/xoo/ox.", "c3")] {
            browser.open(&site.page(&format!("--format svg --from {from}")));
            assert!(play(&browser, &position(from, 3), moves, Browser::click).outcome().is_some());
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
#[ignore = "needs chromedriver and geckodriver"]
fn a_full_large_board_is_a_draw() {
    let site = Site::new();
    let page = site.page("--board 15,15,5");
    let empty = Position::new(board("15,15,5"));
    for browser in browsers() {
        browser.open(&page);
        let end = play(&browser, &empty, &drawn_game(empty.board()), Browser::click);
        assert_eq!(status(&end), "Draw");
    }
}
