//! Building and running the real files.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("golf").join(name)
}

pub fn source(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// A program that is ready to run.
pub struct Program {
    command_line: Vec<OsString>,
    _build: Option<TempDir>,
}

impl Program {
    pub fn new(name: &str) -> Self {
        if name.ends_with(".py") {
            // The programs must need nothing from `site`, and start far sooner without it.
            let command_line = vec![python(), "-S".into(), path(name).into()];
            return Self { command_line, _build: None };
        }
        let build = tempfile::tempdir().unwrap();
        let binary = build.path().join(format!("game{EXE_SUFFIX}"));
        let mut rustc = assert_cmd::Command::new("rustc");
        rustc.args(["--edition", "2024", "-o"]).arg(&binary).arg(path(name));
        if name == "unbeatable.rs" {
            // Its search runs hundreds of times. It keeps the overflow checks of a plain build.
            rustc.args(["-O", "-C", "overflow-checks=on"]);
        }
        rustc.assert().success().stderr("");
        Self { command_line: vec![binary.into()], _build: Some(build) }
    }

    /// What the program prints. It must end well, with no trace and no warning.
    pub fn run(&self, input: &[u8]) -> String {
        let mut command = assert_cmd::Command::new(&self.command_line[0]);
        let run = command.args(&self.command_line[1..]).write_stdin(input).assert();
        String::from_utf8(run.success().stderr("").get_output().stdout.clone()).unwrap()
    }
}

/// The interpreter behind `$PYTHON` or `python3`, past any version manager's slow wrapper.
pub fn python() -> OsString {
    let wrapper = env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
    let found = Command::new(wrapper).args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(found.expect("Python is installed").stdout).unwrap().trim().into()
}
