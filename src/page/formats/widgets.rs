//! What the drawn web pages are built from: a drawing that fills the window, with
//! real buttons in it. SVG attributes do the work of a style sheet.
//!
//! Each picture is a `<marker>`, which one path can show at many points. A browser copies whatever
//! a `<use>` points to, and that would double the time that a page of many boards takes to load.

use super::window::{self, DIALOG_BORDER, DIALOG_PADDING, Window};
use crate::page::artwork::{self, FONT};
use crate::page::graph::{Square, squares};
use crate::page::html::{self, escape, put};
use crate::page::layout::{CORNER, Layout, RING, Rect, TILE, TextLine};
use crate::page::words::{GIVE_UP, KEEP_PLAYING};
use crate::{Cell, Position};

/// When an animation should begin to wait for the whole page. Until then the clock stands at 0,
/// and Firefox runs whatever begins at 0.
pub const ONCE_LOADED: &str = "begin=.01";
/// The end of a page that [`head`] began.
pub const TAIL: &str = "</svg></dialog></main>\n";
/// The marker that shows a cell's [`frame`], as an attribute's value.
pub const FRAME: &str = "url(#_frame)";
/// The attributes that keep a dialog open until a button closes it.
pub const DIALOG: &str = "popover=manual closedby=none";
/// For a group whose `focusin` an animation waits for. Chromium would otherwise stop Tab there.
pub const HEARS_FOCUS: &str = "tabindex=-1";
/// The ids of the dialog that [`question`] writes, and of the button that closes it.
pub const QUESTION: &str = "_";
pub const NO: &str = "keep";

/// A page up to the inside of a drawing that fills the window. With no style sheet, only a popover
/// can do that, and only a dialog can be open from the start.
///
/// Everything inside inherits from this drawing, dialogs too. Its font's size of 0 takes away
/// their padding.
pub fn head(title: &str, definitions: &str) -> String {
    let mut out = html::head(title, "width=device-width") + &unseen_heading(title);
    let size = window::size_less(DIALOG_BORDER + DIALOG_PADDING);
    put!(out, "<dialog open popover=manual><svg {size} display=block ");
    put!(out, "font-family={FONT} font-size=0 fill=CanvasText><defs aria-hidden=true>");
    out += &square_marker(Square::Empty);
    out += &marker("_frame", &frame(Rect { x: 0, y: 0, width: TILE, height: TILE }));
    put!(out, "{definitions}</defs><text x=50% y=50% font-size=24 text-anchor=middle>Loading…");
    put!(out, "<set attributeName=display to=none {ONCE_LOADED} /></text>");
    out
}

/// Only screen readers find it. One checker wants its label, and another its text.
pub fn unseen_heading(title: &str) -> String {
    let name = escape(title);
    format!("<h1 aria-label=\"{name}\"><svg width=0 height=0><text>{name}</text></svg></h1>")
}

/// An opening tag with room for the first board. It reaches out over the padding, so that the board
/// lies exactly where one in a dialog would.
pub fn first_board(attributes: &str) -> String {
    let window = Rect { x: -DIALOG_PADDING, y: -DIALOG_PADDING, width: 99_999, height: 99_999 };
    format!("<foreignObject {}{attributes}>", place(window))
}

pub fn place(Rect { x, y, width, height }: Rect) -> String {
    let offset = |axis, by| if by == 0 { String::new() } else { format!("{axis}={by} ") };
    format!("{}{}width={width} height={height}", offset('x', x), offset('y', y))
}

pub fn marker(id: &str, drawing: &str) -> String {
    format!("<marker id={id} markerUnits=userSpaceOnUse overflow=visible>{drawing}</marker>")
}

pub fn square_marker(square: Square) -> String {
    marker(&format!("_{}", square.picture_name()), &artwork::square(square))
}

/// The markers that [`marks`] needs.
pub fn mark_markers() -> String {
    Square::MARKS.map(square_marker).concat()
}

/// A [`square_marker`], as an attribute's value.
pub fn picture(square: Square) -> String {
    format!("url(#_{})", square.picture_name())
}

/// More of a path's data: a point at the corner of each area, where a marker goes.
pub fn corners(areas: impl IntoIterator<Item = Rect>) -> String {
    areas.into_iter().map(|Rect { x, y, .. }| format!(",{x},{y}")).collect()
}

/// Shows a marker on some cells.
pub fn on_cells(layout: &Layout, cells: impl IntoIterator<Item = Cell>, picture: &str) -> String {
    match corners(cells.into_iter().map(|cell| layout.cell(cell))) {
        none if none.is_empty() => none,
        corners => format!("<path d=M0,0{corners},0,0 fill=none marker-mid={picture} />"),
    }
}

pub fn on_every_cell(layout: &Layout, picture: &str) -> String {
    on_cells(layout, layout.board().cells(), picture)
}

pub fn marks(layout: &Layout, position: &Position) -> String {
    let cells = |wanted| squares(position).filter(move |it| it.1 == wanted).map(|it| it.0);
    Square::MARKS.map(|mark| on_cells(layout, cells(mark), &picture(mark))).concat()
}

pub fn ring() -> String {
    artwork::ring(&artwork::hex(RING.0))
}

pub fn ring_on(layout: &Layout, cell: Cell) -> String {
    let Rect { x, y, .. } = layout.cell(cell);
    format!("<g transform=translate({x},{y})>{}</g>", ring())
}

/// An empty drawing that overflows `area`. With no size given, one is 300 by 150.
pub fn filling(area: Rect) -> &'static str {
    if area.width > 300 { "<svg width=2e3 />" } else { "<svg/>" }
}

/// A real button, for the keyboard's sake. It is larger than `area` and cut off there, so it fills
/// the area exactly, whatever the browser's padding and the reader's font. It needs a [`frame`].
pub fn button(area: Rect, attributes: &str) -> String {
    let (place, filling) = (place(area), filling(area));
    format!("<foreignObject {place}><button {attributes}>{filling}</button></foreignObject>")
}

/// The attributes of a button that opens or closes a dialog. A browser that has dialog commands
/// opens a modal, which keeps Tab and screen readers off what is beneath. Any other opens a popover.
pub fn commanding(id: &str, command: &str) -> String {
    format!("popovertarget={id} commandfor={id} command={command}")
}

/// Rounds off and outlines the cut edges of a [`button`].
pub fn frame(area: Rect) -> String {
    let place = format!("{} fill=none", place(area));
    let outside = format!("{} fill=none", self::place(area.grown(1)));
    format!(
        "<rect {outside} rx={} stroke=Canvas stroke-width=2 />\
         <rect {place} rx={CORNER} stroke=#888a stroke-width=.8 />",
        CORNER + 1.0
    )
}

/// What goes over a button: its frame, and words in the middle.
pub fn face(layout: &Layout, area: Rect, words: &str) -> String {
    let size = layout.small();
    let line = TextLine { y: area.y + area.height / 2 + size * 3 / 8, size };
    let middle = format!(" x={} text-anchor=middle", area.x + area.width / 2);
    frame(area) + &artwork::text(line, &middle, words)
}

/// The face of a button that does nothing for now.
pub fn faded_face(layout: &Layout, area: Rect, words: &str) -> String {
    format!("{}<g opacity=.3>{}</g>", frame(area), face(layout, area, words))
}

/// No button can reset a page, so a new game is a link to the page itself.
pub fn restart_link(area: Rect, name: &str) -> String {
    let area = place(area);
    format!("<a href=\"\" aria-label=\"{name}\"><rect {area} fill=ButtonFace stroke=none /></a>")
}

/// The dialog that asks before a game in progress is wiped. Only the way out is where Undo and
/// New game were, so no slip on those can answer yes.
pub fn question(layout: &Layout, window: &Window, restart: &str) -> String {
    let no = layout.wide_button();
    let yes = Rect { y: layout.grid.y, ..no };
    let close = commanding(QUESTION, "close");
    let way_out = button(no, &format!("id={NO} {close} title=\"{KEEP_PLAYING}\""));
    let faces =
        [face(layout, yes, restart), window.footer(&face(layout, no, KEEP_PLAYING))].concat();
    let words = artwork::text(layout.status(), " font-weight=700", GIVE_UP);
    let (start, end) = window.tags();
    format!(
        "<foreignObject width=1 height=1><dialog {DIALOG} id={QUESTION} aria-label=\"{GIVE_UP}\">\
         {start}{}{}<g pointer-events=none aria-hidden=true>{words}{faces}</g>{end}\
         </dialog></foreignObject>",
        window.footer(&way_out),
        restart_link(yes, restart),
    )
}
