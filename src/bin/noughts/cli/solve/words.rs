//! Answers for people.

use noughts::analysis::MoveValue;
use noughts::notation::status;
use noughts::{Board, Outcome, Player};

use super::answer::Answer;
use crate::terminal::diagram::Diagram;
use crate::terminal::words::{line, winners_moves};

/// More unknown moves than this are only counted.
const MOST_LISTED: usize = 20;

/// The board, a sentence, the main line or the reason for a draw, and a line for each group of moves.
pub fn in_full(answer: &Answer) -> String {
    let diagram = Diagram::new(answer.position, answer.lettering).coloured();
    let mut text = format!("{diagram}\n\n{}", sentence(answer));
    if answer.main_line.len() > 1 {
        text += &format!("\nMain line: {}", line(&answer.main_line, answer.lettering));
    }
    if let Some(reason) = pairings(answer) {
        text +=
            &format!("\n{reason}\nTo see the pairs, give this position to noughts draw --pairs");
    }
    let groups = moves_by_result(answer);
    let width = groups.iter().map(|(result, _)| result.len() + 1).fold(8, usize::max);
    for (result, cells) in groups {
        text += &format!("\n  {:<width$} {cells}", format!("{result}:"));
    }
    text
}

/// The same on one line, for a file.
pub fn in_brief(answer: &Answer) -> String {
    let mut text = format!("{}  {}", answer.position, sentence(answer));
    for (result, cells) in moves_by_result(answer) {
        text += &format!(" {result}: {cells}.");
    }
    text
}

fn sentence(answer: &Answer) -> String {
    let (position, status) = (answer.position, status(answer.position));
    let state = match position.board() {
        Board::CLASSIC => status.to_owned(),
        board if answer.is_infinite => format!("{status}, {} in a row with no edges", board.k()),
        board => format!("{status}, {} in a row", board.k()),
    };
    let Some(mover) = position.to_move() else { return format!("The game is over: {state}.") };
    let Some(solution) = answer.solution else {
        return format!("{state}. The result is unknown.");
    };
    let result = match (solution.outcome, solution.plies) {
        (Outcome::Draw, _) => "it is a draw".to_owned(),
        (won, None) => won.to_string(),
        (won, Some(1)) => format!("{won} at once"),
        (won, Some(2)) => format!("{won} in 1 move"),
        (won, Some(plies)) => format!("{won} in {} moves", winners_moves(plies)),
    };
    // Every move loses a lost position, so only its distance can tell one from another.
    let is_lost = solution.outcome == Outcome::Won(mover.other());
    let exact = answer.main_line.first().copied().or(solution.plies.and(solution.best));
    let name = |cell| answer.lettering.name(cell);
    let advice = match (is_lost, exact.or(solution.best)) {
        (true, _) => exact.map(|cell| format!("; {} holds out longest", name(cell))),
        (false, best) => best.map(|cell| format!("; play {}", name(cell))),
    };
    format!("{state}. With best play {result}{}.", advice.unwrap_or_default())
}

fn pairings(answer: &Answer) -> Option<String> {
    match answer.pairings[..] {
        [] => None,
        [defender] => Some(format!(
            "{defender} holds it by a pairing: every line open to {} has a pair of cells, and \
             {defender} answers one with the other.",
            defender.other()
        )),
        _ => Some(
            "Each side holds it by a pairing: every open line has a pair of cells, and one is \
             answered with the other."
                .into(),
        ),
    }
}

/// The mover's best results come first.
fn moves_by_result(answer: &Answer) -> Vec<(String, String)> {
    let mover = answer.position.to_move().unwrap_or(Player::X);
    let rank = |value: &MoveValue| match value.outcome {
        Some(Outcome::Won(winner)) if winner == mover => (0, value.plies.unwrap_or(usize::MAX)),
        Some(Outcome::Draw) => (1, 0),
        Some(Outcome::Won(_)) => (2, usize::MAX - value.plies.unwrap_or(0)),
        None => (3, 0),
    };
    let mut moves = answer.moves.clone();
    moves.sort_by_key(rank);
    let group = |moves: &[MoveValue]| {
        let result = match (moves[0].outcome, moves[0].plies) {
            (Some(won), Some(plies)) => format!("{won} in {}", winners_moves(plies)),
            (Some(outcome), None) => outcome.to_string(),
            (None, _) => "Unknown".to_owned(),
        };
        match moves[0].outcome {
            None if moves.len() > MOST_LISTED => (result, format!("{} moves", moves.len())),
            _ => (
                result,
                line(&moves.iter().map(|it| it.cell).collect::<Vec<_>>(), answer.lettering),
            ),
        }
    };
    moves.chunk_by(|a, b| rank(a) == rank(b)).map(group).collect()
}
