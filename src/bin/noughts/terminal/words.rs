//! What plain mode, the full screen and a review say alike.

use noughts::analysis::{ReviewedMove, Verdict};
use noughts::notation::Lettering;
use noughts::opponent::Level;
use noughts::{Board, Cell, IllegalMove, Outcome};

pub const DEAD_DRAW: &str = "No one can win any more.";
pub const NOTHING_TO_UNDO: &str = "Nothing to undo.";
pub const NOTHING_TO_REDO: &str = "Nothing to redo.";

pub fn board(board: Board) -> String {
    format!("{}x{}, {} in a row", board.width(), board.height(), board.k())
}

/// For a player who may have meant five in a row, and got the classic rule.
pub fn about_a_long_k(board: Board) -> Option<&'static str> {
    let is_long = board.k() > 5 && board.k() == board.width().min(board.height());
    is_long.then_some("For gomoku, start with -k 5.")
}

/// The name of a level that has one, or else such as "level 5".
pub fn level(level: Level) -> String {
    let name = level.to_string();
    if name == level.number().to_string() { format!("level {name}") } else { name }
}

pub fn illegal(cell: &str, cause: IllegalMove) -> String {
    match cause {
        IllegalMove::Taken => format!("{cell} is taken"),
        other => other.to_string(),
    }
}

pub fn verdict(verdict: Verdict, lettering: Lettering) -> String {
    match verdict {
        Verdict::DecidedBy(ReviewedMove { player, cell, before, best, .. }) => {
            let kept = if before == Some(Outcome::Draw) { "drawn" } else { "won" };
            let better = best.map(|best| format!(": {} would have {kept}", lettering.name(best)));
            format!("{player}'s {} decided it{}.", lettering.name(cell), better.unwrap_or_default())
        }
        Verdict::ProbablyDecidedBy(reviewed) => {
            let [cell, better] = [reviewed.cell, reviewed.line()[0]].map(|it| lettering.name(it));
            format!(
                "{}'s {cell} lost it, by the engine's estimate: {better} was better.",
                reviewed.player
            )
        }
        Verdict::SettledBy(ReviewedMove { player, cell, after, .. }) => {
            let cell = lettering.name(cell);
            let result = after
                .and_then(Outcome::winner)
                .map_or("a draw".into(), |winner| format!("won for {winner}"));
            format!(
                "After {player}'s {cell} it was {result}. The solver cannot tell how much sooner."
            )
        }
        Verdict::NoMistake(Outcome::Won(winner)) => {
            format!("{winner} could force a win from the start, and never let it go.")
        }
        Verdict::NoMistake(Outcome::Draw) => "Neither side made a mistake.".into(),
    }
}

/// Some moves, one after another.
pub fn line(cells: &[Cell], lettering: Lettering) -> String {
    cells.iter().map(|&cell| lettering.name(cell)).collect::<Vec<_>>().join(" ")
}

/// People count a win by the moves that the winner has yet to make, and not by both sides'.
pub fn winners_moves(plies: usize) -> usize {
    plies.div_ceil(2)
}
