//! What a page says. Every format takes its words from here, so that they all say the same.

use super::graph::{Graph, Node};
use crate::{Board, Player};

pub const UNDO: &str = "Undo";
pub const NEW_GAME: &str = "New game";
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
pub fn task(graph: &Graph, node: &Node) -> Option<String> {
    node.visitor.zip(graph.win_in).map(|(side, n)| format!("{side} to play and win in {n}"))
}

/// The lines under the title. Every board of a game has the same number of them.
pub fn brief(graph: &Graph, node: &Node, title: &str) -> Vec<String> {
    setting(graph.board(), title, node.visitor).into_iter().chain(task(graph, node)).collect()
}

/// The line under a board against the computer.
pub fn caption(node: &Node) -> Option<String> {
    match node.reply {
        Some(cell) => Some(format!("The computer played {cell}")),
        None => node.is_visitors_win().then(|| "You beat the computer".to_owned()),
    }
}

/// Whether a puzzle was solved, once the game is over or the moves that it allows are spent.
pub fn verdict(graph: &Graph, node: &Node) -> Option<String> {
    let allowed = graph.win_in?;
    let played = (node.position.ply() - graph.nodes[0].position.ply()).div_ceil(2);
    Some(match node.position.outcome() {
        None if played < allowed => return None,
        _ if node.is_visitors_win() && played <= allowed => "Solved!".to_owned(),
        _ if node.is_visitors_win() => format!("Not solved: that took {played}"),
        _ => format!("Not solved: no win in {allowed}"),
    })
}

/// The words on the link back to the first board.
pub fn restart(graph: &Graph) -> &'static str {
    if graph.win_in.is_some() { "Try again" } else { NEW_GAME }
}
