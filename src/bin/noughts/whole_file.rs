//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Replaces the file at `path` in one step. On failure, what was there is untouched.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or a pipe must be written to, not replaced. A folder gives its own error.
        return fs::write(path, contents);
    }
    // Replace what a symbolic link points to, not the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    // Opened like any new file, since a temporary file's own permissions would keep it private.
    let mut draft = tempfile::Builder::new()
        .prefix(".noughts-")
        .make_in(folder.unwrap_or(Path::new(".")), |name| fs::File::create_new(name))?;
    draft.as_file_mut().write_all(contents)?;
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failed| failed.error)?;
    Ok(())
}
