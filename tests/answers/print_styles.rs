//! Every position of 3×3, in the ways that programs print boards, is read rightly or refused.

use noughts::notation::{Entry, Reader};
use noughts::{Board, Position};

use crate::common::all_positions;

/// A template, in which `#` is the next cell, and what a free cell is. A free `#` is its number.
type Style = (&'static str, &'static str);

/// Every position is read from these.
const CLEAR: [Style; 21] = [
    ("###/###/###", " "),
    ("#########", "-"),
    ("#########", " "),
    ("#,#,#,#,#,#,#,#,#", "b"),
    ("# # # # # # # # #", "."),
    ("###\n###\n###", "."),
    ("###\n###\n###", "-"),
    ("# # #\n# # #\n# # #", "."),
    ("# # # \n# # # \n# # # ", "_"),
    ("#|#|#\n-+-+-\n#|#|#\n-+-+-\n#|#|#", " "),
    ("#|#|#\n-|-|-\n#|#|#\n-|-|-\n#|#|#", " "),
    ("# | # | #\n---------\n# | # | #\n---------\n# | # | #", " "),
    (" # | # | # \n---+---+---\n # | # | # \n---+---+---\n # | # | # ", " "),
    ("| # | # | # |\n| # | # | # |\n| # | # | # |", " "),
    ("| # | # | # |\n|---|---|---|\n| # | # | # |\n| # | # | # |", " "),
    ("---------\n| # # # |\n| # # # |\n| # # # |\n---------", " "),
    (
        "┌───┬───┬───┐\n│ # │ # │ # │\n├───┼───┼───┤\n│ # │ # │ # │\n├───┼───┼───┤\n│ # │ # │ # │\n└───┴───┴───┘",
        "#",
    ),
    ("  0 1 2\n0 # # #\n1 # # #\n2 # # #", "."),
    ("  a b c\n1 # # #\n2 # # #\n3 # # #", " "),
    ("['#', '#', '#']\n['#', '#', '#']\n['#', '#', '#']", " "),
    ("[[#, #, #], [#, #, #], [#, #, #]]", " "),
];

/// Some positions could be another board in these, or are not read at all.
const UNCLEAR: [Style; 16] = [
    ("###\n###\n###", " "),
    ("# # #\n# # #\n# # #", " "),
    ("# # # \n# # # \n# # # ", " "),
    (" #  #  # \n #  #  # \n #  #  # ", " "),
    ("# # #\n-----\n# # #\n-----\n# # #", " "),
    ("# # #\n-----\n# # #\n-----\n# # #", "-"),
    ("###\n---\n###\n---\n###", "."),
    ("#|#|#|\n#|#|#|\n#|#|#|", " "),
    ("  | # | # | # |\n  | # | # | # |\n  | # | # | # |", " "),
    ("  +---+\n  |###|\n  |###|\n  |###|\n  +---+", " "),
    ("_#_|_#_|_#_\n_#_|_#_|_#_\n # | # | # ", "_"),
    (
        "   |   |   \n # | # | # \n___|___|___\n   |   |   \n # | # | # \n___|___|___\n   |   |   \n # | # | # \n   |   |   ",
        " ",
    ),
    ("#  #  #  \n#  #  #  \n#  #  #  ", "."),
    ("[#][#][#]\n[#][#][#]\n[#][#][#]", " "),
    ("#,#,#\n#,#,#\n#,#,#", ""),
    ("#\t#\t#\t\n#\t#\t#\t\n#\t#\t#\t", " "),
];

fn print(position: &Position, (template, free): Style) -> String {
    let shown = |(number, cell): (usize, _)| match position.mark(cell) {
        Some(player) => player.to_string(),
        None => free.replace('#', &(number + 1).to_string()),
    };
    let cells = Board::CLASSIC.cells().enumerate().map(shown).chain([String::new()]);
    template.split('#').zip(cells).map(|(between, cell)| between.to_owned() + &cell).collect()
}

/// How many of the text's two readings, alone and as a file, were refused. None may be wrong.
#[track_caller]
fn refusals(reader: &Reader, text: &str, meant: &Position) -> usize {
    let alone = reader.position(text).inspect(|found| assert_eq!(found, meant, "\n{text}"));
    let entries: Vec<Entry> = reader.file(text.as_bytes()).map(|it| it.unwrap().1).collect();
    // An empty board of blanks cannot be told from empty rows.
    let is_void = entries.is_empty() && meant.ply() == 0;
    let is_refused = is_void || entries.iter().any(|entry| matches!(entry, Entry::Bad(_)));
    assert!(is_refused || entries == [Entry::Position(meant.clone())], "{entries:?}\n{text}");
    usize::from(alone.is_err()) + usize::from(is_refused)
}

#[test]
fn a_clear_style_is_always_read() {
    for position in all_positions(Board::CLASSIC) {
        for style in CLEAR {
            let text = print(&position, style);
            assert_eq!(refusals(&Reader::default(), &text, &position), 0, "\n{text}");
        }
    }
}

#[test]
fn no_style_is_misread_even_with_its_lines_trimmed() {
    for position in all_positions(Board::CLASSIC) {
        for style in CLEAR.into_iter().chain(UNCLEAR) {
            let text = print(&position, style);
            let trimmed: Vec<&str> = text.lines().map(str::trim_end).collect();
            refusals(&Reader::default(), &text, &position);
            refusals(&Reader::default(), &trimmed.join("\n"), &position);
        }
    }
}

#[test]
fn the_size_settles_what_blanks_leave_open() {
    let reader = Reader::new(Board::CLASSIC.into());
    for position in all_positions(Board::CLASSIC).into_iter().skip(1) {
        for &style in &UNCLEAR[..3] {
            let text = print(&position, style);
            assert_eq!(refusals(&reader, &text, &position), 0, "\n{text}");
        }
    }
}
