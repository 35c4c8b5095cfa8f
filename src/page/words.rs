//! What a page says. Every format takes its words from here, so that they all say the same.

use super::graph::{Graph, Node};
use crate::notation::{self, Lettering};
use crate::{Board, Cell, Player, Position};

pub const UNDO: &str = "Undo";
pub const NEW_GAME: &str = "New game";
pub const TRY_AGAIN: &str = "Try again";
pub const NEXT_PUZZLE: &str = "Next puzzle";
pub const PREVIOUS_PUZZLE: &str = "Previous puzzle";
pub const NOT_SOLVED: &str = "Not solved";
pub const COMPUTER_STARTS: &str = "Computer starts";
/// What New game asks when it would wipe a game in progress, and the way out.
pub const GIVE_UP: &str = "Start again?";
pub const KEEP_PLAYING: &str = "Keep playing";
/// For the formats that leave undoing to the browser.
pub const HOW_TO_UNDO: &str = "Go back to undo";

/// The title of a page that is given none.
pub fn title(board: Board) -> String {
    let is_tic_tac_toe = board.k() <= 3 || board.k() == board.width().max(board.height());
    rule(board).filter(|_| !is_tic_tac_toe).unwrap_or_else(|| "Tic-tac-toe".to_owned())
}

/// How to win, on any board but the one that everybody knows.
pub fn rule(board: Board) -> Option<String> {
    (board != Board::CLASSIC).then(|| format!("{} in a row", board.k()))
}

/// The line under the title: the rule, unless that is the title, and the visitor's side.
pub fn setting(board: Board, title: &str, visitor: Option<Player>) -> Option<String> {
    let side = visitor.map(|visitor| format!("You play {visitor}"));
    let rule = rule(board).filter(|rule| rule != title);
    rule.into_iter().chain(side).reduce(|a, b| format!("{a}. {b}"))
}

/// What a puzzle asks.
pub fn task(side: Player, win_in: usize) -> String {
    format!("{side} to play and win in {win_in}")
}

/// A puzzle's place in its set, and its task.
pub fn tasks(graph: &Graph) -> Vec<String> {
    let Some(puzzle) = graph.puzzle else { return Vec::new() };
    let place = puzzle.place.map(|(number, count)| format!("Puzzle {number} of {count}"));
    place.into_iter().chain([task(graph.nodes[0].position.turn(), puzzle.win_in)]).collect()
}

/// The lines under the title. Every board of a game has the same number of them.
pub fn brief(graph: &Graph, node: &Node, title: &str) -> Vec<String> {
    setting(graph.board(), title, node.visitor).into_iter().chain(tasks(graph)).collect()
}

/// The largest text: whose turn it is, or the result.
pub fn status(graph: &Graph, node: &Node) -> &'static str {
    match graph.puzzle {
        Some(_) if node.is_visitors_win() => "Solved!",
        Some(_) if node.is_refuted() => NOT_SOLVED,
        _ => notation::status(&node.position),
    }
}

/// The lines under a board: the computer's move, and how a puzzle has ended.
pub fn notes(graph: &Graph, node: &Node) -> [Option<String>; 2] {
    let caption = match node.reply {
        Some(cell) => Some(format!("The computer played {cell}")),
        None => node.is_visitors_win().then(|| "You beat the computer".to_owned()),
    };
    let ending = graph.puzzle.and_then(|puzzle| match node.position.outcome() {
        Some(outcome) => Some(outcome.to_string()),
        None => node.is_refuted().then(|| format!("That stops a win in {}", puzzle.win_in)),
    });
    [caption, ending]
}

/// The winning line and each side's marks, for a screen reader.
pub fn marks(position: &Position, lettering: Lettering) -> Vec<String> {
    let held =
        |player| position.board().cells().filter(move |&it| position.mark(it) == Some(player));
    let list = |(name, cells): (&str, Vec<Cell>)| {
        let names: String = cells.iter().map(|&it| format!(" {}", lettering.name(it))).collect();
        (!cells.is_empty()).then(|| format!("{name}{names}"))
    };
    let [x, o] = [Player::X, Player::O].map(|player| held(player).collect());
    [("Line", position.winning_cells()), ("X", x), ("O", o)].into_iter().filter_map(list).collect()
}

/// The words on the link back to the first board.
pub fn restart(graph: &Graph) -> &'static str {
    if graph.puzzle.is_some() { TRY_AGAIN } else { NEW_GAME }
}
