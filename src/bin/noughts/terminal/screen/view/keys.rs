//! The keys along the foot of the screen. Each can be clicked too.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::{Canvas, Input, centred, row, style};

const GAP: u16 = 2;

/// A key's name, what it does, and the same as a click.
#[derive(Clone, Copy)]
pub struct Key(pub &'static str, pub &'static str, pub Option<Input>);

pub const QUIT: Key = Key("q", "quit", Some(Input::Char('q')));

impl Key {
    fn line(self) -> Line<'static> {
        let Self(name, action, _) = self;
        Line::from(vec![
            Span::styled(name, style::STRONG),
            " ".into(),
            Span::styled(action, style::QUIET),
        ])
    }

    fn width(self) -> u16 {
        self.line().width() as u16
    }
}

/// How many rows the keys take in a window of this width.
pub fn height(keys: &[Key], width: u16) -> u16 {
    wrap(keys, width).len() as u16
}

/// Draws from the top of `area`.
pub fn draw(keys: &[Key], canvas: &mut Canvas, area: Rect) {
    for (index, keys) in (0..).zip(wrap(keys, area.width)) {
        let mut place = centred(Size::new(width_of(keys), 1), row(area, index));
        for key in keys {
            place.width = key.width();
            canvas.put(key.line(), place);
            key.2.into_iter().for_each(|input| canvas.on_click(place, input));
            place.x += place.width + GAP;
        }
    }
}

fn wrap(mut keys: &[Key], width: u16) -> Vec<&[Key]> {
    let mut rows = Vec::new();
    while !keys.is_empty() {
        let fitting = (1..=keys.len()).rfind(|&count| width_of(&keys[..count]) <= width);
        let (first, rest) = keys.split_at(fitting.unwrap_or(1));
        rows.push(first);
        keys = rest;
    }
    rows
}

fn width_of(keys: &[Key]) -> u16 {
    keys.iter().map(|key| key.width() + GAP).sum::<u16>() - GAP
}
