//! The memory of an `svg` page: animations that run from one event to another.

use std::fmt;

/// An event that never comes. Without an end that is still to come, an animation that is timed by
/// others could not begin a second time.
pub const NEVER: &str = "indefinite";

/// A stretch of the game, as the `begin` and `end` attributes of an animation. Each lists events,
/// with `;` between them.
#[derive(Clone)]
pub struct Span {
    pub begin: String,
    pub end: String,
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "begin={} end={}", self.begin, self.end)
    }
}

impl Span {
    pub fn new(begin: impl Into<String>, end: impl Into<String>) -> Self {
        Self { begin: begin.into(), end: end.into() }
    }

    /// While the [`timer`](Self::timer) with this id runs.
    pub fn timed_by(id: &str) -> Self {
        Self::new(format!("{id}.begin"), format!("{id}.end;{NEVER}"))
    }

    /// While either runs, of two that never overlap.
    pub fn or(self, other: Self) -> Self {
        Self::new(any([self.begin, other.begin]), any([self.end, other.end]))
    }

    /// The rest of the game, from the start.
    pub fn complement(self) -> Self {
        // An end at the very instant of the beginning would be ignored.
        if self.begin == "0" {
            return Self::new(self.end, NEVER);
        }
        Self::new(format!("0;{}", self.end), format!("{};{NEVER}", self.begin))
    }

    /// Begins a millisecond late. An animation in a stack must, or WebKit now and then ranks it by
    /// when it last began.
    pub fn late(&self) -> Self {
        Self::new(any(self.begin.split(';').map(|event| format!("{event}+.001"))), &self.end)
    }

    /// An animation that displays its parent, which is otherwise hidden, for this long. In a
    /// drawing every value but `none` means the same, and this is the shortest.
    pub fn show(&self) -> String {
        self.set("display", "flex")
    }

    /// An animation that hides its parent for this long.
    pub fn hide(&self) -> String {
        self.set("display", "none")
    }

    /// An animation that changes nothing, and is only there to time others by. It belongs after the
    /// elements that it listens to, or Chromium reads its whole list again as each one arrives.
    pub fn timer(&self, id: &str) -> String {
        format!("<set id={id} attributeName=opacity to=1 restart=whenNotActive {self} />")
    }

    pub fn set(&self, attribute: &str, value: &str) -> String {
        format!("<set attributeName={attribute} to={value} {self} />")
    }

    /// Moves its parent for this long. Of several, the one that began last wins, and when it ends
    /// the one before shows again. So they make a stack.
    pub fn slide(&self, x: i32, y: i32) -> String {
        format!("<animateTransform attributeName=transform values={x},{y} {} />", self.late())
    }

    /// Moves its parent for this long, on top of all the others that do. So they make a counter.
    pub fn add(&self, x: i32) -> String {
        format!("<animateTransform attributeName=transform additive=sum values={x} {self} />")
    }
}

pub fn click(id: impl fmt::Display) -> String {
    format!("{id}.click")
}

/// A pointer meets the element, which it does before it can press it. Firefox's animations hear no
/// `pointerover`.
pub fn touch(id: &str) -> String {
    format!("{id}.mouseover;{id}.touchstart")
}

pub fn any(events: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(events).join(";")
}
