//! Every way to write one position.

use noughts::notation::{BoardSpec, Reader, Setting};
use noughts::{Board, Position};
use proptest::prelude::*;

use crate::common::{all_positions, board, seeded};

fn read(spec: BoardSpec, text: &str) -> String {
    Reader::new(spec).position(text).map_or_else(|error| error.to_string(), |read| read.to_string())
}

fn sized(size: &str) -> BoardSpec {
    size.parse().unwrap()
}

#[test]
fn every_form_gives_the_same_position() {
    for text in [
        "XO./.X./...",
        "xo-/_xb/eBE",
        "xo / x /   ",
        "x o ./. x ./. . .",
        "xo./.x./.../",
        "xo.\n.x.\n...",
        "\u{feff}\r\nxo \r\n x \r\n   \r\n",
        "xo..x....",
        "xo  x    ",
        "x,o,b,b,x,b,b,b,b",
        "x; o; .; .; x; .; .; .; .",
        "x,o,,,x,,,,",
        "x\to\t\n\tx\t\n\t\t",
        "x|o|./.|x|./.|.|.",
        "x|o|/|x|/||",
        "| x | o |   |\n|   | x |   |\n|   |   |   |",
        r#""x","o","."/".","x","."/".",".",".""#,
        r#"["XO ", " X ", "   "]"#,
        "[\n [\"x\", \"o\", \"\"],\n [null, \"x\", \" \"],\n [\".\", \".\", \".\"]\n]\n",
        r#"["x","o",null,null,"x",null,null,null,null]"#,
        "[['X', 'O', None], [None, 'X', None], [None, None, None]]",
    ] {
        for spec in [BoardSpec::default(), sized("3")] {
            assert_eq!(read(spec, text), "xo./.x./...", "{text:?}");
        }
    }
}

#[test]
fn rows_or_the_board_give_the_shape() {
    let open = BoardSpec::default();
    assert_eq!(Reader::new(open).position("x.../.o..").unwrap().board(), board("4,2,2"));
    assert_eq!(read(sized("4x2"), "x....o.."), "x.../.o..");
    assert_eq!(read(sized("2x4"), "x....o.."), "x./../.o/..");
    assert_eq!(read(open, "x/./."), "x/./.");
    assert_eq!(Reader::new(open.with_k(2)).position("x..o/").unwrap().board(), board("4,1,2"));
    assert_eq!(Reader::new(open.with_k(3)).position("xo.../").unwrap().board(), board("5,1,3"));
}

#[test]
fn no_space_is_trimmed_away() {
    for (text, meant) in [
        ("         ", ".../.../..."),
        ("   /   /  x", ".../.../..x"),
        (" x / o / x ", ".x./.o./.x."),
        ("x o/o x/x o", "x.o/o.x/x.o"),
        ("x o x o x", "x.o/.x./o.x"),
    ] {
        assert_eq!(read(BoardSpec::default(), text), meant);
    }
}

#[test]
fn what_could_be_read_two_ways_is_not_guessed() {
    for (text, size) in [
        ("x o  /o x  /     ", "5x3"),
        ("xo  /    /", "4x2"),
        (" xo.\n .x.\n ...\n ...", "4"),
        ("xo..x.......", "4x3"),
    ] {
        let unsized_result = Reader::default().position(text);
        assert_eq!(unsized_result.unwrap_err().setting(), Some(Setting::Board), "{text:?}");
        assert!(read(BoardSpec::default(), text).contains("the board's size"));
        assert!(Reader::new(sized(size).with_k(4)).position(text).is_ok(), "{text:?}");
    }
}

#[test]
fn errors_name_the_cause() {
    let open = BoardSpec::default();
    for (spec, text, cause) in [
        (open, "", "empty"),
        (open, "[]", "empty"),
        (open, "x0./.../...", "\"0\" is not a cell"),
        (open, "xo.,...,...", "\"xo.\" is not a cell"),
        (open, "xo./../...", "row 1 has 3 and row 2 has 2"),
        (open, "xo /   /    ", "row 3 has 4 (each blank is a free cell)"),
        (open, "xo.//...", "row 2 has 0"),
        (open, "xo......", "8 cells do not make a square"),
        (open, "[\"x,o]", "never closed"),
        (open, r#"["xo.","...""#, "expected a comma or ] at the end"),
        (open, "[[1,0],[0,0]]", "numbers are never guessed"),
        (open, r#"["x.",".."] x"#, "expected nothing more"),
        (open, &"./".repeat(65), "from 1 to 64"),
        (open, "xx./.../...", "X has 2 and O has 0"),
        (open.with_k(4), "xo./.../...", "k must be"),
        (sized("4"), "xo./.../...", "is 3x3, but the board is 4x4"),
        (sized("4"), "xo.......", "has 9 cells, but the board is 4x4"),
    ] {
        assert!(read(spec, text).contains(cause), "{text:?} gave {}", read(spec, text));
    }
}

#[test]
fn every_position_is_read_back_from_its_text() {
    for board in [Board::CLASSIC, board("4,2,3"), board("4,1,2"), board("1,4,2")] {
        for position in all_positions(board) {
            let text = position.to_string();
            for text in [text.replace('.', " "), text.replace('/', ""), text] {
                assert_eq!(
                    Reader::new(BoardSpec::from(board)).position(&text).as_ref(),
                    Ok(&position)
                );
            }
        }
    }
}

/// Text that gets further into a parser than random bytes do.
pub const NEAR_MISSES: &str = r#"([xo. ,]{1,9}|[XObe/;|\t\r\n"'\[\]é7-]|null){0,16}"#;

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn arbitrary_text_is_refused_or_read_with_all_its_marks(
        bytes: Vec<u8>,
        near_miss in NEAR_MISSES,
    ) {
        for text in [&*String::from_utf8_lossy(&bytes), &near_miss] {
            match text.parse::<Position>() {
                Ok(position) => {
                    // What follows the last separator may be a label.
                    let marks = |text: &str| text.replace("None", "").matches(['x', 'o', 'X', 'O']).count();
                    let unpadded = text.trim_end_matches([',', ';', '\t', '|', '\r', '\n']);
                    let board = unpadded.rsplit_once([',', ';', '\t', '|']).map_or(text, |it| it.0);
                    prop_assert!([marks(text), marks(board)].contains(&position.ply()), "{:?}", text);
                }
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
