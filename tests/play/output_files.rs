//! What `-o` and `--save` do to whatever is already at the path.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use tempfile::tempdir;

use crate::pty::Pty;
use crate::run::{noughts, play_in};

#[test]
fn a_file_that_the_shell_has_opened_is_added_to() {
    let folder = tempdir().unwrap();
    let log = folder.path().join("log");
    for name in ["/dev/stdout", "/dev/fd/1"] {
        fs::write(&log, "mine\n").unwrap();
        let appended = File::options().append(true).open(&log).unwrap();
        assert!(noughts("page -b 1 -o").arg(name).stdout(appended).status().unwrap().success());
        assert!(fs::read_to_string(&log).unwrap().starts_with("mine\n<!doctype html>"), "{name}");
    }
}

#[test]
fn a_link_stays_a_link_even_if_its_target_is_yet_to_be_written() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("saves")).unwrap();
    symlink("game", path("saves/latest")).unwrap();
    symlink("saves/latest", path("link")).unwrap();
    play_in(folder.path(), "--save link", "b2 a1 quit");
    assert!(path("link").is_symlink() && path("saves/latest").is_symlink());
    assert!(fs::read_to_string(path("saves/game")).unwrap().contains("moves b2 a1\n"));

    symlink("circle", path("circle")).unwrap();
    let status = noughts("page -b 1 -o circle").current_dir(&folder).output().unwrap().status;
    assert!(status.code() == Some(1) && path("circle").is_symlink());
}

#[test]
fn a_read_only_file_is_not_replaced() {
    const NOBODY: u32 = 65_534;
    let folder = tempdir().unwrap();
    let (program, page) = (folder.path().join("noughts"), folder.path().join("page.html"));
    // An ordinary user may be unable to reach the build folder.
    Command::new("cp").arg(env!("CARGO_BIN_EXE_noughts")).arg(&program).status().unwrap();
    fs::write(&page, "mine").unwrap();
    for (path, mode) in [(folder.path(), 0o777), (&program, 0o755), (&page, 0o444)] {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }
    let mut command = Command::new(&program);
    // Root may write to any file.
    if page.metadata().unwrap().uid() == 0 {
        command.uid(NOBODY);
    }
    let output = command.args(["page", "-b", "1", "-o"]).arg(&page).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("Permission denied"), "{output:?}");
    assert_eq!((output.status.code(), &*fs::read_to_string(page).unwrap()), (Some(1), "mine"));
}

#[test]
fn a_default_name_that_is_taken_is_left_alone() {
    let folder = tempdir().unwrap();
    for (arguments, name) in [("page -b 2", "tic-tac-toe.html"), ("draw", "board.svg")] {
        fs::write(folder.path().join(name), "mine").unwrap();
        let mut command = Pty::command(arguments);
        command.cwd(folder.path());
        assert_eq!(Pty::spawn(command).shows("is already there").ends_restored().exit_code(), 2);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "mine");
    }
}
