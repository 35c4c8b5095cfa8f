//! `noughts review`.

mod graph;
mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use noughts::Player;
use noughts::analysis::{self, Chance, Judgement, ReviewedMove};
use noughts::notation::{Lettering, Reading};
use noughts::page::Replay;
use noughts::solver::{Budget, Solver};
use serde::Serialize;

use super::input::Input;
use super::interrupt::Interrupt;
use super::json::{self, Winner};
use super::{options, output};
use crate::failure::Failure;
use crate::progress;

const EXAMPLES: &str = "\
Examples:
  noughts review \"a1 b1 b2 c3 a2 c2 a3\"
  noughts review --board 15,15,5 h8i9j10
  noughts review --file game.txt             a saved game, .psq or SGF
  noughts review --file game.sgf --time 5 --json
  noughts review --file game.sgf -o game.html   a page to step through";

/// Find the mistakes in a game, and what was better
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("text", |arg| arg
    .value_name("GAME")
    .help("The moves: \"a1 b2 c3\", a1,b2,c3, h8i9j10 or \"0 4 8\"")
    .required_unless_present("file")))]
pub struct Review {
    #[command(flatten)]
    input: Input,

    /// The longest to spend on each move
    #[arg(long, value_name = "SECONDS", default_value = "1")]
    #[arg(value_parser = options::seconds, allow_negative_numbers = true)]
    time: Duration,

    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,

    /// Also write the game and its review as a web page with no JavaScript and no CSS
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,

    /// The heading of that page
    #[arg(long, value_name = "TEXT", requires = "output")]
    title: Option<String>,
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
    chance_before: Option<f64>,
    chance_after: Option<f64>,
    judgement: Option<Judgement>,
    estimate: bool,
    better: Option<String>,
    line: Vec<String>,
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
        let replay = self.output.as_deref().map(|path| self.replay(path, &games)).transpose()?;
        let (mut solver, budget) =
            (Solver::new().with_threads(options::cores()), Budget::unlimited());
        let interrupt = Interrupt::watch(budget.clone())?;
        let mut judged = 0;
        for (index, game) in games.iter().enumerate().take_while(|_| !interrupt.pressed()) {
            let review = || analysis::review(&mut solver, &game.record, self.time, &budget);
            let moves = progress::while_searching(&budget, review);
            judged += moves.iter().flat_map(ReviewedMove::judgement).count();
            if let Some((path, replay)) = &replay {
                output::write(
                    *path,
                    replay.to_html(&moves).map_err(Failure::bad_request)?.as_bytes(),
                )?;
                if path.is_none() {
                    continue;
                }
            }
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
            writeln!(anstream::stdout(), "{title}{}", report::write(game, &moves))?;
        }
        if !interrupt.pressed() {
            return Ok(());
        }
        let total: usize = games.iter().map(|game| game.record.moves().len()).sum();
        let unknown = total - judged;
        Err(Failure::Unsolved(format!(
            "the review was stopped with {unknown} of {total} moves not judged"
        )))
    }

    /// The page and where it goes. Whatever would be refused is refused before the long work.
    fn replay<'a>(
        &self,
        path: &'a Path,
        games: &[Reading],
    ) -> Result<(Option<&'a Path>, Replay), Failure> {
        let [game] = games else {
            let count = games.len();
            return Err(Failure::BadRequest(format!(
                "a page holds one game, and the file has {count}"
            )));
        };
        let others = [&output::PICTURES[..], &["pdf", "md", "json", "txt"]].concat();
        if let Some(ending) = output::ending(Some(path), &others) {
            return Err(Failure::BadRequest(format!(
                "-o writes a web page, so give a name that ends in .html, not .{ending}"
            )));
        }
        self.input.check_output(path)?;
        let replay = Replay::new(&game.record).with_lettering(game.lettering);
        let replay = self.title.iter().fold(replay, Replay::with_title);
        replay.to_html(&[]).map_err(Failure::bad_request)?;
        Ok((output::path(Some(path), "")?, replay))
    }
}

fn line(ply: usize, reviewed: &ReviewedMove, lettering: Lettering) -> Line {
    let ReviewedMove { player, cell, before, after, best, .. } = *reviewed;
    let name = |cell| lettering.name(cell);
    Line {
        ply,
        player,
        cell: name(cell),
        before: Winner(before),
        after: Winner(after),
        mistake: reviewed.is_mistake(),
        best: best.map(name),
        chance_before: reviewed.chance_before().map(Chance::fraction),
        chance_after: reviewed.chance_after().map(Chance::fraction),
        judgement: reviewed.judgement(),
        estimate: reviewed.is_estimate(),
        better: reviewed.better().map(name),
        line: reviewed.better_line().iter().copied().map(name).collect(),
    }
}
