//! The state of a game, in words.

use noughts::notation::status;
use noughts::{Board, Cell, Outcome, Player};
use ratatui::text::{Line, Span};

use super::style;
use crate::terminal::screen::entry::{digits_play_at_once, needs_capitals};
use crate::terminal::screen::game_screen::{GameScreen, Hint};
use crate::terminal::words;

pub fn board(board: Board) -> String {
    format!("{}×{}, {} in a row", board.width(), board.height(), board.k())
}

/// The two who play, in the order of the score.
pub fn names(screen: &GameScreen) -> [String; 2] {
    match screen.game.computer() {
        Some(computer) => ["You".into(), format!("Computer, {}", words::level(computer.level))],
        None => ["Player 1".into(), "Player 2".into()],
    }
}

/// Whose turn it is and what they have typed, or the result.
pub fn headline(screen: &GameScreen) -> Line<'static> {
    let position = screen.game.position();
    let side = position.to_move().or(position.outcome().and_then(Outcome::winner));
    let mut line =
        Line::from(Span::styled(status(position), side.map_or(style::STRONG, style::of)));
    if !screen.entry.text().is_empty() {
        line.push_span(Span::styled(format!(": {}_", screen.entry.text()), style::STRONG));
    } else if screen.game.computer_to_move().is_some() {
        line.push_span(Span::styled(": thinking…", style::QUIET));
    }
    line
}

/// The one thing most worth saying now.
pub fn remark(screen: &GameScreen) -> Span<'static> {
    let (moment, position) = (&screen.moment, screen.game.position());
    let (name, lettering) = (|cell| screen.settings.name(cell), screen.settings.lettering);
    if let Some(trouble) = moment.complaint.as_ref().or(screen.save_failure.as_ref()) {
        return Span::styled(trouble.clone(), style::BAD);
    }
    Span::raw(match (position.outcome(), moment.hint, screen.game.moves().last()) {
        (Some(_), ..) if !moment.review_finished => "Looking for the move that decided it…".into(),
        (Some(_), ..) => moment.verdict.map(|it| words::verdict(it, lettering)).unwrap_or_default(),
        (_, Hint::Wanted, _) => "Looking for a hint…".into(),
        (_, Hint::Given(cell), _) if cell == screen.cursor => {
            format!("Hint: {}. Enter plays it.", name(cell))
        }
        (_, Hint::Given(cell), _) => format!("Hint: {}.", name(cell)),
        _ if moment.dead_draw => format!("{} Play on, or press n for a rematch.", words::DEAD_DRAW),
        _ if screen.values_on_show() => about_values(screen),
        (_, _, Some(&last)) => {
            format!("{} plays {}.", position.mark(last).expect("it has been played"), name(last))
        }
        _ if screen.game.computer_to_move().is_some() => String::new(),
        _ => {
            words::about_a_long_k(screen.board()).map_or_else(|| how_to_play(screen), str::to_owned)
        }
    })
}

/// What playing `cell` gets the mover, in the fullest wording that fits in `room` columns.
pub fn value(screen: &GameScreen, cell: Cell, room: usize) -> Span<'static> {
    if let Some((rank, candidate)) = screen.moment.estimate(cell) {
        let wordings = match candidate.chance {
            Some(chance) => vec![format!("~{chance}"), format!("~{}", chance.percent())],
            None => Vec::new(),
        };
        let mut wordings = wordings.into_iter().chain([format!("#{rank}")]);
        let text = wordings.find(|text| text.len() <= room).unwrap_or(rank.to_string());
        return Span::styled(text, style::ESTIMATE);
    }
    let known = screen.moment.values.get(&cell);
    let mover = screen.game.position().to_move();
    let (word, letter, style) = match screen.moment.outcome(cell) {
        Some(Outcome::Won(winner)) if Some(winner) == mover => ("win", "W", style::GOOD),
        Some(Outcome::Won(_)) => ("loss", "L", style::BAD),
        Some(Outcome::Draw) => ("draw", "D", style::PLAIN),
        // Hundreds of question marks would hide the estimates.
        None if !screen.moment.candidates.is_empty() => ("·", "·", style::QUIET),
        None => ("?", "?", style::QUIET),
    };
    let moves = known.and_then(|value| value.plies).map(words::winners_moves);
    let wordings = match moves {
        Some(n) => vec![format!("{word} in {n}"), format!("{word} {n}"), format!("{letter}{n}")],
        None if room > "win".len() => vec![word.into()],
        None => Vec::new(),
    };
    Span::styled(
        wordings.into_iter().find(|text| text.len() <= room).unwrap_or(letter.into()),
        style,
    )
}

fn how_to_play(screen: &GameScreen) -> String {
    let typed = match (screen.board(), screen.settings.name(screen.cursor)) {
        (board, _) if digits_play_at_once(board) => "press its number".into(),
        (board, name) if needs_capitals(board, screen.settings.lettering) => {
            format!("type its name in capitals ({})", name.to_uppercase())
        }
        (_, name) => format!("type its name ({name})"),
    };
    format!("Click a cell, move to it, or {typed}.")
}

fn about_values(screen: &GameScreen) -> String {
    let (position, moment, cursor) = (screen.game.position(), &screen.moment, screen.cursor);
    let mover = position.to_move().unwrap_or(Player::X);
    let name = screen.settings.name(cursor);
    let about = |cell| {
        let (rank, candidate) = moment.estimate(cell)?;
        let chance = candidate.chance.map(|chance| format!(", about {chance} for {mover}"));
        let (name, chance) = (screen.settings.name(cell), chance.unwrap_or_default());
        Some(format!("Estimate: {name} is choice {rank}{chance}."))
    };
    let best = moment.candidates.first().map(|it| it.cell);
    let here = match moment.outcome(cursor) {
        Some(_) => format!(
            "{name} is a {} for {mover}, with best play.",
            value(screen, cursor, usize::MAX)
        ),
        None => {
            about(cursor).or_else(|| about(best?)).unwrap_or_else(|| match position.mark(cursor) {
                Some(_) => format!("What each move gets {mover}, with best play."),
                None => format!("{name} is not yet known."),
            })
        }
    };
    if moment.values_finished { here } else { here + " Solving…" }
}
