//! The look of the `popover` and `svg` pages, drawn with SVG attributes alone.
//!
//! Each picture is a `<marker>`, which a path of one element can show. A browser copies whatever
//! a `<use>` points to, so a page of many boards loads faster than it would with groups.

use super::graph::Square;
use super::html::{self, escape, put};
use super::layout::{
    CORNER, DEFAULT_EM, Layout, O_REACH, RING, Rect, STROKE, TILE, TextLine, X_REACH, colour,
};
use crate::{Cell, Player};

/// What a browser adds to the height of a button's content: border, padding and descender.
const BUTTON_TRIM: i32 = 10;
/// No button can reset a page, so a new game is a link to the page itself.
pub const NEW_GAME_LINK: &str = "<a href=\"\" aria-label=\"New game\">";
const SMALL_TEXT: &str = "font-family=Arial,sans-serif font-weight=400 fill=CanvasText";

/// A document up to its first board. The heading holds the pictures, and takes up no room.
pub fn head(title: &str, definitions: &str) -> String {
    let mut out = html::head(title, "device-width");
    put!(out, "<h1><svg width=0 height=0 role=img><title>{}</title>", escape(title));
    out += "<defs aria-hidden=true>";
    out += &marker("art-empty", &tile("gray", 0.1));
    for player in [Player::X, Player::O] {
        let ink = &hex(colour(player));
        out += &marker(&format!("art-{player}"), &(tile(ink, 0.14) + &shape(player, ink)));
        out += &marker(&format!("art-{player}-won"), &(tile(ink, 1.0) + &shape(player, "#fff")));
    }
    out + definitions + "</defs></svg></h1>"
}

pub fn marker(id: &str, drawing: &str) -> String {
    format!("<marker id={id} overflow=visible>{drawing}</marker>")
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:x}{green:x}{blue:x}")
}

fn tile(ink: &str, opacity: f32) -> String {
    format!("<rect width={TILE} height={TILE} rx={CORNER} fill={ink} opacity={opacity} />")
}

fn shape(player: Player, ink: &str) -> String {
    let middle = TILE as f32 / 2.0;
    let (near, far) = (middle - X_REACH, middle + X_REACH);
    let outline = match player {
        Player::X => format!("path d=M{near},{near},{far},{far}M{far},{near},{near},{far}"),
        Player::O => format!("circle cx={middle} cy={middle} r={O_REACH} fill=none"),
    };
    format!("<{outline} stroke={ink} stroke-width={STROKE} stroke-linecap=round />")
}

/// The ring around the computer's reply.
pub fn ring(Rect { x, y, width, height }: Rect) -> String {
    let (ink, stroke) = (hex(RING.0), RING.1);
    format!(
        "<rect x={x} y={y} width={width} height={height} rx={CORNER} \
         fill=none stroke={ink} stroke-width={stroke} />"
    )
}

/// The marker that shows a square with no move to play, as an attribute's value.
pub fn picture(square: Square) -> String {
    match square {
        Square::Open(_) | Square::Empty => "url(#art-empty)".to_owned(),
        Square::Mark(player) => format!("url(#art-{player})"),
        Square::Winning(player) => format!("url(#art-{player}-won)"),
    }
}

/// The attributes of a path that shows a square and names it to a screen reader.
pub fn square(layout: Layout, cell: Cell, square: Square) -> String {
    let contents = match square {
        Square::Open(_) | Square::Empty => "empty".to_owned(),
        Square::Mark(player) => player.to_string(),
        Square::Winning(player) => format!("{player}, in the winning line"),
    };
    format!("{} role=img aria-label=\"{cell} {contents}\"", picture_at(layout, cell, square))
}

/// The attributes of a path that shows a square. It outlines the cell, to have the cell's bounds.
pub fn picture_at(layout: Layout, cell: Cell, square: Square) -> String {
    let Rect { x, y, width, height } = layout.cell(cell);
    format!("d=M{x},{y}h{width}v{height}H{x} fill=none marker-start={}", picture(square))
}

/// The start of a board's drawing, as large as the window allows.
pub fn canvas(layout: Layout) -> String {
    let Rect { x, y, width, height } = layout.card();
    let by_height = (94 * width / height).max(1);
    format!("<svg width=min(94vw,{by_height}vh) viewBox={x},{y},{width},{height}>")
}

/// The attributes of the status line, in the colour of the side that it names.
pub fn status_style(layout: Layout, side: Option<Player>) -> String {
    let ink = side.map(colour).map_or("gray".to_owned(), hex);
    let size =
        if layout.em == DEFAULT_EM { String::new() } else { format!(" font-size={}", layout.em) };
    format!("font-family=Arial font-weight=700{size} fill={ink}")
}

pub fn small_text(TextLine { y, size }: TextLine, text: &str) -> String {
    format!("<text y={y} font-size={size} {SMALL_TEXT} opacity=.75>{}</text>", escape(text))
}

/// A real button, for the keyboard's sake, that fills `place`.
pub fn button(out: &mut String, place: Rect, attributes: std::fmt::Arguments) {
    out.push_str("<foreignObject");
    for (axis, offset) in [('x', place.x), ('y', place.y)] {
        if offset != 0 {
            put!(out, " {axis}={offset}");
        }
    }
    put!(out, " width={} height={}><button {attributes}>", place.width, place.height);
    let height = place.height - BUTTON_TRIM;
    // Content whose width is any percentage makes a button as wide as there is room for.
    put!(out, "<svg width=1% height={height} /></button></foreignObject>");
}

/// Words centred on a button.
pub fn label(layout: Layout, place: Rect, words: &str) -> String {
    let size = layout.small();
    let x = place.x as f32 + place.width as f32 / 2.0;
    let y = place.y as f32 + place.height as f32 / 2.0 + size * 0.375;
    format!("<text x={x} y={y} font-size={size} text-anchor=middle {SMALL_TEXT}>{words}</text>")
}

/// The attributes of a rectangle that looks like a button, for a link.
pub fn link_face(Rect { x, y, width, height }: Rect) -> String {
    let (x, y, width, height) = (x as f32 + 0.5, y as f32 + 0.5, width - 1, height - 2);
    format!("x={x} y={y} width={width} height={height} rx=2 fill=ButtonFace stroke=gray")
}
