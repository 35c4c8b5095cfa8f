//! Reading, writing and checking the files of a work folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use tempfile::TempDir;

/// The claim that `noughts-check` verified, or else its complaint.
pub fn check_folder(folder: &Path) -> Result<String, String> {
    crate::verdict(cargo_bin_cmd!("noughts-check").arg(folder))
}

pub fn pieces(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.join("pieces")).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn unpack(path: &Path) -> String {
    io::read_to_string(GzDecoder::new(File::open(path).unwrap())).unwrap()
}

pub fn pack(path: &Path, text: &str) {
    let mut file = GzEncoder::new(File::create(path).unwrap(), Compression::fast());
    file.write_all(text.as_bytes()).unwrap();
    file.finish().unwrap();
}

pub fn copy_of(folder: &Path) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    fs::create_dir(copy.path().join("pieces")).unwrap();
    let others = ["work.txt", "tries.tsv", "proof.gz"].map(|name| folder.join(name));
    for path in pieces(folder).into_iter().chain(others) {
        fs::copy(&path, copy.path().join(path.strip_prefix(folder).unwrap())).unwrap();
    }
    copy
}

/// Written by the first release that had work folders. It must always verify, and be gone on with.
pub fn released() -> TempDir {
    copy_of(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/work-v1")))
}
