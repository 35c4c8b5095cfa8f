//! A report for programs.

use std::io::{self, Write};

use noughts::Cell;
use noughts::grade::Report;
use noughts::notation::Lettering;
use serde_json::{Value, json};

use crate::cli::json::write_line;

pub fn write_report(
    out: impl Write,
    report: &Report,
    k: usize,
    lettering: Lettering,
) -> io::Result<()> {
    let name = |&cell: &Cell| lettering.name(cell);
    let examples = report.examples.iter().map(|it| {
        json!({
            "position": it.position.to_string(),
            "played": name(&it.played),
            "best": name(&it.best),
            "before": it.before,
            "after": it.after,
        })
    });
    let illegal_examples = report.illegal_examples.iter().map(
        |it| json!({ "position": it.position.to_string(), "reply": it.reply, "cause": it.cause }),
    );
    let crash_examples = report
        .crash_examples
        .iter()
        .map(|it| json!({ "position": it.position.to_string(), "cause": it.cause }));
    let matches = report.matches.iter().map(|it| json!({ "level": it.level.number(), "won": it.won, "drawn": it.drawn, "lost": it.lost }));
    let losing_game = report.losing_game.as_ref();
    let object = json!({
        "k": k,
        "positions": report.positions,
        "mistakes": report.mistakes,
        "illegal": report.illegal,
        "crashes": report.crashes,
        "varies": report.varies,
        "level": report.level(),
        "matches": Value::from_iter(matches),
        "unknown": report.unknown,
        "reachable": report.reachable,
        "examples": Value::from_iter(examples),
        "illegal_examples": Value::from_iter(illegal_examples),
        "crash_examples": Value::from_iter(crash_examples),
        "losing_game": losing_game.map(|it| json!({ "agent": it.agent, "moves": Value::from_iter(it.record.moves().iter().map(name)) })),
    });
    write_line(out, &object)
}
