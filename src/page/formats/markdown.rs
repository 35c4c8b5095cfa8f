//! The `markdown` format: one small file for each board, and a picture for each kind of cell.

use std::collections::BTreeMap;

use crate::notation::{column_name, status};
use crate::page::artwork;
use crate::page::graph::{Graph, Square};
use crate::page::html::put;
use crate::page::layout::{GAP, RING, TILE};
use crate::page::words::{self, COMPUTER_STARTS, HOW_TO_UNDO};

/// GitHub asks for no more in one folder.
const FILES_PER_FOLDER: usize = 1_000;
/// The side of a cell's picture. Pictures make cells easy to hit, and all of one size.
const CELL_PIXELS: i32 = 60;

pub fn write(graph: &Graph, title: &str) -> Vec<(String, String)> {
    let mut writer = Writer { graph, title: escape(title), pictures: BTreeMap::new() };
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
    title: String,
    /// The path and the text of each picture that a board has used.
    pictures: BTreeMap<String, String>,
}

impl Writer<'_> {
    fn board(&mut self, number: usize) -> String {
        let (graph, node) = (self.graph, &self.graph.nodes[number]);
        let link = |to, words| format!("[{words}]({})", relative(number, &path(to)));
        let mut blocks = vec![format!("# {}", self.title)];
        blocks.extend(words::brief(graph, node).into_iter().map(|line| line + "."));
        blocks.push(format!("## {}", status(&node.position)));
        blocks.push(self.table(number));
        // Only on the first board is a link straight under the table, so a double click is safe.
        blocks.extend(graph.computer_start(number).map(|to| link(to, COMPUTER_STARTS)));
        blocks.extend(words::verdict(graph, node).map(|verdict| format!("**{verdict}**")));
        blocks.extend(words::caption(node).map(|caption| caption + "."));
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
            let picture = relative(number, &self.picture(square, node.reply == Some(cell)));
            if let Square::Open(to) = square {
                put!(out, " [![{cell}]({picture})]({} \"{cell}\") |", relative(number, &path(to)));
            } else {
                // GitHub turns a bare image into a link to its file.
                let name = square.describe();
                put!(out, " <picture><img src=\"{picture}\" alt=\"{cell} {name}\"></picture> |");
            }
        }
        out
    }

    /// The path of a cell's picture, which is drawn the first time that it is asked for.
    fn picture(&mut self, square: Square, is_reply: bool) -> String {
        let suffix = if is_reply { "-reply" } else { "" };
        let path = format!("boards/cells/{}{suffix}.svg", square.picture_name());
        self.pictures.entry(path.clone()).or_insert_with(|| {
            let (corner, side) = (-GAP / 2, TILE + GAP);
            let ring = if is_reply { artwork::ring(&artwork::hex(RING.0)) } else { String::new() };
            format!(
                "<svg xmlns=\"{}\" width=\"{CELL_PIXELS}\" height=\"{CELL_PIXELS}\" \
                 viewBox=\"{corner} {corner} {side} {side}\">{}{ring}</svg>\n",
                artwork::NAMESPACE,
                artwork::square(square),
            )
        });
        path
    }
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
