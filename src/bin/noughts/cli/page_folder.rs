//! Writing a Markdown game into a folder, whole or not at all, and over nothing but an older one.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::signals::{self, Deferred};
use crate::whole_file::without_path;

/// No file of a game is larger, so there is no need to read on.
const LARGEST_FILE: u64 = 1 << 20;

/// Whatever else the folder holds, such as a licence or a repository, stays.
pub fn write(folder: &Path, files: &[(String, String)]) -> Result<(), Failure> {
    let entries: BTreeSet<&str> =
        files.iter().filter_map(|(path, _)| path.split('/').next()).collect();
    let failed = |error| Failure::cannot_write(folder, &error);
    if !folder.try_exists().map_err(failed)? {
        return signals::deferred(|signals| create(folder, files, signals)).map_err(failed);
    }
    for entry in &entries {
        if let Some(path) = first_stranger(&folder.join(entry)).map_err(failed)? {
            return Err(Failure::BadRequest(format!(
                "{} is in the way, and is not a file as noughts wrote it: \
                 move it, or name another folder with -o",
                path.display()
            )));
        }
    }
    signals::deferred(|signals| replace(folder, files, &entries, signals)).map_err(failed)
}

/// The first thing at or under `path` that is not an untouched file of a game.
fn first_stranger(path: &Path) -> io::Result<Option<PathBuf>> {
    let kind = match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        found => found?.file_type(),
    };
    if kind.is_dir() {
        let mut strangers = fs::read_dir(path)?.map(|entry| first_stranger(&entry?.path()));
        return strangers.find_map(Result::transpose).transpose();
    }
    let mut bytes = Vec::new();
    if kind.is_file() {
        fs::File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes)?;
    }
    Ok((!str::from_utf8(&bytes).is_ok_and(is_untouched)).then(|| path.to_owned()))
}

fn is_untouched(text: &str) -> bool {
    // Git on Windows may have changed the line ends.
    let text = text.replace("\r\n", "\n");
    text.split_once('\n').is_some_and(|(_, body)| text.starts_with(&checksum_line(body)))
}

/// A first line that does not show, with the FNV-1a hash of the rest.
fn checksum_line(body: &str) -> String {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("<!-- noughts {:08x} -->\n", body.bytes().fold(0x811c_9dc5, mix))
}

/// A hidden folder in `parent` that holds the files under `new`, and goes when dropped.
fn draft(
    parent: &Path,
    files: &[(String, String)],
    signals: &Deferred,
) -> io::Result<tempfile::TempDir> {
    let draft =
        tempfile::Builder::new().prefix(".noughts-").tempdir_in(parent).map_err(without_path)?;
    for (path, text) in files {
        signals.check()?;
        let path = draft.path().join("new").join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, checksum_line(text) + text)?;
    }
    Ok(draft)
}

fn create(folder: &Path, files: &[(String, String)], signals: &Deferred) -> io::Result<()> {
    let draft = draft(folder.parent().unwrap_or(folder), files, signals)?;
    fs::rename(draft.path().join("new"), folder)
}

/// Moves the old entries out and the new ones in, and takes every step back if one fails.
fn replace(
    folder: &Path,
    files: &[(String, String)],
    entries: &BTreeSet<&str>,
    signals: &Deferred,
) -> io::Result<()> {
    let draft = draft(folder, files, signals)?;
    let (old, new) = (draft.path().join("old"), draft.path().join("new"));
    fs::create_dir(&old)?;
    let mut steps: Vec<_> =
        entries.iter().map(|name| (folder.join(name), old.join(name))).collect();
    steps.retain(|(present, _)| present.exists());
    steps.extend(entries.iter().map(|name| (new.join(name), folder.join(name))));
    for (done, (from, to)) in steps.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            steps[..done].iter().rev().for_each(|(from, to)| _ = fs::rename(to, from));
            return Err(error);
        }
    }
    Ok(())
}
