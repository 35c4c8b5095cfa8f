//! What goes with the board: the score, whose turn it is, and the moves so far.

use noughts::Player;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::{Canvas, below, phrases, row, style};
use crate::terminal::screen::study::Verdict;
use crate::terminal::screen::table::Table;

/// The panel's width beside the board, and the least height that it needs there.
pub const SIDE: Size = Size::new(26, 18);
/// The rows under the board, when there is no room beside it.
pub const FOOT_ROWS: u16 = 3;

const REMARK_ROWS: u16 = 4;

pub fn draw_side(table: &Table, canvas: &mut Canvas, area: Rect) {
    let mut lines =
        vec![Line::styled(phrases::board(table.board()), style::STRONG), Line::default()];
    lines.extend(score_lines(table));
    lines.extend([Line::default(), phrases::headline(table)]);
    let rest = below(area, lines.len() as u16);
    (0..).zip(lines).for_each(|(index, line)| canvas.put(line, row(area, index)));
    canvas.put_wrapped(phrases::remark(table), rest);
    // A failed save has a path and a cause to tell, and may need all the room.
    if table.save_failure.is_none() {
        draw_moves(table, canvas, below(rest, REMARK_ROWS));
    }
}

/// Uses the first row of `area` and its last [`FOOT_ROWS`].
pub fn draw_around(table: &Table, canvas: &mut Canvas, area: Rect) {
    let (score, [first, second]) = (table.score(), phrases::names(table));
    let side = |side: Player| Span::styled(side.to_string(), style::of(side));
    let heading = |first: &str, second: &str| {
        let [won, lost] = score.wins;
        let middle = format!(" {first}{won} – {lost}{second} ");
        Line::from(vec![side(score.first_side), middle.into(), side(score.first_side.other())])
    };
    let named = heading(&format!("{first}  "), &format!("  {second}"));
    let mut heading = if named.width() <= area.width.into() { named } else { heading("", "") };
    let board = Span::styled(format!("    {}", phrases::board(table.board())), style::QUIET);
    if heading.width() + board.width() <= area.width.into() {
        heading.push_span(board);
    }
    canvas.put(heading.centered(), row(area, 0));
    let foot = below(area, area.height.saturating_sub(FOOT_ROWS));
    canvas.put(phrases::headline(table).centered(), row(foot, 0));
    canvas.put_wrapped(Line::from(phrases::remark(table)).centered(), below(foot, 1));
}

fn score_lines(table: &Table) -> Vec<Line<'static>> {
    let score = table.score();
    let entry = |name: &str, count: u32| format!("  {name:<16}{count:>3}");
    let sides = [score.first_side, score.first_side.other()];
    let players = sides.into_iter().zip(phrases::names(table)).zip(score.wins);
    let lines = players.map(|((side, name), wins)| {
        let to_move = table.game.position().to_move() == Some(side);
        let name =
            Span::styled(entry(&name, wins), if to_move { style::STRONG } else { style::PLAIN });
        Line::from(vec![Span::styled(side.to_string(), style::of(side)), name])
    });
    lines.chain([Line::styled(format!(" {}", entry("Draws", score.draws)), style::QUIET)]).collect()
}

/// The latest moves that fit, X's and O's side by side.
fn draw_moves(table: &Table, canvas: &mut Canvas, area: Rect) {
    let (moves, position) = (table.game.moves(), table.game.position());
    let mut lines: Vec<Line> = Vec::new();
    for (ply, &cell) in (position.ply() - moves.len()..).zip(moves) {
        let player = position.mark(cell).expect("it has been played");
        if player == Player::X || lines.is_empty() {
            let skipped = if player == Player::X { "" } else { "…     " };
            lines.push(Span::styled(format!("{:>2}. {skipped}", ply / 2 + 1), style::QUIET).into());
        }
        let decided =
            matches!(table.moment.verdict, Some(Verdict::Slip { played, .. }) if played == cell);
        let name = format!("{cell}{}", if decided { " *" } else { "" });
        let line = lines.last_mut().expect("one has been started");
        line.push_span(Span::styled(format!("{name:<6}"), style::of(player).not_bold()));
    }
    let latest = lines.split_off(lines.len().saturating_sub(area.height.into()));
    (0..).zip(latest).for_each(|(index, line)| canvas.put(line, row(area, index)));
}
