//! An analysis for programs.

use std::io::{self, Write};

use noughts::Player;
use noughts::analysis::{Analysis, Candidate, Chance};
use serde::Serialize;

use super::Answer;
use crate::cli::json::{self, Winner};

#[derive(Serialize)]
struct Line {
    position: String,
    k: usize,
    to_move: Option<Player>,
    winner: Winner,
    chance: Option<f64>,
    estimate: bool,
    depth: usize,
    nodes: u64,
    seconds: f64,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    #[serde(rename = "move")]
    cell: String,
    winner: Winner,
    chance: Option<f64>,
    estimate: bool,
    line: Vec<String>,
}

pub fn write(out: impl Write, answer: &Answer) -> io::Result<()> {
    let Analysis { outcome, chance, depth, ref moves, .. } = answer.analysis;
    let name = |&cell: &_| answer.lettering.name(cell);
    let describe = |Candidate { cell, outcome, chance, line, .. }: &Candidate| Move {
        cell: name(cell),
        winner: Winner(*outcome),
        chance: chance.map(Chance::fraction),
        estimate: outcome.is_none(),
        line: line.iter().map(name).collect(),
    };
    let line = Line {
        position: answer.position.to_string(),
        k: answer.position.board().k(),
        to_move: answer.position.to_move(),
        winner: Winner(outcome),
        chance: chance.map(Chance::fraction),
        estimate: outcome.is_none(),
        depth,
        nodes: answer.nodes,
        seconds: json::seconds(answer.time),
        moves: moves.iter().map(describe).collect(),
    };
    json::write_line(out, &line)
}
