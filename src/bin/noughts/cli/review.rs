//! `noughts review`.

use std::io::{self, Write};
use std::time::Duration;

use clap::Args;
use noughts::analysis::{self, ReviewedMove, Verdict};
use noughts::notation::{Lettering, Reading, status};
use noughts::solver::{Budget, Solver};
use noughts::{Outcome, Player};
use serde::Serialize;

use super::input::Input;
use super::interrupt::Interrupt;
use super::json::{self, Winner};
use super::options;
use crate::failure::Failure;
use crate::progress;
use crate::terminal::diagram::Diagram;
use crate::terminal::words;

const EXAMPLES: &str = "\
Examples:
  noughts review \"a1 b1 b2 c3 a2 c2 a3\"
  noughts review --board 15,15,5 h8i9j10
  noughts review --file game.txt             a saved game, .psq or SGF
  noughts review --file game.sgf --time 5 --json";

/// Find the mistakes in a game, and what was right
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("text", |arg| arg
    .value_name("GAME")
    .help("The moves: \"a1 b2 c3\", a1,b2,c3, h8i9j10 or \"0 4 8\"")
    .required_unless_present("file")))]
pub struct Review {
    #[command(flatten)]
    input: Input,

    /// The longest to spend on each move before answering "unknown"
    #[arg(long, value_name = "SECONDS", default_value = "1")]
    #[arg(value_parser = options::seconds, allow_negative_numbers = true)]
    time: Duration,

    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    ply: usize,
    player: Player,
    #[serde(rename = "move")]
    cell: String,
    before: Winner,
    after: Winner,
    mistake: Option<bool>,
    best: Option<String>,
}

impl Review {
    pub fn run(self) -> Result<(), Failure> {
        let games = self.input.games()?;
        if games.iter().all(|game| game.record.moves().is_empty()) {
            return Err(Failure::bad_request(
                "there are no moves to review: name each cell by its column and row, as in \
                 \"a1 b2 c3\". For the value of each move in a position, use solve --moves",
            ));
        }
        let (mut solver, budget) =
            (Solver::new().with_threads(options::cores()), Budget::unlimited());
        let interrupt = Interrupt::watch(budget.clone())?;
        let mut unknown = 0;
        for (index, game) in games.iter().enumerate().take_while(|_| !interrupt.pressed()) {
            let review = || analysis::review(&mut solver, &game.record, self.time, &budget);
            let moves = progress::while_searching(&budget, review);
            unknown += moves.iter().filter(|reviewed| reviewed.is_mistake().is_none()).count();
            if self.json {
                (1..).zip(&moves).try_for_each(|(ply, it)| {
                    json::write_line(io::stdout(), &line(ply, it, game.lettering))
                })?;
                continue;
            }
            let title = match (games.len(), index) {
                (1, _) => String::new(),
                (_, 0) => "Game 1\n".to_owned(),
                _ => format!("\nGame {}\n", index + 1),
            };
            writeln!(anstream::stdout(), "{title}{}", report(game, &moves))?;
        }
        if unknown == 0 && !interrupt.pressed() {
            return Ok(());
        }
        let cause = if interrupt.pressed() { "the review was stopped" } else { "time ran out" };
        let total: usize = games.iter().map(|game| game.record.moves().len()).sum();
        Err(Failure::Unsolved(format!("{cause} with {unknown} of {total} moves not judged")))
    }
}

fn line(ply: usize, reviewed: &ReviewedMove, lettering: Lettering) -> Line {
    let ReviewedMove { player, cell, before, after, best, .. } = *reviewed;
    let (before, after) = (Winner(before), Winner(after));
    let (cell, best) = (lettering.name(cell), best.map(|cell| lettering.name(cell)));
    Line { ply, player, cell, before, after, mistake: reviewed.is_mistake(), best }
}

/// The last position, a row for each move, and the verdict.
fn report(game: &Reading, moves: &[ReviewedMove]) -> String {
    let name = |cell| game.lettering.name(cell);
    let (end, result) = (game.record.position(), |it: Option<Outcome>| {
        it.map_or("unknown".into(), |it| it.to_string())
    });
    let state = format!("{}. {}.", words::board(end.board()), status(end));
    let mut text = format!("{}\n\n{state}\n\n", Diagram::new(end, game.lettering).coloured());
    text += &row("Move", "", "Before", "After", "");
    let is_unknown = |it: &ReviewedMove| it.before.is_none() && it.after.is_none();
    let mut ply = 1;
    // On a large board the whole opening is unknown, and one row says so.
    for run in moves.chunk_by(|a, b| is_unknown(a) && is_unknown(b)) {
        let (first, last) = (run[0], ply + run.len() - 1);
        let remark = match (first.is_mistake(), first.best) {
            (Some(true), Some(best)) => format!(
                "Mistake: {} {}",
                name(best),
                if first.before == Some(Outcome::Draw) { "draws" } else { "wins" }
            ),
            _ => String::new(),
        };
        let (number, played) = match run {
            [_] => (ply.to_string(), format!("{} {}", first.player, name(first.cell))),
            _ => (format!("{ply}-{last}"), String::new()),
        };
        text += &row(&number, &played, &result(first.before), &result(first.after), &remark);
        ply = last + 1;
    }
    let verdict = Verdict::of(moves).map(|it| words::verdict(it, game.lettering));
    text += &unseen_mistakes(moves).collect::<String>();
    text + "\n" + verdict.as_deref().unwrap_or("The solver cannot tell how the game stands.")
}

/// A line for each stretch of unknown results that has different known ones at its two ends.
fn unseen_mistakes(moves: &[ReviewedMove]) -> impl Iterator<Item = String> {
    let starts = (1..)
        .zip(moves)
        .filter_map(|(ply, it)| Some((ply, it.before.filter(|_| it.after.is_none())?)));
    starts.filter_map(|(from, was)| {
        let (to, is) =
            (from..).zip(&moves[from - 1..]).find_map(|(ply, it)| Some((ply, it.after?)))?;
        (was != is)
            .then(|| format!("\nA mistake in moves {from} to {to} turned \"{was}\" into \"{is}\"."))
    })
}

fn row(number: &str, played: &str, before: &str, after: &str, remark: &str) -> String {
    format!("{number:>5}  {played:<6}  {before:<7}  {after:<7}  {remark}").trim_end().to_owned()
        + "\n"
}
