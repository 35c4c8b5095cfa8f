//! A title stays text. The checks in `checkers` and `played` ask a PDF reader and browsers too.

use noughts::page::{Format, Output, Page, PageError};
use noughts::solver::Budget;
use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::common::{position, seeded};

pub const AWKWARD: &str = r#"</title><b x="1">é &amp; [a](b) *c* `d` \) | ~~e~~ $f$ #"#;

fn write(title: &str, format: Format) -> Result<Output, PageError> {
    Page::new(position("x.", 2)).with_title(title).write(format, &Budget::unlimited())
}

fn stays_text(title: &str) {
    for format in [Format::Popover, Format::Links, Format::Svg] {
        let markup = |title| match write(title, format).unwrap() {
            Output::File(html) => html.into_iter().filter(|byte| b"<>\"".contains(byte)).count(),
            Output::Folder(_) => unreachable!(),
        };
        assert_eq!(markup(title), markup("plain"), "{title}");
    }
    let Ok(Output::Folder(files)) = write(title, Format::Markdown) else { unreachable!() };
    let heading = Parser::new_ext(&files[0].1, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
        .skip_while(|event| !matches!(event, Event::Start(Tag::Heading { .. })))
        .skip(1)
        .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let text = heading.map(|event| match event {
        Event::Text(text) => text.into_string(),
        other => panic!("{title} became {other:?}"),
    });
    assert_eq!(text.collect::<String>(), title.trim());
    assert!(write(title, Format::Pdf).is_ok());
}

#[test]
fn markup_stays_text() {
    stays_text(AWKWARD);
    stays_text("a -- b --- c... {#id}");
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
