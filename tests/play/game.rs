//! The library's `Game`: its history and its saved form.

use std::time::Duration;

use noughts::game::{Computer, Game, SavedGameError};
use noughts::opponent::Level;
use noughts::{Board, Player, Position};
use proptest::prelude::*;

use crate::common::{board, position, seeded};

pub const VERSION_1: &str = include_str!("../data/saved-game-v1.txt");

fn computer(side: Player) -> Option<Computer> {
    Some(Computer::new(side, Level::Hard, 7, Duration::from_millis(2500)))
}

fn game(start: Position, computer: Option<Computer>, moves: &str) -> Game {
    let mut game = Game::new(start, computer);
    moves.split_whitespace().for_each(|name| game.play(name.parse().unwrap()).unwrap());
    game
}

fn classic(computer: Option<Computer>, moves: &str) -> Game {
    game(Position::new(Board::CLASSIC), computer, moves)
}

#[test]
fn undo_goes_back_to_a_persons_last_choice_and_redo_returns() {
    for (side, moves, left) in [
        (None, "a1 b2 c3", 2),
        (Some(Player::O), "a1 b2 c3 b1", 2),
        (Some(Player::O), "a1 b2 c3", 2),
        (Some(Player::O), "a1 a2 b1 b2 c1", 4),
        (Some(Player::X), "a1 a2 b1 b2 c1", 3),
    ] {
        let before = classic(side.and_then(computer), moves);
        let mut game = before.clone();
        assert!(game.undo());
        assert_eq!((game.moves().len(), game.position().ply()), (left, left), "{moves}");
        assert!(game.redo());
        assert_eq!(game, before);
    }
}

#[test]
fn the_computers_opening_cannot_be_undone() {
    let mut game = classic(computer(Player::X), "b2");
    assert!(!game.undo());
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn only_a_legal_move_forgets_what_could_be_redone() {
    let mut game = classic(None, "a1 b2 c3");
    game.undo();
    game.undo();
    assert!(game.play("a1".parse().unwrap()).is_err() && game.redo());
    assert!(game.play("c1".parse().unwrap()).is_ok() && !game.redo());
}

#[test]
fn a_rematch_swaps_sides_and_changes_the_seed() {
    let first = game(position("x../.../...", 3), computer(Player::O), "b2");
    let second = first.rematch();
    let Computer { side, seed, .. } = second.computer().unwrap();
    assert_eq!((second.position().to_string().as_str(), side), ("x../.../...", Player::X));
    assert!(seed != 7 && second == first.rematch());
}

#[test]
fn version_1_opens_and_loses_nothing_when_saved_again() {
    let expected = game(position("x.../..../....", 3), computer(Player::O), "b2 b1 c1");
    assert_eq!(Game::from_saved(VERSION_1.as_bytes()).unwrap(), expected);
    assert_eq!(Game::from_saved(expected.to_saved().as_bytes()).unwrap(), expected);
}

#[test]
fn version_2_keeps_what_was_undone_and_who_began() {
    let text = include_str!("../data/saved-game-v2.txt").replace("\r\n", "\n");
    let start = "o.../..../.... k=3 to_move=x".parse().unwrap();
    let mut expected = game(start, computer(Player::O), "b2 b1 c1 a3");
    assert!(expected.undo());
    assert_eq!(Game::from_saved(text.as_bytes()).as_ref(), Ok(&expected));
    assert_eq!(expected.to_saved(), text.replace("version 2", "version 3"));
}

#[test]
fn version_3_keeps_any_level() {
    let text = include_str!("../data/saved-game-v3.txt").replace("\r\n", "\n");
    let mut game = Game::from_saved(text.as_bytes()).unwrap();
    assert_eq!((game.computer().unwrap().level, game.to_saved()), (Level::Five, text));
    for level in Level::ALL {
        game.set_computer(Some(Computer::new(Player::X, level, 1, Duration::ZERO)));
        assert_eq!(Game::from_saved(game.to_saved().as_bytes()).as_ref(), Ok(&game));
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn an_editors_changes_make_no_difference() {
    let original = Game::from_saved(VERSION_1.as_bytes()).unwrap();
    let text = original.to_saved();
    let marked = format!("\u{feff}{text}");
    for edited in [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace('\n', " \n\n\t").replace(' ', "  ").into_bytes(),
        text.trim_end().to_uppercase().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into_bytes(),
    ] {
        assert_eq!(Game::from_saved(&edited).as_ref(), Ok(&original));
    }
}

#[test]
fn damage_is_blamed_on_its_line() {
    for (from, to, message) in [
        ("noughts", "crosses", "line 1: a saved game starts with"),
        ("version 1", "version 4", "line 1: this is format version 4"),
        ("4,3,3", "4,3,9", "line 2: k must be"),
        ("x...", "xx..", "line 3: no game reaches"),
        ("computer O", "computer Z", "line 4: \"z\" is not X or O"),
        ("hard", "harder", "line 5: \"harder\" is not easy"),
        ("seed", "\nseeds", "line 7: expected \"seed\""),
        ("2.5", "-1", "line 7: \"-1\" is not a number of seconds"),
        ("c1", "b2", "line 8: move 3, b2: that cell is taken"),
        ("c1", "e1", "line 8: move 3, e1: that cell is off the 4x3 board"),
        ("end", "end\nmoves a3", "line 10: nothing may follow"),
    ] {
        let error = Game::from_saved(VERSION_1.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn a_file_cut_short_is_never_read_as_a_game() {
    let text = VERSION_1.trim_end().as_bytes();
    assert!((0..text.len()).all(|length| Game::from_saved(&text[..length]).is_err()));
}

#[test]
fn the_longest_game_fits_the_size_limit() {
    let board = board("64");
    let mut game = Game::new(Position::new(board), computer(Player::O));
    for n in 0..board.cell_count() {
        game.play(board.cell(n / 64, (n % 64) ^ (n / 128 % 2)).unwrap()).unwrap();
    }
    assert_eq!(
        Game::from_saved(&utf16(&format!("\u{feff}{}", game.to_saved()), u16::to_le_bytes)),
        Ok(game)
    );
    let too_large = vec![b'\n'; Game::MAX_SAVED_BYTES + 1];
    assert_eq!(Game::from_saved(&too_large), Err(SavedGameError::TooLarge));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_game_survives_saving(
        (width, height) in (1..30usize, 1..6usize),
        (seed, millis, set_up) in (any::<u64>(), any::<u32>(), 0..4usize),
        against_computer: bool,
    ) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut play_on = |mut game: Game, moves: usize| {
            for _ in 0..moves {
                let free: Vec<_> = game.position().legal_moves().collect();
                random.choice(free).into_iter().for_each(|cell| game.play(cell).unwrap());
            }
            game
        };
        let empty = Position::new(Board::new(width, height, width.min(4)).unwrap());
        let start = play_on(Game::new(empty, None), set_up).position().clone();
        let computer = Computer::new(Player::X, Level::Easy, seed, Duration::from_millis((millis >> 8).into()));
        let mut game = play_on(Game::new(start, against_computer.then_some(computer)), 12);
        (0..seed % 3).for_each(|_| _ = game.undo());
        prop_assert_eq!(Game::from_saved(game.to_saved().as_bytes()), Ok(game));
    }

    #[test]
    fn arbitrary_bytes_give_an_error_or_a_game_that_saves_again(
        noise in prop::collection::vec(any::<u8>(), 0..12),
        (from, length) in (0..VERSION_1.len(), prop_oneof![0..4usize, Just(999)]),
    ) {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        bytes.splice(from..bytes.len().min(from + length), noise.clone());
        for bytes in [bytes, noise] {
            match Game::from_saved(&bytes) {
                Ok(game) => prop_assert_eq!(Game::from_saved(game.to_saved().as_bytes()), Ok(game)),
                Err(error) => prop_assert!(error.to_string().starts_with("line ")),
            }
        }
    }
}
