//! Drawing a [`Layout`] in PDF, where y grows upwards.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Settings, Str};

use crate::page::artwork::TINT;
use crate::page::layout::{
    CORNER, Coordinate, Layout, O_REACH, RING, Rect, STROKE, TILE, TextLine, X_REACH, colour,
};
use crate::{Board, Player};

pub const COMPACT: Settings = Settings { pretty: false };
pub const REGULAR: Name = Name(b"R");
pub const BOLD: Name = Name(b"B");
/// Each font's name in a page, and its own.
pub const FONTS: [(Name, Name); 2] =
    [(REGULAR, Name(b"Helvetica")), (BOLD, Name(b"Helvetica-Bold"))];
/// The width of any digit in either font, in ems.
const DIGIT_WIDTH: f32 = 0.556;
/// Points to a unit of the layout, which makes 3×3 about the size of a postcard.
const SCALE: f32 = 2.0;
const TEXT_GREY: f32 = 0.25;

/// A place in the layout, in points from the bottom left of the page.
pub fn on_paper(layout: &Layout, place: Rect) -> pdf_writer::Rect {
    let card = layout.card();
    let x = |x: i32| (x - card.x) as f32 * SCALE;
    let y = |y: i32| (card.y + card.height - y) as f32 * SCALE;
    pdf_writer::Rect::new(
        x(place.x),
        y(place.y + place.height),
        x(place.x + place.width),
        y(place.y),
    )
}

/// A drawing that the file holds once.
#[derive(Clone, Copy)]
pub enum Picture {
    /// The title, the empty grid and its coordinates.
    Background,
    Mark(Player),
    Winning(Player),
    /// Goes around the computer's reply.
    Ring,
}

impl Picture {
    pub const ALL: [Self; 6] = [
        Self::Background,
        Self::Mark(Player::X),
        Self::Mark(Player::O),
        Self::Winning(Player::X),
        Self::Winning(Player::O),
        Self::Ring,
    ];

    pub fn name(self) -> Name<'static> {
        Name(match self {
            Self::Background => b"G",
            Self::Mark(Player::X) => b"X",
            Self::Mark(Player::O) => b"O",
            Self::Winning(Player::X) => b"XW",
            Self::Winning(Player::O) => b"OW",
            Self::Ring => b"L",
        })
    }

    /// A box that holds any picture.
    pub fn bounds(layout: &Layout) -> pdf_writer::Rect {
        let Rect { x, y, width, height } = layout.card();
        pdf_writer::Rect::new(x as f32, -(y + height) as f32, (x + width) as f32, -y as f32)
    }

    pub fn draw(self, layout: &Layout, board: Board) -> Vec<u8> {
        let mut pen = Pen { layout, content: Content::with_settings(COMPACT) };
        let tile = Rect { x: 0, y: 0, width: TILE, height: TILE };
        match self {
            Self::Background => {
                pen.content.set_fill_gray(0.94);
                board.cells().for_each(|cell| _ = pen.rounded(layout.cell(cell)).fill_nonzero());
                pen.content.set_fill_gray(TEXT_GREY);
                for (index, line) in layout.title.lines.iter().enumerate() {
                    text(&mut pen.content, REGULAR, 0.0, layout.title_line(index), line);
                }
                let size = layout.coordinate_size();
                for Coordinate { name, x, y } in layout.coordinates() {
                    centred(&mut pen.content, REGULAR, x, TextLine { y, size }, &name);
                }
            }
            Self::Mark(player) => {
                let ink = rgb(colour(player));
                pen.tile_and_mark(tile, player, ink.map(|part| 1.0 - TINT + TINT * part), ink);
            }
            Self::Winning(player) => pen.tile_and_mark(tile, player, rgb(colour(player)), [1.0; 3]),
            Self::Ring => {
                let [red, green, blue] = rgb(RING.0);
                pen.content.set_stroke_rgb(red, green, blue).set_line_width(RING.1);
                pen.rounded(tile).stroke();
            }
        }
        pen.finish()
    }
}

/// Draws one page or picture.
pub struct Pen<'a> {
    layout: &'a Layout,
    content: Content,
}

impl<'a> Pen<'a> {
    pub fn for_page(layout: &'a Layout) -> Self {
        let origin = on_paper(layout, Rect { x: 0, y: 0, width: 0, height: 0 });
        let mut content = Content::with_settings(COMPACT);
        content.transform([SCALE, 0.0, 0.0, SCALE, origin.x1, origin.y1]);
        content.x_object(Picture::Background.name());
        Self { layout, content }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().to_vec()
    }

    /// Comes first, since it leaves the colour for all other text.
    pub fn status(&mut self, side: Option<Player>, words: &str) {
        let [red, green, blue] = side.map(colour).map_or([0.5; 3], rgb);
        self.content.set_fill_rgb(red, green, blue);
        text(&mut self.content, BOLD, 0.0, self.layout.status(), words);
        self.content.set_fill_gray(TEXT_GREY);
    }

    pub fn note(&mut self, y: i32, words: &str) {
        text(&mut self.content, REGULAR, 0.0, TextLine { y, size: self.layout.small() }, words);
    }

    /// The page that a cell leads to, in its middle.
    pub fn page_number(&mut self, cell: Rect, page: usize) {
        let (digits, size) = (page.to_string(), 12);
        let x = cell.x as f32 + (cell.width as f32 - digits_width(&digits, size)) / 2.0;
        text(
            &mut self.content,
            REGULAR,
            x,
            TextLine { y: cell.y + cell.height / 2 + 5, size },
            &digits,
        );
    }

    /// The page's own number, at the right of `place`, where a thumb can find it.
    pub fn own_number(&mut self, place: Rect, page: usize) {
        let (digits, size) = (page.to_string(), self.layout.status().size * 3 / 4);
        let x = (place.x + place.width) as f32 - digits_width(&digits, size);
        text(
            &mut self.content,
            BOLD,
            x,
            TextLine { y: place.y + place.height * 5 / 8, size },
            &digits,
        );
    }

    pub fn picture(&mut self, picture: Picture, Rect { x, y, .. }: Rect) {
        self.content.save_state().transform([1.0, 0.0, 0.0, 1.0, x as f32, -y as f32]);
        self.content.x_object(picture.name()).restore_state();
    }

    fn tile_and_mark(&mut self, tile: Rect, player: Player, paper: [f32; 3], ink: [f32; 3]) {
        self.content.set_fill_rgb(paper[0], paper[1], paper[2]);
        self.rounded(tile).fill_nonzero().set_stroke_rgb(ink[0], ink[1], ink[2]);
        self.content.set_line_width(STROKE);
        mark(&mut self.content, player);
    }

    fn rounded(&mut self, cell: Rect) -> &mut Content {
        square_with_corners(
            &mut self.content,
            cell.x as f32,
            cell.y as f32,
            cell.width as f32,
            CORNER,
        )
    }
}

pub fn text(
    content: &mut Content,
    font: Name,
    x: f32,
    TextLine { y, size }: TextLine,
    words: &str,
) {
    let bytes: Vec<u8> = words.chars().filter_map(win_ansi).collect();
    content.begin_text().set_font(font, size as f32).next_line(x, -y as f32);
    content.show(Str(&bytes)).end_text();
}

/// Digits, or letters that are about as wide, with their middle at `x`.
pub fn centred(content: &mut Content, font: Name, x: i32, line: TextLine, words: &str) {
    text(content, font, x as f32 - digits_width(words, line.size) / 2.0, line, words);
}

/// Strokes an X or an O in the cell at 0,0.
pub fn mark(content: &mut Content, player: Player) -> &mut Content {
    content.set_line_cap(LineCapStyle::RoundCap);
    let middle = TILE as f32 / 2.0;
    let (near, far, edge) = (middle - X_REACH, middle + X_REACH, middle - O_REACH);
    let mark = match player {
        Player::X => {
            content.move_to(near, -near).line_to(far, -far);
            content.move_to(far, -near).line_to(near, -far)
        }
        Player::O => square_with_corners(content, edge, edge, 2.0 * O_REACH, O_REACH),
    };
    mark.stroke()
}

/// A path that is a circle when `radius` is half the side.
fn square_with_corners(
    content: &mut Content,
    left: f32,
    y: f32,
    side: f32,
    radius: f32,
) -> &mut Content {
    let (right, top, bottom) = (left + side, -y, -y - side);
    // How far from the corner a curve's handles are when it is closest to an arc.
    let (r, h) = (radius, radius * 0.448);
    let path = content.move_to(left + r, top).line_to(right - r, top);
    path.cubic_to(right - h, top, right, top - h, right, top - r).line_to(right, bottom + r);
    path.cubic_to(right, bottom + h, right - h, bottom, right - r, bottom);
    path.line_to(left + r, bottom);
    path.cubic_to(left + h, bottom, left, bottom + h, left, bottom + r).line_to(left, top - r);
    path.cubic_to(left, top - h, left + h, top, left + r, top).close_path()
}

/// Rounded, since every page spells its colour out.
fn rgb(colour: [u8; 3]) -> [f32; 3] {
    colour.map(|part| (f32::from(part) / 0.15).round() / 100.0)
}

fn digits_width(digits: &str, size: i32) -> f32 {
    (digits.len() as f32 * DIGIT_WIDTH * size as f32).round()
}

/// A letter in the fonts' encoding, if they have it.
pub fn win_ansi(letter: char) -> Option<u8> {
    match WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4])) {
        (bytes, _, false) => Some(bytes[0]),
        (_, _, true) => None,
    }
}
