//! Fingers and small screens.

use noughts::Position;
use serde_json::json;

use super::{browsers, expect, expect_still, play};
use crate::browser::{Browser, Kind, serve, serve_framed, serve_framed_at};
use crate::common::{board, position};
use crate::site::Site;

fn tap(phone: &Browser, name: &str) {
    phone.tap(phone.find(name));
}

#[test]
#[ignore = "needs chromedriver"]
fn a_tap_that_misses_does_nothing() {
    let site = Site::new();
    let phone = Browser::phone(360, 640);
    let games = [
        ("--board 15,15,5", Position::new(board("15,15,5")), "h8", "n15"),
        ("--from x../.../...", position("x../.../...", 3), "b2", "c3"),
    ];
    for (flags, start, cell, in_bottom_row) in games {
        phone.open(&site.page(flags));
        let next = play(&phone, &start, cell, &tap);
        for spot in [(0.5, 0.5), (0.95, 0.5), (0.5, 0.05)] {
            phone.tap(phone.find_within(cell, spot).unwrap());
            expect_still(&phone, &next);
        }
        let (x, bottom) = phone.find_within(in_bottom_row, (0.5, 1.0)).unwrap();
        for below in [5, 15] {
            phone.tap((x, bottom + below));
            expect_still(&phone, &next);
        }
        tap(&phone, "Undo");
        expect(&phone, &start);
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn in_a_low_frame_the_board_takes_the_height_and_the_buttons_go_beside_it() {
    let site = Site::new();
    for (flags, after) in [("--vs hard", "x../.o./..."), ("--format svg", "x../.../...")] {
        let game = serve(std::fs::read(site.page(flags)).unwrap(), "");
        let host = serve_framed_at((640, 300), &format!("src={game}"));
        for browser in browsers("svg") {
            browser.visit(&host);
            browser.enter_frame();
            expect(&browser, &position(".../.../...", 3));
            let [a1, c3, undo] = ["a1", "c3", "Undo"].map(|name| browser.find(name));
            assert!(c3.1 - a1.1 > 150 && undo.0 > c3.0, "{flags} in {:?}", browser.kind);
            browser.click("a1");
            expect_still(&browser, &position(after, 3));
        }
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn a_move_in_a_frame_taller_than_the_window_does_not_scroll_it() {
    let site = Site::new();
    let game = serve(std::fs::read(site.page("--from xx./oo./...")).unwrap(), "");
    let host = serve_framed(&format!("src={game}"));
    for browser in browsers("popover") {
        browser.resize(640, 500);
        browser.visit(&host);
        browser.enter_frame();
        browser.click("c1");
        assert!(browser.holds("canvas.firstChild.outerHTML.includes('X wins')"));
        browser.driver.post("/frame", json!({"id": null}));
        assert!(browser.holds("innerHeight <= 500 && scrollY < 10"), "{:?}", browser.kind);
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn a_links_board_fits_a_phone_held_either_way() {
    const FITS: &str = "[...heading.querySelectorAll('a')].every(link => {
        const box = link.getBoundingClientRect(), { width, height, scale } = visualViewport;
        return box.right <= width && box.bottom <= height && box.height * scale >= 36;
    })";
    let site = Site::new();
    let pages = ["--vs hard", "--from xo.x/ox.o/xo../o.x."]
        .map(|it| site.page(&format!("--format links {it}")));
    for (width, height) in [(360, 640), (844, 340)] {
        let phone = Browser::phone(width, height);
        for page in &pages {
            phone.open(page);
            assert!(phone.holds(FITS), "{page:?} at {width}x{height}");
        }
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn the_documented_frame_fits_a_phone() {
    let frame = include_str!("../../../docs/pages.md").lines().find(|it| it.starts_with("<iframe"));
    let head = "<!doctype html><meta name=viewport content=width=device-width,minimum-scale=1>";
    let site = Site::new();
    let phone = Browser::phone(360, 640);
    phone.open(&site.file("host.html", &format!("{head}{}", frame.unwrap())));
    assert!(phone.holds("document.querySelector('iframe').getBoundingClientRect().right <= 360"));
}

/// An `svg` page's title is the same drawing as a `popover` page's, where it cannot be measured.
#[test]
#[ignore = "needs the three browsers"]
fn long_titles_wrap_stay_readable_and_run_the_right_way() {
    const LINES: &str = "return [...canvas.querySelectorAll('#_g > svg[x$=em] > text, #_g > text')].filter(shown).map(line => {
        const { left, right, top } = line.getBoundingClientRect();
        const pixels = line.getAttribute('font-size') * (inWindow([1, 0])[0] - inWindow([0, 0])[0]);
        const [first, last] = [0, line.getNumberOfChars() - 1].map(at => line.getExtentOfChar(at).x);
        return [line.textContent, left >= 0 && right <= innerWidth && top >= 0 && pixels >= 12, first > last];
    })";
    let site = Site::new();
    let titles = [
        ("Four score and seven ".repeat(4) + "years ago, a win", false),
        ("W".repeat(100), false),
        ("ЖЮЩ ШИФЫМЖЮЩШФЖЮЩЖ ".repeat(5), false),
        ("井字棋".repeat(33), false),
        ("لعبة إكس أو، هل تفوز!".to_owned(), true),
    ];
    for browser in browsers("svg") {
        for ((title, is_right_to_left), size) in titles.iter().zip(["15,15,5", "3", "3", "3", "3"])
        {
            let output = site.command("--format svg").args(["-b", size, "--title", title]).output();
            let game = serve(output.unwrap().stdout, "");
            browser.visit(&serve_framed(&format!("src={game}")));
            browser.enter_frame();
            expect(&browser, &Position::new(board(size)));
            let lines = browser.ask(LINES, json!([])).unwrap();
            let lines: Vec<(String, bool, bool)> = serde_json::from_value(lines).unwrap();
            let whole: String = lines.iter().map(|line| line.0.replace(' ', "")).collect();
            assert!(whole.starts_with(&title.replace(' ', "")), "{lines:?}");
            assert!(lines.iter().all(|line| line.1), "{lines:?} in {:?}", browser.kind);
            // WebKit numbers letters from the left, whichever way they run.
            let runs_leftwards = *is_right_to_left && browser.kind != Kind::WebKit;
            assert_eq!(lines[0].2, runs_leftwards, "{lines:?} in {:?}", browser.kind);
        }
    }
}
