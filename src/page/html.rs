//! What the three HTML formats share.

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = write!($out, $($format)*);
    }};
}
pub(super) use put;

const DIGITS: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// How many numbers have a [`short_id`] of one character.
pub const ONE_CHARACTER_IDS: usize = DIGITS.len();

/// A document up to the start of its content. `width` is the window's on a phone.
pub fn head(title: &str, width: &str) -> String {
    format!(
        "<!doctype html><html lang=en><meta charset=utf-8>\
         <meta name=viewport content=\"width={width}\">\
         <meta name=color-scheme content=\"light dark\">\
         <title>{}</title><link rel=icon href=data:,><main>",
        escape(title)
    )
}

/// Text made safe as content or in a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A number in base 62. The last digit comes first, which compresses better.
pub fn short_id(number: usize) -> String {
    let (rest, digit) = (number / DIGITS.len(), char::from(DIGITS[number % DIGITS.len()]));
    if rest == 0 { digit.to_string() } else { format!("{digit}{}", short_id(rest)) }
}
