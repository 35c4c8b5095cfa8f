//! The `pdf` format: a game book, in which each free cell is a link and names its page.

mod pen;
pub mod worksheet;

use pdf_writer::types::AnnotationType;
use pdf_writer::{Name, Pdf, Ref, TextStr};

use crate::page::PageError;
use crate::page::graph::{Graph, Square, named_side};
use crate::page::layout::{Layout, Rect, TextLine};
use crate::page::words::{self, COMPUTER_STARTS};
use pen::{COMPACT, FONTS, Pen, Picture};

const PAGE_TREE: Ref = Ref::new(1);

pub fn check_letters(title: &str) -> Result<(), PageError> {
    let missing = title.chars().find(|&letter| pen::win_ansi(letter).is_none());
    missing.map_or(Ok(()), |letter| Err(PageError::PdfLetter(letter)))
}

pub fn write(graph: &Graph, title: &str) -> Vec<u8> {
    let layout = &Layout::for_game(graph, title);
    let count = graph.nodes.len();
    let (pdf, next) = (Pdf::with_settings(COMPACT), page_ref(count));
    let mut book = Book { graph, title, layout, pdf, next };
    book.pdf.catalog(book.next.bump()).pages(PAGE_TREE).lang(TextStr("en"));
    book.pdf.document_info(book.next.bump()).title(TextStr(title));
    book.page_tree();
    (0..count).for_each(|number| book.page(number));
    book.pdf.finish()
}

fn page_ref(number: usize) -> Ref {
    Ref::new(PAGE_TREE.get() + 1 + number as i32)
}

struct Book<'a> {
    graph: &'a Graph,
    title: &'a str,
    layout: &'a Layout,
    pdf: Pdf,
    /// The first object number that is not in use.
    next: Ref,
}

impl Book<'_> {
    /// The list of pages, with the size, fonts and pictures that they all inherit.
    fn page_tree(&mut self) {
        let pictures = Picture::ALL.map(|picture| {
            let id = self.next.bump();
            let drawing = picture.draw(self.layout, self.graph.board());
            let mut form = self.pdf.form_xobject(id, &drawing);
            list_fonts(&mut form.bbox(Picture::bounds(self.layout)).resources());
            (picture.name(), id)
        });
        let count = self.graph.nodes.len();
        let mut tree = self.pdf.pages(PAGE_TREE);
        tree.kids((0..count).map(page_ref)).count(count as i32);
        let mut resources =
            tree.media_box(pen::on_paper(self.layout, self.layout.card())).resources();
        list_fonts(&mut resources);
        resources.x_objects().pairs(pictures);
    }

    fn page(&mut self, number: usize) {
        let mut pen = Pen::for_page(self.layout);
        let mut links = self.board(&mut pen, number);
        links.extend(self.footer(&mut pen, number));
        let contents = self.next.bump();
        self.pdf.stream(contents, &pen.finish());
        let links: Vec<Ref> = links.into_iter().map(|(place, to)| self.link(place, to)).collect();
        self.pdf.page(page_ref(number)).parent(PAGE_TREE).contents(contents).annotations(links);
    }

    /// A link is an object of its own, as the standard requires. Some readers ignore any other.
    fn link(&mut self, place: Rect, to: usize) -> Ref {
        let id = self.next.bump();
        let mut link = self.pdf.annotation(id);
        link.subtype(AnnotationType::Link).rect(pen::on_paper(self.layout, place));
        link.border(0.0, 0.0, 0.0, None);
        link.insert(Name(b"Dest")).array().item(page_ref(to)).item(Name(b"Fit"));
        id
    }

    /// Draws the board, and gives the place and the target of each link on it.
    fn board(&self, pen: &mut Pen, number: usize) -> Vec<(Rect, usize)> {
        let node = &self.graph.nodes[number];
        let is_refuted = self.graph.puzzle.is_some() && node.is_refuted();
        let side = named_side(&node.position).filter(|_| !is_refuted);
        pen.status(side, words::status(self.graph, node));
        for (index, line) in words::brief(self.graph, node, self.title).iter().enumerate() {
            pen.note(self.layout.brief_line(index).y, line);
        }
        let mut links = Vec::new();
        for (cell, square) in node.squares() {
            let place = self.layout.cell(cell);
            match square {
                Square::Open(to) => {
                    pen.page_number(place, to + 1);
                    links.push((place, to));
                }
                Square::Empty => {}
                Square::Mark(player) => pen.picture(Picture::Mark(player), place),
                Square::Winning(player) => pen.picture(Picture::Winning(player), place),
            }
            if node.reply == Some(cell) {
                pen.picture(Picture::Ring, place);
            }
        }
        links
    }

    /// Draws what is under the board, and gives its link if it has one.
    fn footer(&self, pen: &mut Pen, number: usize) -> Option<(Rect, usize)> {
        let [_, corner] = self.layout.buttons();
        pen.own_number(corner, number + 1);
        let (graph, node) = (self.graph, &self.graph.nodes[number]);
        for (index, note) in (0..).zip(words::notes(graph, node)) {
            note.inspect(|note| pen.note(self.layout.caption(index).y, note));
        }
        let place = self.layout.wide_button();
        let baseline = place.y + place.height * 5 / 8;
        if number > 0 {
            pen.note(baseline, &format!("{}: page 1", words::restart(graph)));
            return Some((place, 0));
        }
        pen.note(baseline, "Turn to a square's page");
        // On the caption's line, where no other page has a link for a double click to find.
        let (to, TextLine { y, size }) = (graph.computer_start(number)?, self.layout.caption(0));
        pen.note(y, &format!("{COMPUTER_STARTS}: page {}", to + 1));
        Some((Rect { y: y - size, height: place.y - y + size - 1, ..place }, to))
    }
}

/// The fonts are among those that every reader has, so none is embedded.
fn list_fonts(resources: &mut pdf_writer::writers::Resources) {
    let mut fonts = resources.fonts();
    for (name, base) in FONTS {
        let mut font: pdf_writer::writers::Type1Font = fonts.insert(name).start();
        font.base_font(base).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
}
