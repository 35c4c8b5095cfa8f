//! `--save` and `--resume`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use tempfile::tempdir;

use crate::game::VERSION_1;
use crate::run::{noughts, play_in};

#[test]
fn a_game_killed_between_moves_resumes_whole() {
    let folder = tempdir().unwrap();
    let flags = "--vs easy --seed 3 --board 5 --think 60";
    let mut command = noughts(&format!("play {flags} --save killed"));
    command.current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"a1\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("O plays")));
    child.kill().unwrap();
    child.wait().unwrap();

    let resumed = play_in(folder.path(), "--resume killed", "e5 a5 quit");
    assert!(!resumed.lines_with("O plays").is_empty());
    play_in(folder.path(), &format!("{flags} --save unbroken"), "a1 e5 a5 quit");
    let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(saved("killed"), saved("unbroken"));
}

#[test]
fn undo_and_the_last_move_are_saved_too() {
    let folder = tempdir().unwrap();
    play_in(folder.path(), "--save game", "0 3 8 undo");
    let saved = fs::read_to_string(folder.path().join("game")).unwrap();
    assert_eq!(saved, "noughts saved game, version 3\nboard 3,3,3\nmoves a1 a2\nundone c3\nend\n");
    assert_eq!(play_in(folder.path(), "--resume game", "1 4 2").last_line(), "X wins");
    assert_eq!(play_in(folder.path(), "--resume game", "").last_line(), "X wins");
}

#[test]
fn think_and_seed_replace_what_was_saved() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game"), VERSION_1).unwrap();
    play_in(folder.path(), "--resume game --think 4 --seed 9", "undo quit");
    let saved = fs::read_to_string(folder.path().join("game")).unwrap();
    assert!(saved.contains("level hard\nseed 9\nthink 4\nmoves b2\n"), "{saved}");
}

#[test]
fn a_file_that_does_not_read_is_refused_and_left_untouched() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("file");
    for (contents, cause) in [
        ("Dear diary".to_owned(), "line 1"),
        (String::new(), "line 1"),
        (VERSION_1.replace("version 1", "version 4"), "newer noughts"),
        (VERSION_1.replace("c1", "c9"), "line 8"),
        (VERSION_1.to_owned() + &" ".repeat(70_000), "64 KiB"),
    ] {
        for flags in ["--save file", "--resume file"] {
            fs::write(&path, &contents).unwrap();
            let played = play_in(folder.path(), flags, "a3");
            assert!(played.code == 2 && played.errors.contains(cause), "{}", played.errors);
            assert_eq!(fs::read_to_string(&path).unwrap(), contents);
        }
    }
    for flags in ["--save .", "--resume .", "--resume missing"] {
        assert_eq!(play_in(folder.path(), flags, "").code, 2, "{flags}");
    }
}

#[test]
fn only_a_finished_game_is_replaced_and_only_once_there_is_a_move() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game");
    fs::write(&path, VERSION_1).unwrap();
    let refused = play_in(folder.path(), "--save game", "4 quit");
    assert!(refused.code == 2 && refused.errors.contains("--resume"), "{}", refused.errors);
    assert_eq!(fs::read_to_string(&path).unwrap(), VERSION_1);

    let finished = "noughts saved game, version 1\nboard 3,3,3\nmoves a1 a2 b1 b2 c1\nend\n";
    fs::write(&path, finished).unwrap();
    play_in(folder.path(), "--save game", "help quit");
    assert_eq!(fs::read_to_string(&path).unwrap(), finished);
    play_in(folder.path(), "--save game", "4 quit");
    assert!(fs::read_to_string(&path).unwrap().contains("moves b2\n"));
}

#[test]
fn a_second_game_on_one_file_is_refused() {
    let folder = tempdir().unwrap();
    let mut command = noughts("play --save game");
    command.current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut first = command.spawn().unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines();
    lines.next();
    for flags in ["--save ./game", "--resume game"] {
        let second = play_in(folder.path(), flags, "0 quit");
        assert!(second.code == 2 && second.errors.contains("another game"), "{}", second.errors);
    }
    first.stdin.take().unwrap().write_all(b"4\nquit\n").unwrap();
    assert!(first.wait().unwrap().success());
    assert_eq!(play_in(folder.path(), "--resume game", "quit").prompts(), "O");
}

#[test]
fn after_a_failed_save_the_game_goes_on_and_the_exit_code_says_so() {
    let played = play_in(tempdir().unwrap().path(), "--save missing/game", "0 3 1 4 2");
    assert_eq!((played.code, played.last_line()), (1, "X wins"));
    assert!(played.errors.contains("cannot save to missing/game"));
}

#[test]
fn nothing_is_written_unless_asked_for() {
    let folder = tempdir().unwrap();
    assert_eq!(play_in(folder.path(), "", "0 3 1 4 2").last_line(), "X wins");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
