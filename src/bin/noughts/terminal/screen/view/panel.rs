//! What goes with the board: the score, whose turn it is, and the moves so far.

use noughts::Player;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::{Canvas, below, phrases, row, style};
use crate::terminal::screen::game_screen::GameScreen;

/// The panel's width beside the board, and the least height that it needs there.
pub const SIDE: Size = Size::new(26, 18);
/// The rows under the board, when there is no room beside it.
pub const FOOT_ROWS: u16 = 3;

const REMARK_ROWS: u16 = 4;

pub fn draw_side(screen: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let mut lines =
        vec![Line::styled(phrases::board(screen.board()), style::STRONG), Line::default()];
    lines.extend(score_lines(screen));
    lines.extend([Line::default(), phrases::headline(screen)]);
    let rest = below(area, lines.len() as u16);
    (0..).zip(lines).for_each(|(index, line)| canvas.put(line, row(area, index)));
    canvas.put_wrapped(phrases::remark(screen), rest);
    // A failed save has a path and a cause to tell, and may need all the room.
    if screen.save_failure.is_none() {
        draw_moves(screen, canvas, below(rest, REMARK_ROWS));
    }
}

/// Uses the first row of `area` and its last [`FOOT_ROWS`].
pub fn draw_around(screen: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let (score, [first, second]) = (screen.score(), phrases::names(screen));
    let side = |side: Player| Span::styled(side.to_string(), style::of(side));
    let heading = |first: &str, second: &str| {
        let [won, lost] = score.wins;
        let middle = format!(" {first}{won} – {lost}{second} ");
        Line::from(vec![side(score.first_side), middle.into(), side(score.first_side.other())])
    };
    let named = heading(&format!("{first}  "), &format!("  {second}"));
    let mut heading = if named.width() <= area.width.into() { named } else { heading("", "") };
    let board = Span::styled(format!("    {}", phrases::board(screen.board())), style::QUIET);
    if heading.width() + board.width() <= area.width.into() {
        heading.push_span(board);
    }
    canvas.put(heading.centered(), row(area, 0));
    let foot = below(area, area.height.saturating_sub(FOOT_ROWS));
    canvas.put(phrases::headline(screen).centered(), row(foot, 0));
    canvas.put_wrapped(Line::from(phrases::remark(screen)).centered(), below(foot, 1));
}

fn score_lines(screen: &GameScreen) -> Vec<Line<'static>> {
    let score = screen.score();
    let entry = |name: &str, count: u32| format!("  {name:<17}{count:>2}");
    let sides = [score.first_side, score.first_side.other()];
    let players = sides.into_iter().zip(phrases::names(screen)).zip(score.wins);
    let lines = players.map(|((side, name), wins)| {
        let to_move = screen.game.position().to_move() == Some(side);
        let name =
            Span::styled(entry(&name, wins), if to_move { style::STRONG } else { style::PLAIN });
        Line::from(vec![Span::styled(side.to_string(), style::of(side)), name])
    });
    lines.chain([Line::styled(format!(" {}", entry("Draws", score.draws)), style::QUIET)]).collect()
}

/// The latest moves that fit, X's and O's side by side.
fn draw_moves(screen: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let (moves, position) = (screen.game.moves(), screen.game.position());
    let mut lines: Vec<Line> = Vec::new();
    for (ply, &cell) in (position.ply() - moves.len()..).zip(moves) {
        let player = position.mark(cell).expect("it has been played");
        let opens = player == position.first_mover();
        if opens || lines.is_empty() {
            let skipped = if opens { "" } else { "…     " };
            lines.push(Span::styled(format!("{:>2}. {skipped}", ply / 2 + 1), style::QUIET).into());
        }
        let decided = screen.moment.deciding_move() == Some(cell);
        let name = format!("{}{}", screen.settings.name(cell), if decided { " *" } else { "" });
        let line = lines.last_mut().expect("one has been started");
        line.push_span(Span::styled(format!("{name:<6}"), style::of(player).not_bold()));
    }
    let latest = lines.split_off(lines.len().saturating_sub(area.height.into()));
    (0..).zip(latest).for_each(|(index, line)| canvas.put(line, row(area, index)));
}
