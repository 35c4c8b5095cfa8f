//! How pages load, how fast they answer and where they work: `cargo bench --bench pages`.
//!
//! It needs the browsers that `.ci/tools` installs. Words after `--` pick the rows that hold them all.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/page/browser/mod.rs"]
mod browser;
mod common;

use std::io::{self, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use browser::{Browser, KINDS, Kind, Loading, Scripts, serve, serve_framed};
use serde_json::json;

const TIMED: [&str; 10] = [
    "--format popover --board 3",
    "--format links --board 3",
    "--format svg --board 3",
    "--format svg --board 15,15,5",
    "--format svg --board 25,25,5",
    "--format svg --vs medium --board 15,15,5",
    "--format svg --vs medium --board 25,25,5",
    "--format popover --vs hard",
    "--format popover --vs hard --board 4",
    "--format links --vs hard --board 4",
];
const FORMATS: [&str; 3] = ["popover", "links", "svg"];
const LOADS: usize = 3;

/// Records the time from each click to the end of the frame that answers it.
const TIME_CLICKS: &str = "
    window.clicks = [];
    addEventListener('click', click => requestAnimationFrame(() => setTimeout(() =>
        clicks.push(performance.now() - click.timeStamp))), true)";
const LOAD_TIME: &str = "return performance.getEntriesByType('navigation')[0].loadEventStart";

fn main() -> io::Result<()> {
    let mut out = io::stdout();
    let Some(arguments) = common::arguments() else { return Ok(()) };
    let wanted = |row: &str| arguments.iter().all(|word| row.contains(word));
    for (flags, kind) in TIMED.into_iter().flat_map(|flags| KINDS.map(|kind| (flags, kind))) {
        let row = format!("{flags}, {kind:?}");
        if wanted(&row) {
            let html = page(flags);
            let (load, click) =
                time(&Browser::start(kind, Scripts::Allowed, Loading::Awaited), &serve(&html, ""));
            writeln!(out, "{row}: {} bytes, load {load:.0} ms, click {click:.0} ms", html.len())?;
        }
    }
    for (format, kind) in FORMATS.into_iter().flat_map(|format| KINDS.map(|kind| (format, kind))) {
        let row = format!("where {format} works in {kind:?}");
        if wanted(&row) {
            let html = page(&format!("--format {format} --from x../.o./..."));
            writeln!(out, "{row}: {}", places(kind, &html).join(", "))?;
        }
    }
    Ok(())
}

fn page(flags: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    let output = command.arg("page").args(flags.split(' ')).output().unwrap();
    assert!(output.status.success(), "{flags}");
    String::from_utf8(output.stdout).unwrap()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median load and the median click, in milliseconds.
fn time(browser: &Browser, address: &str) -> (f64, f64) {
    let (mut loads, mut clicks) = (Vec::new(), Vec::new());
    for _ in 0..LOADS {
        browser.visit("about:blank");
        browser.visit(address);
        loads.extend(browser.ask(LOAD_TIME, json!([])).unwrap().as_f64());
        browser.ask(TIME_CLICKS, json!([]));
        let middle = |name| browser.find_within(name, (0.5, 0.5));
        for place in ["a1", "b1", "c1", "a2", "b2"].into_iter().filter_map(middle) {
            browser.hover(place);
            browser.settle();
            browser.click_at(place, 1);
            std::thread::sleep(Duration::from_millis(400));
        }
        let times = browser.ask("return clicks", json!([])).unwrap();
        clicks.extend(serde_json::from_value::<Vec<f64>>(times).unwrap());
    }
    (median(loads), median(clicks))
}

/// How the page fares in each kind of place that people put one.
fn places(kind: Kind, html: &str) -> Vec<String> {
    let plain = serve(html, "");
    let inline = html.replace('&', "&amp;").replace('"', "&quot;");
    let strict = serve(html, "Content-Security-Policy: default-src 'none'\r\n");
    let places = [
        ("scripts blocked", Scripts::Blocked, plain.clone()),
        ("strict policy", Scripts::Allowed, strict),
        ("plain frame", Scripts::Allowed, serve_framed(&format!("src={plain}"))),
        ("sandboxed frame", Scripts::Allowed, serve_framed(&format!("sandbox src={plain}"))),
        ("srcdoc frame", Scripts::Allowed, serve_framed(&format!("srcdoc=\"{inline}\""))),
    ];
    let try_out = |(name, scripts, address): (&str, Scripts, String)| {
        let browser = Browser::start(kind, scripts, Loading::Awaited);
        browser.visit(&address);
        if name.ends_with("frame") {
            browser.enter_frame();
        }
        let verdict = if !shows(&browser, "X to move") || !leads_to(&browser, "c3", "O to move") {
            "no"
        } else if leads_to(&browser, "New game", "X to move") {
            "yes"
        } else {
            "all but New game"
        };
        format!("{name}: {verdict}")
    };
    places.into_iter().map(try_out).collect()
}

fn leads_to(browser: &Browser, control: &str, status: &str) -> bool {
    browser.click(control);
    if browser.is_asking() {
        browser.click(control);
    }
    shows(browser, status)
}

fn shows(browser: &Browser, status: &str) -> bool {
    let deadline = Instant::now() + Duration::from_secs(3);
    let shown = || browser.look().is_some_and(|view| view.0 == status);
    std::iter::repeat_with(shown).take_while(|_| Instant::now() < deadline).any(|shown| shown)
}
