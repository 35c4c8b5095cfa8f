//! The flags of `noughts page`, its refusals, and what every page must be free of.

use std::fs;

use regex_lite::Regex;

use crate::read_back::FORMATS;
use crate::site::Site;

fn bytes(flags: &str) -> Vec<u8> {
    let output = Site::new().run(flags);
    assert!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[test]
fn html_has_no_script_style_or_outside_resource() {
    let banned = Regex::new(r"(?i)script|style|\son\w+=|src=|http|//|url\([^#]").unwrap();
    let address = Regex::new(r#"href=("[^"]*"|[^# >][^ >]*)"#).unwrap();
    let site = Site::new();
    site.file("set.txt", crate::puzzles::SET);
    for flags in [
        "page --from x../.../...",
        "page --vs hard",
        "page --format links --vs easy",
        "page --format svg",
        "page -b 6,6,4 --vs medium",
        "page --file set.txt",
        "review a1,b1,b2 -o -",
    ] {
        let html = site.noughts(flags);
        assert_eq!(banned.find(&html), None, "{flags}");
        assert!(address.captures_iter(&html).all(|found| ["\"\"", "data:,"].contains(&&found[1])));
    }
}

#[test]
fn pages_keep_to_their_documented_sizes() {
    for (flags, most) in [
        ("", 5_529_000),
        ("--format links", 1_850_000),
        ("--format svg", 41_000),
        ("--board 15,15,5", 1_300_000),
        ("--board 15,15,5 --vs medium", 4_400_000),
        ("--format pdf --vs hard", 340_000),
    ] {
        let size = bytes(flags).len();
        assert!(size <= most, "{flags}: {size}");
    }
}

#[test]
fn the_same_arguments_give_the_same_bytes() {
    for flags in
        ["", "--vs hard", "--vs easy --format links", "--vs medium --format pdf", "-b 9,9,5"]
    {
        assert!(bytes(flags) == bytes(flags), "{flags}");
    }
    assert!(bytes("--vs hard --max-boards 400") == bytes("--vs hard --seed 7"));
}

/// If this fails and no page was meant to change, look for a dependency whose output has changed,
/// or for a `usize` in the random numbers. Seeded replies must not depend on either.
#[test]
fn pages_are_the_same_on_every_machine() {
    let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = |flags| format!("{:08x}", bytes(flags).into_iter().fold(0x811c_9dc5, fnv));
    let pages = [
        "--vs easy --seed 7 --format links",
        "--vs medium --seed 7",
        "--vs hard --format pdf",
        "--board 7,6,4 --format svg",
        "--board 7,6,4 --format svg --vs medium --seed 7",
    ];
    assert_eq!(pages.map(hash), ["908ef725", "145c8082", "442689ae", "2b69967c", "91634ef3"]);
}

#[test]
fn a_links_page_sheds_its_letters_before_it_grows_too_tall() {
    let has_letters = |from| {
        let html = bytes(&format!("--format links -k 4 --from {from}"));
        String::from_utf8(html).unwrap().contains("\u{a0}a\u{a0}")
    };
    assert!(has_letters("xo../..../....") && !has_letters("x.../..../...."));
}

#[test]
fn a_pictures_name_is_refused() {
    let site = Site::new();
    for flags in ["-o board.png", "-o board.svg", "--format svg -o board.SVG", "-o board.jpg"] {
        let output = site.run(&format!("--from x.o/.x./..o {flags}"));
        assert_eq!(output.status.code(), Some(2), "{flags}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("noughts draw"), "{flags}");
    }
    assert_eq!(fs::read_dir(site.path("")).unwrap().count(), 0);
}

#[test]
fn the_seed_varies_the_easier_levels() {
    for level in ["easy", "medium"] {
        assert!(
            bytes(&format!("--vs {level} --seed 1")) != bytes(&format!("--vs {level} --seed 2"))
        );
    }
}

#[test]
fn the_format_follows_from_the_path_and_the_size() {
    let site = Site::new();
    assert!(site.run("--vs hard -o book.PDF").status.success());
    assert!(fs::read(site.path("book.PDF")).unwrap().starts_with(b"%PDF"));
    let large = site.run("--board 15,15,5");
    assert!(large.stdout == bytes("--board 15,15,5 --format svg"));
    assert!(String::from_utf8_lossy(&large.stderr).contains("written as svg"));
    assert!(bytes("--board 5,5,4 --vs easy") == bytes("--board 5,5,4 --vs easy --format svg"));
    assert!(site.run("-o -").stdout == bytes("--format popover"));
}

#[test]
fn every_format_obeys_max_boards() {
    for format in FORMATS {
        let site = Site::new();
        let flags =
            |most| format!("--format {format} --from xox/oxo/... --max-boards {most} -o game");
        assert_eq!(site.run(&flags(7)).status.code(), Some(2), "{format}");
        assert!(!site.path("game").exists());
        assert!(site.run(&flags(8)).status.success(), "{format}");
    }
}

#[test]
fn a_refusal_says_why_and_leaves_the_old_file() {
    let site = Site::new();
    let old = site.file("old.html", "mine");
    for (flags, advice) in [
        ("--board 4 --format popover", "--format svg"),
        ("--board 64,64,5 --format pdf", "the most of this size"),
        ("--board 26,26,5", "25x25"),
        ("--board 15,15,5 --vs hard", "--vs medium"),
        ("--board 64,64,3 --vs medium", "25x25"),
        ("--board 15,15,5 --vs easy --format pdf", "--format svg"),
        ("--vs hard --max-boards 100", "raise --max-boards"),
        ("--vs hard --format svg", "--vs medium"),
        ("--first computer", "needs --vs"),
        ("--from xxx/oo./...", "already over"),
        ("--from xx./.../...", "X moves first"),
        ("--max-boards 0", "--max-boards"),
        ("--title=", "a title is one line"),
    ] {
        let output = site.run(&format!("{flags} -o old.html"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{flags}: {message}");
        assert!(message.contains(advice), "{flags}: {message}");
        assert_eq!(fs::read_to_string(&old).unwrap(), "mine");
    }
}

#[test]
fn hard_is_not_written_without_proof() {
    use noughts::page::{Format, Page, PageError};
    use noughts::solver::{Budget, Unsolved};

    let spent = Budget::unlimited();
    spent.cancel();
    let page = Page::new(crate::common::position("..../..../..../....", 4));
    let written = page.against(noughts::opponent::Level::Hard).write(Format::Links, &spent);
    assert_eq!(written.err(), Some(PageError::Unproved(Unsolved::Cancelled)));
}

#[test]
fn a_path_that_cannot_be_written_is_named() {
    for format in ["svg", "markdown"] {
        let output = Site::new().run(&format!("-b 2 --format {format} -o no/such/place"));
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write no/such/place"));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    use std::process::Stdio;

    let site = Site::new();
    let mut child = site.command("").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_changes_nothing() {
    let site = Site::new();
    let old = site.file("old.html", "mine");
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" page -b 2 $1";
    for flags in ["-o old.html", "--format markdown -o game"] {
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(site.path("")).args(["-c", script, env!("CARGO_BIN_EXE_noughts"), flags]);
        assert_eq!(shell.output().unwrap().status.code(), Some(1));
        assert_eq!(fs::read_to_string(&old).unwrap(), "mine");
        assert_eq!(fs::read_dir(site.path("")).unwrap().count(), 1);
    }
}
