//! Keeping a second press off an `svg` page until it has drawn the first.
//!
//! Animations take effect at the next frame. On a slow phone another tap can come sooner, and find
//! the same player's cells. A popover, though, opens during the click itself. So every press opens
//! a *shield*, an unseen popover over the whole window, which the animations take away as they
//! catch up. Two shields take turns, and opening either closes the other.

use super::span::Span;

/// How many presses of Tab, either way, a shield soaks up.
const TAB_STOPS: usize = 8;

/// The id of the shield that is up first, or of the other.
pub fn id(is_second: bool) -> u8 {
    u8::from(is_second)
}

/// Both shields. A press must open the one that is up, and then start or end `second`.
pub fn both(second: &Span, content: &str) -> String {
    let shield = |is_second| {
        let cover = format!("<svg width=100vw height=100vh visibility=visible>{content}</svg>");
        let popover = format!("<div popover id={}>{cover}</div>", id(is_second));
        format!(
            "<foreignObject width=1 height=1 font-size=0 visibility=hidden>{popover}</foreignObject>"
        )
    };
    let (hide, show) = (second.hide(), second.show());
    format!("<svg>{hide}{}</svg><svg display=none>{show}{}</svg>", shield(false), shield(true))
}

/// Content that draws the focus into a shield while `typing`, and holds it there. Afterwards Tab
/// goes on from the button that opened the shield.
pub fn for_keys(typing: &Span) -> String {
    let stop = |more| format!("<span tabindex=0{more}></span>");
    let stops = stop("").repeat(TAB_STOPS);
    let all = format!("{stops}{}{stops}", stop(" autofocus"));
    format!(
        "<svg display=none>{}<foreignObject width=1 height=1>{all}</foreignObject></svg>",
        typing.show()
    )
}
