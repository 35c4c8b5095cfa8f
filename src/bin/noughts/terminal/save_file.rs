//! The file that keeps a game between sittings.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use noughts::game::Game;

use crate::failure::Failure;
use crate::whole_file;

#[derive(Clone, Debug)]
pub struct SaveFile {
    path: PathBuf,
    /// Keeps other games away until the last clone is dropped.
    _lock: Option<Arc<File>>,
}

impl SaveFile {
    /// For `--save`. Nothing is written until there is a move.
    pub fn claim(path: PathBuf) -> Result<Self, Failure> {
        let file = Self::lock(path)?;
        let earlier = file.earlier_game().map_err(Failure::BadRequest)?;
        if earlier.is_some_and(|game| game.position().outcome().is_none()) {
            return Err(Failure::BadRequest(format!(
                "{} holds a game that is not over: go on with it by --resume, \
                 or give --save another name",
                file.path.display()
            )));
        }
        Ok(file)
    }

    /// For `--resume`.
    pub fn resume(path: PathBuf) -> Result<(Self, Game), Failure> {
        let file = Self::lock(path)?;
        let game = read(&file.path).map_err(|cause| {
            Failure::BadRequest(format!("cannot resume {}: {cause}", file.path.display()))
        })?;
        Ok((file, game))
    }

    pub fn write(&self, game: &Game) -> Result<(), String> {
        // Something else may have taken the name since the last move.
        self.earlier_game()?;
        whole_file::write(&self.path, game.to_saved().as_bytes())
            .map_err(|cause| format!("cannot save to {}: {cause}", self.path.display()))
    }

    /// Each save replaces the file, and at first there is none. So the lock is on an empty file in
    /// the temporary folder, named after the real path. Where there can be no lock, play goes on.
    fn lock(path: PathBuf) -> Result<Self, Failure> {
        let target = whole_file::follow_links(&path);
        let place = (whole_file::folder_of(&target).canonicalize().ok(), target.file_name());
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(place);
        let name = std::env::temp_dir().join(format!("noughts-{hash:016x}.lock"));
        let lock = File::create_new(&name).or_else(|_| File::open(&name)).ok();
        if lock.as_ref().is_some_and(|it| {
            matches!(fs4::FileExt::try_lock(it), Err(fs4::TryLockError::WouldBlock))
        }) {
            return Err(Failure::BadRequest(format!(
                "another game is being played on {}: finish it, or use another file",
                path.display()
            )));
        }
        Ok(Self { path, _lock: lock.map(Arc::new) })
    }

    /// What a save would replace. Anything but a game is refused.
    fn earlier_game(&self) -> Result<Option<Game>, String> {
        if !self.path.exists() {
            return Ok(None);
        }
        read(&self.path).map(Some).map_err(|cause| {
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
