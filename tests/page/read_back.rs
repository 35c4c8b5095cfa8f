//! Reading the boards out of each format that lists them, with no help from the writers.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use noughts::{Board, Cell, Player};
use regex_lite::Regex;

use crate::site::files_in;

pub const FORMATS: [&str; 4] = ["popover", "links", "markdown", "pdf"];

/// What one board shows, and the names of the boards that it links to.
#[derive(Debug, Default)]
pub struct Shown {
    pub status: String,
    pub marks: BTreeMap<Cell, Player>,
    pub winning: Vec<Cell>,
    pub moves: BTreeMap<Cell, String>,
    /// The cell that is marked as the computer's reply.
    pub reply: Option<Cell>,
    pub computer_starts: Option<String>,
    /// Its text, perhaps with markup in between.
    pub words: String,
}

pub struct Game {
    pub first: String,
    pub boards: HashMap<String, Shown>,
}

pub fn read(format: &str, path: &Path, board: Board) -> Game {
    let text = || String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let boards = match format {
        "popover" if text().contains("to play and win") => {
            crate::read_puzzles::popover(&text(), board)
        }
        "popover" => popover(&text(), board),
        "links" => links(&text(), board),
        "markdown" => markdown(path, board),
        _ => pdf(&text(), board),
    };
    let (first, count) = (boards[0].0.clone(), boards.len());
    let boards = HashMap::from_iter(boards);
    assert_eq!(boards.len(), count, "two boards have one name");
    Game { first, boards }
}

pub struct Pattern<const N: usize>(Regex);

impl<const N: usize> Pattern<N> {
    pub fn new(pattern: &str) -> Self {
        Self(Regex::new(pattern).unwrap())
    }

    pub fn all<'a>(&self, text: &'a str) -> impl Iterator<Item = [&'a str; N]> {
        self.0.captures_iter(text).map(|found| found.extract().1)
    }
}

pub fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    let rest = text.split_once(before).unwrap_or_else(|| panic!("no {before} in {text}")).1;
    rest.split_once(after).unwrap().0
}

impl Shown {
    pub fn mark(&mut self, cell: Cell, is_x: bool, winning: bool) {
        let player = if is_x { Player::X } else { Player::O };
        assert_eq!(self.marks.insert(cell, player), None);
        self.winning.extend(winning.then_some(cell));
    }
}

/// A board's marks come from the path that draws them, and must be those that it says aloud.
fn popover(html: &str, board: Board) -> Vec<(String, Shown)> {
    let markers = html.split("<marker id=").skip(1).map(|it| it.split_once(' ').unwrap());
    let markers: HashMap<_, _> = markers.collect();
    let marker = |id: &str| markers[id].split_once("</marker>").unwrap().0;
    let number = |text: &str| text.parse::<usize>().unwrap();
    let stride = number(between(marker("marks"), "translate(-", ","));
    let (texts, points) = (Pattern::<1>::new(">([^<]+)</text>"), Pattern::new(r",(\d+),(\d+)"));
    let ring = Pattern::new(r"translate\((\d+),(\d+)\)");
    let left = number(between(marker("under0"), "d=M0,0,", ","));
    let cell_at =
        |x: usize, y: usize| board.cell(y % stride / 46, (x % stride - left) / 46).unwrap();
    let read = |scene: &str, id: &str, drawing: &str| {
        let mut shown = Shown::default();
        for button in drawing.split("<button ").skip(1).filter(|it| !it.starts_with("disabled")) {
            let target = between(button, "popovertarget=", " ").to_owned();
            assert_eq!(between(button, "commandfor=", " "), target);
            match (between(button, "command=", " "), between(button, "title=", ">")) {
                ("close", "Undo") => assert_eq!(target, id, "Undo closes its own board"),
                ("show-modal", "\"New game\"") => assert_eq!(target, "_"),
                ("show-modal", "\"Computer starts\"") => shown.computer_starts = Some(target),
                ("show-modal", cell) => _ = shown.moves.insert(cell.parse().unwrap(), target),
                other => panic!("{other:?}"),
            }
        }
        for [x, y] in points.all(between(drawing, "d=M0,0", "h1")).map(|it| it.map(number)) {
            shown.mark(cell_at(x, y), x / stride % 2 == 0, x / stride >= 2);
        }
        let [under, over] = ["under", "over"].map(|it| marker(&format!("{it}{scene}")));
        shown.status = texts.all(under).last().unwrap()[0].to_owned();
        shown.words = texts.all(under).chain(texts.all(over)).flatten().collect();
        shown.reply = ring.all(over).next().map(|[x, y]| cell_at(number(x), number(y)));
        let spoken = Vec::from_iter(between(drawing, "aria-label=\"", "\"").split(". "));
        for player in [Player::X, Player::O] {
            let held = shown.marks.iter().filter(|it| *it.1 == player);
            let list: String = held.map(|(cell, _)| format!(" {cell}")).collect();
            assert_eq!(spoken.contains(&&*format!("{player}{list}")), !list.is_empty());
        }
        assert!(spoken.contains(&&*shown.status));
        (id.to_owned(), shown)
    };
    let mut boards = Vec::new();
    for group in html.split(" marker-start=url(#under").skip(1) {
        let scene = group.split_once(')').unwrap().0;
        let dialogs = group.split("<dialog").skip(1);
        boards.extend(dialogs.map(|it| read(scene, between(it, " id=", ">"), it)));
        boards.extend((!group.contains("<dialog")).then(|| read(scene, "", group)));
    }
    boards.reverse();
    boards
}

fn links(html: &str, board: Board) -> Vec<(String, Shown)> {
    let squares = Pattern::new(r"(<a [^>]*>\[ \]|[\[(=][XO ][\])=])");
    let read = |section: &str| {
        let id = between(section, "id=", ">");
        let mut shown = Shown { status: between(section, "<kbd>", "<").into(), ..Shown::default() };
        let rows = between(section, "<br>", "</kbd>");
        assert_eq!(rows.split("<br>").count(), board.height() + 1);
        for (cell, [square]) in board.cells().zip(squares.all(rows)) {
            if square.starts_with("<a") {
                assert_eq!(between(square, "title=", ">"), cell.to_string());
                shown.moves.insert(cell, between(square, "#", " ").to_owned());
            } else if square != "[ ]" {
                let is_reply = square.starts_with('(');
                let winning = square.starts_with('=') || is_reply && shown.status.contains("wins");
                shown.mark(cell, square.contains('X'), winning);
                shown.reply = shown.reply.or(is_reply.then_some(cell));
            }
        }
        let footer = between(section, "<pre>", "</pre>");
        shown.computer_starts = footer.contains("starts").then(|| between(footer, "#", ">").into());
        shown.words = section.to_owned();
        (id.to_owned(), shown)
    };
    html.split("<div").skip(1).map(read).collect()
}

fn markdown(folder: &Path, board: Board) -> Vec<(String, Shown)> {
    let squares = Pattern::new(r#"(\[!\[[^ ]* "\w+"\)|<img [^>]*>)"#);
    let read = |path: &Path| {
        let name = |path: &Path| path.canonicalize().unwrap().display().to_string();
        let follow = |link: &str| name(&path.parent().unwrap().join(link));
        let text = fs::read_to_string(path).unwrap();
        let mut shown = Shown { status: between(&text, "\n## ", "\n").into(), ..Shown::default() };
        let squares = squares.all(&text).filter(|[square]| !square.contains("/label"));
        for (cell, [square]) in board.cells().zip(squares) {
            if square.starts_with('[') {
                assert_eq!(between(square, "\"", "\""), cell.to_string());
                follow(between(square, "](", ")"));
                shown.moves.insert(cell, follow(between(square, ")](", " ")));
                continue;
            }
            let file = follow(between(square, "src=\"", "\""));
            let picture = Path::new(&file).file_stem().unwrap().to_str().unwrap();
            if picture != "empty" {
                shown.mark(cell, picture.starts_with('x'), picture.contains("won"));
                shown.reply = shown.reply.or(picture.contains("reply").then_some(cell));
            }
        }
        let link = |words| text.contains(words).then(|| follow(between(&text, words, ")")));
        shown.computer_starts = link("[Computer starts](");
        let restart = link("[New game](").or(link("[Try again]("));
        assert!(restart.is_none_or(|to| to == name(&folder.join("README.md"))));
        (name(path), Shown { words: text, ..shown })
    };
    let is_board = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "md");
    let others = files_in(&folder.join("boards")).into_iter().filter(is_board);
    [folder.join("README.md")].into_iter().chain(others).map(|path| read(&path)).collect()
}

/// Boards are named by page number. A link must cover the cell in which its number is printed.
fn pdf(file: &str, board: Board) -> Vec<(String, Shown)> {
    let split = |object| {
        str::split_once(object, " 0 obj")
            .map(|(id, body): (&str, _)| (id.lines().last().unwrap(), body))
    };
    let objects: HashMap<&str, &str> = file.split("endobj").filter_map(split).collect();
    let kids: Vec<&str> = between(file, "/Kids[", "]").split_whitespace().step_by(3).collect();
    let numbers: HashMap<&str, usize> = kids.iter().copied().zip(1..).collect();
    let texts = Pattern::new(r"(\S+) (\S+) Td\s*\(([^)]*)\)\s*Tj");
    let pictures = Pattern::new(r"(\S+) (\S+) cm\s*/([XOWL]+) Do");
    let links = Pattern::new(r"/Rect\[(\S+) (\S+) (\S+) ([^\]]+)\].*?/Dest\[(\d+) ");
    let origin = Pattern::new(r"2 0 0 2 (\S+) (\S+) cm");
    let number = |text: &str| text.parse::<f32>().unwrap();
    let cell_at =
        |x, y| board.cell(((-number(y) - 7.0) / 46.0) as usize, (number(x) / 46.0) as usize);
    let read = |kid: &&str| {
        let (page, own_number) = (objects[kid], numbers[kid].to_string());
        let drawing = objects[between(page, "/Contents ", " ")];
        let [left, top] = origin.all(drawing).next().unwrap().map(number);
        // Each is a reference, since a link must be an object of its own.
        let annotations: String = between(page, "/Annots[", "]")
            .split_whitespace()
            .step_by(3)
            .map(|id| objects[id])
            .collect();
        let link_under = |x, y| {
            let (x, y) = (left + 2.0 * number(x), top + 2.0 * number(y));
            let covers = |[x1, y1, x2, y2, _]: &[&str; 5]| {
                (number(x1)..number(x2)).contains(&x) && (number(y1)..number(y2)).contains(&y)
            };
            numbers[links.all(&annotations).find(covers).unwrap()[4]].to_string()
        };
        let mut texts = texts.all(drawing);
        let mut shown = Shown { status: texts.next().unwrap()[2].into(), ..Shown::default() };
        for [x, y, words] in texts {
            shown.words += words;
            match (words.strip_prefix("Computer starts: page "), words.parse::<usize>()) {
                (Some(to), _) => {
                    assert_eq!(link_under(x, y), to);
                    shown.computer_starts = Some(to.to_owned());
                }
                (_, Ok(_)) if cell_at(x, y).is_none() => assert_eq!(words, own_number),
                (_, Ok(_)) => {
                    assert_eq!(link_under(x, y), words);
                    shown.moves.insert(cell_at(x, y).unwrap(), words.to_owned());
                }
                _ => {}
            }
        }
        for [x, y, picture] in pictures.all(drawing) {
            match (picture, cell_at(x, y).unwrap()) {
                ("L", cell) => shown.reply = Some(cell),
                (_, cell) => shown.mark(cell, picture.starts_with('X'), picture.ends_with('W')),
            }
        }
        (own_number, shown)
    };
    kids.iter().map(read).collect()
}
