//! What every HTML format must do.

use std::cell::Cell;
use std::fs;

use noughts::Position;
use noughts::opponent::Level;
use serde_json::json;

use super::game::Game;
use super::{browsers, empty, expect, expect_still, play, three_games, view};
use crate::browser::{Browser, KINDS, Loading, Scripts, eventually, serve_slowly};
use crate::common::{board, position};
use crate::site::Site;

fn plays_wherever_a_cell_is_clicked(format: &str) {
    const SPOTS: [(f64, f64); 5] = [(0.5, 0.5), (0.1, 0.1), (0.9, 0.1), (0.1, 0.9), (0.9, 0.9)];
    let site = Site::new();
    let page = site.page(&format!("--format {format}"));
    for browser in browsers(format) {
        let clicks = Cell::new(0);
        browser.open(&page);
        three_games(&browser, &|browser, name| {
            let spot = SPOTS[clicks.replace(clicks.get() + 1) % SPOTS.len()];
            let place = browser.find_within(name, spot).unwrap();
            // A real pointer arrives before it presses, and that is when an `svg` page learns of a win.
            browser.hover(place);
            if name == "New game" {
                browser.settle();
            }
            browser.click_at(place, 1);
        });
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn popover_plays_wherever_a_cell_is_clicked() {
    plays_wherever_a_cell_is_clicked("popover");
}

#[test]
#[ignore = "needs the three browsers"]
fn svg_plays_wherever_a_cell_is_clicked() {
    plays_wherever_a_cell_is_clicked("svg");
}

#[test]
#[ignore = "needs the three browsers"]
fn links_play_wherever_a_cell_is_clicked() {
    plays_wherever_a_cell_is_clicked("links");
}

#[test]
#[ignore = "needs the three browsers"]
fn scripts_are_really_blocked() {
    let site = Site::new();
    let canary = site.file("canary.html", "<title>off</title><script>document.title='on'</script>");
    for browser in browsers("popover") {
        browser.open(&canary);
        assert!(browser.holds("document.title == 'off'"), "{:?}", browser.kind);
    }
}

/// Waits until the page shows some reply to the position, and gives it.
fn reply_to(browser: &Browser, position: &Position) -> Position {
    let replies: Vec<_> = position.legal_moves().map(|cell| position.play(cell).unwrap()).collect();
    let shown = || browser.look().and_then(|seen| replies.iter().find(|it| view(it) == seen));
    assert!(eventually(|| shown().is_some()), "{:?} after {position}", browser.look());
    shown().unwrap().clone()
}

/// Plays the last free cell each turn, and checks that the computer answers and does not lose.
fn face_the_computer(browser: &Browser, mut position: Position) {
    expect(browser, &position);
    while let Some(cell) = position.legal_moves().last() {
        browser.click(&cell.to_string());
        position = position.play(cell).unwrap();
        assert!(position.winning_cells().is_empty(), "the visitor won {position}");
        if position.outcome().is_none() {
            position = reply_to(browser, &position);
        }
    }
    expect(browser, &position);
}

#[test]
#[ignore = "needs the three browsers"]
fn the_computer_answers_whoever_starts_and_a_double_click_counts_once() {
    let site = Site::new();
    let pages = ["popover", "links"].map(|it| site.page(&format!("--vs hard --format {it}")));
    for browser in browsers("popover") {
        for page in &pages {
            browser.open(page);
            face_the_computer(&browser, empty());
            browser.double_click("New game");
            expect_still(&browser, &empty());
            browser.double_click("Computer starts");
            let opening = reply_to(&browser, &empty());
            expect_still(&browser, &opening);
            face_the_computer(&browser, opening);
        }
    }
}

/// The `links` page is near the tallest that a browser can scroll, and its last boards are these.
#[test]
#[ignore = "needs the three browsers"]
fn large_games_against_the_computer_play() {
    let site = Site::new();
    let popover = site.page("--vs hard --board 4 --first computer");
    let links = site.page("--vs hard --board 4 --format links");
    let start = Position::new(board("4"));
    for browser in browsers("popover") {
        browser.open(&popover);
        face_the_computer(&browser, reply_to(&browser, &start));
        browser.open(&links);
        expect(&browser, &start);
        browser.click("Computer starts");
        face_the_computer(&browser, reply_to(&browser, &start));
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn wiping_a_game_takes_a_second_press_somewhere_else() {
    let (site, start) = (Site::new(), position("xo./.../...", 3));
    let games = [
        ("popover", Game::for_two(start.clone())),
        ("svg", Game::for_two(start.clone())),
        ("svg --vs easy", Game::against(start.clone(), Level::Easy, 0)),
    ];
    for (format, game) in games {
        let (page, game) =
            (site.page(&format!("--from {start} --format {format}")), game.after("c3"));
        for browser in browsers("svg") {
            browser.open(&page);
            expect(&browser, &start);
            browser.click("c3");
            expect(&browser, game.position());
            let slip = browser.find("New game");
            for is_asking in [true, false, true] {
                browser.settle();
                browser.click_at(slip, 1);
                assert!(eventually(|| browser.is_asking() == is_asking), "{:?}", browser.kind);
                if !is_asking {
                    expect_still(&browser, game.position());
                }
            }
            browser.click("New game");
            expect(&browser, &start);
        }
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn a_double_click_on_undo_does_not_let_the_computer_start() {
    let site = Site::new();
    for page in ["--vs hard", "--vs medium --format svg"].map(|flags| site.page(flags)) {
        for browser in browsers("svg") {
            browser.open(&page);
            expect(&browser, &empty());
            browser.click("a1");
            reply_to(&browser, &position("x../.../...", 3));
            browser.double_click("Undo");
            expect_still(&browser, &empty());
        }
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn a_page_says_that_it_is_loading_and_takes_no_move_until_it_can_play() {
    const SAYS_LOADING: &str = "[...document.querySelectorAll('text')].some(text => \
        text.textContent == 'Loading…' && shown(text) && text.getBoundingClientRect().height > 10)";
    let site = Site::new();
    let games = [
        ("--from x../.o./...", position("x../.o./...", 3), "c3 c1"),
        ("--board 15,15,5", Position::new(board("15,15,5")), "a1 a2 b1 b2 c1 c2 d1 d2 e1"),
    ];
    for kind in KINDS {
        let browser = Browser::start(kind, Scripts::Allowed, Loading::Ignored);
        for (flags, start, moves) in &games {
            let page = fs::read(site.page(flags)).unwrap();
            let most = page.len() * 9 / 10;
            let (address, finish) = serve_slowly(page, most);
            browser.visit(&address);
            assert!(eventually(|| browser.holds(SAYS_LOADING)), "{flags} in {kind:?}");
            let size = browser.ask("return [innerWidth, innerHeight]", json!([])).unwrap();
            let [width, height]: [i64; 2] = serde_json::from_value(size).unwrap();
            (-2..=2).for_each(|step| browser.click_at((width / 2 + 45 * step, height / 2), 1));
            assert!(browser.holds("![...document.querySelectorAll('button')].some(shown)"));
            finish();
            expect_still(&browser, start);
            assert!(
                eventually(|| browser.holds(&format!("!{SAYS_LOADING}"))),
                "{flags} in {kind:?}"
            );
            play(&browser, start, moves, &Browser::click);
        }
    }
}
