//! Files with a header or with `--columns`.

use crate::Run;

const SQUARES: &str = "TL,TM,TR,ML,MM,MR,BL,BM,BR";
const NUMBERED: &str = "c1,c2,c3,c4,c5,c6,c7,c8,c9";
const CELLS: &str = "x,o,b,b,b,b,b,b,b";
const MEANT: &str = "xo./.../... k=3 x";

/// Each position with its k and its side to move, or its fault.
fn read(flags: &str, file: &str) -> Vec<String> {
    let arguments = ["solve", "--json", "--file", "-"].into_iter().chain(flags.split_whitespace());
    let describe = |it: &serde_json::Value| match it["position"].as_str() {
        Some(position) => {
            format!("{position} k={} {}", it["k"], it["to_move"].as_str().unwrap_or("-"))
        }
        None => it["error"].as_str().unwrap().to_owned(),
    };
    Run::with_input(&arguments.collect::<Vec<_>>(), file).objects().iter().map(describe).collect()
}

#[test]
fn the_header_says_which_columns_are_the_board() {
    for (header, row) in [
        (format!("turn,{SQUARES}"), format!("x,{CELLS}")),
        (format!("to_move,{NUMBERED}"), format!("x,{CELLS}")),
        (format!("who,{NUMBERED},by"), format!("o,{CELLS},x")),
        (format!("{SQUARES},,,,,,,"), format!("{CELLS},,,,,,,")),
        (format!("{NUMBERED},n1,n2,n3,n4,n5,n6,n7"), "x,o,,,,,,,,,,,,,,".into()),
        ("c9,c8,c7,c6,c5,c4,c3,c2,c1".into(), "b,b,b,b,b,b,b,o,x".into()),
        (",0,1,2,3,4,5,6,7,8".into(), format!("0,{CELLS}")),
        ("a1,b1,c1,a2,b2,c2,a3,b3,c3".into(), CELLS.into()),
        (format!("# {SQUARES}"), CELLS.into()),
        ("next,position".into(), "xo./x../...,xo./.../...".into()),
    ] {
        for separator in [",", ";", "\t", "|"] {
            let file =
                format!("My games, 2024\n\n{header}\n{row}\n{row}\n").replace(',', separator);
            assert_eq!(read("", &file), [MEANT; 2], "{file}");
        }
    }
    assert_eq!(read("", "| id | position |\n|---|---|\n| 1 | xo./.../... |"), [MEANT]);
}

#[test]
fn a_table_has_one_separator() {
    let file = "name,TL,TM,TR,BL,BM,BR,ML,MM,MR\nAnn;,x,.,.,.,.,.,.,.,.\n\"B,|\",.,.,.,x,.,.,.,.,.";
    assert_eq!(read("", file), ["x../.../... k=3 o", ".../.../x.. k=3 o"]);
}

#[test]
fn columns_may_state_k_and_the_turn() {
    let file = "position,k,To move\n..../.x../..o./....,3,\noo./xx./...,,O\nxo./.../...,three,x";
    let faulty = "k is \"three\", which is not a whole number";
    assert_eq!(read("", file), ["..../.x../..o./.... k=3 x", "oo./xx./... k=3 o", faulty]);
    assert_eq!(read("-k 4", file)[0], "k is 3 here, but was given as 4");
    assert_eq!(read("", "turn,board\n3,xo./.../..."), [MEANT]);
}

#[test]
fn where_two_readings_remain_the_flag_that_settles_it_is_named() {
    for (marks, file, columns) in [
        ("", format!("p,q,r,s,t,u,v,w,y,z\nx,{CELLS}"), "2-10"),
        ("", format!("V1,V2,V3,V4,V5,V6,V7,V8,V9,V10\n{CELLS},x"), "V1-V9"),
        ("", "before,after\nx../.../...,xo./.../...".into(), "After"),
        ("--marks 1,2,0", "1,1,2,0,0,0,0,0,0,0".into(), "2-4,5,6-10"),
    ] {
        let faults = read(marks, &file);
        assert!(faults.iter().any(|it| it.ends_with("(--columns)")), "{file}: {faults:?}");
        assert_eq!(read(&format!("{marks} --columns {columns}"), &file), [MEANT], "{file}");
    }
    assert_eq!(read("", "b3,a1,b1,c1,a2,b2,c2,a3,c3,id\nb,x,o,b,b,b,b,b,b,7"), [MEANT]);
    assert!(read("--columns bord", "board,k\nxo./.../...,3")[0].contains("named \"bord\""));
    assert!(read("--columns 2-10", CELLS)[0].contains("needs column 10"));
    for list in ["0", "5-2", "1,,2", "1-99999999"] {
        Run::of(&["solve", "--file", "-", "--columns", list]).assert_refused("numbers from 1");
    }
}

#[test]
fn numbers_in_a_table_need_their_marks() {
    let file = format!("id,{NUMBERED},score\n0,1,-1,0,0,0,0,0,0,0,1\n1,1.0,-1.0,0.0,0,0,0,0,0,0,0");
    assert_eq!(read("--marks 1,-1,0", &file), [MEANT; 2]);
    assert!(read("", &file).iter().all(|fault| fault.ends_with("(--marks X,O,FREE)")));
    for (cell, fault) in [("", "\"\" is not a cell"), ("(1)", "\"(1)\" is not a cell")] {
        let row = format!("{NUMBERED}\n1,{cell},0,0,0,0,0,0,0");
        assert!(read("--marks 1,-1,0", &row)[0].starts_with(fault), "{row}");
    }
    assert_eq!(read("--marks 1,2,", &format!("{NUMBERED}\n1,2,,,,,,,")), [MEANT]);
}

#[test]
fn boards_that_could_be_the_rows_of_one_need_its_size() {
    let row = ".".repeat(9) + "\n";
    let file = row.replacen('.', "x", 1) + &row.repeat(8);
    assert!(read("", &file).last().unwrap().ends_with("(--board)"));
    assert_eq!(read("-b 3", &file).len(), 9);
    assert_eq!(read("-b 9,9,1", &file).len(), 1);
}

#[test]
fn one_fault_on_many_lines_is_told_once_and_counted() {
    let run = Run::with_input(&["solve", "--file", "-"], "120000000\n".repeat(5_000));
    assert_eq!((run.code, run.stderr.lines().count()), (2, 2));
    assert!(run.stderr.contains("--marks") && run.stderr.contains("5000 of 5000 lines"));
    let spanning =
        "[\n {\n  \"board\": \"xo./.../...\"\n },\n {\n  \"board\": \"x../.../...\"\n }\n]";
    assert!(matches!(&read("", spanning)[..], [only] if only.contains("an array of JSON objects")));
}
