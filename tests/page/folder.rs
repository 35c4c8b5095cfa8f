//! A Markdown game replaces an older one, and nothing else.

use std::fs;

use noughts::page::is_untouched_markdown;
use proptest::prelude::*;

use crate::common::seeded;
use crate::site::Site;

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
    assert_eq!(fs::read_dir(site.path("game/boards")).unwrap().count(), 7);
    assert_eq!(fs::read_dir(site.path("game")).unwrap().count(), 3);
    assert_eq!(fs::read_to_string(licence).unwrap(), "mine");
}

#[test]
fn a_file_that_someone_wrote_or_edited_stops_it() {
    for name in ["README.md", "boards/3.md", "boards/notes.txt"] {
        let site = Site::new();
        assert!(site.run(SMALLER).status.success());
        let name = format!("game/{name}");
        let edited = fs::read_to_string(site.path(&name)).unwrap_or_default() + "My words.\n";
        let path = site.file(&name, &edited);
        let output = site.run(LARGER);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("is in the way"));
        assert_eq!(fs::read_to_string(path).unwrap(), edited);
        assert!(!site.path("game/boards/8.md").exists());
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

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn arbitrary_bytes_are_not_ours(bytes: Vec<u8>) {
        let text = String::from_utf8_lossy(&bytes);
        prop_assert!(!is_untouched_markdown(&text));
        let forged = format!("<!-- noughts 00000000 -->\n{text}");
        prop_assert!(!is_untouched_markdown(&forged));
    }
}
