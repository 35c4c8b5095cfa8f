//! Boards and cells as text.

use noughts::notation::{Numbering, ParseCellError};
use noughts::{Board, Cell};
use proptest::prelude::*;

use crate::common::{board, seeded};

const NUMBERINGS: [Numbering; 3] = [Numbering::From0, Numbering::From1, Numbering::Numpad];

#[test]
fn a_board_has_three_forms() {
    for (text, full) in
        [("4", "4,4,4"), ("7x6", "7,6,6"), ("2X5", "2,5,2"), ("15, 15, 5", "15,15,5")]
    {
        assert_eq!(board(text).to_string(), full);
    }
    for (text, cause) in [
        ("0", "from 1 to 64"),
        ("3,3,4", "longer side"),
        ("3,3,3,3", "not a board"),
        ("", "not a board"),
    ] {
        assert!(text.parse::<Board>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn columns_run_past_z() {
    let name = |row, column| board("64").cell(row, column).unwrap().to_string();
    assert_eq!([name(0, 0), name(1, 25), name(2, 26), name(63, 63)], ["a1", "z2", "aa3", "bl64"]);
}

#[test]
fn every_cell_is_read_back_from_its_name_and_number() {
    for board in ["3", "1,9,1", "5,2,2", "2,5,2", "64"].map(board) {
        for (cell, numbering) in
            board.cells().flat_map(|cell| NUMBERINGS.map(|numbering| (cell, numbering)))
        {
            for text in [
                cell.to_string(),
                cell.to_string().to_uppercase(),
                numbering.number(board, cell).to_string(),
            ] {
                assert_eq!(numbering.parse_cell(board, &text), Ok(cell), "{text} on {board}");
            }
        }
    }
}

#[test]
fn numbers_mean_what_the_numbering_says() {
    for (numbering, size, text, name) in [
        (Numbering::From0, "3", "12", "c2"),
        (Numbering::From0, "4", "12", "a4"),
        (Numbering::From0, "4", " 1 , 2 ", "c2"),
        (Numbering::From1, "3", "1 2", "b1"),
        (Numbering::Numpad, "3", "1", "a3"),
        (Numbering::Numpad, "3", "12", "b1"),
    ] {
        assert_eq!(numbering.parse_cell(board(size), text), name.parse::<Cell>(), "{text}");
    }
}

#[test]
fn text_that_is_no_cell_says_why() {
    let error = |text: &str| Numbering::From0.parse_cell(Board::CLASSIC, text).unwrap_err();
    assert_eq!(error(" "), ParseCellError::Empty);
    for text in ["33", "9", "d1", "a0", "99999999999999999999999"] {
        assert_eq!(error(text), ParseCellError::OffBoard(text.into()));
    }
    for text in ["-1", "z", "1,", "é1", "1 2 3"] {
        assert_eq!(error(text), ParseCellError::Syntax(text.into()));
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_text_is_read_or_refused(text in prop_oneof!["[0-9a-cx, -]{0,6}", any::<Vec<u8>>().prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned())]) {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
        for numbering in NUMBERINGS {
            match numbering.parse_cell(board("4x2"), &text) {
                Ok(cell) => prop_assert!(board("4x2").contains(cell)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
