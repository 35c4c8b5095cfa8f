//! A scratch folder in which to run `noughts page`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub struct Site(tempfile::TempDir);

impl Site {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `noughts page` with flags that hold no spaces.
    pub fn command(&self, flags: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
        command.current_dir(&self.0).arg("page").args(flags.split_whitespace());
        command
    }

    pub fn run(&self, flags: &str) -> Output {
        self.command(flags).output().unwrap()
    }

    /// The output of any other command, which must succeed.
    pub fn noughts(&self, arguments: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
        let output =
            command.current_dir(&self.0).args(arguments.split_whitespace()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Writes a game that must not be refused, under a new name.
    pub fn page(&self, flags: &str) -> PathBuf {
        let name = format!("{}.html", fs::read_dir(&self.0).unwrap().count());
        let output = self.run(&format!("{flags} -o {name}"));
        assert!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
        self.path(&name)
    }

    pub fn file(&self, name: &str, contents: &str) -> PathBuf {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}

/// Every file in a folder, however deep.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}
