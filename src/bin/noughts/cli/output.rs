//! Where a picture or a page goes.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use crate::failure::Failure;
use crate::whole_file;

/// The endings of names that promise a picture.
pub const PICTURES: [&str; 9] = ["svg", "svgz", "png", "jpg", "jpeg", "gif", "webp", "avif", "bmp"];

/// Which of these `endings` the path has, in any letter case.
pub fn ending<'a>(path: Option<&Path>, endings: &[&'a str]) -> Option<&'a str> {
    let extension = path?.extension()?;
    endings.iter().copied().find(|ending| extension.eq_ignore_ascii_case(ending))
}

/// The file for `-o`, or `None` for standard output. A terminal gets `default`, if that is free.
pub fn path<'a>(named: Option<&'a Path>, default: &'a str) -> Result<Option<&'a Path>, Failure> {
    match named {
        Some(path) => Ok((path != Path::new("-")).then_some(path)),
        None if !io::stdout().is_terminal() => Ok(None),
        None if Path::new(default).symlink_metadata().is_ok() => Err(Failure::BadRequest(format!(
            "{default} is already there: give another name with -o, or -o {default} to replace it"
        ))),
        None => Ok(Some(Path::new(default))),
    }
}

pub fn write(path: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    match path {
        Some(path) => whole_file::write(path, bytes).map_err(|it| Failure::cannot_write(path, &it)),
        None => Ok(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())?),
    }
}
