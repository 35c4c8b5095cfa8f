//! A worksheet: puzzles in black on white, several to a sheet, and then their answers.

use pdf_writer::{Content, Pdf, Ref, TextStr};

use super::pen::{self, BOLD, COMPACT, REGULAR};
use super::{PAGE_TREE, list_fonts, page_ref};
use crate::notation::column_name;
use crate::page::layout::{STROKE, TILE, TextLine};
use crate::page::title::Title;
use crate::page::words;
use crate::{Cell, Position};

/// A4, in points. The margins leave room to print it on US Letter.
const PAPER: (i32, i32) = (595, 842);
const MARGIN: i32 = 48;
/// The sizes of the heading and of the captions.
const LARGE: i32 = 16;
const SMALL: i32 = 10;
/// The room beside a diagram for its coordinates, and between one diagram and the next.
const GUTTER: i32 = 14;
/// A cell is never drawn larger than this.
const LARGEST_CELL: f32 = 40.0;

pub struct Exercise {
    pub position: Position,
    pub win_in: usize,
    /// Every first move that wins in time.
    pub solutions: Vec<Cell>,
    /// The first of them, played out.
    pub line: Vec<Cell>,
}

#[derive(Clone, Copy)]
enum Part {
    Questions,
    Answers,
}

pub fn write(exercises: &[Exercise], title: &str) -> Vec<u8> {
    let (columns, rows) = slots(exercises);
    let numbered = Vec::from_iter((1..).zip(exercises));
    let sheets = [Part::Questions, Part::Answers].into_iter().flat_map(|part| {
        numbered
            .chunks((columns * rows) as usize)
            .map(move |some| sheet(some, part, title, columns, rows))
    });
    let sheets = Vec::from_iter(sheets);
    let (mut pdf, mut next): (Pdf, Ref) = (Pdf::with_settings(COMPACT), page_ref(sheets.len()));
    pdf.catalog(next.bump()).pages(PAGE_TREE).lang(TextStr("en"));
    pdf.document_info(next.bump()).title(TextStr(title));
    let mut tree = pdf.pages(PAGE_TREE);
    tree.kids((0..sheets.len()).map(page_ref)).count(sheets.len() as i32);
    let paper = pdf_writer::Rect::new(0.0, 0.0, PAPER.0 as f32, PAPER.1 as f32);
    list_fonts(&mut tree.media_box(paper).resources());
    drop(tree);
    for (number, drawing) in sheets.iter().enumerate() {
        let contents = next.bump();
        pdf.stream(contents, drawing);
        pdf.page(page_ref(number)).parent(PAGE_TREE).contents(contents);
    }
    pdf.finish()
}

/// How many diagrams go across a sheet and down it, so that a pencil fits in a cell.
fn slots(exercises: &[Exercise]) -> (i32, i32) {
    let sides =
        exercises.iter().map(|it| it.position.board()).map(|it| it.width().max(it.height()));
    match sides.max().unwrap_or(0) {
        ..=5 => (3, 4),
        6..=10 => (2, 3),
        11..=20 => (2, 2),
        _ => (1, 1),
    }
}

fn sheet(
    exercises: &[(usize, &Exercise)],
    part: Part,
    title: &str,
    columns: i32,
    rows: i32,
) -> Vec<u8> {
    let mut content = Content::with_settings(COMPACT);
    content.transform([1.0, 0.0, 0.0, 1.0, MARGIN as f32, (PAPER.1 - MARGIN) as f32]);
    let (width, height) = (PAPER.0 - 2 * MARGIN, PAPER.1 - 2 * MARGIN);
    let (heading, note) = match part {
        Part::Questions => (title.to_owned(), format!("Name: {}", "_".repeat(40))),
        Part::Answers => {
            (format!("{title}: answers"), "The numbers are one way to win.".to_owned())
        }
    };
    let top = paragraph(&mut content, (BOLD, LARGE), 0, width, &heading);
    let top = paragraph(&mut content, (REGULAR, SMALL), top + SMALL, width, &note) + 2 * SMALL;
    let (across, down) = (width / columns, (height - top) / rows);
    for (slot, &(number, exercise)) in (0..).zip(exercises) {
        let (x, y) = (slot % columns * across, top + slot / columns * down);
        content.save_state().transform([1.0, 0.0, 0.0, 1.0, x as f32, -y as f32]);
        exercise.draw(&mut content, number, part, (across - GUTTER, down - GUTTER));
        content.restore_state();
    }
    content.finish().to_vec()
}

/// Sets text from `top` downwards, and gives its bottom.
fn paragraph(
    content: &mut Content,
    (font, size): (pdf_writer::Name, i32),
    top: i32,
    width: i32,
    words: &str,
) -> i32 {
    Title::wrap(words, width as f32 / size as f32).lines.iter().fold(top, |top, line| {
        pen::text(content, font, 0.0, TextLine { y: top + size, size }, line);
        top + size * 5 / 4
    })
}

impl Exercise {
    fn draw(&self, content: &mut Content, number: usize, part: Part, (width, height): (i32, i32)) {
        let board = self.position.board();
        let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(Cell::to_string));
        let (caption, note, line) = match part {
            Part::Questions => {
                (words::task(self.position.turn(), self.win_in), words::rule(board), &[][..])
            }
            Part::Answers => {
                let line = (self.win_in > 1).then(|| names(&self.line).join(" "));
                (names(&self.solutions).join(" or "), line, &self.line[..])
            }
        };
        let top = paragraph(content, (BOLD, SMALL), 0, width, &format!("{number}. {caption}"));
        let top = paragraph(content, (REGULAR, SMALL), top, width, &note.unwrap_or_default()) + 4;
        let fit = |room: i32, cells: usize| (room - GUTTER).max(GUTTER) as f32 / cells as f32;
        let side = fit(width, board.width()).min(fit(height - top, board.height()));
        let scale = side.min(LARGEST_CELL) / TILE as f32;
        content.transform([scale, 0.0, 0.0, scale, GUTTER as f32, -top as f32]);
        diagram(content, &self.position, line, scale);
    }
}

/// A board with its corner at 0,0, and the moves of a `line` as numbers.
fn diagram(content: &mut Content, position: &Position, line: &[Cell], scale: f32) {
    let board = position.board();
    let [width, height] = [board.width(), board.height()].map(|cells| cells as i32 * TILE);
    for x in (0..=width).step_by(TILE as usize) {
        content.move_to(x as f32, 0.0).line_to(x as f32, -height as f32);
    }
    for y in (0..=height).step_by(TILE as usize) {
        content.move_to(0.0, -y as f32).line_to(width as f32, -y as f32);
    }
    content.set_line_width(0.4 / scale).stroke().set_line_width(STROKE * 0.8);
    let size = ((8.0 / scale) as i32).min(TILE * 4 / 7);
    let middle = |index: usize| index as i32 * TILE + TILE / 2;
    for row in 0..board.height() {
        let line = TextLine { y: middle(row) + size * 3 / 8, size };
        pen::centred(content, REGULAR, -size * 7 / 8, line, &(row + 1).to_string());
    }
    for column in 0..board.width() {
        let line = TextLine { y: height + size * 9 / 8, size };
        pen::centred(content, REGULAR, middle(column), line, &column_name(column));
    }
    for (cell, player) in board.cells().filter_map(|cell| Some((cell, position.mark(cell)?))) {
        let [x, y] = [cell.column(), cell.row()].map(|index| (index as i32 * TILE) as f32);
        content.save_state().transform([1.0, 0.0, 0.0, 1.0, x, -y]);
        pen::mark(content, player).restore_state();
    }
    // The winner's moves are white on black.
    for (number, cell) in (1..).zip(line) {
        let (x, y, is_winners) = (middle(cell.column()), middle(cell.row()), number % 2 == 1);
        let side = (TILE - 4) as f32;
        content.set_fill_gray(if is_winners { 0.0 } else { 1.0 });
        content.rect(x as f32 - side / 2.0, -y as f32 - side / 2.0, side, side).fill_nonzero();
        content.set_fill_gray(if is_winners { 1.0 } else { 0.0 });
        pen::centred(content, BOLD, x, TextLine { y: y + 10, size: 28 }, &number.to_string());
    }
}
