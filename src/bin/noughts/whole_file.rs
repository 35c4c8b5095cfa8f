//! Writing a file whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use crate::signals;

/// Replaces the file at `path` in one step. On failure, what was there is untouched.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut draft = Draft::new(path)?;
    draft.write_all(contents)?;
    draft.finish()
}

/// A file that is written piece by piece, and appears only when it is finished.
pub enum Draft {
    /// A device, a pipe or a file that the shell has opened is written to, not replaced.
    Stream(File),
    Replacement {
        target: PathBuf,
        permissions: Option<Permissions>,
        /// It has no name, so nothing is left of it however the program ends.
        contents: File,
    },
}

impl Draft {
    /// Fails at once if there could be no file at `path`.
    pub fn new(path: &Path) -> io::Result<Self> {
        // This refuses a folder, a circle of links, and a file that the user may not write to.
        let existing = match File::options().append(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        let target = follow_links(path);
        let permissions = match existing {
            Some(stream) if is_descriptor(&target) || !stream.metadata()?.is_file() => {
                return Ok(Self::Stream(stream));
            }
            Some(file) => Some(file.metadata()?.permissions()),
            None => None,
        };
        let contents = tempfile::tempfile_in(folder_of(&target)).map_err(without_path)?;
        Ok(Self::Replacement { target, permissions, contents })
    }

    pub fn finish(self) -> io::Result<()> {
        let Self::Replacement { target, permissions, mut contents } = self else { return Ok(()) };
        contents.rewind()?;
        signals::deferred(|_| {
            // Opened like any new file, since a temporary file's own permissions keep it private.
            let mut builder = tempfile::Builder::new();
            let named =
                builder.prefix(".noughts-").make_in(folder_of(&target), |it| File::create_new(it));
            let mut named = named.map_err(without_path)?;
            let file = named.as_file_mut();
            io::copy(&mut contents, file)?;
            permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
            file.sync_all()?;
            named.persist(&target).map(drop).map_err(|failed| failed.error)
        })
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (Self::Stream(file) | Self::Replacement { contents: file, .. }) = self;
        file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The error of a temporary file, without the name that means nothing to the user.
pub fn without_path(error: io::Error) -> io::Error {
    match error.kind() {
        _ if error.raw_os_error().is_some() => error,
        ErrorKind::NotFound => io::Error::other("there is no such folder"),
        kind => kind.into(),
    }
}

/// Where symbolic links lead, even if nothing is there yet. It stops at a file descriptor.
pub fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Some(target) = fs::read_link(&path).ok().filter(|_| !is_descriptor(&path)) {
        path = folder_of(&path).join(target);
    }
    path
}

/// Whether this is a name such as `/dev/fd/1`, which is where `/dev/stdout` leads.
fn is_descriptor(path: &Path) -> bool {
    let descriptors = fs::canonicalize("/dev/fd").ok();
    descriptors.is_some() && fs::canonicalize(folder_of(path)).ok() == descriptors
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
