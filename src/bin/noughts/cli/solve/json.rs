//! Answers for programs.

use std::io::{self, Write};

use noughts::analysis::MoveValue;
use noughts::{Outcome, Player, Position};
use serde::{Serialize, Serializer};

use super::answer::Answer;
use crate::cli::json::{self, Winner, write_line};

#[derive(Serialize)]
struct Line<'a> {
    #[serde(serialize_with = "usual_form")]
    position: &'a Position,
    k: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    infinite: Option<bool>,
    status: &'static str,
    to_move: Option<Player>,
    winner: Winner,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<ByMove<'a, Winner>>,
    /// Left out unless it was asked for, and `null` if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_plies: Option<ByMove<'a, Option<usize>>>,
    nodes: u64,
    seconds: f64,
}

/// An object with a key for each move.
struct ByMove<'a, T>(&'a Answer<'a>, fn(&MoveValue) -> T);

impl<T: Serialize> Serialize for ByMove<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(self.0.moves.iter().map(|it| (self.0.lettering.name(it.cell), self.1(it))))
    }
}

fn usual_form<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(position)
}

pub fn write_answer(out: impl Write, answer: &Answer) -> io::Result<()> {
    let Answer { position, question, solution, .. } = *answer;
    let line = Line {
        position,
        k: position.board().k(),
        infinite: answer.is_infinite.then_some(true),
        status: match position.outcome() {
            None => "playing",
            Some(Outcome::Won(_)) => "won",
            Some(Outcome::Draw) => "drawn",
        },
        to_move: position.to_move(),
        winner: Winner(answer.outcome()),
        best: solution.and_then(|solution| solution.best).map(|cell| answer.lettering.name(cell)),
        moves: question.moves.then_some(ByMove(answer, |value| Winner(value.outcome))),
        plies: question.distance.then(|| solution?.plies),
        move_plies: (question.moves && question.distance)
            .then_some(ByMove(answer, |value| value.plies)),
        nodes: answer.nodes,
        seconds: json::seconds(answer.time),
    };
    write_line(out, &line)
}
