//! A Markdown game replaces an older one, and nothing else.

use std::collections::HashMap;
use std::fs;

use crate::site::{Site, files_in};

const LARGER: &str = "--format markdown --from xo./xo./... -o game";
const SMALLER: &str = "--format markdown --from xox/oxo/... -o game";

#[test]
fn a_new_game_replaces_the_old_and_leaves_other_files() {
    let site = Site::new();
    assert!(site.run(LARGER).status.success());
    let licence = site.file("game/LICENSE", "mine");
    let readme = fs::read_to_string(site.path("game/README.md")).unwrap();
    site.file("game/README.md", &readme.replace('\n', "\r\n"));
    assert!(site.run(SMALLER).status.success());
    assert_eq!(fs::read_dir(site.path("game/boards/0")).unwrap().count(), 7);
    assert_eq!(fs::read_dir(site.path("game")).unwrap().count(), 3);
    assert_eq!(fs::read_to_string(licence).unwrap(), "mine");
}

#[test]
fn a_file_that_someone_wrote_or_edited_stops_it() {
    for name in ["README.md", "boards/0/3.md", "boards/cells/x.svg", "boards/notes.txt"] {
        let site = Site::new();
        assert!(site.run(SMALLER).status.success());
        let name = format!("game/{name}");
        let edited = fs::read_to_string(site.path(&name)).unwrap_or_default() + "My words.\n";
        let path = site.file(&name, &edited);
        let output = site.run(LARGER);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("is in the way"));
        assert_eq!(fs::read_to_string(path).unwrap(), edited);
        assert!(!site.path("game/boards/0/8.md").exists());
    }
}

#[test]
fn a_folder_from_the_first_release_is_replaced() {
    let site = Site::new();
    fs::create_dir_all(site.path("game/boards")).unwrap();
    site.file("game/README.md", include_str!("released/README.md"));
    let old_board = site.file("game/boards/1.md", include_str!("released/1.md"));
    assert!(site.run(SMALLER).status.success());
    assert!(!old_board.exists() && site.path("game/boards/0/1.md").exists());
}

#[test]
fn no_folder_holds_over_a_thousand_files() {
    let site = Site::new();
    let files = files_in(&site.page("--format markdown"));
    let mut counts = HashMap::<_, usize>::new();
    files.iter().for_each(|file| *counts.entry(file.parent()).or_default() += 1);
    assert!(files.len() > 5_478 && counts.values().all(|&count| count <= 1_000), "{counts:?}");
}

#[test]
fn cells_are_large_and_of_one_size_and_the_sides_differ_in_colour() {
    let site = Site::new();
    let cells = site.page("--format markdown --vs hard").join("boards/cells");
    for file in files_in(&cells) {
        assert!(fs::read_to_string(file).unwrap().contains(r#"width="60" height="60""#));
    }
    let has = |name, colour| fs::read_to_string(cells.join(name)).unwrap().contains(colour);
    assert!(has("x.svg", "#e44") && has("o.svg", "#28e") && !has("o.svg", "#e44"));
}

#[cfg(unix)]
#[test]
fn a_signal_while_writing_leaves_nothing_new() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    crate::common::stop_ignoring_signals();
    for (signal, has_old_game) in [(2, false), (15, false), (2, true)] {
        let site = Site::new();
        assert!(!has_old_game || site.run(SMALLER).status.success());
        let before = files_in(&site.path(""));
        let parent = site.path(if has_old_game { "game" } else { "" });
        let entries = || fs::read_dir(&parent).unwrap().count();
        let entries_before = entries();
        let mut child =
            site.command("--format markdown --from x.../..../.... -o game").spawn().unwrap();
        assert!(crate::browser::eventually(|| entries() > entries_before), "it never began");
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!((files_in(&site.path("")), entries()), (before, entries_before));
    }
}

#[test]
fn it_needs_a_folder() {
    let site = Site::new();
    assert_eq!(site.run("-b 2 --format markdown").status.code(), Some(2));
    let file = site.file("game", "mine");
    assert!(!site.run(SMALLER).status.success());
    assert_eq!(fs::read_to_string(file).unwrap(), "mine");
}
