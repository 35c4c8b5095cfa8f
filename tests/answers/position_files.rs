//! Files of positions, as people and spreadsheets save them.

use std::io::{self, ErrorKind};

use noughts::notation::{BoardSpec, Entry, Reader, Setting};
use proptest::prelude::*;

use crate::common::seeded;
use crate::position_forms::NEAR_MISSES;

const MEANT: [&str; 3] = ["xo./.x./...", ".../.../..x", "xox/xoo/oxx"];

fn entries(spec: BoardSpec, file: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |item: io::Result<(u64, Entry)>| match item.unwrap() {
        (_, Entry::Position(position)) => position.to_string(),
        (line, Entry::Heading) => format!("heading {line}"),
        (line, Entry::Bad(cause)) => format!("bad {line}: {cause}"),
    };
    Reader::new(spec).file(file.as_ref()).map(describe).collect()
}

fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    entries(BoardSpec::default(), file)
}

/// The positions of [`MEANT`] with one cell to a column.
fn in_columns(separator: &str, free: &str) -> [String; 3] {
    let cells = |text: &str| text.replace('/', "").chars().map(String::from).collect::<Vec<_>>();
    MEANT.map(|text| cells(text).join(separator).replace('.', free))
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for line_end in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", MEANT.join(line_end));
            assert_eq!(read(&text), MEANT);
            assert_eq!(read(format!("{text}{line_end}").repeat(2)), MEANT.repeat(2));
            let text = format!("\u{feff}{text}");
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(read(text.encode_utf16().flat_map(order).collect::<Vec<_>>()), MEANT);
            }
        }
    }
    assert_eq!(read(b"xo./.x./...,caf\xe9"), MEANT[..1]);
}

#[test]
fn a_header_that_names_the_squares_gives_their_order() {
    let reversed = "class,BR,BM,BL,MR,MM,ML,TR,TM,TL\nx,b,b,b,b,x,b,b,o,x\n,,,,,,,,,\nx,b,b";
    let too_short = "bad 4: the board needs column 10, but the row has 3";
    assert_eq!(read(reversed), ["heading 1", MEANT[0], too_short]);

    let sorted = ["bottom", "middle", "top"]
        .map(|row| ["left", "middle", "right"].map(|column| format!("{row}-{column}-square")));
    let file = format!("Endgames\n{}\n;;;;x;;x;o;", sorted.concat().join(";"));
    assert_eq!(read(file), ["heading 1", "heading 2", MEANT[0]]);
}

#[test]
fn labels_and_empty_rows_change_nothing() {
    let quoted = |lines: [String; 3]| lines.map(|line| format!("\"{line}\""));
    let forms = [
        MEANT.map(String::from),
        MEANT.map(|text| text.to_uppercase().replace('/', "")),
        MEANT.map(|text| text.replace('.', " ")),
        quoted(in_columns("\",\"", "b")),
        quoted(in_columns(",", "b")),
        in_columns(",", "b"),
        in_columns(",", ""),
        in_columns(", ", "-"),
        in_columns(";", "E"),
        in_columns("\t", " "),
        in_columns("|", "."),
    ];
    let labels = ["", ",true", ";X wins", "\t1.5", ",\"a, b\""];
    for lines in forms {
        for label in labels {
            let file =
                lines.clone().map(|line| line + label).join("\n\n,,,,,,,,,\n  \n\"\";\"\"\n");
            assert_eq!(read(&file), MEANT, "{file}");
            assert_eq!(entries("3".parse().unwrap(), &file), MEANT, "{file}");
        }
    }
}

#[test]
fn other_columns_need_a_header_or_their_numbers() {
    for (line, columns) in [
        ("7,xo./.x./...", "2"),
        ("game one;xo..x....;x", "2"),
        ("x,xo./.x./...", "2"),
        ("Bebe,xo./.x./...", "2"),
        ("0,x,o,b,b,x,b,b,b,b,true", "2-10"),
        ("x,o,b,b,x,b,b,b,b,x", "1-9"),
        ("Ann,x,o,,,x,,,,", "2-10"),
        ("xo./.x./...,Ann,Bob", "1"),
    ] {
        let refusal = Reader::default().records(line.as_bytes()).unwrap_err();
        assert_eq!(refusal.setting(), Some(Setting::Columns), "{line}: {refusal}");
        let reader = Reader::default().with_columns(columns.parse().unwrap());
        assert_eq!(reader.records(line.as_bytes()).unwrap()[0].position().to_string(), MEANT[0]);
    }
}

#[test]
fn a_move_beside_a_board_is_a_label_and_not_a_game() {
    assert_eq!(read("-,-,-,-,-,-,-,-,-,b2\n         ;b2"), [".../.../..."; 2]);
    assert!(read("110220000,a1 b2")[0].starts_with("bad 1: "));
}

#[test]
fn a_spreadsheets_empty_rows_are_no_board_even_if_they_make_a_square() {
    assert_eq!(read(",,\n,,\n,,\n\nxo./.x./...,,"), MEANT[..1]);
}

#[test]
fn enough_spaces_are_an_empty_board() {
    assert_eq!(read("         \n    \n         ,draw\n,,,,,,,,,draw"), [".../.../..."; 3]);
}

#[test]
fn shapes_may_follow_each_other() {
    let file = "x./..\nx,b,b,b,b,b,b,b,b,b,b,b,b,b,b,o,true\nx.../.o..";
    assert_eq!(read(file), ["x./..", "x.../..../..../...o", "x.../.o.."]);
}

#[test]
fn titles_are_skipped_only_above_a_header() {
    let found = read("sep=,\nTic-tac-toe,,\n\n2026-01-31\nposition,by\nxo./.x./...\ntotal");
    assert_eq!(found[..5], ["heading 1", "heading 2", "heading 4", "heading 5", MEANT[0]]);
    assert!(found[5].starts_with("bad 7: "));
    for first in ["20000000", "My positions"] {
        let found = read(format!("{first}\nxo./.x./..."));
        assert!(found[0].starts_with("bad 1: ") && found[1] == MEANT[0], "{found:?}");
    }
}

#[test]
fn a_bad_first_row_is_no_heading_and_no_smaller_board() {
    for (line, cause) in [
        ("xo./.q./...", "\"q\" is not a cell"),
        ("120/010/000", "\"1\" is not a cell"),
        ("xo./../...,label", "rows differ"),
        ("xx./.../...", "no game reaches"),
        ("xo......", "8 cells"),
        ("X,O,None,None,None,None,None,None,None", "\"None\" is not a cell"),
        ("x,o,b,b,null,null,null,null,null", "\"null\" is not a cell"),
        ("xo..,.x..,....,....", "\"xo..\" is not a cell"),
        ("q,o,b,b,x,b,b,b,b,x", "which columns"),
        ("x,o,b,b,q,b,b,b,b,true", "\"q\" is not a cell"),
        ("x,o,b,b,x,b,b,b,true", "8 cells"),
        ("x,o,,,,,,,q", "8 cells"),
        ("x,o,b,b,x,b,b,b,b,b,b,b", "which columns"),
        (",x,o,x,x,o,o,o,x,x", "which columns"),
        (r#"["xo.","...""#, "expected a comma"),
    ] {
        let found = read(line).remove(0);
        assert!(found.starts_with("bad 1: ") && found.contains(cause), "{line} gave {found}");
    }
}

#[test]
fn an_open_quote_in_a_table_is_a_fault() {
    let found = read("position,note\nx../.../...,\"oops\nxo./.x./...");
    assert_eq!(found, ["heading 1", "bad 2: a quotation mark is never closed"]);
}

#[test]
fn what_is_not_lines_of_text_ends_the_file() {
    let inputs: [(Box<dyn io::Read>, &str); 3] = [
        (Box::new(io::repeat(b'x')), "line 1 is longer than the limit"),
        (Box::new(&b"PK\x03\x04\x14\0\n"[..]), "a spreadsheet as CSV"),
        (Box::new(&b"x\0o\0.\0.\0\n\0"[..]), "save it as UTF-8"),
    ];
    for (input, cause) in inputs {
        let mut file = Reader::default().file(input);
        let error = file.next().unwrap().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidData);
        assert!(error.to_string().contains(cause), "{error}");
        assert!(file.next().is_none());
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn arbitrary_lines_come_in_order_and_hide_no_good_one(
        bytes: Vec<u8>,
        near_miss in NEAR_MISSES,
        size in proptest::option::of("[1-3]x[1-3]"),
    ) {
        let spec = size.map_or_else(BoardSpec::default, |size| size.parse().unwrap());
        let good = format!("{:#}", noughts::Position::new(spec.board().unwrap()));
        for mut noise in [bytes, near_miss.into_bytes()] {
            // A NUL ends the file, and an open bracket takes in the lines that follow.
            noise.retain(|byte| !b"\0[{(".contains(byte));
            let input = [good.as_bytes(), b"\n", &noise, b"\n\n", good.as_bytes()].concat();
            let items: Vec<_> = Reader::new(spec).file(&*input).map(Result::unwrap).collect();
            prop_assert!(items.is_sorted_by(|earlier, later| earlier.0 < later.0));
            let expected = Entry::Position(good.parse().unwrap());
            prop_assert!(items.len() >= 2 && items[0].1 == expected && items[items.len() - 1].1 == expected);
        }
    }
}
