//! An analysis for people.

use anstream::ColorChoice;
use noughts::Outcome;
use noughts::analysis::{Analysis, Candidate};
use noughts::notation::status;

use super::Answer;
use crate::terminal::diagram::Diagram;
use crate::terminal::words;

/// This many moves of a line fit in 80 columns.
const LONGEST_LINE: usize = 11;

/// The board with the moves numbered on it, a sentence, and a row for each move.
pub fn write(answer: &Answer, colours: ColorChoice) -> String {
    let Answer { position, lettering, ref analysis, .. } = *answer;
    let diagram =
        Diagram::new(position, lettering).ranking(analysis.moves.iter().map(|it| it.cell));
    let diagram = if colours == ColorChoice::Never { diagram } else { diagram.coloured() };
    let mut text =
        format!("{diagram}\n\n{}. {}.", words::board(position.board()), status(position));
    if position.outcome().is_some() {
        return text;
    }
    text += &format!(" {}\n", summary(analysis));
    for (rank, candidate) in (1..).zip(&analysis.moves) {
        let (shown, rest) = candidate.line.split_at(candidate.line.len().min(LONGEST_LINE));
        let line = words::line(shown, lettering) + if rest.is_empty() { "" } else { " ..." };
        text += &format!(
            "\n{rank:>2}  {:<4} {:<17} {line}",
            lettering.name(candidate.cell),
            worth(candidate)
        );
    }
    if analysis.depth > 0 {
        let (depth, nodes, seconds) = (analysis.depth, answer.nodes, answer.time.as_secs_f64());
        text += &format!("\n\nDepth {depth}; {nodes} positions in {seconds:.1} s.");
    }
    text
}

fn summary(analysis: &Analysis) -> String {
    match (analysis.outcome, analysis.chance) {
        (Some(Outcome::Draw), _) => "With best play it is a draw.".into(),
        (Some(won), _) => format!("With best play {won}."),
        (None, Some(chance)) => format!("Its chance is about {chance}, by the engine's estimate."),
        (None, None) => "The order is the engine's estimate.".into(),
    }
}

fn worth(candidate: &Candidate) -> String {
    match (candidate.outcome, candidate.chance) {
        (Some(outcome), _) => format!("{outcome} (proved)"),
        (None, Some(chance)) => format!("{chance} (estimate)"),
        (None, None) => "Not proved".into(),
    }
}
