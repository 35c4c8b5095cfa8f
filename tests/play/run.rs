//! Running plain mode on a pipe.

use std::path::Path;
use std::process::Command;

pub struct Played {
    pub code: i32,
    pub output: String,
    pub errors: String,
}

impl Played {
    pub fn last_line(&self) -> &str {
        self.output.lines().last().unwrap_or_default()
    }

    pub fn lines_with(&self, text: &str) -> Vec<&str> {
        self.output.lines().filter(|line| line.contains(text)).collect()
    }

    /// Who was asked to move, in order.
    pub fn prompts(&self) -> String {
        self.lines_with(" to move:").iter().map(|line| &line[..1]).collect()
    }
}

/// The binary, with arguments split at spaces.
pub fn noughts(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    command.args(arguments.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command
}

pub fn feed(command: Command, input: impl Into<Vec<u8>>) -> Played {
    let result = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    Played {
        code: result.status.code().unwrap(),
        output: String::from_utf8(result.stdout).unwrap(),
        errors: String::from_utf8(result.stderr).unwrap(),
    }
}

/// Types each word of `moves` on a line of its own.
pub fn play(flags: &str, moves: &str) -> Played {
    play_in(Path::new("."), flags, moves)
}

pub fn play_in(folder: &Path, flags: &str, moves: &str) -> Played {
    let mut command = noughts(&format!("play {flags}"));
    command.current_dir(folder);
    feed(command, moves.split_whitespace().map(|word| format!("{word}\n")).collect::<String>())
}
