//! The file that keeps a game between sittings.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use noughts::game::Game;

use crate::failure::Failure;
use crate::whole_file;

#[derive(Clone, Debug)]
pub struct SaveFile {
    path: PathBuf,
}

impl SaveFile {
    /// For `--save`. Nothing is written until there is a move.
    pub fn claim(path: PathBuf) -> Result<Self, Failure> {
        let file = Self { path };
        file.check_replaceable().map_err(Failure::BadRequest)?;
        Ok(file)
    }

    /// For `--resume`.
    pub fn resume(path: PathBuf) -> Result<(Self, Game), Failure> {
        match read(&path) {
            Ok(game) => Ok((Self { path }, game)),
            Err(cause) => {
                Err(Failure::BadRequest(format!("cannot resume {}: {cause}", path.display())))
            }
        }
    }

    pub fn write(&self, game: &Game) -> Result<(), String> {
        // Something else may have taken the name since the last move.
        self.check_replaceable()?;
        whole_file::write(&self.path, game.to_saved().as_bytes())
            .map_err(|cause| format!("cannot save to {}: {cause}", self.path.display()))
    }

    fn check_replaceable(&self) -> Result<(), String> {
        if !self.path.exists() {
            return Ok(());
        }
        read(&self.path).map(drop).map_err(|cause| {
            format!(
                "will not overwrite {}, which does not read as a saved game ({cause}): \
                 give --save another name",
                self.path.display()
            )
        })
    }
}

fn read(path: &Path) -> io::Result<Game> {
    // Opening a pipe could wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(Game::MAX_SAVED_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Game::from_saved(&bytes).map_err(io::Error::other)
}
