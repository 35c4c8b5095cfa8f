//! No command writes over what it was not meant to replace.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use tempfile::tempdir;

const GAME: &str = "(;GM[4]SZ[15];B[hh];W[ig])";

fn noughts(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

#[track_caller]
fn assert_refused(output: Output, cause: &str) {
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && errors.contains(cause), "{errors}");
}

#[test]
fn the_input_is_never_the_output() {
    let folder = tempdir().unwrap();
    let (folder, game) = (folder.path(), folder.path().join("game.sgf"));
    fs::write(&game, GAME).unwrap();
    fs::hard_link(&game, folder.join("alias")).unwrap();
    for flags in ["game.sgf -o game.sgf", "game.sgf -o ./alias", "- -o game.sgf"] {
        let mut draw = noughts(folder, &format!("draw --file {flags}"));
        assert_refused(draw.stdin(File::open(&game).unwrap()).output().unwrap(), "not write over");
    }
    for command in ["solve", "analyse", "review", "draw"] {
        let appended = File::options().read(true).append(true).open(&game).unwrap();
        let mut command = noughts(folder, &format!("{command} --file alias"));
        assert_refused(command.stdout(appended).output().unwrap(), "also the output");
    }
    assert_eq!(fs::read_to_string(game).unwrap(), GAME);
}

#[test]
fn an_earlier_picture_is_replaced() {
    let folder = tempdir().unwrap();
    let draw = |moves| {
        assert!(
            noughts(folder.path(), &format!("draw {moves} -o b.svg")).status().unwrap().success()
        );
        fs::read(folder.path().join("b.svg")).unwrap()
    };
    assert_ne!(draw("a1"), draw("b2"));
}

#[test]
fn a_proof_replaces_only_a_proof_or_an_empty_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("data.csv");
    let prove = |earlier: &str| {
        fs::write(&path, earlier).unwrap();
        let output = noughts(folder.path(), "solve --proof data.csv").output().unwrap();
        (output, fs::read_to_string(&path).unwrap())
    };
    let (output, after) = prove("position\nxo./.../...\n");
    assert_refused(output, "--file");
    assert_eq!(after, "position\nxo./.../...\n");
    for earlier in ["", include_str!("../data/proof-v1.txt")] {
        assert!(prove(earlier).1.starts_with("noughts proof 1: .../.../... k=3"));
    }
}

#[test]
fn a_files_name_reaches_the_terminal_as_text() {
    let folder = tempdir().unwrap();
    for command in ["solve --file", "play --resume", "draw -o", "page -o", "solve --proof"] {
        let output = noughts(folder.path(), command).arg("no/\x1b[2Jx").output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(errors.contains("[2Jx") && !errors.contains('\x1b'), "{command}: {errors:?}");
    }
}

/// The kernel sends SIGXFSZ at the limit, so the signal comes in the middle of the write.
#[test]
#[cfg(unix)]
fn a_write_that_is_cut_short_leaves_nothing() {
    for action in ["-", "''"] {
        for command in ["page -o game.html", "solve -b 5,5,4 --proof proof.txt"] {
            let folder = tempdir().unwrap();
            let script =
                format!("trap {action} XFSZ; ulimit -c 0; ulimit -f 1; exec \"$0\" {command}");
            let mut shell = Command::new("sh");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_noughts")]).current_dir(&folder);
            let output = shell.output().unwrap();
            assert!(!output.status.success(), "{script}");
            assert!(!String::from_utf8(output.stderr).unwrap().contains(".noughts-"), "{script}");
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{script}");
        }
    }
}
