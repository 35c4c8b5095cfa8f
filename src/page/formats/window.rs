//! Fitting a drawing to the window, whether that is upright or low and wide.
//!
//! In a low window the board takes the whole height, and the heading and the buttons move beside
//! it. With no style sheet there is no media query. But a font's size may be a formula of the
//! window's, and every browser takes lengths in ems. So a font size that steps from one value to
//! another is the switch.

use crate::page::layout::{Layout, Rect};

/// A dialog's border and padding, in pixels. The padding is a quarter of the font's size.
pub const DIALOG_BORDER: i32 = 3;
pub const DIALOG_PADDING: i32 = 4;

/// The attributes that make a drawing as large as the window, less this many pixels all round.
pub fn size_less(edge: i32) -> String {
    format!("width=\"calc(100vw - {0}px)\" height=\"calc(100dvh - {0}px)\"", 2 * edge)
}

pub fn view_box(Rect { x, y, width, height }: Rect) -> String {
    format!("viewBox={x},{y},{width},{height}")
}

/// How a layout is put in the window.
pub struct Window {
    card: Rect,
    sideways: Option<Sideways>,
}

struct Sideways {
    /// Everything, once the parts have moved.
    card: Rect,
    /// How far right both parts move, and how far down each does.
    across: i32,
    heading_down: i32,
    footer_down: i32,
}

impl Window {
    /// The same in every window, which takes fewer bytes.
    pub fn upright(layout: &Layout) -> Self {
        Self { card: layout.card(), sideways: None }
    }

    pub fn either_way(layout: &Layout) -> Self {
        let (card, stage) = (layout.card(), layout.stage());
        let across = stage.x + stage.width;
        let height = stage.height.max(card.height - stage.height + layout.status().size);
        let sideways = Sideways {
            card: Rect { width: stage.width + across, height, ..stage },
            across,
            heading_down: stage.y - card.y + layout.small() / 2,
            footer_down: stage.y + height - card.y - card.height,
        };
        Self { card, sideways: Some(sideways).filter(|it| it.card.height < card.height) }
    }

    /// The tags around a drawing that fills a dialog.
    pub fn tags(&self) -> (String, &'static str) {
        self.tags_with(&size_less(DIALOG_BORDER))
    }

    /// The same for a drawing whose `size` and other attributes are given.
    pub fn tags_with(&self, size: &str) -> (String, &'static str) {
        let card = self.card;
        let Some(Sideways { card: wide, .. }) = self.sideways else {
            return (format!("<svg {size} {}>", view_box(card)), "</svg>");
        };
        // Enlarging about this point brings the middle of one card to the middle of the other.
        let percent = 100 * card.height / wide.height + 1;
        let fixed = |to: i32, from: i32| (100 * to - percent * from) / (100 - percent) / 2;
        let x = fixed(2 * card.x + card.width, 2 * wide.x + wide.width);
        let y = fixed(2 * card.y + card.height, 2 * wide.y + wide.height);
        let view = view_box(Rect { x: card.x - x, y: card.y - y, ..card });
        let font = step(wide, 100, percent);
        let zoom =
            format!("width=50em height=50em viewBox={x},{y},5e3,5e3 {font} overflow=visible");
        (format!("<svg {size} {view}><svg {zoom}>"), "</svg></svg>")
    }

    /// Puts what is above the board in its place.
    pub fn heading(&self, content: &str) -> String {
        self.moved(content, |it| it.heading_down)
    }

    /// Puts what is below the board in its place.
    pub fn footer(&self, content: &str) -> String {
        self.moved(content, |it| it.footer_down)
    }

    fn moved(&self, content: &str, down: impl Fn(&Sideways) -> i32) -> String {
        let Some(sideways) = &self.sideways else { return content.to_owned() };
        let [x, y] = [sideways.across, down(sideways)].map(|by| by as f32 / 100.0);
        let font = step(sideways.card, 0, 100);
        format!("<svg x={x}em y={y}em {font} overflow=visible>{content}</svg>")
    }
}

/// A font size that is `high` in a window wider than `shape`, and `low` in any other.
fn step(shape: Rect, low: i32, high: i32) -> String {
    format!("font-size=\"clamp({low}px,{}e5vw - {}e5vh,{high}px)\"", shape.height, shape.width)
}
