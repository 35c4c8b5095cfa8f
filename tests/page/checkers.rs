//! What other people's tools make of the pages.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::json;

use crate::browser::{Browser, KINDS, Scripts};
use crate::common::position;
use crate::played::puzzles::expect_verdict;
use crate::played::{expect, play};
use crate::puzzles::SET;
use crate::replay::GAME;
use crate::site::Site;
use crate::titles::AWKWARD;

/// Everything that a tool prints. It must succeed.
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("needs {command:?}: {error}"));
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?}: {printed:.2000}");
    printed
}

fn named_by(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap_or_else(|| panic!("needs {variable}")).into()
}

fn awkwardly_titled(site: &Site, flags: &str, name: &str) -> PathBuf {
    output(site.command(flags).args(["--title", AWKWARD, "-o", name]));
    site.path(name)
}

#[test]
#[ignore = "needs java, and the path of the W3C validator's vnu.jar in VNU_JAR"]
fn the_w3c_validator_finds_nothing() {
    let site = Site::new();
    let mut pages = Vec::new();
    for format in ["popover", "links", "svg"] {
        pages.push(site.page(&format!("--format {format}")));
        let flags = format!("--format {format} --from x.../o.../xo.x/ox.o -k 4");
        pages.push(awkwardly_titled(&site, &flags, &format!("{format}.html")));
    }
    pages.extend(
        ["--vs hard", "--vs easy --format links", "-b 15,15,5", "-b 7,7,5 --vs medium"]
            .map(|f| site.page(f)),
    );
    site.file("set.txt", SET);
    pages.extend(["--file set.txt", "--file set.txt --format links"].map(|flags| site.page(flags)));
    site.noughts(&format!("review {GAME} -o replay.html"));
    pages.push(site.path("replay.html"));
    assert_eq!(output(Command::new("java").arg("-jar").arg(named_by("VNU_JAR")).args(pages)), "");
}

#[test]
#[ignore = "needs the three browsers, and the path of axe-core's axe.min.js in AXE_JS"]
fn axe_core_finds_nothing_as_a_game_goes_on() {
    let axe = fs::read_to_string(named_by("AXE_JS")).unwrap();
    let audit = format!(
        "{axe}; return axe.run().then(found => found.violations.map(v => [v.id, v.nodes[0].html]))"
    );
    let site = Site::new();
    site.noughts(&format!("review {GAME} -o replay.html"));
    let games = ["--format popover", "--format svg", "--format links"];
    let start = position("xo./xo./...", 3);
    for kind in KINDS {
        let browser = Browser::shared(kind, Scripts::Allowed);
        for flags in games {
            browser.open(&site.page(&format!("{flags} --from {start}")));
            expect(&browser, &start);
            assert_eq!(browser.ask(&audit, json!([])), Some(json!([])), "{flags} in {kind:?}");
            play(&browser, &start, "a3", &Browser::click);
            assert_eq!(
                browser.ask(&audit, json!([])),
                Some(json!([])),
                "{flags} in {kind:?}, played"
            );
        }
        browser.open(&site.page(&format!("--vs hard --first human --from {start}")));
        expect(&browser, &start);
        browser.click("c1");
        expect_verdict(&browser, &position("xox/xo./.o.", 3), "Not solved");
        assert_eq!(browser.ask(&audit, json!([])), Some(json!([])), "a puzzle in {kind:?}");
        browser.open(&site.path("replay.html"));
        assert_eq!(browser.ask(&audit, json!([])), Some(json!([])), "a replay in {kind:?}");
        for format in ["popover", "links", "svg"] {
            browser.open(&awkwardly_titled(&site, &format!("-b 2 --format {format}"), "t.html"));
            let title = browser.ask(
                "return [document.title, document.querySelector('[x=\"1\"]:not(svg *)')]",
                json!([]),
            );
            assert_eq!(title, Some(json!([AWKWARD, null])));
        }
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn a_screen_reader_can_name_every_cell() {
    let site = Site::new();
    let browser = Browser::shared(KINDS[0], Scripts::Blocked);
    let marks: [(_, &[_]); 2] = [
        ("popover", &["O to move. X a1 b2. O b1"]),
        ("svg", &["O to move", "a1 X", "b1 O", "b2 X"]),
    ];
    for (format, marks) in marks {
        browser.open(&site.page(&format!("--format {format} --from xo./.x./...")));
        expect(&browser, &position("xo./.x./...", 3));
        let spoken = browser.spoken();
        let names: Vec<_> = spoken.iter().map(String::as_str).collect();
        for name in marks.iter().chain(&["c1", "a2", "c2", "a3", "b3", "c3"]) {
            assert!(names.contains(name), "{format} lacks {name}: {names:?}");
        }
        assert!(!names.contains(&"c1 X") && !names.contains(&"X to move"), "{names:?}");
    }
}

#[test]
#[ignore = "needs qpdf and pdftotext"]
fn pdf_readers_accept_the_book() {
    let site = Site::new();
    let book = awkwardly_titled(&site, "--vs hard", "book.pdf");
    output(Command::new("qpdf").arg("--check").arg(&book));
    let text = output(Command::new("pdftotext").args(["-l", "1"]).args([&book, Path::new("-")]));
    let words = Vec::from_iter(text.split_whitespace());
    assert!(words.join(" ").starts_with(AWKWARD) && text.contains("X to move"), "{text}");
    assert!(["a", "b", "c"].iter().all(|column| words.contains(column)), "{text}");
}

#[test]
#[ignore = "needs qpdf and pdftotext"]
fn pdf_readers_accept_the_worksheet() {
    let site = Site::new();
    site.file("set.txt", SET);
    let sheet = awkwardly_titled(&site, "--file set.txt", "sheet.pdf");
    output(Command::new("qpdf").arg("--check").arg(&sheet));
    let text = output(Command::new("pdftotext").args(["-l", "1"]).args([&sheet, Path::new("-")]));
    assert!(text.contains("</title>") && text.contains("3. O to play and win in 1"), "{text}");
}

#[test]
#[ignore = "needs lynx"]
fn links_play_in_lynx() {
    let site = Site::new();
    let page = site.page("--format links");
    // Each move takes the first free cell, which gives X the diagonal from c1.
    let keys = "key Right Arrow\n".repeat(7) + "key Q\n";
    let script = site.file("keys", &keys);
    let mut lynx = Command::new("lynx");
    lynx.env("TERM", "vt100").arg(format!("-cmd_script={}", script.display())).arg(page);
    let screens = output(&mut lynx);
    assert!(screens.contains("X wins"), "{screens}");
}
