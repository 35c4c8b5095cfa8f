//! Finding puzzles of five in a row, and publishing them: `cargo bench --bench puzzles`.
//!
//! Numbers after `--` pick the lengths of the wins.

mod common;

use std::time::{Duration, Instant};

use noughts::dataset::Dataset;
use noughts::opponent::Level;
use noughts::page::{Format, Page, PuzzleSet, Side};
use noughts::solver::Budget;
use noughts::{Board, Position};

const PUZZLES: usize = 10;
const SEED: u64 = 2;

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn find(moves: usize) -> Vec<Position> {
    let board = Board::new(15, 15, 5).expect("a valid board");
    let rows = Dataset::new(board).won_in(moves).sampled(PUZZLES, SEED).rows(&Budget::unlimited());
    rows.expect("it is a sample").map(|row| row.expect("there is no limit").0).collect()
}

fn main() {
    let Some(arguments) = common::arguments() else { return };
    let budget = &Budget::unlimited();
    println!("| Win in | Finding ten | One page, at most | Ten on a page | Worksheet |");
    for moves in (1..=6).filter(|it| arguments.is_empty() || arguments.contains(&it.to_string())) {
        let (positions, finding) = timed(|| find(moves));
        let (mut slowest, mut largest) = (Duration::ZERO, 0);
        for position in &positions {
            let page = Page::new(position.clone()).against(Level::Hard).with_first(Side::Visitor);
            let (html, time) =
                timed(|| page.write(Format::Popover, budget).expect("it is written"));
            (slowest, largest) = (slowest.max(time), largest.max(html.len()));
        }
        let set = PuzzleSet::new(positions);
        let [web, paper] = [Format::Popover, Format::Pdf].map(|format| {
            let (file, time) = timed(|| set.write(format, budget).expect("it is written"));
            format!("{time:.1?}, {} KB", file.len() / 1000)
        });
        println!(
            "| {moves} | {finding:.1?} | {slowest:.1?}, {} KB | {web} | {paper} |",
            largest / 1000
        );
    }
}
