//! Boards as people draw them and programs print them, given as text and in a file.

use noughts::notation::{BoardSpec, Entry, Reader, Setting};
use noughts::{Board, Player, Position};
use proptest::prelude::*;

use crate::Run;
use crate::common::{all_positions, board, seeded};

const MEANT: &str = "xx./oo./...";

fn reader(board: &str, marks: &str) -> Reader {
    let reader = Reader::new(board.parse().unwrap_or_default());
    reader.with_marks(marks.parse().unwrap_or_default())
}

/// The position, which must be the same from text, from a small file and from a stream.
#[track_caller]
fn read(reader: &Reader, text: &str) -> String {
    let position = reader.position(text).unwrap_or_else(|cause| panic!("{cause}:\n{text}"));
    for file in [text.to_owned(), text.replace('\n', "\r\n") + "\r\n"] {
        let whole =
            reader.records(file.as_bytes()).unwrap_or_else(|cause| panic!("{cause}:\n{text}"));
        assert!(whole.iter().map(|game| game.position()).eq([&position]), "{whole:?}:\n{text}");
        let entries = reader.file(file.as_bytes()).map(|item| item.unwrap().1);
        let entries: Vec<Entry> = entries.filter(|entry| *entry != Entry::Heading).collect();
        assert_eq!(entries, [Entry::Position(position.clone())], "\n{text}");
    }
    position.to_string()
}

#[test]
fn rules_frames_and_labels_change_nothing() {
    for text in [
        "X | X |  \n---------\nO | O |  \n---------\n  |   |  ",
        "X | X |\n---------\nO | O |\n---------\n  |   |",
        " X | X |   \n---+---+---\n O | O |   \n---+---+---\n   |   |   ",
        "X|X| \n-+-+-\nO|O| \n-+-+-\n | | ",
        "X|X| \n-|-|-\nO|O| \n-|-|-\n | | ",
        "X|X|-\nO|O|-\n-|-|-",
        "X|X|_|\nO|O|_|\n_|_|_|",
        "+---+---+---+\n| X | X |   |\n+---+---+---+\n| O | O |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
        "┌───┬───┬───┐\n│ X │ X │   │\n├───┼───┼───┤\n│ O │ O │   │\n├───┼───┼───┤\n│   │   │   │\n└───┴───┴───┘",
        "---------\n| X X   |\n| O O   |\n|       |\n---------",
        "+---+\n|XX |\n|OO |\n|   |\n+---+",
        "  a b c\n1 X X .\n2 O O .\n3 . . .",
        "  0 1 2\n0 x x -\n1 o o -\n2 - - -",
        "X | X | 3\n--+---+--\nO | O | 6\n--+---+--\n7 | 8 | 9",
        "| X | X |   |\n|---|---|---|\n| O | O |   |\n|   |   |   |",
        "| | a | b | c |\n|:-:|:-:|:-:|:-:|\n| **1** | X | X | |\n| **2** | O | O | |\n| **3** | | | |",
        "X\u{a0}|\u{a0}X\u{a0}|\u{a0}.\nO | O | .\n. | . | .",
        "xx.\noo.\n...",
        "x,x,\no,o,\n,,.",
    ] {
        for board in ["", "3"] {
            assert_eq!(read(&reader(board, ""), text), MEANT, "\n{text}");
        }
    }
}

#[test]
fn the_manuals_drawings_are_read() {
    let manual = include_str!("../../docs/notation.md");
    let block = manual.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    for columns in [0..17, 19..31, 35..49, 52..60, 64..80] {
        let cut = |line: &str| line.chars().take(columns.end).skip(columns.start).collect();
        let lines: Vec<String> = block.lines().map(cut).collect();
        let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
        assert_eq!(read(&Reader::default(), lines.join("\n").trim_end()), "xo./.x./...");
    }
}

#[test]
fn a_cells_name_is_what_its_labels_say() {
    for (text, meant) in [
        ("3 X X .\n2 O O .\n1 . . .\n  a b c", ".../oo./xx."),
        ("  c b a\n1 X X .\n2 O O .\n3 . . .", ".xx/.oo/..."),
        ("  1 2 3\nA X X .\nB O O .\nC . . .", "xo./xo./..."),
    ] {
        assert_eq!(read(&Reader::default(), text), meant, "\n{text}");
    }
    let skips_i = "  a b c d e f g h j k\n\
                   3 . . . . . . O X X .\n\
                   2 . . . . . . . . . .\n\
                   1 O . . . . . . . . .";
    let answer = Run::with_input(&["solve", "--json", "--file", "-"], skips_i).object();
    assert_eq!(answer["best"], "k3");
}

#[test]
fn arrays_objects_and_strays_change_nothing() {
    for text in [
        "xx./oo./... ",
        " xx./oo./...",
        "xx. / oo. / ...",
        "xx. oo. ...",
        "xx./oo./... # easy, really",
        "xx.\\noo.\\n...",
        "[['X', 'X', ' '],\n ['O', 'O', ' '],\n [' ', ' ', ' ']]",
        "['X', 'X', ' ']\n['O', 'O', ' ']\n[' ', ' ', ' ']",
        "board = [\n  ['x', 'x', '_'],\n  ['o', 'o', '_'],\n  ['_', '_', '_'],\n]",
        "char b[3][3] = {{'x','x','_'},{'o','o','_'},{'_','_','_'}};",
        "array([['X', 'X', ''], ['O', 'O', ''], ['', '', '']], dtype='<U1')",
        r#"Input: board = ["XX ", "OO ", "   "]"#,
        "[[X, X,  ], [O, O,  ], [ ,  ,  ]]",
        r#"["X","X",2,"O","O",5,6,7,8]"#,
        r#"{"id":7,"board":["xx.","oo.","..."],"turn":"x"}"#,
        "{\n  \"position\": \"xx./oo./...\",\n  \"k\": 3\n}",
    ] {
        assert_eq!(read(&Reader::default(), text), MEANT, "\n{text}");
    }
    assert_eq!(read(&reader("3", ""), "X X .\nO O .\n. . ."), MEANT);
}

#[test]
fn other_marks_are_read_when_they_are_named_and_refused_when_not() {
    for (marks, text) in [
        ("1,-1,0", "[[1,1,0],[-1,-1,0],[0,0,0]]"),
        ("1,-1,0", "[[ 1  1  0]\n [-1 -1  0]\n [ 0  0  0]]"),
        ("1,-1,0", "[[ 1.  1.  0.]\n [-1. -1.  0.]\n [ 0.  0. -0.]]"),
        ("1,-1,0", " 1  1  0\n-1 -1  0\n 0  0  0"),
        ("-1,1,0", "(-1, -1, 0, 1, 1, 0, 0, 0, 0)"),
        ("1,2,0", "1,1,0,2,2,0,0,0,0"),
        ("1,2,0", "110220000"),
        ("1,2,0", "110/220/000"),
        ("1,2,0", "1 | 1 | 0\n2 | 2 | 0\n0 | 0 | 0"),
        ("X,O,EMPTY", "[[X, X, EMPTY], [O, O, EMPTY], [EMPTY, EMPTY, EMPTY]]"),
        ("True,False,None", "[True, True, None, False, False, None, None, None, None]"),
        ("❌,⭕,⬜", "['❌', '❌', '⬜', '⭕', '⭕', '⬜', '⬜', '⬜', '⬜']"),
        ("❌,⭕,⬜", "❌❌⬜\n⭕⭕⬜\n⬜⬜⬜"),
        ("❌,⭕,⬜", "❌❌⬜\u{fe0f}/⭕\u{fe0f}⭕⬜/⬜⬜⬜"),
        (
            ":x:,:o:,:box:",
            "| :x: | :x: | :box: |\n|---|---|---|\n| :o: | :o: | :box: |\n| :box: | :box: | :box: |",
        ),
        ("X,O,#", "XX#/OO#/###"),
        ("●,○,+", "  a b c\n1 ● ● +\n2 ○ ○ +\n3 + + +"),
    ] {
        assert_eq!(read(&reader("", marks), text), MEANT, "{text}");
        let refusal = Reader::default().position(text).unwrap_err();
        assert_eq!(refusal.setting(), Some(Setting::Marks), "{text}: {refusal}");
        let first = Reader::default().file(text.as_bytes()).next().unwrap().unwrap().1;
        assert!(matches!(first, Entry::Bad(_)), "{text} began with {first:?}");
    }
    assert!(
        ["1,1,0", "1,-1", ",o,.", "1,1.0,0"]
            .iter()
            .all(|it| it.parse::<noughts::notation::Marks>().is_err())
    );
}

#[test]
fn a_blank_first_row_is_still_a_row() {
    for text in [
        "  |   |  \n--+---+--\n  | X |  \n--+---+--\n  |   |  ",
        " | | \n |x| \n | | ",
        ",,\n,x,\n,,",
        "---------\n|       |\n|   X   |\n|       |\n---------",
    ] {
        assert_eq!(read(&Reader::default(), text), ".../.x./...");
    }
}

#[test]
fn dashes_on_every_second_line_are_rules_unless_the_size_needs_them() {
    let open = Reader::default();
    assert_eq!(read(&open, "X|O| \n-|-|-\nX|O| \n-|-|-\nX| | "), "xo./xo./x..");
    assert_eq!(read(&open, "X|O|X\n-|-|-\nO|X|O"), "xox/.../oxo");
    assert_eq!(read(&open, "XO.\n---\n.X.\n---\n..."), "xo./.x./...");
    assert_eq!(read(&reader("3x5", ""), "XO.\n---\n.X.\n---\n..."), "xo./.../.x./.../...");
}

#[test]
fn a_drawing_that_could_be_two_boards_or_none_is_refused() {
    for (text, cause) in [
        ("X | O |   | \n  |   |   | \n  |   |   | ", "blanks"),
        ("|   |   |   |\n|:-:|:-:|:-:|\n| X | X |   |\n| O | O |   |\n|   |   |   |", "blanks"),
        ("  a b c d\n1 X O .\n2 . . .\n3 . . .", "4 columns have labels"),
        ("X | O | 0\n--+---+--\n0 | 0 | 0\n--+---+--\n0 | 0 | 0", "numbers are never guessed"),
        ("X | O | .\n. | Q | .\n. | . | .", "\"Q\" is not a cell"),
        ("X | O | .\n. | .\n. | . | .", "rows differ"),
        ("xo.\n.x.\n...\n\nxo.\n.x.\n..o", "several boards"),
        ("xo./.x./...\nxo./.x./..o", "several boards"),
        ("___|___|___\n___|___|___\n X |   |   ", "blanks"),
        ("X X X\nO O  \n     ", "blanks"),
        ("[“xo.”, “...”, “...”]", "curly quotes"),
    ] {
        let refusal = Reader::default().position(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}:\n{text}");
    }
}

#[test]
fn all_that_noughts_prints_is_read_back() {
    let late = "a1 b1 c1 b2 a2 c2 a3";
    for (size, moves, turn) in [
        ("3", "a1 b2", "x"),
        ("3", "a1 b2", "o"),
        ("3", late, "o"),
        ("5,4,3", late, "o"),
        ("1,4,2", "a1", "o"),
        ("6,1,3", "b1", "o"),
        ("9,4,4", "a1", "o"),
        ("16,16,3", late, "o"),
        ("30,12,5", "a1 ad12", "x"),
    ] {
        let flags = ["-b", size, "--to-move", turn];
        let meant = Reader::new(size.parse().unwrap()).with_to_move(turn.parse().unwrap());
        let meant = format!("{:#}", meant.position(moves).unwrap());
        let solve = |more: &[&str]| {
            Run::with_input(&[&["solve", "--time", "0.01"], &flags[..], more].concat(), moves)
                .stdout
        };
        let play = |more: &[&str]| {
            let arguments = [&["play", "--think", "0", "--from", moves], &flags[..], more].concat();
            Run::with_input(&arguments, "quit").stdout
        };
        let mut printed =
            vec![solve(&[moves, "--moves"]), solve(&[moves, "--json"]), meant.clone()];
        printed.extend([solve(&["--file", "-"]), play(&[]), play(&["--numbering", "numpad"])]);
        for text in printed {
            let position =
                Reader::default().position(&text).unwrap_or_else(|e| panic!("{e}:\n{text}"));
            assert_eq!(format!("{position:#}"), meant, "\n{text}");
            read(&Reader::default(), &text);
        }
    }
}

#[test]
fn the_full_form_keeps_k_and_the_turn() {
    for board in [board("4,1,2"), board("3,2,3"), Board::CLASSIC] {
        for x_began in all_positions(board) {
            let turn = [Player::O, Player::X][x_began.ply() % 2];
            let swapped = |cell| x_began.mark(cell).map(Player::other);
            let o_began = Position::from_marks_and_turn(board, turn, swapped).unwrap();
            for position in [x_began, o_began] {
                assert_eq!(format!("{position:#}").parse(), Ok(position));
            }
        }
    }
    let clash =
        Reader::new(BoardSpec::default().with_k(2)).position("xo./.../... k=3").unwrap_err();
    assert_eq!(clash.to_string(), "k is 3 here, but was given as 2");
}

/// Draws a position in one of many styles.
fn draw(
    position: &Position,
    free: &str,
    wall: &str,
    rule: &str,
    framed: bool,
    labelled: bool,
) -> String {
    let board = position.board();
    let margin = |label: String| if labelled { format!("{label:>2} ") } else { String::new() };
    let edge = if framed { wall } else { "" };
    let row = |row: usize| {
        let cells =
            (0..board.width()).map(|column| position.mark(board.cell(row, column).unwrap()));
        let cells: Vec<String> =
            cells.map(|mark| mark.map_or(free.into(), |it| it.to_string())).collect();
        format!(
            "{}{}{}{}\n",
            margin((row + 1).to_string()),
            edge.trim_start(),
            cells.join(wall),
            edge.trim_end()
        )
    };
    let letters =
        (0..board.width()).map(noughts::notation::column_name).collect::<Vec<_>>().join("   ");
    let rule = if rule.is_empty() {
        String::new()
    } else {
        margin(String::new()) + &rule.repeat(board.width()) + "\n"
    };
    let rows = (0..board.height()).map(row).collect::<Vec<_>>().join(&rule);
    let (top, frame) = (
        if labelled { format!("     {letters}\n") } else { String::new() },
        if framed { &rule } else { "" },
    );
    format!("{top}{frame}{rows}{frame}")
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_drawing_is_read_rightly_or_refused(
        (width, height, moves, seed) in (2..7usize, 2..7usize, 0..14usize, any::<u64>()),
        (free, wall, rule) in (r"[ ._-]", r"\|| \| | │ ", r"|--|---\+|───┼"),
        (framed, labelled) in any::<(bool, bool)>(),
    ) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut position = Position::new(Board::new(width, height, width.min(height)).unwrap());
        for _ in 0..moves {
            position = rng.choice(position.children().collect::<Vec<_>>()).map_or(position, |it| it.1);
        }
        let text = draw(&position, &free, &wall, &rule, framed, labelled);
        if let Ok(found) = text.parse::<Position>() {
            prop_assert_eq!(&found, &position, "\n{}", text);
        }
        if let Ok(found) = Reader::default().records(text.as_bytes()) {
            prop_assert!(found.iter().map(|it| it.position()).eq([&position]), "{:?}\n{}", found, text);
        }
        prop_assert_eq!(Reader::new(BoardSpec::from(position.board())).position(&text), Ok(position), "\n{}", text);
    }

    #[test]
    fn no_text_makes_a_reader_panic(
        bytes: Vec<u8>,
        pieces in r#"([xo. ]{1,3}|[|+\n]{1,2}|-{1,3}|[a-c0-3]|[\[\](){},;:='"\#*_/\t]|[│─é❌]|k=|\(;|B\[|Piskvorky 3x3| to move){0,24}"#,
        (size, marks) in ("|3|4x2", "|1,-1,0|❌,é, "),
    ) {
        let reader = reader(&size, &marks);
        for input in [&bytes, pieces.as_bytes()] {
            let faults = [reader.records(input).err(), reader.record(&String::from_utf8_lossy(input)).err()];
            prop_assert!(!faults.iter().flatten().any(|it| it.to_string().contains(char::is_control)));
            prop_assert!(reader.file(input).count() <= input.len());
        }
    }
}
