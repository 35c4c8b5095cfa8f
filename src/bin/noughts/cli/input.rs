//! The flags that say where a position or a game is.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use noughts::notation::{Columns, Reader, Reading};
use noughts::{Board, Position};
use same_file::Handle;

use super::notation::Notation;
use super::options::BoardOptions;
use crate::failure::Failure;

/// A position or a game, on the command line or in a file.
#[derive(Debug, Args)]
pub struct Input {
    /// Rows from the top (x.o/.x./...), moves ("a1 b2 c3"), an array, or a pasted drawing
    #[arg(value_name = "POSITION|GAME")]
    pub text: Option<String>,

    /// Read a file, or standard input if FILE is -. It may also be a saved game, .psq or SGF
    #[arg(long, conflicts_with = "text")]
    pub file: Option<PathBuf>,

    #[command(flatten)]
    pub board: BoardOptions,

    #[command(flatten)]
    pub notation: Notation,

    /// Which columns of the file hold the board: numbers from 1, ranges such as 2-10, or names
    #[arg(long, value_name = "LIST", requires = "file", conflicts_with = "text")]
    columns: Option<Columns>,
}

impl Input {
    pub fn reader(&self) -> Reader {
        self.columns.iter().cloned().fold(self.notation.reader(self.board), Reader::with_columns)
    }

    /// Every game that was given. With no text and no file, that is the empty board.
    pub fn games(&self) -> Result<Vec<Reading>, Failure> {
        let Some(path) = &self.file else {
            self.text.as_deref().map_or(Ok(()), refuse_misplaced_flag)?;
            return match self.notation.reading(self.board, self.text.as_deref()) {
                Err(Failure::BadRequest(cause)) if self.text_is_a_file() => {
                    Err(Failure::BadRequest(format!(
                        "{cause}. Text with a header or several positions is read by --file"
                    )))
                }
                read => Ok(vec![read?]),
            };
        };
        readings(path, &self.reader(), &self.notation)
    }

    pub fn one_game(&self) -> Result<Reading, Failure> {
        <[Reading; 1]>::try_from(self.games()?).map(|[only]| only).map_err(|all| {
            Failure::BadRequest(format!(
                "the file holds {} positions or games: give one",
                all.len()
            ))
        })
    }

    pub fn check_output(&self, path: &Path) -> Result<(), Failure> {
        check_output(path, &self.reader())
    }

    fn text_is_a_file(&self) -> bool {
        self.text.as_ref().is_some_and(|text| self.reader().records(text.as_bytes()).is_ok())
    }
}

/// All that a small file holds.
pub fn readings(
    path: &Path,
    reader: &Reader,
    notation: &Notation,
) -> Result<Vec<Reading>, Failure> {
    let bytes = small_file(open(path)?).map_err(|error| unreadable(path, &error))?;
    reader.readings(&bytes).map_err(|error| {
        Failure::BadRequest(format!("cannot read {}: {}", name(path), notation.explain(&error)))
    })
}

/// Refuses an output that would replace a game. It may be the input under another name, or the
/// source of a pipe, so what it holds is the only sure sign.
pub fn check_output(path: &Path, reader: &Reader) -> Result<(), Failure> {
    let bytes = path.is_file().then(|| File::open(path).and_then(small_file).ok()).flatten();
    let games = bytes.and_then(|bytes| reader.readings(&bytes).ok());
    if games.is_some_and(|games| !games.is_empty()) {
        return Err(Failure::BadRequest(format!(
            "will not write over {}, which holds a game or a position: give -o another name",
            path.display()
        )));
    }
    Ok(())
}

/// Catches slips that would otherwise be read as a position.
fn refuse_misplaced_flag(text: &str) -> Result<(), Failure> {
    let advice = match text {
        "-" => "to read standard input, write --file -".to_owned(),
        board if board.parse::<Board>().is_ok() && board.parse::<Position>().is_err() => {
            format!("for that board, write --board {board}")
        }
        path if path.parse::<Position>().is_err() && Path::new(path).is_file() => {
            format!("to read that file, write --file {path}")
        }
        _ => return Ok(()),
    };
    Err(Failure::BadRequest(advice))
}

pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    let is_output = |input: io::Result<Handle>| {
        let is_file = |it: &Handle| it.as_file().metadata().is_ok_and(|about| about.is_file());
        input.is_ok_and(|input| is_file(&input) && Handle::stdout().is_ok_and(|it| it == input))
    };
    let (input, handle): (Box<dyn Read>, _) = match path.to_str() {
        Some("-") => (Box::new(io::stdin()), Handle::stdin()),
        _ => {
            let file = File::open(path).map_err(|error| unreadable(path, &error))?;
            let handle = file.try_clone().and_then(Handle::from_file);
            (Box::new(file), handle)
        }
    };
    if is_output(handle) {
        return Err(Failure::BadRequest(format!("{} is also the output", name(path))));
    }
    Ok(input)
}

/// One byte more than the reader takes is enough for it to refuse the file.
fn small_file(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(Reader::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    let message = format!("cannot read {}: {error}", name(path));
    match error.kind() {
        ErrorKind::InvalidData | ErrorKind::NotFound | ErrorKind::IsADirectory => {
            Failure::BadRequest(message)
        }
        _ => Failure::Io(message),
    }
}

fn name(path: &Path) -> String {
    if path.as_os_str() == "-" { "standard input".into() } else { path.display().to_string() }
}
