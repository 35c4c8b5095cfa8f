//! The `popover` format's Undo, and its keyboard.

use std::fs;

use serde_json::json;

use super::{
    DRAW, O_WINS, browsers, empty, expect, expect_still, focused, history, play, play_and_undo,
    reachable, restart, type_in,
};
use crate::browser::{
    Browser, ENTER, ESCAPE, KINDS, Kind, Scripts, TAB, eventually, serve, serve_framed,
};
use crate::common::position;
use crate::site::Site;

#[test]
#[ignore = "needs the three browsers"]
fn the_keyboard_plays_and_reaches_only_the_board_that_shows() {
    let site = Site::new();
    let page = site.page("");
    for browser in browsers("popover") {
        browser.open(&page);
        let positions = history(&browser, &empty(), "b2 a1 c1 a3 a2", &type_in);
        type_in(&browser, "Undo");
        expect(&browser, &positions[4]);
        let has_commands = browser.holds("'commandForElement' in HTMLButtonElement.prototype");
        assert!(has_commands || browser.kind == Kind::WebKit);
        if has_commands {
            assert_eq!(focused(&browser).as_deref(), Some("a2"));
            assert!(browser.holds("document.activeElement.matches(':focus-visible')"));
        } else {
            // Tab reaches a popover only through the button that opened it, which is hidden.
            browser.press(&[TAB]);
            browser.press(&[ENTER]);
            expect_still(&browser, &positions[4]);
            browser.click_at((9, 9), 1);
        }
        assert_eq!(reachable(&browser, "b1"), ["b1", "a2", "c2", "b3", "c3", "Undo"]);
        if browser.kind == Kind::Chromium {
            let spoken = browser.spoken();
            let times = |name| spoken.iter().filter(|it| *it == name).count();
            assert_eq!(["X to move. X c1 b2. O a1 a3", "c3", "b2"].map(times), [1, 1, 0]);
            assert!(!spoken.iter().any(|it| it.starts_with("O to move")), "{spoken:?}");
        }
        play(&browser, &positions[4], "c3 a2", &type_in);
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn each_board_is_drawn_over_the_last_and_the_page_around_does_not_darken() {
    let site = Site::new();
    let page = site.page("");
    for browser in browsers("popover") {
        browser.open(&page);
        expect(&browser, &empty());
        let frame = || browser.ask("return canvas.getBoundingClientRect().toJSON()", json!([]));
        let (before, first_frame, last_cell) = (browser.screenshot(), frame(), browser.find("c3"));
        play(&browser, &empty(), DRAW, &Browser::click);
        assert_eq!(frame(), first_frame, "the board has moved in {:?}", browser.kind);
        assert!(eventually(|| browser.screenshot().at(last_cell) == [0xee, 0x44, 0x44]));
        let after = browser.screenshot();
        let (right, bottom) = (after.width as i64 - 5, after.height as i64 - 5);
        for point in [(4, 4), (right, 4), (4, bottom), (right, bottom), (60, bottom / 2)] {
            assert_eq!(after.at(point), before.at(point), "{point:?} in {:?}", browser.kind);
        }
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn it_survives_slips_in_a_sandboxed_frame_the_size_of_a_phone() {
    let site = Site::new();
    let game = serve(fs::read(site.page("")).unwrap(), "");
    let page = serve_framed(&format!("sandbox src={game}"));
    for kind in KINDS {
        let browser = Browser::shared(kind, Scripts::Allowed);
        browser.visit(&page);
        browser.enter_frame();
        expect(&browser, &empty());
        let [a1, b2] = ["a1", "b2"].map(|name| browser.find(name));
        assert!(b2.0 - a1.0 >= 90 && (b2.0 - a1.0).abs_diff(b2.1 - a1.1) <= 1, "square and large");
        browser.click_at(b2, 2);
        browser.click_at((9, 9), 1);
        (0..2).for_each(|_| browser.press(&[ESCAPE]));
        expect_still(&browser, &position(".../.x./...", 3));
        restart(&browser, "New game");
        play_and_undo(&browser, &empty(), O_WINS, &Browser::click);
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn undo_looks_disabled_when_it_is() {
    let site = Site::new();
    let pages =
        ["popover", "svg"].map(|it| site.page(&format!("--format {it} --from xo./.x./...")));
    let start = position("xo./.x./...", 3);
    for browser in browsers("svg") {
        let darkest_ink = || {
            let (picture, (x, y)) = (browser.screenshot(), browser.find("Undo"));
            (x - 30..x + 30).map(|x| picture.at((x, y))[0]).min().unwrap()
        };
        for page in &pages {
            browser.open(page);
            expect(&browser, &start);
            assert!(
                eventually(|| (110..200).contains(&darkest_ink())),
                "{page:?} in {:?}",
                browser.kind
            );
            play(&browser, &start, "c1", &Browser::click);
            assert!(eventually(|| darkest_ink() < 40), "{page:?} in {:?}", browser.kind);
        }
    }
}
