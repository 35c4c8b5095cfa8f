//! The `markdown` format: one small file for each board, and a picture for each kind of cell.

use std::collections::BTreeMap;

use super::widgets;
use crate::Cell;
use crate::notation::column_name;
use crate::page::artwork::{self, FONT};
use crate::page::graph::{Graph, Square};
use crate::page::html::put;
use crate::page::layout::{GAP, TILE, TextLine};
use crate::page::words::{self, COMPUTER_STARTS, HOW_TO_UNDO};

/// GitHub asks for no more in one folder.
const FILES_PER_FOLDER: usize = 1_000;
/// The side of a cell's picture. Pictures make cells easy to hit, and all of one size.
const CELL_PIXELS: usize = 60;
/// The width of the text on a code host, on a phone.
const PHONE_PIXELS: usize = 300;
/// A table's padding leaves a phone no room for more columns than this.
const MAX_TABLE_COLUMNS: usize = 4;

pub fn write(graph: &Graph, title: &str) -> Vec<(String, String)> {
    let mut writer = Writer { graph, title, pictures: BTreeMap::new() };
    let boards = (0..graph.nodes.len()).map(|number| (path(number), writer.board(number)));
    let mut files: Vec<_> = boards.collect();
    files.extend(writer.pictures);
    files
}

/// All else has a folder of its own, since a code host lists files above the README.
fn path(number: usize) -> String {
    match number {
        0 => "README.md".to_owned(),
        _ => format!("boards/{}/{number}.md", number / FILES_PER_FOLDER),
    }
}

/// How the file of this board refers to a path.
fn relative(from: usize, path: &str) -> String {
    match (from, path.strip_prefix("boards/")) {
        (0, _) => path.to_owned(),
        (_, Some(within)) => format!("../{within}"),
        (_, None) => format!("../../{path}"),
    }
}

struct Writer<'a> {
    graph: &'a Graph,
    title: &'a str,
    /// The path and the text of each picture that a board has used.
    pictures: BTreeMap<String, String>,
}

impl Writer<'_> {
    fn board(&mut self, number: usize) -> String {
        let (graph, node) = (self.graph, &self.graph.nodes[number]);
        let link = |to, words| format!("[{words}]({})", relative(number, &path(to)));
        // A puzzle's result is to be the largest text.
        let rank = if graph.puzzle.is_some() { "###" } else { "#" };
        let mut blocks = vec![format!("{rank} {}", escape(self.title))];
        blocks.extend(words::brief(graph, node, self.title).into_iter().map(|line| line + "."));
        blocks.push(format!("## {}", words::status(graph, node)));
        let fits_a_table = graph.board().width() <= MAX_TABLE_COLUMNS;
        blocks.push(if fits_a_table { self.table(number) } else { self.rows(number) });
        // Only on the first board is a link straight under the cells, so a double click is safe.
        blocks.extend(graph.computer_start(number).map(|to| link(to, COMPUTER_STARTS)));
        blocks.extend(words::notes(graph, node).into_iter().flatten().map(|note| note + "."));
        blocks.push(match number {
            0 => format!("Pick a square. {HOW_TO_UNDO}."),
            _ => format!("{HOW_TO_UNDO}. {}", link(0, words::restart(graph))),
        });
        blocks.join("\n\n") + "\n"
    }

    fn table(&mut self, number: usize) -> String {
        let (node, width) = (&self.graph.nodes[number], self.graph.board().width());
        let mut out = "| |".to_owned();
        (0..width).for_each(|column| put!(out, " {} |", column_name(column)));
        put!(out, "\n|{}", ":-:|".repeat(width + 1));
        for (cell, square) in node.squares() {
            if cell.column() == 0 {
                put!(out, "\n| **{}** |", cell.row() + 1);
            }
            put!(out, " {} |", self.cell(number, cell, square));
        }
        out
    }

    /// Lines of pictures with nothing between them, the coordinates too, so that all line up.
    fn rows(&mut self, number: usize) -> String {
        let mut out = self.coordinate(number, "");
        for column in 0..self.graph.board().width() {
            out += &self.coordinate(number, &column_name(column));
        }
        for (cell, square) in self.graph.nodes[number].squares() {
            if cell.column() == 0 {
                put!(out, "<br>{}", self.coordinate(number, &(cell.row() + 1).to_string()));
            }
            out += &self.cell(number, cell, square);
        }
        out
    }

    fn cell(&mut self, number: usize, cell: Cell, square: Square) -> String {
        let is_reply = self.graph.nodes[number].reply == Some(cell);
        let suffix = if is_reply { "-reply" } else { "" };
        let picture = self.picture(number, &format!("{}{suffix}", square.picture_name()), || {
            let ring = if is_reply { widgets::ring() } else { String::new() };
            artwork::square(square) + &ring
        });
        match square {
            Square::Open(to) => {
                format!("[![{cell}]({picture})]({} \"{cell}\")", relative(number, &path(to)))
            }
            _ => unlinked(&picture, &format!("{cell} {}", square.describe())),
        }
    }

    fn coordinate(&mut self, number: usize, name: &str) -> String {
        let style =
            format!(r#" x="{}" text-anchor="middle" fill="gray" font-family="{FONT}""#, TILE / 2);
        let drawing = || artwork::text(TextLine { y: 29, size: 22 }, &style, name);
        unlinked(&self.picture(number, &format!("label{name}"), drawing), "")
    }

    /// How this board refers to a picture, which is drawn the first time that it is asked for.
    fn picture(&mut self, number: usize, name: &str, draw: impl FnOnce() -> String) -> String {
        let path = format!("boards/cells/{name}.svg");
        let pixels = CELL_PIXELS.min(PHONE_PIXELS / (self.graph.board().width() + 1));
        self.pictures.entry(path.clone()).or_insert_with(|| {
            let (corner, side) = (-GAP / 2, TILE + GAP);
            format!(
                "<svg xmlns=\"{}\" width=\"{pixels}\" height=\"{pixels}\" \
                 viewBox=\"{corner} {corner} {side} {side}\">{}</svg>\n",
                artwork::NAMESPACE,
                draw(),
            )
        });
        relative(number, &path)
    }
}

/// GitHub turns a bare image into a link to its file.
fn unlinked(picture: &str, name: &str) -> String {
    format!("<picture><img src=\"{picture}\" alt=\"{name}\"></picture>")
}

/// Any ASCII punctuation may be escaped, and most of it means something to some code host.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '<' => escaped += "&lt;",
            '-' | ',' => escaped.push(letter),
            _ if letter.is_ascii_punctuation() => escaped.extend(['\\', letter]),
            _ => escaped.push(letter),
        }
    }
    escaped
}
