//! Undo in a game for two. Every cell has its own, and only that of the last move is displayed.
//!
//! When several animations set one attribute, the one that began last wins, and when it ends the
//! one before shows again. So a group can be shown by the moves in its own half of the cells, and
//! hidden by those in the other half. Halving again and again leaves the last move alone.

use super::Writer;
use crate::page::formats::svg::shields;
use crate::page::formats::widgets;
use crate::page::html::put;
use crate::page::words::UNDO;
use crate::{Cell, Player};

impl Writer<'_> {
    /// The Undo of the latest move among `cells`.
    pub(super) fn undo(&self, out: &mut String, cells: &[Cell]) {
        if let [cell] = *cells {
            return super::PLAYERS.into_iter().for_each(|player| self.button(out, player, cell));
        }
        let (early, late) = cells.split_at(cells.len() / 2);
        for (own, others) in [(early, late), (late, early)] {
            *out += "<svg display=none>";
            out.extend(own.iter().map(|&cell| self.signals.taken(cell).late().show()));
            out.extend(others.iter().map(|&cell| self.signals.taken(cell).late().hide()));
            self.undo(out, own);
            *out += "</svg>";
        }
    }

    /// It is pressed in the other player's turn, and so opens that player's shield.
    fn button(&self, out: &mut String, player: Player, cell: Cell) {
        let (id, shield) =
            (self.signals.undo(player, cell), shields::id(player == self.drawing.first));
        let attributes = &format!("id={id} popovertarget={shield} title={UNDO}");
        let button = widgets::button(self.drawing.layout.buttons()[0], attributes);
        put!(out, "<svg display=none>{}{button}</svg>", self.signals.held(player, cell).show());
    }
}
