//! The files of a work folder. `docs/long-proofs.md` has their format.
//!
//! Pieces are not synced to the disk. One that a crash has damaged fails its checksum, and is solved
//! again.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;

use super::error::WorkError;
use super::finding::{Finding, Try, Verdict};
use super::piece::{Piece, Problem};
use crate::solver::proof::skim::{self, Gist};

const LABEL: &str = "work.txt";
const LOG: &str = "tries.tsv";
const PIECES: &str = "pieces";
/// A piece is written here, and then takes its name in one step.
const DRAFT: &str = "draft";
/// No label is longer.
const MOST_LABEL_BYTES: u64 = 8192;

pub fn packer() -> GzEncoder<Vec<u8>> {
    GzEncoder::new(Vec::new(), Compression::default())
}

pub struct Folder {
    path: PathBuf,
    /// The last try of each piece, by its name.
    pub tries: HashMap<String, Try>,
    /// It is locked for as long as it is open.
    log: File,
}

impl Folder {
    pub fn open(path: &Path, problem: &Problem) -> Result<Self, WorkError> {
        fs::create_dir_all(path)?;
        label(path, problem)?;
        let mut log = File::options().read(true).append(true).create(true).open(path.join(LOG))?;
        // Some network disks have no locks, and that should not stop the work.
        if matches!(fs4::FileExt::try_lock(&log), Err(fs4::TryLockError::WouldBlock)) {
            return Err(WorkError::Busy);
        }
        fs::create_dir_all(path.join(PIECES))?;
        let mut bytes = Vec::new();
        log.read_to_end(&mut bytes)?;
        match bytes.last() {
            None => writeln!(log, "{}", Try::HEADER)?,
            Some(b'\n') => {}
            Some(_) => writeln!(log)?,
        }
        let text = String::from_utf8_lossy(&bytes);
        let tries = text.lines().filter_map(Try::read).map(|it| (it.name.clone(), it)).collect();
        Ok(Self { path: path.into(), tries, log })
    }

    fn path_of(&self, name: &str) -> PathBuf {
        let folder = if name == Piece::WHOLE { self.path.clone() } else { self.path.join(PIECES) };
        folder.join(format!("{name}.gz"))
    }

    /// There is none if the file is missing or damaged.
    pub fn gist(&self, piece: &Piece) -> Option<Gist> {
        let file = File::open(self.path_of(&piece.name())).ok()?;
        skim::gist(BufReader::new(MultiGzDecoder::new(file)), piece.position().turn()).ok()
    }

    /// Whether the whole has had its try, and was not proved.
    pub fn is_split(&self) -> bool {
        self.tries.get(Piece::WHOLE).is_some_and(|it| !matches!(it.verdict, Verdict::Proved))
    }

    pub fn keep(&mut self, Finding { attempt, packed }: Finding) -> io::Result<()> {
        if matches!(attempt.verdict, Verdict::Proved) {
            self.write(&attempt.name, &packed)?;
        }
        self.log.write_all(format!("{attempt}\n").as_bytes())?;
        self.tries.insert(attempt.name.clone(), attempt);
        Ok(())
    }

    pub fn write(&self, name: &str, packed: &[u8]) -> io::Result<()> {
        fs::write(self.path.join(DRAFT), packed)?;
        fs::rename(self.path.join(DRAFT), self.path_of(name))
    }

    /// Removes the pieces that were proved for moves that were then given up.
    pub fn keep_only(&self, names: &HashSet<String>) -> io::Result<()> {
        let unused =
            self.tries.keys().filter(|&name| !names.contains(name) && name != Piece::WHOLE);
        unused
            .map(|name| self.path_of(name))
            .filter(|path| path.exists())
            .try_for_each(fs::remove_file)
    }
}

/// Labels an empty folder, or checks the label of one that is not.
fn label(folder: &Path, problem: &Problem) -> Result<(), WorkError> {
    let (path, wanted) = (folder.join(LABEL), format!("noughts work 1: {problem}\n"));
    let mut bytes = Vec::new();
    if path.exists() {
        File::open(&path)?.take(MOST_LABEL_BYTES).read_to_end(&mut bytes)?;
    }
    let (found, ..) = encoding_rs::UTF_8.decode(&bytes);
    match found.split_whitespace().collect::<Vec<_>>()[..] {
        ref words if wanted.split_whitespace().eq(words.iter().copied()) => Ok(()),
        ["noughts", "work", "1:", ..] => Err(WorkError::OtherProblem),
        ["noughts", "work", _, ..] => Err(WorkError::LaterVersion),
        [] if fs::read_dir(folder)?.flatten().all(|entry| entry.file_name() == LABEL) => {
            let mut file = File::create(path)?;
            file.write_all(wanted.as_bytes())?;
            // This alone could not be made again.
            Ok(file.sync_all()?)
        }
        _ => Err(WorkError::NotAWorkFolder),
    }
}
