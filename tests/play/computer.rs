//! The computer in plain mode.

use std::collections::HashSet;

use noughts::opponent::{Level, Opponent};
use noughts::solver::Budget;
use noughts::{Board, Cell, Outcome, Player, Position};

use crate::run::play;

#[test]
fn it_wins_at_once() {
    for level in ["easy", "medium", "hard"] {
        let played = play(&format!("--from xxo/ox./o.. --vs {level} --first computer"), "");
        assert!(matches!(played.lines_with(" plays ")[..], ["X plays b3" | "X plays c3"]));
        assert_eq!((played.code, played.last_line()), (0, "X wins"));
    }
}

#[test]
fn it_still_blocks_when_lost() {
    for level in ["medium", "hard"] {
        let played = play(&format!("--from xo./x../... --vs {level} --first computer"), "quit");
        assert_eq!(played.lines_with(" plays "), ["O plays a3"]);
    }
}

/// X's moves in some game that X wins against this opponent.
fn way_to_beat(opponent: &mut Opponent, position: &Position) -> Option<Vec<Cell>> {
    position.legal_moves().find_map(|cell| {
        let next = position.play(cell).unwrap();
        if next.outcome() == Some(Outcome::Won(Player::X)) {
            return Some(vec![cell]);
        }
        let reply = opponent.choose(&next, &Budget::unlimited())?;
        Some([vec![cell], way_to_beat(opponent, &next.play(reply).unwrap())?].concat())
    })
}

#[test]
fn a_person_can_beat_every_level_but_hard() {
    for level in [Level::Easy, Level::Medium] {
        let start = Position::new(Board::CLASSIC);
        let beaten = |seed| Some((seed, way_to_beat(&mut Opponent::new(level, seed), &start)?));
        let (seed, moves) = (0..20).find_map(beaten).expect("a way to win");
        let moves: String = moves.iter().map(|cell| format!("{cell} ")).collect();
        let played = play(&format!("--vs {level} --seed {seed} --think 60"), &moves);
        assert_eq!(played.last_line(), "X wins", "{level}");
    }
}

#[test]
fn games_vary_unless_there_is_a_seed() {
    let different_games = |flags: &str| {
        let flags = format!("--board 6 --vs easy --first computer --think 60 {flags}");
        (0..12).map(|_| play(&flags, "a1 f6 quit").output).collect::<HashSet<_>>().len()
    };
    assert!(different_games("") > 1);
    assert_eq!(different_games("--seed 5"), 1);
}

#[test]
fn undo_takes_back_a_whole_turn() {
    let played = play("--vs hard --think 60", "a1 undo undo quit");
    assert_eq!(played.lines_with(" plays "), ["O plays b2"]);
    assert_eq!((&*played.prompts(), played.lines_with("Nothing to undo").len()), ("XXXX", 1));
}

#[test]
fn a_hint_names_the_best_move_and_does_not_play_it() {
    let played = play("--from x../.../... --numbering from1 --think 60", "hint quit");
    assert_eq!(played.lines_with("Hint"), ["Hint: b2 (number 5)"]);
    assert_eq!(played.prompts(), "OO");
}

#[test]
fn it_moves_on_the_largest_board_with_no_time_to_think() {
    let played = play("--board 64,64,5 --vs hard --think 0", "af32 hint quit");
    assert_eq!((played.code, played.lines_with("O plays ").len()), (0, 1));
}
