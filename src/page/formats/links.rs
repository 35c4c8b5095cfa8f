//! The `links` format: every board in one long page of text, with a gap after each.
//!
//! Every board lies at the same place in the window, and whatever is at one place on two boards
//! in a row is harmless to press twice. So the second click of a double click does nothing.

use crate::Board;
use crate::notation::column_name;
use crate::page::PageError;
use crate::page::graph::{Graph, Node, Square};
use crate::page::html::{self, escape, put, short_id};
use crate::page::words::{self, COMPUTER_STARTS, HOW_TO_UNDO, NEXT_PUZZLE};

/// The tallest page that Firefox can scroll through is 17.89 million pixels.
const TALLEST_PAGE: usize = 17_800_000;
/// Sizes in pixels, in the tallest of the common fonts: a cell, a line of small text, and the
/// margins of a board and of a gap.
const CELL_WIDTH: usize = 48;
const CELL_HEIGHT: usize = 46;
const LINE: usize = 19;
const BOARD_MARGINS: usize = 56;
const GAP_MARGINS: usize = 50;
/// The lines that a puzzle's task, its margin, its ending and the way to the next take.
const PUZZLE_LINES: usize = 5;
/// The gap in a text browser, which knows nothing of the window's height.
const GAP_LINES: usize = 40;
/// A small phone's width when it is upright, and its height on its side. Its font is shorter than
/// the one allowed for above, which is as if it were taller than its 340 pixels.
const PHONE: (usize, usize) = (360, 440);

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Full,
    /// With no letters, captions or reminders, for a page that would be too tall with them.
    Bare,
}

/// One game, or several puzzles.
pub fn write(graphs: &[Graph], title: &str) -> Result<String, PageError> {
    let height = |detail| graphs.iter().map(|graph| height(graph, detail)).max().unwrap_or(1);
    let room = TALLEST_PAGE / graphs.iter().map(|graph| graph.nodes.len()).sum::<usize>();
    let fitting = [Detail::Full, Detail::Bare].into_iter().find(|&it| height(it) <= room);
    let detail = fitting.ok_or(PageError::TooLarge(TALLEST_PAGE / height(Detail::Bare)))?;
    let gap = gap(room - height(detail));
    let largest = graphs.iter().max_by_key(|it| it.board().cell_count()).expect("there is one");
    let (mut out, mut first) = (html::head(title, &viewport(largest)) + "<nav>", 0);
    for graph in graphs {
        let (writer, tasks) = (Writer { graph, title, detail, first }, words::tasks(graph));
        for (number, node) in graph.nodes.iter().enumerate() {
            // A link to the heading itself would scroll past its margin, which the first board keeps.
            put!(out, "<div id={}></div>", writer.id(number));
            // Above the board, where a low window still shows it.
            out.extend((!tasks.is_empty()).then(|| format!("<p>{}", tasks.join(". "))));
            writer.board(&mut out, node);
            writer.footer(&mut out, number);
            // Under the board, so that the first lies where the others do, however long the title.
            if number == 0 {
                put!(out, "<p dir=auto><b>{}</b>", escape(title));
            }
            out += &gap;
        }
        first += graph.nodes.len();
    }
    Ok(out + "</nav></main>\n")
}

/// The most pixels that a board takes, with the text under it.
fn height(graph: &Graph, detail: Detail) -> usize {
    let has_setting = graph.board() != Board::CLASSIC || graph.nodes[0].visitor.is_some();
    let lines = usize::from(has_setting) + PUZZLE_LINES * usize::from(graph.puzzle.is_some()) + 1;
    let rows = graph.board().height() + 1;
    let (rows, lines) = if detail == Detail::Full { (rows + 1, lines + 2) } else { (rows, lines) };
    CELL_HEIGHT * rows + LINE * lines + BOARD_MARGINS
}

/// Has a phone zoom until the board just fits, whichever way it is held.
fn viewport(graph: &Graph) -> String {
    let width = (CELL_WIDTH * (graph.board().width() + 1)).max(200);
    let rows = graph.board().height() + 2 + usize::from(graph.puzzle.is_some());
    let height = CELL_HEIGHT * rows + BOARD_MARGINS / 2;
    let tenths = (10 * PHONE.0 / width).min(10 * PHONE.1 / height).max(1);
    format!("width={width},initial-scale={}.{}", tenths / 10, tenths % 10)
}

/// As tall as the window, but no taller than `spare` pixels.
fn gap(spare: usize) -> String {
    let Some(spare) = spare.checked_sub(GAP_MARGINS) else { return String::new() };
    let lines = GAP_LINES.min(spare / LINE);
    let (blank, rest) = ("\n".repeat(lines), spare - lines * LINE);
    format!("<pre>{blank}</pre><svg width=1 height=min(100vh,{rest}px) />")
}

struct Writer<'a> {
    graph: &'a Graph,
    title: &'a str,
    detail: Detail,
    /// How many boards come before this graph's.
    first: usize,
}

impl Writer<'_> {
    fn id(&self, number: usize) -> String {
        short_id(self.first + number)
    }

    /// The board is inside its heading, the only valid way to make text large without styles.
    fn board(&self, out: &mut String, node: &Node) {
        let board = node.position.board();
        put!(out, "<h1><kbd>{}<br>", words::status(self.graph, node));
        for (cell, square) in node.squares() {
            match square {
                Square::Open(to) => put!(out, "<a href=#{} title={cell}>[ ]</a>", self.id(to)),
                Square::Empty => out.push_str("[ ]"),
                Square::Mark(player) | Square::Winning(player) if node.reply == Some(cell) => {
                    put!(out, "<mark>({player})</mark>");
                }
                Square::Mark(player) => put!(out, "[{player}]"),
                Square::Winning(player) => put!(out, "<mark>={player}=</mark>"),
            }
            if cell.column() + 1 == board.width() {
                put!(out, "{}<br>", cell.row() + 1);
            }
        }
        if self.detail == Detail::Full {
            (0..board.width()).for_each(|column| put!(out, "{:\u{a0}^3}", column_name(column)));
        }
        out.push_str("</kbd></h1>");
    }

    /// "Computer starts" and the way back to it are on different lines.
    fn footer(&self, out: &mut String, number: usize) {
        let Self { graph, title, detail, .. } = *self;
        let (node, mut lines) = (&graph.nodes[number], Vec::new());
        let link = |to, words| format!("<a href=#{}>{words}</a>", self.id(to));
        let [caption, ending] = words::notes(graph, node);
        lines.extend(graph.computer_start(number).map(|to| link(to, COMPUTER_STARTS)));
        lines.extend(caption.filter(|_| detail == Detail::Full));
        lines.extend(ending);
        lines.extend(words::setting(graph.board(), title, node.visitor));
        lines.extend((detail == Detail::Full || number == 0).then(|| HOW_TO_UNDO.to_owned()));
        lines.extend((number > 0).then(|| link(0, words::restart(graph))));
        let has_next = graph.puzzle.and_then(|it| it.place).is_some_and(|(at, last)| at < last);
        lines.extend(has_next.then(|| link(graph.nodes.len(), NEXT_PUZZLE)));
        put!(out, "<pre>{}</pre>", lines.join("\n"));
    }
}
