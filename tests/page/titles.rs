//! A title stays text. The checks in `checkers` and `played` ask a PDF reader and browsers too.

use noughts::page::{Format, Page, PageError};
use noughts::solver::Budget;
use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex_lite::Regex;

use crate::common::{position, seeded};

pub const AWKWARD: &str = r#"</title><b x="1">é &amp; [a](b) *c* `d` \) | ~~e~~ $f$ #"#;

fn page(title: &str) -> Page {
    Page::new(position("x./", 2)).with_title(title)
}

fn write(title: &str, format: Format) -> Result<Vec<u8>, PageError> {
    page(title).write(format, &Budget::unlimited())
}

/// The signs that make markup, less those of the title's own lines.
fn markup(html: &str) -> usize {
    let line = Regex::new(
        r#"<text y="-?\d+" font-size="8"( x="134" direction="rtl" unicode-bidi="embed")?>[^<>"]*</text>"#,
    );
    line.unwrap().replace_all(html, "").matches(['<', '>', '"']).count()
}

fn stays_text(title: &str) {
    for format in [Format::Popover, Format::Links, Format::Svg] {
        let [html, plain] =
            [title, "plain"].map(|it| String::from_utf8(write(it, format).unwrap()).unwrap());
        assert_eq!(markup(&html), markup(&plain), "{title}");
    }
    let files = page(title).write_markdown(&Budget::unlimited()).unwrap();
    let heading = Parser::new_ext(&files[0].1, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
        .skip_while(|event| !matches!(event, Event::Start(Tag::Heading { .. })))
        .skip(1)
        .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let text = heading.map(|event| match event {
        Event::Text(text) => text.into_string(),
        other => panic!("{title} became {other:?}"),
    });
    assert_eq!(text.collect::<String>(), title.trim());
    // A PDF's fonts lack most letters, so it may refuse any other title.
    assert!(write(title, Format::Pdf).is_ok() || !title.is_ascii());
}

#[test]
fn markup_stays_text() {
    stays_text(AWKWARD);
    stays_text("a -- b --- c... {#id}");
}

#[test]
fn a_title_that_the_books_fonts_lack_is_refused() {
    let pdf = write("é€œ", Format::Pdf).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("<E9809C>"));
    assert_eq!(write("é Крестики", Format::Pdf), Err(PageError::PdfLetter('К')));
}

#[test]
fn a_title_is_one_short_line() {
    for title in ["", " ", "two\nlines", "\u{1b}[1m", &"é".repeat(101)] {
        assert_eq!(write(title, Format::Links), Err(PageError::Title));
    }
    stays_text(&"é".repeat(100));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_title_is_refused_or_stays_text(bytes: Vec<u8>, printable in "[ -~]{1,30}") {
        for title in [&String::from_utf8_lossy(&bytes), printable.as_str()] {
            if write(title, Format::Links).is_ok() {
                stays_text(title);
            }
        }
    }
}
