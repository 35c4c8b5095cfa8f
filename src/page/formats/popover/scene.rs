//! All that a `popover` board shows besides its marks. Many boards share one drawing of it.

use crate::notation::status;
use crate::page::artwork;
use crate::page::formats::widgets;
use crate::page::formats::window::Window;
use crate::page::graph::{Graph, Square, named_side};
use crate::page::html::{escape, put};
use crate::page::layout::{Layout, Rect};
use crate::page::words::{self, COMPUTER_STARTS, UNDO};
use crate::{Cell, Player};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Scene {
    is_first: bool,
    visitor: Option<Player>,
    status: (&'static str, Option<Player>),
    reply: Option<Cell>,
    caption: Option<String>,
    verdict: Option<String>,
}

impl Scene {
    pub fn of(graph: &Graph, number: usize) -> Self {
        let node = &graph.nodes[number];
        Self {
            is_first: number == 0,
            visitor: node.visitor,
            status: (status(&node.position), named_side(&node.position)),
            reply: node.reply,
            caption: words::caption(node),
            verdict: words::verdict(graph, node),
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
        let cells = widgets::corners(graph.board().cells().map(|cell| layout.cell(cell)));
        let on_each_cell =
            |picture: &str| format!("<path d=M0,0{cells},0,0 fill=none marker-mid={picture} />");
        // Where Firefox runs no animations, only this hides the notice that the page is loading.
        let mut under =
            format!("<rect {} fill=Canvas />", widgets::place(layout.card().grown(999)));
        under += &on_each_cell(&widgets::picture(Square::Empty));
        under += &window.heading(&artwork::heading(layout, brief));
        let style = format!(" font-weight=700 fill={}", artwork::ink(self.status.1));
        under += &artwork::text(layout.status(), &style, self.status.0);

        let mut over = on_each_cell(widgets::FRAME) + &artwork::coordinates(layout);
        if let Some(Rect { x, y, .. }) = self.reply.map(|cell| layout.cell(cell)) {
            put!(over, "<g transform=translate({x},{y})>{}</g>", widgets::ring());
        }
        (under, over + &window.footer(&self.footer(graph, layout)))
    }

    fn footer(&self, graph: &Graph, layout: &Layout) -> String {
        let face = if self.is_first { widgets::faded_face } else { widgets::face };
        let [left, right] = layout.buttons();
        let mut out = face(layout, left, UNDO) + &face(layout, right, words::restart(graph));
        if self.is_first && graph.computer_start(0).is_some() {
            out += &widgets::face(layout, layout.start_button(), COMPUTER_STARTS);
        }
        out.extend(self.caption.iter().map(|it| artwork::text(layout.caption(), "", it)));
        let bold = " font-weight=700";
        out.extend(self.verdict.iter().map(|it| artwork::text(layout.verdict(), bold, it)));
        out
    }

    /// What a screen reader says of a board, since it cannot see into a marker.
    pub fn describe(&self, graph: &Graph, number: usize, title: &str) -> String {
        let node = &graph.nodes[number];
        let is_opening = graph.is_opening(number);
        let mut parts = if is_opening { words::brief(graph, node, title) } else { Vec::new() };
        parts.extend(self.verdict.iter().chain(&self.caption).cloned());
        parts.push(self.status.0.to_owned());
        let mut list = |name: String, cells: &mut dyn Iterator<Item = Cell>| {
            let names: String = cells.map(|cell| format!(" {cell}")).collect();
            parts.extend((!names.is_empty()).then(|| name + &names));
        };
        list("Line".to_owned(), &mut node.position.winning_cells().into_iter());
        for player in [Player::X, Player::O] {
            let is_held = |cell: &Cell| node.position.mark(*cell) == Some(player);
            list(player.to_string(), &mut graph.board().cells().filter(is_held));
        }
        escape(&parts.join(". "))
    }
}
