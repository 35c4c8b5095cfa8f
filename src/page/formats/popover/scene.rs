//! All that a `popover` board shows besides its marks. Many boards share one drawing of it.

use crate::notation::{Lettering, status};
use crate::page::artwork;
use crate::page::formats::widgets;
use crate::page::formats::window::Window;
use crate::page::graph::{Graph, Square, named_side};
use crate::page::html::escape;
use crate::page::layout::Layout;
use crate::page::words::{self, COMPUTER_STARTS, NEW_GAME, UNDO};
use crate::{Cell, Player};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Scene {
    is_first: bool,
    visitor: Option<Player>,
    status: (&'static str, Option<Player>),
    reply: Option<Cell>,
    caption: Option<String>,
}

impl Scene {
    pub fn of(graph: &Graph, number: usize) -> Self {
        let node = &graph.nodes[number];
        let [caption, _] = words::notes(graph, node);
        Self {
            is_first: number == 0,
            visitor: node.visitor,
            status: (status(&node.position), named_side(&node.position)),
            reply: node.reply,
            caption,
        }
    }

    /// What goes under the marks and the buttons, and what goes over them.
    pub fn draw(
        &self,
        graph: &Graph,
        layout: &Layout,
        window: &Window,
        brief: &[String],
    ) -> (String, String) {
        // Where Firefox runs no animations, only this hides the notice that the page is loading.
        let mut under =
            format!("<rect {} fill=Canvas />", widgets::place(layout.card().grown(999)));
        under += &widgets::on_every_cell(layout, &widgets::picture(Square::Empty));
        under += &window.heading(&artwork::heading(layout, brief));
        let style = format!(" font-weight=700 fill={}", artwork::ink(self.status.1));
        under += &artwork::text(layout.status(), &style, self.status.0);

        let mut over =
            widgets::on_every_cell(layout, widgets::FRAME) + &artwork::coordinates(layout);
        over.extend(self.reply.map(|cell| widgets::ring_on(layout, cell)));
        (under, over + &window.footer(&self.footer(graph, layout)))
    }

    fn footer(&self, graph: &Graph, layout: &Layout) -> String {
        let face = if self.is_first { widgets::faded_face } else { widgets::face };
        let [left, right] = layout.buttons();
        let mut out = face(layout, left, UNDO) + &face(layout, right, NEW_GAME);
        if self.is_first && graph.computer_start(0).is_some() {
            out += &widgets::face(layout, layout.start_button(), COMPUTER_STARTS);
        }
        out.extend(self.caption.iter().map(|it| artwork::text(layout.caption(0), "", it)));
        out
    }

    /// What a screen reader says of a board, since it cannot see into a marker.
    pub fn describe(&self, graph: &Graph, number: usize, title: &str) -> String {
        let node = &graph.nodes[number];
        let is_opening = graph.is_opening(number);
        let mut parts = if is_opening { words::brief(graph, node, title) } else { Vec::new() };
        parts.extend(self.caption.clone());
        parts.push(self.status.0.to_owned());
        parts.extend(words::marks(&node.position, Lettering::default()));
        escape(&parts.join(". "))
    }
}
