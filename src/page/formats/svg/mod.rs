//! The `svg` format: one board whose cells keep their own state, so no positions are listed.
//!
//! The state is in SMIL animations, each of which runs for a [`Span`] of the game. A [`nest`] of
//! them finds lines, and [`shields`] stop a quick tap from moving out of turn. This file draws what
//! a game [`for_two`] and a game [`against`] the computer have in common.

pub mod against;
pub mod for_two;
mod nest;
mod shields;
mod span;

use super::widgets::{self, ONCE_LOADED};
use super::window::Window;
use crate::page::graph::Square;
use crate::page::html::put;
use crate::page::layout::{Layout, Rect};
use crate::page::words::{NEW_GAME, UNDO};
use crate::page::{Page, PageError, artwork};
use crate::{Cell, Player, Position};
use span::Span;

/// The id of the group that holds the whole game.
const GAME: &str = "_g";
/// The id of the group that holds every winning line.
const WINS: &str = "_w";

/// The start of a winning line's path: a square far outside the window, whose unseen fill keeps
/// every click from the cells. It goes round twice, so that the line cannot cut a hole in it.
const COVER: &str = "M0,0V-4e3H4e3V4e3H-4e3V-4e3H4e3V4e3H-4e3V-4e3H0";

struct Drawing<'a> {
    start: &'a Position,
    /// The side to move at the start.
    first: Player,
    /// The cells that are free at the start.
    free: Vec<Cell>,
    layout: Layout,
    window: Window,
}

impl<'a> Drawing<'a> {
    fn new(start: &'a Position, layout: Layout) -> Result<Self, PageError> {
        if start.board().width().max(start.board().height()) > Page::MAX_SVG_SIDE {
            return Err(PageError::SvgTooLarge);
        }
        let first = start.to_move().expect("a finished game has been refused");
        // The groups of a nest cut off whatever is above y = 0.
        let layout = layout.lowered();
        let window = Window::either_way(&layout);
        Ok(Self { start, first, free: start.legal_moves().collect(), layout, window })
    }

    /// The page around a game. That is hidden until it has loaded, since animations hear no click
    /// before then.
    fn page(&self, title: &str, definitions: &str, game: &str) -> String {
        let mut out = widgets::head(title, "");
        out += &widgets::question(&self.layout, &self.window, NEW_GAME);
        let (start, end) = self.window.tags();
        // Firefox runs no animation in a drawing whose parent is a `foreignObject`.
        put!(out, "{}<div>{start}", widgets::first_board(""));
        // WebKit notices a change to a definition only within the same drawing.
        put!(out, "<defs aria-hidden=true>{definitions}</defs>");
        put!(out, "<svg id={GAME} display=none overflow=visible>");
        // A phone moves a tap that hits nothing clickable to the nearest thing that is, which would
        // turn a tap on a mark into a move beside it. This takes those taps.
        let everywhere = widgets::place(self.layout.card().grown(2_000));
        put!(
            out,
            "<rect {everywhere} opacity=0><set attributeName=opacity to=0 begin=click /></rect>{game}"
        );
        put!(out, "<set attributeName=display to=flex {ONCE_LOADED} /></svg>{end}");
        out + "</div></foreignObject>" + widgets::TAIL
    }

    fn tiles(&self) -> String {
        widgets::on_every_cell(&self.layout, &widgets::picture(Square::Empty))
    }

    /// Words in the place of the status, over whatever was there.
    fn status(&self, side: Option<Player>, words: &str) -> String {
        let style = format!(" font-weight=700 fill={}", artwork::ink(side));
        let cover = widgets::place(self.layout.status_area());
        format!(
            "<rect {cover} fill=Canvas />{}",
            artwork::text(self.layout.status(), &style, words)
        )
    }

    /// A line's path. Its first marker is at 0,0, and its last on the last of the cells.
    fn winning_path(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        let areas = Vec::from_iter(cells.into_iter().map(|cell| self.layout.cell(cell)));
        // Steps repeat where places would not, so they compress better.
        let steps =
            areas.windows(2).map(|it| format!("l{},{}", it[1].x - it[0].x, it[1].y - it[0].y));
        format!("d={COVER}L{},{}{}", areas[0].x, areas[0].y, String::from_iter(steps))
    }

    /// Shows a picture on the latest of the cells that is still held, and nowhere before the first.
    fn on_latest(&self, held: impl Fn(Cell) -> Span, picture: &str) -> String {
        let slide =
            |&cell: &Cell| held(cell).slide(self.layout.cell(cell).x, self.layout.cell(cell).y);
        let slides: String = self.free.iter().map(slide).collect();
        format!("<g transform=translate(0,9e3) pointer-events=none>{slides}{picture}</g>")
    }

    /// Undo and New game as they look, with Undo faded. It must be drawn again when it can be used.
    fn faces(&self) -> String {
        let [left, right] = self.layout.buttons();
        let faces = [
            widgets::faded_face(&self.layout, left, UNDO),
            widgets::face(&self.layout, right, NEW_GAME),
        ];
        format!(
            "<g pointer-events=none aria-hidden=true>{}</g>",
            self.window.footer(&faces.concat())
        )
    }

    /// A link in the place of New game, for when the game is over and there is no need to ask.
    fn restart(&self) -> String {
        let area = widgets::place(self.layout.buttons()[1]);
        let link =
            format!("<a href=\"\" tabindex=-1 aria-hidden=true><rect {area} fill=#0000 /></a>");
        self.window.footer(&link)
    }
}

/// A flat button. The real ones are unseen, unless the keyboard needs them to show its focus.
fn tile(area: Rect) -> String {
    format!("<rect {} fill=gray opacity={} />", widgets::place(area), artwork::TINT)
}

/// An area in which a pointer presses the button with this id, even one that is hidden.
fn label(area: Rect, id: impl std::fmt::Display) -> String {
    let (place, filling) = (widgets::place(area), widgets::filling(area));
    format!("<foreignObject {place}><label for={id}>{filling}</label></foreignObject>")
}

/// When the top of a stack ends, WebKit shows the next only if some animation runs on within the
/// same `<svg>` element.
fn keep_awake(events: &str) -> String {
    format!("<animate attributeName=opacity to=1 begin={events} dur=3 />")
}
