//! Plays the computer of an `svg` page against the terminal's: `cargo bench --bench playbook`.

mod common;

use fastrand::Rng;
use noughts::opponent::{Level, Opponent};
use noughts::page::Playbook;
use noughts::solver::Budget;
use noughts::{Board, Outcome, Player, Position};

/// Each opening is played from both sides with this many seeds.
const SEEDS: u64 = 8;
const RANDOM_OPENINGS: usize = 50;

fn main() {
    if common::arguments().is_none() {
        return;
    }
    let board = |name: &str| name.parse::<Board>().expect("a valid board");
    let play = |position: Position, cell: &str| position.play(cell.parse().unwrap()).unwrap();
    let listed = include_str!("gomoku/openings.txt").lines();
    let listed: Vec<_> =
        listed.map(|line| line.split(' ').fold(Position::new(board("15,15,5")), play)).collect();
    for page in [Level::Medium, Level::Easy] {
        for terminal in [Level::Medium, Level::Easy] {
            report("15,15,5, listed openings", &listed, page, terminal);
        }
    }
    for name in ["15,15,5", "9,9,5", "4,4,3", "5,5,4", "7,6,4", "11,11,6"] {
        let mut chance = Rng::with_seed(1);
        let openings =
            Vec::from_iter((0..RANDOM_OPENINGS).map(|_| opening(board(name), &mut chance)));
        report(&format!("{name}, random openings"), &openings, Level::Medium, Level::Medium);
    }
}

/// Two marks near the middle.
fn opening(board: Board, chance: &mut Rng) -> Position {
    let is_near = |at: usize, side: usize| at.abs_diff(side / 2) <= 3;
    (0..2).fold(Position::new(board), |position, _| {
        let mut cells: Vec<_> = position.legal_moves().collect();
        cells.retain(|it| is_near(it.row(), board.height()) && is_near(it.column(), board.width()));
        position.play(cells[chance.u64(..cells.len() as u64) as usize]).unwrap()
    })
}

fn report(name: &str, openings: &[Position], page: Level, terminal: Level) {
    let [mut won, mut drawn, mut lost] = [0_u32; 3];
    for seed in 0..SEEDS {
        let playbook = Playbook::new(openings[0].board(), page, seed).expect("a level with rules");
        let mut opponent = Opponent::new(terminal, seed);
        for (opening, side) in openings.iter().flat_map(|it| [(it, Player::X), (it, Player::O)]) {
            match game(opening.clone(), &playbook, side, &mut opponent) {
                Outcome::Draw => drawn += 1,
                Outcome::Won(winner) if winner == side => won += 1,
                Outcome::Won(_) => lost += 1,
            }
        }
    }
    let score = f64::from(2 * won + drawn) * 50.0 / f64::from(won + drawn + lost);
    println!(
        "{name}: the page's {page} scores {score:.1}% against the terminal's {terminal} \
         ({won} won, {drawn} drawn, {lost} lost)"
    );
}

fn game(mut position: Position, page: &Playbook, side: Player, terminal: &mut Opponent) -> Outcome {
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let cell = match position.to_move() == Some(side) {
            true => page.reply(&position),
            false => terminal.choose(&position, &Budget::unlimited()),
        };
        position = position.play(cell.expect("the game goes on")).expect("a legal move");
    }
}
