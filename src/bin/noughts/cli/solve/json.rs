//! Answers for programs. They are written in place, with no tree built, to keep `--file` fast.

use std::fmt::{self, Display};
use std::io::{self, Write};

use noughts::{Outcome, Player};

use super::answer::Answer;

pub fn write_answer(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    let position = answer.position;
    let status = match position.outcome() {
        None => "playing",
        Some(Outcome::Won(_)) => "won",
        Some(Outcome::Draw) => "drawn",
    };
    write!(
        out,
        r#"{{"position":"{position}","k":{},"status":"{status}","to_move":{},"winner":"{}","best":{}"#,
        position.board().k(),
        Name(position.to_move().map(letter)),
        winner(answer.outcome()),
        Name(answer.solution.and_then(|solution| solution.best)),
    )?;
    if answer.question.moves {
        write!(out, r#","moves":{{"#)?;
        for (index, &(cell, outcome)) in answer.moves.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(out, r#"{comma}"{cell}":"{}""#, winner(outcome))?;
        }
        write!(out, "}}")?;
    }
    if answer.question.distance {
        let plies = serde_json::Value::from(answer.solution.and_then(|solution| solution.plies));
        write!(out, r#","plies":{plies}"#)?;
    }
    let (whole, micros) = (answer.time.as_secs(), answer.time.subsec_micros());
    writeln!(out, r#","nodes":{},"seconds":{whole}.{micros:06}}}"#, answer.nodes)
}

pub fn write_bad_line(out: &mut impl Write, line: u64, cause: &impl Display) -> io::Result<()> {
    writeln!(out, "{}", serde_json::json!({ "line": line, "error": cause.to_string() }))
}

fn letter(player: Player) -> &'static str {
    match player {
        Player::X => "x",
        Player::O => "o",
    }
}

fn winner(outcome: Option<Outcome>) -> &'static str {
    outcome.map_or("unknown", |outcome| outcome.winner().map_or("draw", letter))
}

/// A string that needs no escapes, or `null`.
struct Name<T>(Option<T>);

impl<T: Display> Display for Name<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(name) => write!(f, r#""{name}""#),
            None => f.write_str("null"),
        }
    }
}
