//! `solve --file` as one end of a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn start(flags: &[&str], stdout: Stdio) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    command.args(["solve", "--json", "--file", "-"]).args(flags);
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

fn send(child: &mut Child, text: &str) {
    child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
}

fn lines_of(stdout: ChildStdout) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|l| sender.send(l.unwrap())));
    lines
}

fn ending(child: Child) -> (Option<i32>, String) {
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = start(&[], Stdio::piped());
    let lines = lines_of(child.stdout.take().unwrap());
    for (text, expected) in [
        ("x........\n", "x../.../..."),
        ("xo./.../...\r\n", "xo./.../..."),
        ("xo./.q./...\nx../", "error"),
        (".../...\r", "x../.../..."),
    ] {
        send(&mut child, text);
        assert!(lines.recv_timeout(PATIENCE).unwrap().contains(expected));
    }
    assert_eq!(ending(child).0, Some(2));
}

#[test]
fn a_first_line_that_was_meant_as_a_position_gets_its_error_at_once() {
    for text in ["120000000", "xo./.q./...", "[[1,0],[0,0]", "h8 i9", "{\"a\":1}"] {
        let mut child = start(&[], Stdio::piped());
        let lines = lines_of(child.stdout.take().unwrap());
        send(&mut child, &format!("{text}\n"));
        assert!(lines.recv_timeout(PATIENCE).expect(text).contains("error"), "{text}");
        assert_eq!(ending(child).0, Some(2));
    }
}

#[test]
fn the_speed_of_a_pipe_changes_nothing() {
    let mut child = start(&[], Stdio::piped());
    let lines = lines_of(child.stdout.take().unwrap());
    for row in ["xo.\n", ".x.\n", "...\n"] {
        send(&mut child, row);
        thread::sleep(Duration::from_millis(400));
    }
    assert_eq!(ending(child), (Some(0), String::new()));
    assert!(matches!(&Vec::from_iter(lines)[..], [only] if only.contains("xo./.x./...")));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child = start(&[], writer.into());
    send(&mut child, "xo./.../...\n");
    assert_eq!(ending(child), (Some(0), String::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_one_line_and_exit_1() {
    let mut child = start(&[], std::fs::File::create("/dev/full").unwrap().into());
    send(&mut child, "xo./.../...\n");
    let (code, message) = ending(child);
    assert_eq!((code, message.lines().count()), (Some(1), 1));
    assert!(message.contains("cannot write the output"), "{message}");
}

#[test]
#[cfg(unix)]
fn ctrl_c_gives_unknown_and_stops() {
    let mut child = start(&["-b", crate::solve::TOO_HARD, "--time", "100"], Stdio::piped());
    let lines = lines_of(child.stdout.take().unwrap());
    let (won, hard) = (format!("xxxxx.......oooo{}\n", ".".repeat(128)), ".".repeat(144) + "\n");
    send(&mut child, &[&*won, &hard, &won].concat());
    // The first answer is let out just as the long search begins.
    assert!(lines.recv_timeout(PATIENCE).unwrap().contains(r#""winner":"x""#));
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(lines.recv_timeout(PATIENCE).unwrap().contains(r#""winner":"unknown""#));
    assert_eq!(ending(child), (Some(3), "noughts: stopped at line 2\n".into()));
    assert_eq!(lines.iter().count(), 0);
}
