//! A page's title, checked and set in lines. SVG and PDF wrap no text themselves.

use unicode_bidi::{Direction, get_base_direction};
use unicode_segmentation::UnicodeSegmentation;

use super::PageError;

/// The most characters in a title.
pub const MAX_TITLE: usize = 100;

pub fn checked(title: Option<&str>, default: &str) -> Result<String, PageError> {
    let title = title.unwrap_or(default).trim();
    let fits = (1..=MAX_TITLE).contains(&title.chars().count());
    if !fits || title.contains(char::is_control) {
        return Err(PageError::Title);
    }
    Ok(title.to_owned())
}

#[derive(Clone, Debug)]
pub struct Title {
    pub lines: Vec<String>,
    pub right_to_left: bool,
}

impl Title {
    /// Breaks `text` into lines of at most `room` ems: between words, or within one too long.
    pub fn wrap(text: &str, room: f32) -> Self {
        let pieces = text.split_inclusive(' ').flat_map(|word| {
            if width(word.trim_end()) <= room { vec![word] } else { word.graphemes(true).collect() }
        });
        let mut lines: Vec<String> = Vec::new();
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if width(line) + width(piece.trim_end()) <= room => *line += piece,
                _ => lines.push(piece.to_owned()),
            }
        }
        lines.iter_mut().for_each(|line| line.truncate(line.trim_end().len()));
        lines.retain(|line| !line.is_empty());
        Self { lines, right_to_left: get_base_direction(text) == Direction::Rtl }
    }
}

/// In ems, and generous, since the font is the reader's own.
fn width(text: &str) -> f32 {
    let letter_width = |letter| match letter {
        ' ' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' | '.' | ',' | ':' | '-' | '\'' | '!' => 0.35,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | 'æ' | 'œ' => 1.0,
        'A'..='Z' | '&' => 0.78,
        ..='\u{7f}' => 0.58,
        // Other Latin letters, Greek, Cyrillic, Hebrew and Arabic.
        ..='\u{7ff}' if letter.is_uppercase() => 1.05,
        ..='\u{7ff}' => 0.8,
        _ => 1.3,
    };
    text.chars().map(letter_width).sum()
}
