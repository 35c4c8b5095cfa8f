//! The computer of an `svg` page plays just as its playbook does, over whole games.

use noughts::notation::status;
use noughts::opponent::{Level, Opponent};
use noughts::solver::Budget;
use noughts::{Cell, Position};

use super::game::Game;
use super::{browsers, empty, expect, expect_still, watchful_browsers};
use crate::browser::{Browser, eventually};
use crate::common::{board, position};
use crate::site::Site;

/// A hand brings the mouse to a place before it presses.
fn press(browser: &Browser, game: &Game, name: &str) -> Game {
    let (x, y) = browser.find(name);
    let is_ready = format!("!!document.elementFromPoint({x}, {y}).closest('label')");
    let hover = || {
        browser.hover((x + 1, y));
        browser.settle();
        browser.holds(&is_ready)
    };
    assert!(eventually(hover), "{name} takes no press in {:?}", browser.kind);
    browser.click_at((x, y), 1);
    let next = game.after(name);
    expect(browser, next.position());
    next
}

/// Plays to the end for the visitor at this level, and checks the board and the ring at each turn.
fn play_out(browser: &Browser, mut game: Game, level: Level) -> Game {
    let mut visitor = Opponent::new(level, browser.kind as u64);
    expect(browser, game.position());
    while let Some(cell) = visitor.choose(game.position(), &Budget::unlimited()) {
        // An even game could fill a large board, so after a while the visitor stops trying.
        let cell = game
            .position()
            .legal_moves()
            .next()
            .filter(|_| game.position().ply() > 30)
            .unwrap_or(cell);
        let moved = game.position().play(cell).unwrap();
        game = press(browser, &game, &cell.to_string());
        let is_reply = |it: &Cell| moved.mark(*it) != game.position().mark(*it);
        if let Some(reply) = moved.board().cells().find(is_reply) {
            assert_eq!(browser.ringed(), [reply.to_string()], "{moved} in {:?}", browser.kind);
        }
    }
    game
}

#[test]
#[ignore = "needs the three browsers"]
fn five_in_a_row_follows_the_playbook_whoever_starts() {
    let site = Site::new();
    let page = site.page("--board 15,15,5 --vs medium");
    let game = Game::against(Position::new(board("15,15,5")), Level::Medium, 0);
    for browser in watchful_browsers() {
        browser.open(&page);
        let end = play_out(&browser, game.clone(), Level::Medium);
        press(&browser, &press(&browser, &end, "Undo"), "Undo");
        browser.open(&page);
        expect(&browser, game.position());
        browser.click("Computer starts");
        play_out(&browser, game.clone().computer_first(), Level::Easy);
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn every_k_follows_its_playbook_to_every_ending_and_all_the_way_back() {
    let (site, mut endings) = (Site::new(), Vec::new());
    let open = |name| Position::new(board(name));
    let games = [
        (empty(), Level::Medium, "human", Level::Hard),
        (empty(), Level::Medium, "computer", Level::Hard),
        (open("2,2,2"), Level::Medium, "computer", Level::Easy),
        (open("2,1,2"), Level::Easy, "human", Level::Easy),
        (open("7,6,4"), Level::Medium, "human", Level::Medium),
        (open("9,8,6"), Level::Medium, "computer", Level::Easy),
        (open("9,9,5"), Level::Easy, "human", Level::Medium),
        (position("x..../.o.../..x../.....", 4), Level::Medium, "human", Level::Easy),
        (position("x..../.o.../..x../.....", 4), Level::Easy, "computer", Level::Medium),
        (position("xx./oo./x..", 3), Level::Medium, "human", Level::Easy),
    ];
    for (seed, (start, level, first, visitor)) in (0..).zip(games) {
        let (k, flags) = (start.board().k(), format!("--vs {level} --first {first} --seed {seed}"));
        let page = site.page(&format!("--format svg {flags} -k {k} --from {start}"));
        let game = Game::against(start, level, seed);
        let game = if first == "computer" { game.computer_first() } else { game };
        for browser in watchful_browsers() {
            browser.open(&page);
            let mut end = play_out(&browser, game.clone(), visitor);
            endings.push(status(end.position()));
            while end.has_begun() && k < 5 {
                end = press(&browser, &end, "Undo");
            }
        }
    }
    assert!(["X wins", "O wins", "Draw"].iter().all(|it| endings.contains(it)), "{endings:?}");
}

#[test]
#[ignore = "needs the three browsers"]
fn a_finished_game_takes_no_move_and_restarts_at_one_press() {
    let (site, start) = (Site::new(), position("xx../oo../..../....", 3));
    let page = site.page(&format!("--format svg --vs easy -k 3 --from {start}"));
    for browser in browsers("svg") {
        browser.open(&page);
        for (cell, ending) in [("c1", "X wins"), ("d4", "O wins")] {
            expect(&browser, &start);
            let end = press(&browser, &Game::against(start.clone(), Level::Easy, 0), cell);
            assert_eq!(status(end.position()), ending);
            ["a4", "b4", "c1", "c2"].into_iter().for_each(|name| browser.click(name));
            expect_still(&browser, end.position());
            browser.click("New game");
            assert!(eventually(|| browser.look().is_some_and(|it| it.0 == "X to move")));
        }
    }
}
