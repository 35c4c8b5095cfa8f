//! The `popover` format: each board opens on top of the last, and Undo closes it.
//!
//! A board is a dialog that fills the window, since a modal darkens whatever shows around it. The
//! time to load goes by the number of elements, so a board has only its buttons and two paths. The
//! paths' markers draw the marks, and the board's [`Scene`] under and over the buttons.
//!
//! The first board comes last in the file, so that nothing can be pressed before its target exists.

mod scene;

use std::collections::BTreeMap;

use super::widgets::{self, DIALOG, HEARS_FOCUS, NO, QUESTION, commanding};
use super::window::Window;
use crate::page::artwork;
use crate::page::graph::{Graph, Square};
use crate::page::html::{put, short_id};
use crate::page::layout::{Layout, Rect};
use crate::page::words::{self, COMPUTER_STARTS, NEW_GAME, UNDO};
use scene::Scene;

/// A page of more boards than this has one layout for all windows, to be smaller and load sooner.
pub const MAX_BOARDS_EITHER_WAY: usize = 2_000;
/// Lower than any window shows. A board's second path is there, out of the way of clicks, and its
/// last marker draws this far above.
const FAR: &str = "9e3";

pub fn write(graph: &Graph, title: &str) -> String {
    let mut layout = Layout::for_game(graph, title).with_grid_at_zero();
    if graph.computer_start(0).is_some() {
        layout = layout.with_start_button();
    }
    let is_small = graph.nodes.len() <= MAX_BOARDS_EITHER_WAY;
    let window = if is_small { Window::either_way(&layout) } else { Window::upright(&layout) };
    let layers = layers(graph);
    let mut places = vec![0; graph.nodes.len()];
    let boards = layers[1..].iter().flat_map(|layer| layer.values().flatten());
    boards.enumerate().for_each(|(place, &number)| places[number] = place);
    let (definitions, out) = Default::default();
    let mut writer = Writer { graph, title, layout, window, places, definitions, scenes: 0, out };
    writer.game(&layers);
    widgets::head(title, &writer.definitions) + &writer.out + widgets::TAIL
}

/// The boards that lie equally many presses from the first, by their scene.
type Layer = BTreeMap<Scene, Vec<usize>>;

/// Within a scene, boards with the same cells free go together, which compresses best.
fn layers(graph: &Graph) -> Vec<Layer> {
    let mut layers = Vec::new();
    let mut numbers = vec![0];
    while !numbers.is_empty() {
        numbers.sort_by_cached_key(|&number| {
            let position = &graph.nodes[number].position;
            let marks: Vec<_> = position.board().cells().map(|cell| position.mark(cell)).collect();
            (Vec::from_iter(marks.iter().rev().map(Option::is_some)), marks, number)
        });
        numbers.dedup();
        let mut layer = Layer::new();
        numbers.iter().for_each(|&it| layer.entry(Scene::of(graph, it)).or_default().push(it));
        layers.push(layer);
        numbers = numbers.iter().flat_map(|&number| graph.next_boards(number)).collect();
    }
    layers
}

struct Writer<'a> {
    graph: &'a Graph,
    title: &'a str,
    layout: Layout,
    window: Window,
    /// Each board's place in the file, by its number.
    places: Vec<usize>,
    definitions: String,
    /// How many scenes are defined.
    scenes: usize,
    out: String,
}

impl Writer<'_> {
    fn board_id(&self, number: usize) -> String {
        short_id(self.places[number])
    }

    fn undo_id(&self, number: usize) -> String {
        format!("_{}", self.board_id(number))
    }

    fn game(&mut self, layers: &[Layer]) {
        self.out += &widgets::question(&self.layout, &self.window, NEW_GAME);
        self.definitions += &self.marks();
        self.out += "<g marker-mid=url(#marks) fill=none stroke=#0000 stroke-width=9e3 ";
        self.out += "stroke-linejoin=round stroke-linecap=round>";
        self.hide_beneath(QUESTION, [NO.to_owned()]);
        for (depth, layer) in layers.iter().enumerate().rev() {
            put!(self.out, "<g id=layer{depth} {HEARS_FOCUS}>");
            if let Some(above) = layers.get(depth + 1) {
                let undos: Vec<_> = above.values().flatten().map(|&it| self.undo_id(it)).collect();
                self.hide_beneath(&format!("layer{}", depth + 1), undos);
            }
            layer.iter().for_each(|(scene, numbers)| self.boards(scene, numbers));
            self.out += "</g>";
        }
        self.out += "</g>";
    }

    /// How far apart the pictures of [`Square::MARKS`] are, both across and down. A window shows more than
    /// the card in one of those directions only, so it never shows two.
    fn stride(&self) -> i32 {
        let card = self.layout.card();
        (2 * card.width).max(card.height)
    }

    /// One marker for every kind of mark. Each stride that it is moved brings another to the cell.
    fn marks(&self) -> String {
        let picture = |(square, strides): (Square, i32)| {
            let back = -strides * self.stride();
            format!("<g transform=translate({back},{back})>{}</g>", artwork::square(square))
        };
        widgets::marker(
            "marks",
            &String::from_iter(Square::MARKS.into_iter().zip(0..).map(picture)),
        )
    }

    /// Hides a group from when the focus enters `above` until one of its `closers` is pressed.
    /// Without dialog commands, Tab would otherwise reach the boards that are covered.
    fn hide_beneath(&mut self, above: &str, closers: impl IntoIterator<Item = String>) {
        // A tap focuses and presses at one instant, and the end must come later than the start.
        let presses: Vec<_> = closers.into_iter().map(|id| id + ".click").collect();
        put!(
            self.out,
            "<set id=un{above} attributeName=opacity to=1 dur=.001 begin={} />",
            presses.join(";")
        );
        put!(self.out, "<set attributeName=visibility to=hidden restart=whenNotActive ");
        put!(self.out, "begin={above}.focusin end=un{above}.end;indefinite />");
    }

    fn boards(&mut self, scene: &Scene, numbers: &[usize]) {
        let id = self.scenes;
        self.scenes += 1;
        let brief = words::brief(self.graph, &self.graph.nodes[numbers[0]], self.title);
        let (under, over) = scene.draw(self.graph, &self.layout, &self.window, &brief);
        self.definitions += &widgets::marker(&format!("under{id}"), &under);
        let over = format!("<g transform=translate(-1,-{FAR})>{over}</g>");
        self.definitions += &widgets::marker(&format!("over{id}"), &over);
        let markers = format!(" marker-start=url(#under{id}) marker-end=url(#over{id})");
        if numbers == [0] {
            self.out += &widgets::first_board(&markers);
            self.board(0, scene);
        } else {
            put!(self.out, "<foreignObject width=1 height=1{markers}>");
            for &number in numbers {
                put!(self.out, "<dialog {DIALOG} id={}>", self.board_id(number));
                self.board(number, scene);
                self.out += "</dialog>";
            }
        }
        self.out += "</foreignObject>";
    }

    fn board(&mut self, number: usize, scene: &Scene) {
        let (node, layout) = (&self.graph.nodes[number], &self.layout);
        let mut marks = String::new();
        for (wanted, by) in
            Square::MARKS.into_iter().zip((0..).map(|strides| strides * self.stride()))
        {
            let cells = node.squares().filter(|it| it.1 == wanted).map(|it| layout.cell(it.0));
            marks += &widgets::corners(cells.map(|it| Rect { x: it.x + by, y: it.y + by, ..it }));
        }
        let (start, end) = self.window.tags();
        // Its unseen stroke covers the window, and is the first to take the focus. So a phone does
        // not move a tap on a mark to the button beside it, and a page around this does not scroll.
        put!(self.out, "{start}<path d=M0,0{marks}h1 ");
        let description = scene.describe(self.graph, number, self.title);
        put!(self.out, "tabindex=0 role=img aria-label=\"{description}\"/>");
        for (cell, square) in node.squares() {
            if let Square::Open(to) = square {
                let open = commanding(&self.board_id(to), "show-modal");
                self.out += &widgets::button(layout.cell(cell), &format!("{open} title={cell}"));
            }
        }
        self.out += &self.window.footer(&self.controls(number));
        put!(self.out, "<path d=M0,{FAR}h1 />{end}");
    }

    fn controls(&self, number: usize) -> String {
        let ([left, right], restart) = (self.layout.buttons(), NEW_GAME);
        let start = self.graph.computer_start(number).map(|to| {
            let open = commanding(&self.board_id(to), "show-modal");
            let attributes = &format!("{open} title=\"{COMPUTER_STARTS}\"");
            widgets::button(self.layout.start_button(), attributes)
        });
        let undo = if number == 0 {
            widgets::button(left, &format!("disabled title={UNDO}"))
        } else {
            let close = commanding(&self.board_id(number), "close");
            widgets::button(left, &format!("id={} {close} title={UNDO}", self.undo_id(number)))
        };
        let restart = if number == 0 {
            widgets::button(right, &format!("disabled title=\"{restart}\""))
        } else if self.graph.nodes[number].position.outcome().is_some() {
            widgets::restart_link(right, restart)
        } else {
            let ask = commanding(QUESTION, "show-modal");
            widgets::button(right, &format!("{ask} title=\"{restart}\""))
        };
        start.unwrap_or_default() + &undo + &restart
    }
}
