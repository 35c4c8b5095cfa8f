//! Undo in an `svg` page, and the ring around the last move.
//!
//! When several animations set one attribute, the one that began last wins, and when it ends the
//! one before shows again. That is a stack. The attribute here slides a strip, like film behind a
//! window. The strip has a frame for each cell, which holds a ring around that cell and an Undo that
//! takes back that cell's move. A move slides its own frame into view until it is undone.

use super::signals::{self, STRIP};
use super::{Writer, shields};
use crate::Cell;
use crate::page::formats::widgets;
use crate::page::html::put;
use crate::page::layout::Rect;
use crate::page::words::UNDO;

impl Writer<'_> {
    /// The markers that each frame shows.
    pub(super) fn undo_pictures(&self) -> String {
        let [area, _] = self.layout.buttons();
        let label = widgets::label(self.layout, Rect { y: 0, ..area }, UNDO);
        widgets::marker("_r", &widgets::ring()) + &widgets::marker("_u", &label)
    }

    pub(super) fn undo(&mut self) {
        let (card, [area, _]) = (self.layout.card(), self.layout.buttons());
        // With no frame in view, this is all there is of Undo.
        put!(self.out, "<rect {} />", widgets::button_face(area));
        self.out += &widgets::faded_label(self.layout, area, UNDO);
        // In the strip, y counts from the top of the button, which saves giving it in each frame.
        let view = widgets::view_box(Rect { y: card.y - area.y, ..card });
        put!(self.out, "<svg {} {view}>", widgets::place(card));
        put!(self.out, "<g id={STRIP} marker-start=url(#_r) marker-end=url(#_u)>");
        let frames = self.free.iter().copied().zip((1..).map(|frame| frame * card.width));
        for (cell, offset) in frames.clone() {
            let span = self.signals.taken(cell);
            put!(self.out, "<animateTransform attributeName=transform values=-{offset} {span} />");
        }
        // When the top of the stack ends, WebKit shows the next only if some animation runs on.
        self.out += "<animate attributeName=opacity to=1 begin=click dur=3 />";
        frames.for_each(|(cell, offset)| self.frame(cell, offset));
        let shield = shields::shield(shields::OF_UNDO);
        put!(self.out, "</g></svg><g>{}{shield}</g>", signals::after_undo().hide());
    }

    /// Tab would reach a button in a frame that is out of view. So a frame's button is there only
    /// until the next move or undo, and a pointer presses it through a label, which Tab passes by.
    fn frame(&mut self, cell: Cell, offset: i32) {
        let [button, _] = self.layout.buttons();
        let shifted = |area: Rect| Rect { x: area.x + offset, y: area.y - button.y, ..area };
        let (ring, area) = (shifted(self.layout.cell(cell)), shifted(button));
        let (id, shield) = (self.signals.undo(cell), shields::OF_UNDO);
        put!(self.out, "<g display=none>{}", self.signals.latest(cell).show());
        widgets::button(
            &mut self.out,
            area,
            format_args!("id={id} popovertarget={shield} title={UNDO}"),
        );
        // A drawing is 300 by 150 unless it says otherwise, and what overflows is cut off.
        let size = if area.width > 300 { " width=999 " } else { "" };
        put!(self.out, "</g><foreignObject {}>", widgets::place(area));
        put!(self.out, "<label for={id}><svg{size}/></label></foreignObject>");
        put!(self.out, "<path d=M{},{},{offset},0 />", ring.x, ring.y);
    }
}
