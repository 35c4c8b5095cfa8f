//! An `svg` page in which the computer plays by a [`Playbook`].
//!
//! A counter holds the visitor's marks less the computer's, and slides one of three views into the
//! window. So whatever the order of events, the view follows from the marks alone.
//!
//! | Count | View |
//! |---|---|
//! | 0 | The cells can be pressed. See [`presses`] |
//! | 1 | The [`sheets`] show the reply, and the next touch commits it |
//! | -1 | Undo has left a reply behind. It is painted out, and the next touch takes it back |
//!
//! A touch is over an element before it presses one, so the visitor never notices those steps.

mod presses;
mod sheets;
mod signals;

use super::span::{Span, click, touch};
use super::{Drawing, WINS, keep_awake, tile};
use crate::page::formats::widgets::{self, QUESTION};
use crate::page::graph::Square;
use crate::page::html::put;
use crate::page::layout::{Layout, Rect, TILE};
use crate::page::words::{self, NEW_GAME};
use crate::page::{PageError, Playbook, Side, artwork};
use crate::{Outcome, Player, Position};
use presses::UNDOS;
use signals::Signals;

/// Further than any window reaches.
const AWAY: i32 = 8_000;
/// Draws the cells and the marks that have been committed.
const BOARD: &str = "<path d=M0,0h1 marker-start=url(#_board) />";
/// The id of the group that takes back a reply.
const LEFT_BEHIND: &str = "_l";

pub fn write(
    start: &Position,
    title: &str,
    playbook: &Playbook,
    first: Option<Side>,
) -> Result<String, PageError> {
    let layout = Layout::new(start.board(), title, 1);
    let layout = if first.is_none() { layout.with_start_button() } else { layout };
    let drawing = &Drawing::new(start, layout)?;
    let writer = Writer { drawing, playbook, signals: Signals::new(drawing, first), first };
    let heading = writer.as_player(Side::Visitor, |visitor| {
        let brief = Vec::from_iter(words::setting(start.board(), title, Some(visitor)));
        artwork::heading(&drawing.layout, &brief)
    });
    let game = drawing.window.heading(&heading) + &writer.game();
    Ok(drawing.page(title, &writer.markers(), &game))
}

fn awake_after_undo() -> String {
    keep_awake(&format!("{};{}", click(UNDOS), touch(LEFT_BEHIND)))
}

struct Writer<'a> {
    drawing: &'a Drawing<'a>,
    playbook: &'a Playbook,
    signals: Signals<'a>,
    first: Option<Side>,
}

impl Writer<'_> {
    /// Draws something for the mark that `side` has, which may depend on who starts.
    fn as_player(&self, side: Side, draw: impl Fn(Player) -> String) -> String {
        let group = |player| {
            let show = self.signals.plays(side, player).show();
            format!("<svg display=none overflow=visible>{show}{}</svg>", draw(player))
        };
        [Player::X, Player::O].map(group).concat()
    }

    /// An ending is drawn over the sheets, so it begins by drawing the board again.
    fn markers(&self) -> String {
        let square = |side, kind: fn(Player) -> Square| {
            self.as_player(side, |player| artwork::square(kind(player)))
        };
        let ending = |winner| {
            let status = |it| self.drawing.status(Some(it), &Outcome::Won(it).to_string());
            let blank = widgets::place(self.drawing.layout.grid.grown(2));
            format!("<rect {blank} fill=Canvas />{BOARD}{}", self.as_player(winner, status))
        };
        let markers = [
            ("_visitor", square(Side::Visitor, Square::Mark)),
            ("_computer", square(Side::Computer, Square::Mark)),
            ("_reply", square(Side::Computer, Square::Mark) + &widgets::ring()),
            ("_yours", square(Side::Visitor, Square::Winning)),
            ("_theirs", square(Side::Computer, Square::Winning)),
            ("_last", square(Side::Computer, Square::Winning) + &widgets::ring()),
            ("_board", self.marks() + &self.drawing.tiles()),
            ("_won", ending(Side::Visitor)),
            ("_lost", ending(Side::Computer)),
        ];
        markers.map(|(id, drawing)| widgets::marker(id, &drawing)).concat() + &self.clips()
    }

    fn marks(&self) -> String {
        let mut out = String::new();
        for (side, picture) in [(Side::Visitor, "_visitor"), (Side::Computer, "_computer")] {
            put!(out, "<g marker-start=url(#{picture})>");
            for cell in self.drawing.start.board().cells() {
                let (Rect { x, y, .. }, held) =
                    (self.drawing.layout.cell(cell), self.signals.held(side, cell));
                put!(out, "<path d=M{x},{y}h1 display=none>{}</path>", held.show());
            }
            out += "</g>";
        }
        out
    }

    /// From the bottom to the top.
    fn game(&self) -> String {
        let Drawing { layout, window, .. } = self.drawing;
        let turn = |player| self.drawing.status(Some(player), &format!("{player} to move"));
        let mut out = self.as_player(Side::Visitor, turn) + &artwork::coordinates(layout);
        // New game is under the winning lines, so that a finger on it learns of a win.
        let [undo, restart] = layout.buttons();
        let ask = widgets::commanding(QUESTION, "show-modal");
        let ask = widgets::button(restart, &format!("{ask} title=\"{NEW_GAME}\""));
        out += &window.footer(&format!("{}{}<g opacity=0>{ask}</g>", tile(undo), tile(restart)));
        out += &self.drawing.faces();
        out += &self.by_length();
        out += &self.by_count(&[
            (1, self.sheets()),
            (-1, BOARD.to_owned()),
            (0, BOARD.to_owned()),
            (1, BOARD.to_owned()),
            (0, self.on_last_reply() + &self.cell_targets()),
            (1, self.wins()),
        ]);
        out += &self.undo();
        let won = Span::new(touch(WINS), click(UNDOS));
        put!(out, "<svg display=none>{}{}</svg>", won.show(), self.drawing.restart());
        let undo_reply = format!("<g id={LEFT_BEHIND}>{}</g>", self.undo_reply());
        out += &self.by_count(&[(-1, undo_reply)]);
        out + &presses::shields() + &awake_after_undo()
    }

    /// The ring. One view to the left of it is a blank cell, which paints out a reply left behind.
    fn on_last_reply(&self) -> String {
        let cell = widgets::place(Rect { x: 0, y: 0, width: TILE, height: TILE }.grown(2));
        let (ring, tile) = (widgets::ring(), artwork::square(Square::Empty));
        let both =
            format!("{ring}<g transform=translate(-{AWAY})><rect {cell} fill=Canvas />{tile}</g>");
        self.drawing.on_latest(|cell| self.signals.held(Side::Computer, cell), &both)
    }

    /// Shows each view while the visitor is that many marks ahead. Letting the computer start
    /// counts as a mark.
    fn by_count(&self, views: &[(i32, String)]) -> String {
        let mut out = format!("<g>{}", self.signals.computer_started().add(-AWAY));
        for &cell in &self.drawing.free {
            out += &self.signals.held(Side::Visitor, cell).add(-AWAY);
            out += &self.signals.held(Side::Computer, cell).add(AWAY);
        }
        for (count, view) in views {
            put!(out, "<g transform=translate({})>{view}</g>", count * AWAY);
        }
        out + "</g>"
    }

    /// What depends on how many marks show, with the reply to each move counted at once: "Computer
    /// starts" before the first, and a draw after the last.
    fn by_length(&self) -> String {
        let mut out = format!("<g>{}", self.signals.computer_started().add(-AWAY));
        out.extend(
            self.drawing.free.iter().map(|&it| self.signals.held(Side::Visitor, it).add(-2 * AWAY)),
        );
        out.extend(self.first.is_none().then(|| self.start_button()));
        let draw = self.drawing.status(None, &Outcome::Draw.to_string()) + &self.drawing.restart();
        for marks in [0, 1].map(|more| self.drawing.free.len() as i32 + more) {
            put!(out, "<g transform=translate({}) aria-hidden=true>{draw}</g>", marks * AWAY);
        }
        out + "</g>"
    }
}
