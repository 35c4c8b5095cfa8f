//! The one-line programs: their play, their form, their page in the docs and their command.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod form;
mod games;
mod program;
mod transcript;

use assert_cmd::cargo::cargo_bin_cmd;

use form::BUDGETS;

#[test]
fn the_command_prints_each_program_and_nothing_else() {
    let elsewhere = tempfile::tempdir().unwrap();
    for (name, _) in BUDGETS {
        let run = cargo_bin_cmd!().args(["golf", name]).current_dir(&elsewhere).assert();
        run.success().stdout(program::source(name)).stderr("");
    }
}

#[test]
fn the_command_lists_every_program_with_its_size() {
    let list = String::from_utf8(cargo_bin_cmd!().arg("golf").unwrap().stdout).unwrap();
    let listed: Vec<Vec<&str>> =
        list.lines().map(|line| line.split_whitespace().take(2).collect()).collect();
    let files = BUDGETS.map(|(name, _)| [name.to_owned(), program::source(name).len().to_string()]);
    assert_eq!(listed, files);
}

#[test]
fn an_unknown_name_is_refused_with_the_known_ones() {
    let run = cargo_bin_cmd!().args(["golf", "sized.c"]).assert().code(2).stdout("");
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("sized.rs"));
}
