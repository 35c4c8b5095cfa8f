//! Games played with real clicks, taps and keys, in Chromium, Firefox and WebKit.

mod against;
mod careless;
mod every_format;
mod game;
mod links;
mod phones;
mod popover;
pub mod puzzles;
mod svg;

use std::thread::sleep;
use std::time::Duration;

use noughts::notation::status;
use noughts::{Board, Position};
use serde_json::json;

use crate::browser::{Browser, ENTER, KINDS, Kind, SHIFT, Scripts, TAB, View, eventually};

const X_WINS_ON_THE_LAST_CELL: &str = "a1 b1 c1 b2 a2 c2 b3 c3 a3";
const O_WINS: &str = "a1 b2 b1 c1 a2 a3";
const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

/// A way to press the cell or the button with this name.
type Choose<'a> = &'a dyn Fn(&Browser, &str);

/// Each browser in turn, with scripts blocked wherever the format allows that. Firefox hands no
/// clicks to an animation without them.
fn browsers(format: &str) -> impl Iterator<Item = Browser> {
    KINDS.into_iter().map(move |kind| {
        let needs_scripts = (kind, format) == (Kind::Firefox, "svg");
        Browser::shared(kind, if needs_scripts { Scripts::Allowed } else { Scripts::Blocked })
    })
}

/// Each browser in turn, with scripts allowed, which lets it say when it has drawn a frame.
fn watchful_browsers() -> impl Iterator<Item = Browser> {
    KINDS.into_iter().map(|kind| Browser::shared(kind, Scripts::Allowed))
}

fn empty() -> Position {
    Position::new(Board::CLASSIC)
}

fn view(position: &Position) -> View {
    let winning = position.winning_cells();
    let star = |cell| if winning.contains(&cell) { "*" } else { "" };
    let mark = |cell| Some(format!("{cell}{}{}", position.mark(cell)?, star(cell)));
    let mut marks: Vec<_> = position.board().cells().filter_map(mark).collect();
    marks.sort();
    (status(position).to_owned(), marks)
}

/// Waits until the page shows this position.
#[track_caller]
pub fn expect(browser: &Browser, position: &Position) {
    let wanted = Some(view(position));
    if !eventually(|| browser.look() == wanted) {
        assert_eq!(browser.look(), wanted, "in {:?}", browser.kind);
    }
}

/// Like [`expect`], but first gives a wrong move the time to show.
#[track_caller]
fn expect_still(browser: &Browser, position: &Position) {
    sleep(Duration::from_millis(400));
    expect(browser, position);
}

/// Makes each move, and checks the page after each. Gives every position, `from` included.
fn history(browser: &Browser, from: &Position, moves: &str, choose: Choose) -> Vec<Position> {
    expect(browser, from);
    let mut positions = vec![from.clone()];
    for name in moves.split(' ') {
        choose(browser, name);
        positions.push(positions.last().unwrap().play(name.parse().unwrap()).unwrap());
        expect(browser, positions.last().unwrap());
    }
    positions
}

/// Makes each move, and gives the last position.
pub fn play(browser: &Browser, from: &Position, moves: &str, choose: Choose) -> Position {
    history(browser, from, moves, choose).pop().unwrap()
}

/// Makes each move, and then takes them all back.
fn play_and_undo(browser: &Browser, from: &Position, moves: &str, choose: Choose) {
    for earlier in history(browser, from, moves, choose).iter().rev().skip(1) {
        choose(browser, "Undo");
        expect(browser, earlier);
    }
}

/// Presses New game, and says yes if it asks.
fn restart(browser: &Browser, name: &str) {
    browser.click(name);
    if browser.is_asking() {
        browser.click(name);
    }
}

/// A win for each side and a draw, with New game between them.
fn three_games(browser: &Browser, choose: Choose) {
    let games = [(X_WINS_ON_THE_LAST_CELL, "X wins"), (O_WINS, "O wins"), (DRAW, "Draw")];
    for (moves, ending) in games {
        assert_eq!(status(&play(browser, &empty(), moves, choose)), ending);
        choose(browser, "New game");
        // An `svg` page knows that the game is over only where a pointer presses.
        if browser.is_asking() {
            choose(browser, "New game");
        }
    }
    expect(browser, &empty());
}

/// The name of the control that has the focus, if it is in view and on top.
fn focused(browser: &Browser) -> Option<String> {
    const FOCUSED: &str = "
        const focus = document.activeElement, box = (focus.closest('button')?.parentElement ?? focus).getBoundingClientRect();
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        const isOnTop = focus.contains(top) || top?.closest('label')?.control == focus
            || top?.matches('a > rect, #_w path') && focus.ariaLabel == 'New game';
        if (focus.parentElement.closest('svg[width^=calc]') == canvas && focus.matches('path')) return 'The board';
        return focus.matches('a, button') && isOnTop && (focus.title || focus.ariaLabel || focus.text)";
    Some(browser.ask(FOCUSED, json!([]))?.as_str()?.to_owned())
}

/// Moves the focus to the named control with Tab or Shift+Tab, and presses Enter. It turns round
/// at New game, since WebDriver's keys go astray once they leave the page.
fn type_in(browser: &Browser, name: &str) {
    let mut keys = &[TAB][..];
    for _ in 0..120 {
        match focused(browser).as_deref() {
            Some(focused) if focused == name => return browser.press(&[ENTER]),
            Some("New game") => keys = &[SHIFT, TAB],
            _ => {}
        }
        browser.press(keys);
    }
    panic!("Tab never reaches {name} in {:?}", browser.kind);
}

/// Where each Tab lands, up to New game, and then each Shift+Tab, back to `first`.
fn tab_stops(browser: &Browser, first: &str) -> Vec<Option<String>> {
    let mut stops = Vec::new();
    for (keys, last) in [(&[TAB][..], "New game"), (&[SHIFT, TAB], first)] {
        while focused(browser).as_deref() != Some(last) {
            assert!(stops.len() < 60, "Tab never reaches {last} in {:?}: {stops:?}", browser.kind);
            browser.press(keys);
            stops.push(focused(browser));
        }
    }
    stops
}

/// The names of the controls that the keyboard reaches, in order. None may be out of sight.
fn reachable(browser: &Browser, first: &str) -> Vec<String> {
    let stops = tab_stops(browser, first);
    let names: Option<Vec<String>> = stops.iter().rev().cloned().collect();
    let mut names = names.unwrap_or_else(|| panic!("{stops:?} in {:?}", browser.kind));
    names.truncate(names.iter().position(|name| name == "New game").unwrap_or(names.len()));
    names
}
