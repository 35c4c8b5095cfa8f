//! The levels of the computer player.

use std::collections::HashSet;
use std::time::Duration;

use noughts::opponent::{Level, Opponent};
use noughts::solver::Budget;
use noughts::{Board, Cell, Outcome, Player, Position};

use crate::common::{all_positions, board, play, position};
use crate::minimax::Minimax;

fn choose(level: Level, seed: u64, position: &Position) -> Cell {
    Opponent::new(level, seed).choose(position, &Budget::unlimited()).unwrap()
}

/// Whether some line of play by `person` beats the computer.
fn can_be_beaten(computer: &mut Opponent, person: Player, position: &Position) -> bool {
    let moves: Vec<Cell> = match position.to_move() {
        None => return position.outcome() == Some(Outcome::Won(person)),
        Some(mover) if mover == person => position.legal_moves().collect(),
        Some(_) => computer.choose(position, &Budget::unlimited()).into_iter().collect(),
    };
    moves.into_iter().any(|cell| can_be_beaten(computer, person, &position.play(cell).unwrap()))
}

fn seeds_beaten(level: Level, person: Player) -> usize {
    (0..20)
        .filter(|&seed| {
            can_be_beaten(&mut Opponent::new(level, seed), person, &Position::new(Board::CLASSIC))
        })
        .count()
}

#[test]
fn no_line_of_play_beats_hard() {
    assert_eq!([Player::X, Player::O].map(|person| seeds_beaten(Level::Hard, person)), [0, 0]);
}

#[test]
fn a_person_can_beat_the_low_levels() {
    for level in [Level::Easy, Level::Medium, Level::Three, Level::Four] {
        assert_eq!(seeds_beaten(level, Player::X), 20, "{level}");
        assert!(seeds_beaten(level, Player::O) >= 10, "{level}");
    }
}

#[test]
fn hard_wins_soonest_loses_latest_and_sets_the_most_traps() {
    let (mut minimax, mut computer) = (Minimax::default(), Opponent::new(Level::Hard, 1));
    for position in all_positions(Board::CLASSIC) {
        let Some(chosen) = computer.choose(&position, &Budget::unlimited()) else { continue };
        let value = minimax.value(&position);
        assert_eq!(minimax.value_of_move(&position, chosen), value, "{position}");
        let mut traps = |cell: Cell| {
            let next = position.play(cell).unwrap();
            let losing = next
                .legal_moves()
                .filter(|&reply| minimax.value_of_move(&next, reply).0 != Outcome::Draw)
                .count();
            (minimax.value(&next).0 == Outcome::Draw).then_some(losing)
        };
        if value.0 == Outcome::Draw {
            assert_eq!(traps(chosen), position.legal_moves().filter_map(traps).max(), "{position}");
        }
    }
}

#[test]
fn every_level_takes_a_win() {
    for (level, seed) in
        Level::ALL.into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed)))
    {
        let cell = choose(level, seed, &position("xxo/ox./o..", 3)).to_string();
        assert!(["b3", "c3"].contains(&cell.as_str()), "{level} played {cell}");
    }
}

#[test]
fn a_lost_computer_still_blocks() {
    for &level in &Level::ALL[1..] {
        assert_eq!(choose(level, 0, &position("xo./x../...", 3)).to_string(), "a3");
    }
}

#[test]
fn with_no_time_hard_still_wins_and_blocks_on_the_largest_board() {
    let threat = play(Position::new(board("64,64,5")), "bl64 a1 bk63 a2 bj62 a3 bi61");
    let reply = |position: &Position| {
        Opponent::new(Level::Hard, 0)
            .choose(position, &Budget::time(Duration::ZERO))
            .unwrap()
            .to_string()
    };
    assert_eq!(reply(&threat), "bh60");
    assert_eq!(reply(&play(threat, "a4 z9")), "a5");
}

#[test]
fn hard_stops_an_open_three_where_it_cannot_solve() {
    let three = play(Position::new(board("15,15,5")), "g8 h7 h8 g9 i8");
    let reply =
        Opponent::new(Level::Hard, 0).choose(&three, &Budget::time(Duration::from_millis(200)));
    assert!(["f8", "j8"].contains(&reply.unwrap().to_string().as_str()), "{reply:?}");
}

#[test]
fn seeds_vary_the_moves_and_memory_does_not() {
    let positions = all_positions(board("4,3,3"));
    for level in Level::ALL {
        let start = Position::new(Board::CLASSIC);
        let openings: HashSet<Cell> = (0..20).map(|seed| choose(level, seed, &start)).collect();
        assert!(openings.len() > 1, "{level}");
        let mut veteran = Opponent::new(level, 5);
        for position in positions.iter().step_by(97).filter(|position| position.outcome().is_none())
        {
            assert_eq!(
                veteran.choose(position, &Budget::unlimited()),
                Some(choose(level, 5, position))
            );
        }
    }
}

#[test]
fn memory_and_threads_change_no_choice() {
    let start = play(Position::new(board("5,4,4")), "c2");
    let mut lavish = Opponent::new(Level::Hard, 3).with_memory_mb(32).with_threads(2);
    assert_eq!(lavish.choose(&start, &Budget::unlimited()), Some(choose(Level::Hard, 3, &start)));
}

/// A game at five in a row, in which each level has no time at all.
fn game(levels: [Level; 2], seed: u64) -> Vec<Position> {
    let mut players = levels.map(|level| Opponent::new(level, seed));
    let start = play(Position::new(board("15,15,5")), "e13 d11 d13");
    let next = |position: &Position| {
        let cell =
            players[position.to_move()? as usize].choose(position, &Budget::time(Duration::ZERO));
        position.play(cell?).ok()
    };
    std::iter::successors(Some(start), next).collect()
}

#[test]
fn a_middle_level_repeats_its_game_and_never_leaves_a_four() {
    for pair in Level::ALL[1..7].windows(2) {
        let positions = game([pair[0], pair[1]], 1);
        assert_eq!(positions, game([pair[0], pair[1]], 1));
        let can_win = |at: &Position| at.children().any(|(_, next)| next.outcome().is_some());
        for [before, after] in positions.windows(2).flat_map(<[Position]>::first_chunk) {
            assert!(
                !can_win(after) || before.children().all(|(_, next)| can_win(&next)),
                "{before}"
            );
        }
    }
}

#[test]
fn a_level_beats_the_one_that_is_two_below_it() {
    for levels in Level::ALL[..6].windows(3) {
        let wins = (0..6).filter(|&seed| {
            let (side, mut pair) = ([Player::X, Player::O][seed % 2], [levels[0]; 2]);
            pair[side as usize] = levels[2];
            game(pair, seed as u64).last().unwrap().outcome() == Some(Outcome::Won(side))
        });
        assert!(wins.count() >= 4, "{levels:?}");
    }
}

#[test]
fn a_level_has_a_number_and_some_have_a_name() {
    let read = ["1", "easy", "2", "5", "8", "hard", "0", "9", "five"].map(Level::from_name);
    assert_eq!(read.map(|it| it.map_or(0, Level::number)), [1, 1, 2, 5, 8, 8, 0, 0, 0]);
}
