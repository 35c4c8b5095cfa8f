//! `noughts unpack`, through which `noughts-check` reads a folder.

use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use clap::Args;
use flate2::read::MultiGzDecoder;

use super::input;
use crate::failure::Failure;

/// Print one of the compressed files that solve --work keeps
#[derive(Debug, Args)]
pub struct Unpack {
    /// proof.gz, or one of the pieces
    file: PathBuf,
}

impl Unpack {
    pub fn run(self) -> Result<(), Failure> {
        let mut text = BufReader::new(MultiGzDecoder::new(input::open(&self.file)?));
        loop {
            let chunk = text.fill_buf().map_err(|error| input::unreadable(&self.file, &error))?;
            let length = io::stdout().write_all(chunk).map(|()| chunk.len())?;
            if length == 0 {
                return Ok(io::stdout().flush()?);
            }
            text.consume(length);
        }
    }
}
