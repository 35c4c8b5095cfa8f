//! Reading the boards out of a `popover` page of puzzles, with no help from the writer.

use std::collections::HashMap;

use noughts::{Board, Cell};

use crate::read_back::{Pattern, Shown, between};

/// The first puzzle's first board comes first. A sheet is read together with the board beneath it.
pub fn popover(html: &str, board: Board) -> Vec<(String, Shown)> {
    let markers = html.split("<marker id=").skip(1).map(|it| it.split_once(' ').unwrap());
    let markers = markers.map(|(id, rest)| (id, rest.split_once("</marker>").unwrap().0)).collect();
    let left = between(between(html, "role=img", "marker-mid"), "d=M0,0,", ",");
    let reader = Reader { board, left: left.parse().unwrap(), markers, patterns: Patterns::new() };
    let sheets = reader.sheets(html);
    let mut boards = Vec::new();
    for (id, drawing) in dialogs(html.split_once("</defs>").unwrap().1) {
        let mut shown = reader.drawing(&drawing);
        for [target, name] in reader.patterns.buttons.all(&drawing) {
            let Ok(cell) = name.parse::<Cell>() else { continue };
            let Some(&(wrong, is_x, rest)) = sheets.get(target) else {
                shown.moves.insert(cell, target.to_owned());
                continue;
            };
            let mut over = reader.drawing(rest);
            assert!(
                over.marks
                    .keys()
                    .all(|it| over.winning.contains(it) || !shown.marks.contains_key(it))
            );
            over.marks.extend(&shown.marks);
            over.mark(wrong, is_x, false);
            over.words += &shown.words.replace(&shown.status, "");
            shown.moves.insert(cell, format!("{id}/{cell}"));
            boards.push((format!("{id}/{cell}"), over));
        }
        boards.push((id, shown));
    }
    boards.reverse();
    boards
}

/// Each dialog's id and its own text, without that of the dialogs in it. The outermost is last.
fn dialogs(html: &str) -> Vec<(String, String)> {
    let (mut open, mut closed) = (vec![(String::new(), String::new())], Vec::new());
    for tag in html.split_inclusive('>') {
        match tag {
            "</dialog>" => closed.extend(open.pop()),
            _ if tag.starts_with("<dialog") => {
                open.push((between(tag, " id=", ">").into(), String::new()))
            }
            _ => open.iter_mut().last().into_iter().for_each(|(_, text)| *text += tag),
        }
    }
    closed
}

struct Patterns {
    buttons: Pattern<2>,
    marks: Pattern<3>,
    points: Pattern<2>,
    ring: Pattern<2>,
    status: Pattern<1>,
    texts: Pattern<1>,
}

impl Patterns {
    fn new() -> Self {
        Self {
            buttons: Pattern::new(r"popovertarget=(\w+) title=(\w+)>"),
            marks: Pattern::new(r"d=M0,0(\S+),0,0 fill=none marker-mid=url\(#_([xoXO])(-won|)\)"),
            points: Pattern::new(r",(\d+),(\d+)"),
            ring: Pattern::new(r"translate\((\d+),(\d+)\)"),
            status: Pattern::new(r#"font-weight="700"[^>]*>([^<]+)<"#),
            texts: Pattern::new(">([^<]+)</text>"),
        }
    }
}

struct Reader<'a> {
    board: Board,
    left: usize,
    markers: HashMap<&'a str, &'a str>,
    patterns: Patterns,
}

impl<'a> Reader<'a> {
    fn cell(&self, [x, y]: [&str; 2]) -> Cell {
        let [x, y] = [x, y].map(|it| it.parse::<usize>().unwrap());
        self.board.cell(y / 46, (x - self.left) / 46).unwrap()
    }

    fn drawing(&self, drawing: &str) -> Shown {
        let Patterns { marks, points, ring, status, texts, .. } = &self.patterns;
        let mut shown =
            Shown { status: status.all(drawing).last().unwrap()[0].into(), ..Shown::default() };
        for [corners, player, won] in marks.all(drawing) {
            for cell in points.all(corners).map(|it| self.cell(it)) {
                shown.marks.remove(&cell);
                shown.mark(cell, player.eq_ignore_ascii_case("x"), !won.is_empty());
            }
        }
        shown.reply = ring.all(drawing).next().map(|it| self.cell(it));
        Shown { words: texts.all(drawing).flatten().collect(), ..shown }
    }

    /// By its id, each sheet's wrong move, whether that is X's, and the drawing of all the rest.
    fn sheets(&self, html: &'a str) -> HashMap<&'a str, (Cell, bool, &'a str)> {
        let mut sheets = HashMap::new();
        for group in html.split("marker-start=url(#_").skip(1) {
            let rest = self.markers[between(group, "marker-end=url(#", ")")];
            for sheet in group.split("<div popover id=").skip(1) {
                let (id, corner) = (sheet.split_once(' ').unwrap().0, between(sheet, "d=M", "h1"));
                assert_eq!(between(sheet, "popovertarget=", " "), id, "Undo closes its own sheet");
                let cell = self.cell(corner.split_once(',').unwrap().into());
                sheets.insert(id, (cell, group.starts_with('X'), rest));
            }
        }
        sheets
    }
}
