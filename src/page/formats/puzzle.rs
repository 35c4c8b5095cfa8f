//! Puzzles in the `popover` format.
//!
//! A right move opens the next board on top of the last. These are *auto* popovers, which close
//! with the one that opened them. So Try again has only to close the first, and needs no reload,
//! which in a set would lose the visitor's place.
//!
//! Nearly every move is wrong, and a board for each would make a large page. A wrong move opens a
//! clear *sheet* over the board, with only that move, its refutation and the verdict on it. Boards
//! share sheets, and a press that misses a sheet's cells and its Undo reaches the board beneath.

use std::collections::BTreeMap;

use super::popover::MAX_BOARDS_EITHER_WAY;
use super::widgets::{self, DIALOG, commanding};
use super::window::{DIALOG_BORDER, Window, size_less};
use crate::notation::Lettering;
use crate::page::artwork;
use crate::page::graph::{Graph, Node, Square};
use crate::page::html::{escape, put, short_id};
use crate::page::layout::{Layout, Rect, TILE};
use crate::page::words::{self, NEXT_PUZZLE, PREVIOUS_PUZZLE, TRY_AGAIN, UNDO};
use crate::{Cell, Player};

/// The id of an unseen popover. Opening it closes a sheet.
const NOTHING: &str = "_";
/// Holds popovers. A font's size of 0 takes away their padding.
const HOLDER: &str = "foreignObject width=1 height=1 font-size=0";

pub fn write(graphs: &[Graph], title: &str) -> String {
    let is_small = graphs.iter().map(|it| it.nodes.len()).sum::<usize>() <= MAX_BOARDS_EITHER_WAY;
    let mut page = Parts { definitions: shared_markers(), ids: 0, out: String::new() };
    put!(page.out, "<{HOLDER} visibility=hidden><div popover id={NOTHING}></div></foreignObject>");
    // The first board comes last, so that nothing can be pressed before its target exists.
    for graph in graphs.iter().rev() {
        let layout = Layout::for_game(graph, title).with_grid_at_zero();
        let layout = if graphs.len() > 1 { layout.with_second_row() } else { layout };
        let window = if is_small { Window::either_way(&layout) } else { Window::upright(&layout) };
        Writer { graph, title, layout, window, sheets: BTreeMap::new(), page: &mut page }.puzzle();
    }
    widgets::head(title, &page.definitions) + &page.out + widgets::TAIL
}

fn shared_markers() -> String {
    let tile = Rect { x: 0, y: 0, width: TILE, height: TILE };
    let blank = format!("<rect {} fill=Canvas />", widgets::place(tile));
    let over_a_button = |it| {
        widgets::marker(&format!("_{it}"), &(blank.clone() + &artwork::square(Square::Mark(it))))
    };
    // A sheet cannot know which cell is ringed beneath it, so it rubs out the edge of each.
    let rubber =
        format!("<rect {} fill=none stroke=Canvas stroke-width=4 />", widgets::place(tile));
    widgets::mark_markers()
        + &[Player::X, Player::O].map(over_a_button).concat()
        + &widgets::marker("_rubber", &rubber)
}

/// What the puzzles of a page add to.
struct Parts {
    definitions: String,
    /// How many ids are taken.
    ids: usize,
    out: String,
}

impl Parts {
    fn new_id(&mut self) -> String {
        self.ids += 1;
        short_id(self.ids)
    }
}

/// What sheets differ in, apart from the visitor's move.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Refutation {
    reply: Option<Cell>,
    /// The computer's line, if the reply makes one.
    line: Vec<Cell>,
    notes: [Option<String>; 2],
}

struct Writer<'a> {
    graph: &'a Graph,
    title: &'a str,
    layout: Layout,
    window: Window,
    /// The id of each sheet, by its refutation and the wrong move.
    sheets: BTreeMap<Refutation, BTreeMap<Cell, String>>,
    page: &'a mut Parts,
}

impl Writer<'_> {
    /// The puzzle's number from 1, and how many there are.
    fn place(&self) -> (usize, usize) {
        self.graph.puzzle.and_then(|it| it.place).unwrap_or((1, 1))
    }

    /// A later puzzle is a modal dialog, so its sheets have to be inside it.
    fn puzzle(mut self) {
        let board = self.board(0, NOTHING, None);
        let sheets = self.all_sheets();
        let (start, end) = self.window.tags();
        let drawing = format!("{start}{sheets}{board}{end}");
        match self.place().0 {
            1 => self.page.out += &(widgets::first_board("") + &drawing),
            number => {
                put!(self.page.out, "<{HOLDER}><dialog {DIALOG} id=_{number}>{drawing}</dialog>")
            }
        }
        self.page.out += "</foreignObject>";
    }

    /// A board with this `id`. The `first` move's board is the one that Try again closes.
    fn board(&mut self, number: usize, id: &str, first: Option<&str>) -> String {
        let node = &self.graph.nodes[number];
        let mut out = self.under(node);
        for (cell, square) in node.squares() {
            let Square::Open(to) = square else { continue };
            let is_wrong = self.graph.nodes[to].is_refuted();
            let target = if is_wrong { self.sheet_id(cell, to) } else { self.page.new_id() };
            let attributes = format!("popovertarget={target} title={cell}");
            out += &widgets::button(self.layout.cell(cell), &attributes);
            // It follows its button, so that Tab goes on from there once it is closed.
            if !is_wrong {
                let board = self.board(to, &target, first.or(Some(&target)));
                let (start, end) = self.window.tags();
                put!(out, "<{HOLDER}><dialog popover id={target}>{start}{board}{end}</dialog>");
                out += "</foreignObject>";
            }
        }
        let controls = self.controls(id, first.unwrap_or(NOTHING));
        let buttons = controls.iter().map(|(area, name, action)| {
            widgets::button(*area, &format!("{action} title=\"{name}\""))
        });
        let faces = controls.iter().map(|(area, name, action)| match action.ends_with(NOTHING) {
            true => widgets::faded_face(&self.layout, *area, name),
            false => widgets::face(&self.layout, *area, name),
        });
        let footer = String::from_iter(faces) + &self.notes(&words::notes(self.graph, node));
        out += &self.window.footer(&String::from_iter(buttons));
        put!(out, "<g pointer-events=none aria-hidden=true>");
        out += &widgets::on_every_cell(&self.layout, widgets::FRAME);
        out += &artwork::coordinates(&self.layout);
        out.extend(node.reply.map(|cell| widgets::ring_on(&self.layout, cell)));
        out + &self.window.footer(&footer) + "</g>"
    }

    /// All that lies under the buttons. Its first stroke covers the window and takes the focus. So a
    /// phone does not move a tap on a mark to the button beside it, and a page around this does not scroll.
    fn under(&self, node: &Node) -> String {
        let (graph, layout) = (self.graph, &self.layout);
        let brief = words::brief(graph, node, self.title);
        let mut spoken = brief.clone();
        spoken.extend(words::notes(graph, node).into_iter().flatten());
        spoken.push(words::status(graph, node).to_owned());
        spoken.extend(words::marks(&node.position, Lettering::default()));
        let mut out =
            "<path d=M0,0h1 stroke=Canvas stroke-width=9e3 stroke-linecap=round ".to_owned();
        put!(out, "tabindex=0 role=img aria-label=\"{}\"/>", escape(&spoken.join(". ")));
        out += "<g pointer-events=none aria-hidden=true>";
        out += &widgets::on_every_cell(layout, &widgets::picture(Square::Empty));
        out += &self.window.heading(&artwork::heading(layout, &brief));
        let ink = match node.is_visitors_win() {
            true => artwork::hex(artwork::SUCCESS),
            false => artwork::ink(node.visitor),
        };
        out += &artwork::status(layout, &ink, words::status(graph, node));
        out + &widgets::marks(layout, &node.position) + "</g>"
    }

    /// The place, the name and the action of each button under a board.
    fn controls(&self, own: &str, first: &str) -> Vec<(Rect, &'static str, String)> {
        let ([undo, again], [previous, next]) = (self.layout.buttons(), self.layout.button_row(1));
        let mut controls = vec![
            (undo, UNDO, format!("popovertarget={own}")),
            (again, TRY_AGAIN, format!("popovertarget={first}")),
        ];
        let (number, count) = self.place();
        let dialog = |number, command| commanding(&format!("_{number}"), command);
        controls.extend((number > 1).then(|| (previous, PREVIOUS_PUZZLE, dialog(number, "close"))));
        controls.extend(
            (number < count).then(|| (next, NEXT_PUZZLE, dialog(number + 1, "show-modal"))),
        );
        controls
    }

    fn notes(&self, notes: &[Option<String>; 2]) -> String {
        let line = |(index, note): (i32, &Option<String>)| {
            Some(artwork::text(self.layout.caption(index), "", note.as_ref()?))
        };
        (0..).zip(notes).filter_map(line).collect()
    }

    fn sheet_id(&mut self, cell: Cell, refuted: usize) -> String {
        let node = &self.graph.nodes[refuted];
        let (line, notes) = (node.position.winning_cells(), words::notes(self.graph, node));
        let alike = self.sheets.entry(Refutation { reply: node.reply, line, notes }).or_default();
        alike.entry(cell).or_insert_with(|| self.page.new_id()).clone()
    }

    /// A sheet is a hidden popover with visible content. Its path covers the cells, starts with the
    /// wrong move's mark, and ends with all the rest.
    fn all_sheets(&mut self) -> String {
        // WebKit draws nothing of a drawing whose outermost element is hidden.
        let (start, end) =
            self.window.tags_with(&(size_less(DIALOG_BORDER) + " visibility=visible"));
        let mut out = String::new();
        let (visitor, [undo, _]) = (self.graph.nodes[0].position.turn(), self.layout.buttons());
        let cover = format!("M0,{}H{}V0H0", self.layout.grid.height, self.layout.width());
        for (refutation, ids) in &self.sheets {
            let rest = format!("_r{}", self.page.new_id());
            self.page.definitions += &widgets::marker(&rest, &self.refutation(refutation, visitor));
            put!(out, "<{HOLDER} visibility=hidden pointer-events=none fill=#0000 ");
            put!(out, "marker-start=url(#_{visitor}) marker-end=url(#{rest})>");
            let reply = refutation.reply.map_or(String::new(), |it| format!(": {it}"));
            for (&cell, id) in ids {
                // The keyboard stays on the board, where Esc closes the sheet.
                let undo =
                    widgets::button(undo, &format!("popovertarget={id} tabindex=-1 title={UNDO}"));
                let Rect { x, y, .. } = self.layout.cell(cell);
                put!(out, "<div popover id={id} role=alert>{start}<g pointer-events=visible>");
                put!(out, "{}<path d=M{x},{y}h1{cover} ", self.window.footer(&undo));
                put!(out, "role=img aria-label=\"{}{reply}\"/></g>{end}</div>", words::NOT_SOLVED);
            }
            out += "</foreignObject>";
        }
        out
    }

    fn refutation(
        &self,
        Refutation { reply, line, notes }: &Refutation,
        visitor: Player,
    ) -> String {
        let (layout, computer) = (&self.layout, visitor.other());
        let mut out = widgets::on_cells(layout, *reply, &format!("url(#_{computer})"));
        out +=
            &widgets::on_cells(layout, line.clone(), &widgets::picture(Square::Winning(computer)));
        out += &widgets::on_every_cell(layout, "url(#_rubber)");
        out.extend(reply.map(|cell| widgets::ring_on(layout, cell)));
        let blank = |area: Rect| format!("<rect {} fill=Canvas />", widgets::place(area));
        out += &blank(layout.status_area().grown(1));
        out += &artwork::status(layout, "CanvasText", words::NOT_SOLVED);
        let [undo, again] = layout.buttons();
        let footer = blank(layout.captions_area())
            + &self.notes(notes)
            + &widgets::face(layout, undo, UNDO)
            + &widgets::face(layout, again, TRY_AGAIN);
        out + &self.window.footer(&footer)
    }
}
