//! Puzzles, sets of them, and replays.

use std::fs;

use noughts::Position;
use serde_json::json;

use super::{browsers, empty, expect, type_in, view};
use crate::browser::{Browser, ENTER, ESCAPE, TAB, eventually, serve, serve_framed};
use crate::common::{board, play, position};
use crate::puzzles::{DOUBLE_THREE, SET};
use crate::replay::GAME;
use crate::site::Site;

/// Waits until the page shows this position, under this verdict.
#[track_caller]
pub fn expect_verdict(browser: &Browser, position: &Position, verdict: &str) {
    let wanted = Some((verdict.to_owned(), view(position).1));
    if !eventually(|| browser.look() == wanted) {
        assert_eq!(browser.look(), wanted, "in {:?}", browser.kind);
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn a_wrong_move_ends_it_until_undo_or_try_again() {
    let site = Site::new();
    let (start, next) = (position("xo./.x./..o", 3), position("xo./xx./o.o", 3));
    let pages = ["popover", "links"]
        .map(|it| site.page(&format!("--format {it} --vs hard --first human --from {start}")));
    for browser in browsers("popover") {
        for page in &pages {
            browser.open(page);
            expect(&browser, &start);
            for (name, position, verdict) in [
                ("c1", &play(start.clone(), "c1 a3"), "Not solved"),
                ("Try again", &start, "X to move"),
                ("a2", &next, "X to move"),
                ("c1", &play(next.clone(), "c1 b3"), "Not solved"),
                ("Try again", &start, "X to move"),
                ("a2", &next, "X to move"),
                ("c2", &play(next.clone(), "c2"), "Solved!"),
            ] {
                browser.click(name);
                // A `links` page does not mark a reply that wins as part of its line.
                if page == &pages[0] || position.outcome().is_none() {
                    expect_verdict(&browser, position, verdict);
                }
            }
        }
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn on_an_open_board_undo_takes_back_one_move_and_one_reply_is_ringed() {
    let (site, start) = (Site::new(), play(Position::new(board("9,9,5")), DOUBLE_THREE));
    let page = site.page(&format!("--vs hard --first human -k 5 --from {start}"));
    for browser in browsers("popover") {
        let press = |name: &str, before: &Position, verdict| {
            browser.double_click(name);
            let old = |it: &String| before.mark(it.parse().unwrap()).is_some();
            assert!(eventually(|| matches!(&browser.ringed()[..], [only] if !old(only))));
            let after = play(before.clone(), &format!("{name} {}", browser.ringed()[0]));
            expect_verdict(&browser, &after, verdict);
            after
        };
        browser.open(&page);
        expect(&browser, &start);
        let next = press("e5", &start, "X to move");
        let refuted = press("h8", &next, "Not solved");
        browser.click("g8");
        expect_verdict(&browser, &refuted, "Not solved");
        for earlier in [&next, &start] {
            browser.click("Undo");
            expect(&browser, earlier);
        }
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn a_set_keeps_its_place_in_a_sandboxed_frame() {
    let site = Site::new();
    site.file("set.txt", SET);
    let page = serve(fs::read(site.page("--file set.txt")).unwrap(), "");
    let host = serve_framed(&format!("sandbox src={page}"));
    let [first, second, third] = [0, 1, 2].map(|it| position(SET.lines().nth(it).unwrap(), 3));
    for browser in super::watchful_browsers() {
        browser.visit(&host);
        browser.enter_frame();
        expect(&browser, &first);
        for (name, position, verdict) in [
            ("Next puzzle", &second, "X to move"),
            ("c1", &play(second.clone(), "c1 a3"), "Not solved"),
            ("Undo", &second, "X to move"),
            ("a2", &play(second.clone(), "a2 a3"), "X to move"),
            ("c2", &play(second.clone(), "a2 a3 c2"), "Solved!"),
            ("Try again", &second, "X to move"),
            ("c1", &play(second.clone(), "c1 a3"), "Not solved"),
            ("Next puzzle", &third, "O to move"),
            ("c2", &play(third.clone(), "c2"), "Solved!"),
            ("Previous puzzle", &second, "X to move"),
        ] {
            browser.click(name);
            expect_verdict(&browser, position, verdict);
        }
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn the_keyboard_solves_a_puzzle_and_esc_undoes() {
    let (site, start) = (Site::new(), position("xo./.x./..o", 3));
    let page = site.page(&format!("--vs hard --first human --from {start}"));
    for browser in browsers("popover") {
        browser.open(&page);
        expect(&browser, &start);
        type_in(&browser, "c1");
        expect_verdict(&browser, &play(start.clone(), "c1 a3"), "Not solved");
        browser.press(&[ESCAPE]);
        expect(&browser, &start);
        ["a2", "c2"].into_iter().for_each(|name| type_in(&browser, name));
        expect_verdict(&browser, &play(start.clone(), "a2 a3 c2"), "Solved!");
        type_in(&browser, "Try again");
        expect(&browser, &start);
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn a_replay_steps_by_its_buttons_its_graph_and_the_keyboard() {
    /// The middle of the graph's column for the fifth of seven moves.
    const FIFTH: &str = "const box = canvas.querySelector('rect[stroke=CanvasText]').getBoundingClientRect();
        return [box.x + box.width * (5 - arguments[0] + 0.5), box.y + box.height / 2].map(Math.round)";
    let site = Site::new();
    site.noughts(&format!("review {GAME} -o game.html"));
    let after = |moves| GAME.split(',').take(moves).fold(empty(), play);
    for browser in browsers("popover") {
        let expect_move = |number| {
            let marks = || browser.look().map(|(_, marks)| marks);
            let is_there = eventually(|| marks() == Some(view(&after(number)).1));
            assert!(is_there, "{:?} is not move {number} in {:?}", marks(), browser.kind);
        };
        browser.open(&site.path("game.html"));
        expect(&browser, &empty());
        for (name, number) in [("Next", 1), ("End", 7), ("Back", 6), ("Start", 0), ("Next", 1)] {
            browser.click(name);
            expect_move(number);
        }
        let column = browser.ask(FIFTH, json!([1])).unwrap();
        browser.click_at(serde_json::from_value(column).unwrap(), 1);
        // A look would clear the selection, which is where Firefox starts Tab from.
        assert!(eventually(
            || browser.ask("return location.hash", json!([])) == Some(json!("#move5"))
        ));
        browser.settle();
        [TAB, ENTER].into_iter().for_each(|key| browser.press(&[key]));
        expect_move(6);
    }
}
