//! A report for people.

use std::fmt::Display;

use noughts::Position;
use noughts::grade::Report;
use noughts::notation::Lettering;

use crate::terminal::diagram::Diagram;

/// How many examples of each kind are drawn.
const DRAWN: usize = 3;

/// The verdict and the counts, then a board for each example and for the losing game.
pub fn in_full(report: &Report, lettering: Lettering) -> String {
    let figure = |position: &Position, caption: &dyn Display| {
        format!("\n\n{}\n{caption}", Diagram::new(position, lettering).coloured())
    };
    // The position is also given as the agent read it, to be pasted into a test.
    let example = |position: &Position, sentence: &dyn Display| {
        figure(position, &format!("In {position}, {sentence}"))
    };
    let mistakes = report.examples.iter().map(|it| example(&it.position, it));
    let illegal = report.illegal_examples.iter().map(|it| example(&it.position, it));
    let crashes = report.crash_examples.iter().map(|it| example(&it.position, it));
    let loss = report.losing_game.iter().map(|it| figure(it.record.position(), it));
    report.to_string()
        + &section("The simplest mistakes", mistakes)
        + &section("The simplest illegal replies", illegal)
        + &section("The simplest crashes", crashes)
        + &section("The shortest game found that beats it", loss)
}

fn section(heading: &str, figures: impl Iterator<Item = String>) -> String {
    let figures: String = figures.take(DRAWN).collect();
    if figures.is_empty() { figures } else { format!("\n\n{heading}:{figures}") }
}
