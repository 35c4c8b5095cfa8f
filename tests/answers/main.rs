//! Reading positions, and the answers of `noughts solve` and `noughts count`.
#![cfg(feature = "cli")]

mod analyse;
#[path = "../common/mod.rs"]
mod common;
mod count;
mod draw;
mod drawings;
mod games;
mod own_files;
mod position_files;
mod position_forms;
mod print_styles;
mod public_data;
mod review;
mod solve;
mod statements;
mod streaming;
mod tables;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

/// A finished run of the binary.
struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn of(arguments: &[&str]) -> Self {
        Self::with_input(arguments, "")
    }

    fn with_input(arguments: &[&str], input: impl Into<Vec<u8>>) -> Self {
        let output = cargo_bin_cmd!().args(arguments).write_stdin(input).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Self { code: output.status.code().unwrap(), stdout, stderr }
    }

    fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The one object of a run that went well.
    #[track_caller]
    fn object(&self) -> Value {
        assert_eq!((self.code, &*self.stderr, self.stdout.lines().count()), (0, "", 1));
        self.objects().remove(0)
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert_eq!((self.code, &*self.stdout), (2, ""));
        assert!(self.stderr.contains(cause), "{}", self.stderr);
    }
}
