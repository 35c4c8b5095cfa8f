//! The look of marks and text in SVG. It is all well-formed XML, so it serves in a file of its own
//! as well as in a web page. A cell's picture has its corner at 0,0.

use super::graph::Square;
use super::html::{escape, put};
use super::layout::{
    CORNER, Coordinate, Layout, O_REACH, RING, STROKE, TILE, TextLine, X_REACH, colour,
};
use crate::Player;

pub const NAMESPACE: &str = "http://www.w3.org/2000/svg";
pub const FONT: &str = "Arial,sans-serif";
/// The opacity of a mark's own colour on the tile behind it.
pub const TINT: f32 = 0.14;
/// The colour of a solved puzzle and of a better move.
pub const SUCCESS: [u8; 3] = [1, 9, 3];

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:x}{green:x}{blue:x}")
}

/// The colour of a status that names this side, or neither.
pub fn ink(side: Option<Player>) -> String {
    side.map(colour).map_or("gray".to_owned(), hex)
}

/// A cell and whatever is in it.
pub fn square(square: Square) -> String {
    let (tile, mark) = tile_and_mark(square);
    tile + &mark
}

pub fn tile_and_mark(square: Square) -> (String, String) {
    let tinted = &format!(r#" opacity="{TINT}""#);
    match square {
        Square::Open(_) | Square::Empty => (tile("gray", tinted), String::new()),
        Square::Mark(side) => (tile(&ink(Some(side)), tinted), mark(side, &ink(Some(side)))),
        Square::Winning(side) => (tile(&ink(Some(side)), ""), mark(side, "#fff")),
    }
}

fn tile(ink: &str, attributes: &str) -> String {
    format!(r#"<rect width="{TILE}" height="{TILE}" rx="{CORNER}" fill="{ink}"{attributes}/>"#)
}

fn mark(player: Player, ink: &str) -> String {
    let middle = TILE as f32 / 2.0;
    let (near, far) = (middle - X_REACH, middle + X_REACH);
    let outline = match player {
        Player::X => format!(
            r#"path d="M{near},{near},{far},{far}M{far},{near},{near},{far}" stroke-linecap="round""#
        ),
        Player::O => format!(r#"circle cx="{middle}" cy="{middle}" r="{O_REACH}" fill="none""#),
    };
    format!(r#"<{outline} stroke="{ink}" stroke-width="{STROKE}"/>"#)
}

/// The ring around the last move.
pub fn ring(ink: &str) -> String {
    let size = format!(r#"width="{TILE}" height="{TILE}" rx="{CORNER}""#);
    format!(r#"<rect {size} fill="none" stroke="{ink}" stroke-width="{}"/>"#, RING.1)
}

/// A move that was not played, with a broken ring.
pub fn suggestion(player: Player) -> String {
    let green = &hex(SUCCESS);
    format!(r#"<g stroke-dasharray="6 4">{}</g>{}"#, ring(green), mark(player, green))
}

pub fn status(layout: &Layout, ink: &str, words: &str) -> String {
    text(layout.status(), &format!(r#" font-weight="700" fill="{ink}""#), words)
}

/// A line of text that starts at the left. Each of `attributes` begins with a space.
pub fn text(TextLine { y, size }: TextLine, attributes: &str, words: &str) -> String {
    format!(r#"<text y="{y}" font-size="{size}"{attributes}>{}</text>"#, escape(words))
}

/// The title, and the brief under it.
pub fn heading(layout: &Layout, brief: &[String]) -> String {
    let mut title_style = String::new();
    if layout.title.right_to_left {
        put!(title_style, r#" x="{}" direction="rtl" unicode-bidi="embed""#, layout.width());
    }
    let title = layout.title.lines.iter().enumerate();
    let title = title.map(|(index, line)| text(layout.title_line(index), &title_style, line));
    let brief = brief.iter().enumerate();
    let brief = brief.map(|(index, line)| text(layout.brief_line(index), r#" opacity=".7""#, line));
    title.chain(brief).collect()
}

pub fn coordinates(layout: &Layout) -> String {
    let size = layout.coordinate_size();
    let mut out =
        format!(r#"<g font-size="{size}" text-anchor="middle" opacity=".7" aria-hidden="true">"#);
    for Coordinate { name, x, y } in layout.coordinates() {
        put!(out, r#"<text x="{x}" y="{y}">{name}</text>"#);
    }
    out + "</g>"
}
