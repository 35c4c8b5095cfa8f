//! A reviewed game, as a page to step through.
//!
//! Each move has a *frame* as tall as the window, and every control is a link to one. Unlike a stack of
//! popovers, that can jump anywhere, and it gives each move an address.

mod chart;
mod remarks;

use super::artwork::FONT;
use super::formats::widgets;
use super::formats::window::Window;
use super::graph::{Square, named_side};
use super::html::{self, put};
use super::layout::{Layout, Rect, TextLine};
use super::{PageError, artwork, title, words};
use crate::analysis::ReviewedMove;
use crate::notation::{Lettering, status};
use crate::{Position, Record};
use chart::Chart;

/// A game to publish with what a [review](crate::analysis::review) says of each move.
///
/// ```
/// use std::time::Duration;
///
/// use noughts::analysis::review;
/// use noughts::notation::Reader;
/// use noughts::page::Replay;
/// use noughts::solver::{Budget, Solver};
///
/// let game = Reader::default().record("a1 b1 b2")?;
/// let moves = review(&mut Solver::new(), &game, Duration::from_secs(1), &Budget::unlimited());
/// assert!(Replay::new(&game).to_html(&moves)?.contains("Better: b2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    record: Record,
    title: Option<String>,
    lettering: Lettering,
}

impl Replay {
    /// The most moves in a game. A page's size goes by their square.
    pub const MAX_MOVES: usize = 1_000;

    /// A replay of this game.
    pub fn new(record: &Record) -> Self {
        Self { record: record.clone(), title: None, lettering: Lettering::default() }
    }

    /// Sets the title, as [`Page::with_title`](super::Page::with_title) does.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets the letters of the columns.
    #[must_use]
    pub fn with_lettering(self, lettering: Lettering) -> Self {
        Self { lettering, ..self }
    }

    /// A web page with no script and no style sheet. A move that the `review` lacks is not judged.
    pub fn to_html(&self, review: &[ReviewedMove]) -> Result<String, PageError> {
        let (board, moves) = (self.record.start().board(), self.record.moves());
        if moves.len() > Self::MAX_MOVES {
            return Err(PageError::LongGame(moves.len()));
        }
        let title = &title::checked(self.title.as_deref(), &words::title(board))?;
        let brief = Vec::from_iter(words::setting(board, title, None));
        let layout = &Layout::new(board, title, brief.len())
            .with_lettering(self.lettering)
            .with_captions(remarks::LINES + chart::LINES);
        let reviewed = moves.iter().enumerate().map(|(index, &cell)| {
            review.get(index).copied().filter(|reviewed| reviewed.cell == cell)
        });
        let review = &Vec::from_iter(reviewed);
        let (window, chart) =
            (Window::either_way(layout), Chart::new(layout, remarks::LINES, review));

        let tiles = widgets::on_every_cell(layout, &widgets::picture(Square::Empty));
        let heading = window.heading(&artwork::heading(layout, &brief));
        let backdrop =
            widgets::marker("_backdrop", &(tiles + &heading + &artwork::coordinates(layout)));
        let mut out = html::head(title, "width=device-width");
        let markers = widgets::square_marker(Square::Empty) + &widgets::mark_markers();
        let mut definitions = Some(markers + &backdrop + &chart.draw());
        let frames = Frames { replay: self, layout, window, chart, review };
        for (number, position) in self.record.history().enumerate() {
            out += &frames.frame(number, &position, definitions.take());
        }
        // It comes last, or its margin would put the first frame lower in the window than the others.
        out += &widgets::unseen_heading(title);
        Ok(out + "</main>\n")
    }
}

struct Frames<'a> {
    replay: &'a Replay,
    layout: &'a Layout,
    window: Window,
    chart: Chart<'a>,
    review: &'a [Option<ReviewedMove>],
}

impl Frames<'_> {
    /// The `position` after this `number` of moves.
    fn frame(&self, number: usize, position: &Position, definitions: Option<String>) -> String {
        let size = "width=100% height=100svh display=block overflow=visible";
        let (start, end) =
            self.window.tags_with(&format!("{size} font-family={FONT} fill=CanvasText"));
        // WebKit would scroll to what is drawn, and not to the top of the drawing.
        let mut out = format!("<div id=move{number}>{start}");
        out.extend(definitions.map(|it| format!("<defs aria-hidden=true>{it}</defs>")));
        out += "<path d=M0,0h1 marker-start=url(#_backdrop) />";
        out += &self.heading(number, position);
        let marks = words::marks(position, self.replay.lettering).join(". ");
        put!(out, "<g role=img aria-label=\"The board. {marks}\">");
        out += &widgets::marks(self.layout, position);
        let mut footer = String::new();
        if let Some(index) = number.checked_sub(1) {
            out += &widgets::ring_on(self.layout, self.replay.record.moves()[index]);
            let reviewed = self.review[index].as_ref();
            out.extend(reviewed.and_then(|it| self.better_move(it)));
            footer += &remarks::draw(self.layout, reviewed, self.replay.lettering);
        }
        footer += &(self.buttons(number) + &self.chart.at(number));
        out + "</g>" + &self.window.footer(&footer) + end + "</div>"
    }

    /// The last move, and the result if it ends the game.
    fn heading(&self, number: usize, position: &Position) -> String {
        let (layout, side) = (self.layout, artwork::ink(named_side(position)));
        let Some(index) = number.checked_sub(1) else {
            return artwork::status(layout, &side, status(position));
        };
        let (mover, cell) = (position.turn().other(), self.replay.record.moves()[index]);
        let played = format!("{number}. {mover} {}", self.replay.lettering.name(cell));
        let mut out = artwork::status(layout, &artwork::ink(Some(mover)), &played);
        if position.outcome().is_some() {
            let style =
                format!(" x={} text-anchor=end font-weight=700 fill={side}", layout.width());
            let line = TextLine { size: layout.small() * 5 / 4, ..layout.status() };
            out += &artwork::text(line, &style, status(position));
        }
        out
    }

    fn better_move(&self, reviewed: &ReviewedMove) -> Option<String> {
        let Rect { x, y, .. } = self.layout.cell(reviewed.better()?);
        Some(format!(
            "<g transform=translate({x},{y})>{}</g>",
            artwork::suggestion(reviewed.player)
        ))
    }

    /// Next comes first, so that Tab and Enter step through the game.
    fn buttons(&self, number: usize) -> String {
        let ([start, back, next, end], last) = (self.layout.button_row(0), self.review.len());
        let button = |(area, name, to): (Rect, &str, usize)| {
            if to == number {
                return format!(
                    "<g aria-hidden=true>{}</g>",
                    widgets::faded_face(self.layout, area, name)
                );
            }
            let face = widgets::face(self.layout, area, name);
            format!("<a href=#move{to}><rect {} fill=ButtonFace />{face}</a>", widgets::place(area))
        };
        let buttons = [
            (next, "Next", last.min(number + 1)),
            (back, "Back", number.saturating_sub(1)),
            (start, "Start", 0),
            (end, "End", last),
        ];
        buttons.map(button).concat()
    }
}
