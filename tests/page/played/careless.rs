//! A visitor who presses anything, anywhere. A press may do nothing, but never shows a wrong board.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use fastrand::Rng;
use noughts::Position;
use noughts::opponent::Level;
use serde_json::json;

use super::game::Game;
use super::{empty, expect, view, watchful_browsers};
use crate::browser::{Browser, ENTER, ESCAPE, SHIFT, TAB, eventually, serve, serve_framed_at};
use crate::common::{board, play};
use crate::site::Site;

/// How many presses each random visit makes.
const STEPS: u64 = 40;

/// Which of these games the page shows, once it has caught up.
#[track_caller]
fn which(browser: &Browser, games: Vec<Game>, presses: &[String]) -> Game {
    let mut seen = None;
    browser.settle();
    // A page that is loading again has nothing to see yet.
    eventually(|| {
        seen = browser.look();
        seen.is_some()
    });
    let game = games.into_iter().find(|game| Some(view(game.position())) == seen);
    game.unwrap_or_else(|| panic!("{:?} shows {seen:?} after {presses:?}", browser.kind))
}

/// Each format that draws its cells, on 3×3.
fn small_games() -> [(&'static str, Game); 3] {
    [
        ("--format popover", Game::for_two(empty())),
        ("--format svg", Game::for_two(empty())),
        ("--format svg --vs medium", Game::against(empty(), Level::Medium, 0)),
    ]
}

#[test]
#[ignore = "needs the three browsers"]
fn every_row_and_column_of_a_cell_plays_it_and_no_gap_does() {
    let site = Site::new();
    for (flags, game) in small_games() {
        let page = serve(fs::read(site.page(flags)).unwrap(), "");
        for browser in watchful_browsers() {
            browser.visit(&serve_framed_at((150, 220), &format!("src={page}")));
            browser.enter_frame();
            expect(&browser, game.position());
            let [(left, top), (right, _)] =
                [0.0, 1.0].map(|share| browser.find_within("b2", (share, share)).unwrap());
            let (side, undo) = (right - left, browser.find("Undo"));
            let edges = (-2..2).chain(side - 2..side + 2);
            let across_edges = edges.flat_map(|at| [(at, side / 2), (side / 2, at)]);
            for (x, y) in (-2..side + 2).map(|at| (at, at)).chain(across_edges) {
                browser.click_at((left + x, top + y), 1);
                // An edge may be rounded to either side, and a button's corners are round.
                let inset = [x, y].map(|at| at.min(side - 1 - at));
                let may_play = inset.iter().all(|&it| it >= -1);
                let may_miss = inset.iter().any(|&it| it < 1) || inset.iter().all(|&it| it < 3);
                let games = [may_play.then(|| game.after("b2")), may_miss.then(|| game.clone())];
                let press = format!("{flags}: {x},{y} of {side}");
                if which(&browser, games.into_iter().flatten().collect(), &[press]).has_begun() {
                    browser.click_at(undo, 1);
                    browser.settle();
                    // WebKit waits for the mouse to move before it takes a reply back.
                    browser.hover((1, 1));
                    browser.settle();
                }
            }
        }
    }
}

/// A cell near the corner, so that lines soon fill, or else Undo.
fn any_target(game: &Game, chance: &mut Rng) -> String {
    let cells = game.position().board().cells().filter(|it| it.row().max(it.column()) < 4);
    let cell = chance.choice(Vec::from_iter(cells)).unwrap();
    if chance.u8(..5) == 0 { "Undo".to_owned() } else { cell.to_string() }
}

/// The games that any of these presses, in order, could lead to.
fn outcomes(game: &Game, names: &[String]) -> Vec<Game> {
    names.iter().fold(vec![game.clone()], |games, name| {
        games.into_iter().flat_map(|game| [game.after(name), game]).collect()
    })
}

/// Presses a key, and gives the games that may follow.
fn any_key(browser: &Browser, game: &Game, chance: &mut Rng, log: &mut Vec<String>) -> Vec<Game> {
    const FOCUS: &str = "const it = document.activeElement; \
                         return document.hasFocus() && (it.title || it.ariaLabel || '')";
    let keys: [&[char]; 8] =
        [&[TAB], &[TAB], &[TAB], &[SHIFT, TAB], &[ENTER], &[ENTER], &[' '], &[ESCAPE]];
    let (keys, focus) = (chance.choice(keys).unwrap(), browser.ask(FOCUS, json!([])).unwrap());
    log.push(format!("{keys:?} on {focus}"));
    match focus.as_str() {
        // The keys would go to the browser itself.
        None => browser.click_at((9, 9), 1),
        Some(_) => browser.press(keys),
    }
    match focus.as_str().filter(|_| matches!(keys, [ENTER | ' '])).unwrap_or_default() {
        "New game" if game.position().outcome().is_some() => {
            sleep(Duration::from_secs(1));
            vec![game.restarted(), game.clone()]
        }
        name if name == "Undo" || name.parse::<noughts::Cell>().is_ok() => {
            outcomes(game, &[name.to_owned()])
        }
        _ => vec![game.clone()],
    }
}

fn presses_at_random(flags: &str, start: &Game) {
    let site = Site::new();
    let page = site.page(flags);
    for (browser, seed) in watchful_browsers().zip(1..) {
        let (kind, mut chance) = (browser.kind, Rng::with_seed(seed));
        browser.open(&page);
        expect(&browser, start.position());
        let (mut game, mut log, mut changes) = (start.clone(), Vec::new(), 0);
        for _ in 0..STEPS {
            let games = if chance.bool() {
                any_key(&browser, &game, &mut chance, &mut log)
            } else {
                let (name, times) = (any_target(&game, &mut chance), chance.usize(1..=2));
                let spot = [(); 2].map(|()| 0.05 + 0.9 * chance.f64()).into();
                browser.click_at(browser.find_within(&name, spot).unwrap(), times);
                log.push(format!("{name} x{times}"));
                outcomes(&game, &vec![name; times])
            };
            if browser.is_asking() {
                browser.click("Keep playing");
            }
            let next = which(&browser, games, &log);
            changes += u64::from(next.position() != game.position());
            game = next;
        }
        assert!(changes >= 3, "{kind:?} ignored all but {changes} of {log:?}");
    }
}

#[test]
#[ignore = "needs the three browsers"]
fn small_boards_survive_random_clicks_and_keys() {
    small_games().iter().for_each(|(flags, game)| presses_at_random(flags, game));
}

/// This board has too many lines to nest, and each side is two moves from a win.
#[test]
#[ignore = "needs the three browsers"]
fn large_boards_survive_random_clicks_and_keys() {
    let start = play(Position::new(board("11,11,4")), "a1 a2 b1 b2");
    let flags = format!("--format svg -k 4 --from {start}");
    presses_at_random(&flags, &Game::for_two(start.clone()));
    presses_at_random(&format!("{flags} --vs easy"), &Game::against(start, Level::Easy, 0));
}

#[test]
#[ignore = "needs chromedriver"]
fn hasty_taps_on_a_slow_phone_never_give_a_wrong_board() {
    let (site, phone, mut chance) = (Site::new(), Browser::phone(360, 640), Rng::with_seed(1));
    let large = Game::against(Position::new(board("15,15,5")), Level::Medium, 0);
    for (flags, mut game) in small_games().into_iter().chain([("-b 15,15,5 --vs medium", large)]) {
        phone.open(&site.page(flags));
        expect(&phone, game.position());
        phone.devtools("Emulation.setCPUThrottlingRate", json!({"rate": 6}));
        let (mut log, mut changes) = (Vec::new(), 0);
        for _ in 0..8 {
            let names = Vec::from_iter((0..3).map(|_| any_target(&game, &mut chance)));
            let places = Vec::from_iter(names.iter().map(|name| phone.find(name)));
            places.into_iter().for_each(|place| phone.tap_for(place, chance.u64(..80)));
            log.push(names.join(" "));
            sleep(Duration::from_millis(500));
            let next = which(&phone, outcomes(&game, &names), &log);
            changes += usize::from(next.position() != game.position());
            game = next;
        }
        assert!(changes >= 2, "{flags} ignored all but {changes} of {log:?}");
        phone.devtools("Emulation.setCPUThrottlingRate", json!({"rate": 1}));
    }
}
