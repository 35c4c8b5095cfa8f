//! What a visitor presses in a game against the computer: the cells, Undo and "Computer starts".
//!
//! Each is a pair of labels, one for each of two hidden buttons that open the [`shields`]. Only the
//! labels of the shield that is up are in view. None can take the keyboard's focus, since no key can
//! be made to commit the best reply and no other.

use super::signals::START;
use super::{AWAY, Writer, awake_after_undo};
use crate::page::Side;
use crate::page::formats::svg::span::{Span, click};
use crate::page::formats::svg::{label, shields, tile};
use crate::page::formats::widgets;
use crate::page::formats::window::view_box;
use crate::page::html::put;
use crate::page::layout::Rect;
use crate::page::words::{COMPUTER_STARTS, UNDO};

/// The id of the group that holds every Undo.
pub const UNDOS: &str = "_u";
/// The ids of the buttons that open the shields.
const OPENERS: [&str; 2] = ["_p", "_q"];

fn second_shield() -> Span {
    Span::new(click(OPENERS[0]), click(OPENERS[1]))
}

/// The shields, and their buttons.
pub fn shields() -> String {
    let button = |is_second| {
        let (id, shield) = (OPENERS[usize::from(is_second)], shields::id(is_second));
        format!("<button hidden id={id} popovertarget={shield}></button>")
    };
    let buttons = button(false) + &button(true);
    format!(
        "<foreignObject width=1 height=1>{buttons}</foreignObject>{}",
        shields::both(&second_shield(), "")
    )
}

/// An element that hears the clicks on `area`. It belongs in [`in_view`].
fn target(id: &str, area: Rect, animation: &str) -> String {
    let labels = label(area, OPENERS[0]) + &label(Rect { y: area.y + AWAY, ..area }, OPENERS[1]);
    format!("<g id={id}>{animation}{labels}</g>")
}

fn in_view(targets: &str) -> String {
    format!("<g>{}{targets}</g>", second_shield().slide(0, -AWAY))
}

impl Writer<'_> {
    pub(super) fn cell_targets(&self) -> String {
        let target = |&cell| {
            let area = self.drawing.layout.cell(cell);
            target(&self.signals.play(cell), area, &self.signals.taken(cell).hide())
        };
        in_view(&String::from_iter(self.drawing.free.iter().map(target)))
    }

    pub(super) fn start_button(&self) -> String {
        let (layout, area) = (&self.drawing.layout, self.drawing.layout.start_button());
        let face = tile(area) + &widgets::face(layout, area, COMPUTER_STARTS);
        self.drawing.window.footer(&(face + &in_view(&target(START, area, ""))))
    }

    /// A strip with a frame for each cell, behind a window the size of `area`. The frame of the
    /// latest cell that `side` still holds is slid into view.
    fn strip(&self, side: Side, area: Rect, frame: impl Fn(String, Rect) -> String) -> String {
        let mut out = String::new();
        for (&cell, number) in self.drawing.free.iter().zip(1..) {
            let offset = number * (area.width + 1);
            out += &self.signals.held(side, cell).slide(-offset, 0);
            out += &frame(self.signals.undo(side, cell), Rect { x: area.x + offset, ..area });
        }
        format!("<g>{out}{}</g>", awake_after_undo())
    }

    /// Takes back the visitor's last move.
    pub(super) fn undo(&self) -> String {
        let (layout, [area, _]) = (&self.drawing.layout, self.drawing.layout.buttons());
        let mut out = format!("<svg id={UNDOS} {} {}>", widgets::place(area), view_box(area));
        out += &in_view(&self.strip(Side::Visitor, area, |id, frame| target(&id, frame, "")));
        out += "</svg><svg display=none pointer-events=none>";
        out.extend(self.drawing.free.iter().map(|&it| self.signals.held(Side::Visitor, it).show()));
        put!(out, "{}</svg>", widgets::face(layout, area, UNDO));
        self.drawing.window.footer(&out)
    }

    /// Covers the window, and takes back the computer's last reply when a pointer meets it.
    pub(super) fn undo_reply(&self) -> String {
        let frame = |id, frame| format!("<rect id={id} {} />", widgets::place(frame));
        let strip = self.strip(Side::Computer, Rect { x: 0, y: 0, width: 1, height: 1 }, frame);
        let everywhere = widgets::place(self.drawing.layout.card().grown(2_000));
        format!("<svg {everywhere} viewBox=0,0,1,1 fill=#0000>{strip}</svg>")
    }
}
