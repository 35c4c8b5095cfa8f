//! The programs at play, against the library's rules.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::thread;

use fastrand::Rng;
use noughts::{Board, Cell, Outcome, Player, Position};

use crate::common::all_positions;
use crate::program::Program;
use crate::transcript::{self, Script, Shown};

/// Neither a move nor a size in any of the games.
const JUNK: [&[u8]; 14] = [
    b"",
    b" ",
    b"z",
    b"X",
    b".",
    b"-1",
    b"-11",
    b"1 1",
    b"1.0",
    b"1_1",
    b"1000",
    b"\xff\x001",
    "\u{b2}\u{661}".as_bytes(),
    &[b'9'; 5000],
];
const NOT_CLASSIC_CELLS: [&[u8]; 8] = [b"0", b"4", b"03", b"08", b"23", b"30", b"011", b"+1"];

/// Each check becomes a test of the Rust program and a test of the Python one.
macro_rules! in_both_languages {
    ($($check:ident($game:literal),)*) => {
        mod rust {$(
            #[test]
            fn $check() {
                super::$check(&super::Program::new(concat!($game, ".rs")));
            }
        )*}
        mod python {$(
            #[test]
            #[ignore = "needs Python 3.8 or later"]
            fn $check() {
                super::$check(&super::Program::new(concat!($game, ".py")));
            }
        )*}
    };
}

in_both_languages! {
    classic_makes_every_move("classic"),
    classic_survives_bad_moves("classic"),
    sized_survives_bad_sizes_and_moves("sized"),
    sized_fills_forty_by_forty("sized"),
    unbeatable_never_loses("unbeatable"),
    unbeatable_survives_bad_moves("unbeatable"),
}

fn check(program: &Program, script: &Script) {
    let shown = transcript::read(&program.run(&script.input));
    assert_eq!(shown, script.shown, "after typing {}", script.input.escape_ascii());
}

/// The same game with Windows line ends, with no last line end, and with more input after it.
fn check_line_ends(program: &Program, script: &Script) {
    let lines: Vec<&[u8]> = script.input.split(|&byte| byte == b'\n').collect();
    let unended = script.input.strip_suffix(b"\n").unwrap().to_vec();
    for input in [lines.join(&b"\r\n"[..]), unended, script.input.repeat(2)] {
        assert_eq!(transcript::read(&program.run(&input)), script.shown);
    }
}

fn classic_makes_every_move(program: &Program) {
    let mut untried: HashSet<(Position, Cell)> = HashSet::new();
    let mut routes = HashMap::from([(Position::new(Board::CLASSIC), Script::classic())]);
    let positions = all_positions(Board::CLASSIC);
    for position in &positions {
        untried.extend(position.legal_moves().map(|cell| (position.clone(), cell)));
    }
    assert_eq!(untried.len(), 16_167);
    // Go to each position by a known route, then on by untried moves for as long as there are any.
    for start in &positions {
        while start.legal_moves().any(|cell| untried.contains(&(start.clone(), cell))) {
            let mut script = routes[start].clone();
            while let Some(cell) = take_untried(&mut untried, &script.position) {
                script.play(cell);
                routes.entry(script.position.clone()).or_insert_with(|| script.clone());
            }
            check(program, &script);
        }
    }
    assert!(untried.is_empty());
}

fn take_untried(untried: &mut HashSet<(Position, Cell)>, position: &Position) -> Option<Cell> {
    position.legal_moves().find(|&cell| untried.remove(&(position.clone(), cell)))
}

/// Plays to the end at random, with a taken cell and something from `bad` before each move.
fn play_clumsily(mut script: Script, bad: &[&[u8]], rng: &mut Rng) -> Script {
    while let Some(cell) = rng.choice(script.position.legal_moves().collect::<Vec<_>>()) {
        script.mistype(rng.choice(bad).unwrap());
        let taken = script.position.board().cells().filter(|&c| script.position.mark(c).is_some());
        if let Some(taken) = rng.choice(taken.collect::<Vec<_>>()) {
            script.mistype(script.text_of(taken).as_bytes());
        }
        script.play(cell);
    }
    script
}

/// Every kind of bad line, more often than a stack has frames, and then the end of input.
fn check_flood(program: &Program, mut script: Script, bad: &[&[u8]]) {
    check(program, &script);
    bad.iter().for_each(|text| script.mistype(text));
    (0..30_000).for_each(|_| script.mistype(b"?"));
    check(program, &script);
}

fn classic_survives_bad_moves(program: &Program) {
    let bad = [&JUNK[..], &NOT_CLASSIC_CELLS].concat();
    check_flood(program, Script::classic(), &bad);
    for seed in 0..10 {
        check_line_ends(
            program,
            &play_clumsily(Script::classic(), &bad, &mut Rng::with_seed(seed)),
        );
    }
}

fn sized_survives_bad_sizes_and_moves(program: &Program) {
    assert_eq!(program.run(b"").trim(), "N?");
    check_flood(program, Script::sized(&[&JUNK[..], &[b"0"]].concat(), 2), &JUNK);
    let mut rng = Rng::with_seed(3);
    let mut endings = HashSet::new();
    for side in 1..=6_usize {
        let just_past = (side * side).to_string();
        let bad = [&JUNK[..], &[just_past.as_bytes(); 7]].concat();
        for _ in 0..30 {
            let script = play_clumsily(Script::sized(&[], side), &bad, &mut rng);
            check(program, &script);
            endings.insert(script.position.outcome());
        }
        check_line_ends(program, &play_clumsily(Script::sized(&[], side), &bad, &mut rng));
    }
    assert_eq!(endings.len(), 3, "X wins, O wins and draws all came up");
}

fn sized_fills_forty_by_forty(program: &Program) {
    let mut script = Script::sized(&[], 40);
    let mut cells: Vec<Cell> = script.position.legal_moves().collect();
    Rng::with_seed(3).shuffle(&mut cells);
    cells.into_iter().for_each(|cell| script.play(cell));
    assert_eq!(script.position.outcome(), Some(Outcome::Draw));
    check(program, &script);
}

/// Plays a cell for X, and whatever the program answers. All that it prints must follow the rules.
fn exchange(program: &Program, script: &Script, cell: Cell) -> Script {
    let mut script = script.clone();
    script.play(cell);
    let shown = transcript::read(&program.run(&script.input));
    if script.position.outcome().is_none() {
        let makes_next_grid = |&reply: &Cell| {
            let grid = Shown::Grid(script.position.play(reply).unwrap().to_string());
            shown.get(script.shown.len()) == Some(&grid)
        };
        let reply = script.position.legal_moves().find(makes_next_grid);
        script.reply(reply.expect("O makes one legal move"));
    }
    assert_eq!(shown, script.shown);
    script
}

/// The programs keep nothing but the board, so one route to each position is enough.
fn try_every_move(program: &Program, script: &Script, tried: &Mutex<HashSet<Position>>) {
    assert_ne!(script.position.outcome(), Some(Outcome::Won(Player::X)), "{:?}", script.shown);
    for (cell, next) in script.position.children() {
        if tried.lock().unwrap().insert(next) {
            try_every_move(program, &exchange(program, script, cell), tried);
        }
    }
}

fn unbeatable_never_loses(program: &Program) {
    let tried = Mutex::default();
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| try_every_move(program, &Script::classic(), &tried));
        }
    });
}

fn unbeatable_survives_bad_moves(program: &Program) {
    let bad = [&JUNK[..], &NOT_CLASSIC_CELLS].concat();
    let mut script = Script::classic();
    check_flood(program, script.clone(), &bad);
    while let Some(cell) = script.position.legal_moves().min() {
        bad.iter().for_each(|text| script.mistype(text));
        for taken in Board::CLASSIC.cells() {
            if script.position.mark(taken).is_some() {
                script.mistype(script.text_of(taken).as_bytes());
            }
        }
        script = exchange(program, &script, cell);
    }
    check_line_ends(program, &script);
}
