//! Whole games with real clicks and keys, in Chromium and Firefox.

use noughts::notation::status;
use noughts::{Board, Position};
use serde_json::json;

use crate::browser::{
    Browser, ENTER, ESCAPE, KINDS, SHIFT, Scripts, TAB, View, eventually, serve, serve_framed,
};
use crate::common::{board, position};
use crate::site::Site;

pub const X_WINS_ON_THE_LAST_CELL: &str = "a1 b1 c1 b2 a2 c2 b3 c3 a3";
pub const O_WINS: &str = "a1 b2 b1 c1 a2 a3";
pub const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

fn view(position: &Position) -> View {
    let winning = position.winning_cells();
    let star = |cell| if winning.contains(&cell) { "*" } else { "" };
    let mark = |cell| Some(format!("{cell}{}{}", position.mark(cell)?, star(cell)));
    (status(position).to_owned(), position.board().cells().filter_map(mark).collect())
}

/// Waits until the page shows this position.
pub fn expect(browser: &Browser, position: &Position) {
    let wanted = Some(view(position));
    if !eventually(|| browser.look() == wanted) {
        assert_eq!(browser.look(), wanted, "in {:?}", browser.kind);
    }
}

/// Makes each move with `choose`, and checks the page after each.
pub fn play(
    browser: &Browser,
    from: &Position,
    moves: &str,
    choose: fn(&Browser, &str),
) -> Position {
    expect(browser, from);
    moves.split(' ').fold(from.clone(), |position, name| {
        choose(browser, name);
        let next = position.play(name.parse().unwrap()).unwrap();
        expect(browser, &next);
        next
    })
}

/// Moves the focus to the named control of the board in view with Tab or Shift+Tab, and presses
/// Enter. It turns round at New game, since WebDriver's keys go astray once they leave the page.
pub fn type_in(browser: &Browser, name: &str) {
    const FOCUSED: &str = "
        const focus = document.activeElement, box = focus.getBoundingClientRect();
        const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return focus.contains(onTop) && (focus.title || focus.getAttribute('aria-label'))";
    let mut keys = &[TAB][..];
    for _ in 0..80 {
        match browser.ask(FOCUSED, "").unwrap().as_str() {
            Some(focused) if focused == name => return browser.press(&[ENTER]),
            Some("New game") => keys = &[SHIFT, TAB],
            _ => {}
        }
        browser.press(keys);
    }
    panic!("Tab never reaches {name} in {:?}", browser.kind);
}

/// A win for each side and a draw, with New game between them.
pub fn three_games(browser: &Browser, choose: fn(&Browser, &str)) {
    let empty = Position::new(Board::CLASSIC);
    for (moves, ending) in [(X_WINS_ON_THE_LAST_CELL, "X wins"), (O_WINS, "O wins"), (DRAW, "Draw")]
    {
        assert_eq!(status(&play(browser, &empty, moves, choose)), ending);
        choose(browser, "New game");
    }
    expect(browser, &empty);
}

fn undo_and_play_on(browser: &Browser, choose: fn(&Browser, &str)) {
    play(browser, &Position::new(Board::CLASSIC), "b2 a1 c3", choose);
    for earlier in ["o../.x./...", ".../.x./..."] {
        choose(browser, "Undo");
        expect(browser, &position(earlier, 3));
    }
    play(browser, &position(".../.x./...", 3), "a1 c1", choose);
}

#[test]
#[ignore = "needs chromedriver and geckodriver"]
fn popover_plays_by_mouse_and_by_keyboard_with_scripts_blocked() {
    let site = Site::new();
    let page = site.page("");
    let canary = site.file("canary.html", "<title>off</title><script>document.title='on'</script>");
    for kind in KINDS {
        let browser = Browser::start(kind, Scripts::Blocked);
        browser.open(&canary);
        assert_eq!(browser.ask("return document.title", ""), Some(json!("off")));
        for choose in [Browser::click, type_in] {
            browser.open(&page);
            three_games(&browser, choose);
            undo_and_play_on(&browser, choose);
        }
    }
}

#[test]
#[ignore = "needs chromedriver and geckodriver"]
fn popover_survives_slips_in_a_sandboxed_frame_the_size_of_a_phone() {
    let site = Site::new();
    let game = serve(std::fs::read(site.page("")).unwrap(), "");
    let page = serve_framed(&format!("sandbox src={game}"));
    for kind in KINDS {
        let browser = Browser::start(kind, Scripts::Allowed);
        browser.visit(&page);
        browser.enter_frame();
        let empty = Position::new(Board::CLASSIC);
        let [a1, b2] = ["a1", "b2"].map(|name| browser.find(name).unwrap());
        assert!(b2.0 - a1.0 >= 90 && (b2.0 - a1.0).abs_diff(b2.1 - a1.1) <= 1, "square and large");
        browser.click_at(b2, 2);
        browser.click_at((3, 3), 1);
        browser.press(&[ESCAPE]);
        play(&browser, &position(".../.x./...", 3), "a1 b1 a2 b3", Browser::click);
        browser.click("New game");
        expect(&browser, &empty);
        undo_and_play_on(&browser, Browser::click);
    }
}

#[test]
#[ignore = "needs chromedriver and geckodriver"]
fn links_play_and_back_is_undo() {
    let site = Site::new();
    let page = site.page("--format links");
    for kind in KINDS {
        let browser = Browser::start(kind, Scripts::Blocked);
        browser.open(&page);
        three_games(&browser, Browser::click);
        play(&browser, &Position::new(Board::CLASSIC), "b2 a1", type_in);
        browser.driver.post("/back", json!({}));
        play(&browser, &position(".../.x./...", 3), "c3", Browser::click);
    }
}

/// Plays the last free cell each turn, and checks that the computer answers and does not lose.
fn face_the_computer(browser: &Browser, board: Board, computer_starts: bool) {
    let answered = |position: Position| {
        let replies: Vec<_> = position.legal_moves().map(|c| position.play(c).unwrap()).collect();
        let shown = || browser.look().and_then(|seen| replies.iter().find(|r| view(r) == seen));
        assert!(eventually(|| shown().is_some()), "{:?} after {position}", browser.look());
        shown().unwrap().clone()
    };
    let mut position = Position::new(board);
    expect(browser, &position);
    if computer_starts {
        browser.click("Computer starts");
        position = answered(position);
    }
    while let Some(cell) = position.legal_moves().last() {
        browser.click(&cell.to_string());
        position = position.play(cell).unwrap();
        assert!(position.winning_cells().is_empty(), "the visitor won {position}");
        if position.outcome().is_none() {
            position = answered(position);
        }
    }
    expect(browser, &position);
}

#[test]
#[ignore = "needs chromedriver and geckodriver"]
fn the_computer_answers_whoever_starts() {
    let site = Site::new();
    let games = [("3", "popover"), ("3", "links"), ("4", "popover"), ("4", "links")];
    let pages = games.map(|(size, format)| {
        (board(size), site.page(&format!("--vs hard --board {size} --format {format}")))
    });
    for kind in KINDS {
        let browser = Browser::start(kind, Scripts::Blocked);
        for (board, page) in &pages {
            browser.open(page);
            face_the_computer(&browser, *board, false);
            browser.click("New game");
            face_the_computer(&browser, *board, true);
        }
    }
}
