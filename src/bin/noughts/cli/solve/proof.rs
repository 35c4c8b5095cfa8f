//! `solve --proof`: where the proof goes.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use noughts::Outcome;
use noughts::solver::ProofError;

use crate::failure::{Failure, note};
use crate::progress;
use crate::whole_file::Draft;

/// A place for a proof, known to be writable before any time is spent on the search.
pub struct Destination<'a> {
    path: &'a Path,
    /// `None` for standard output.
    draft: Option<Draft>,
}

impl<'a> Destination<'a> {
    pub fn open(path: &'a Path) -> Result<Self, Failure> {
        if path.extension().is_some_and(|extension| extension == "gz") {
            return Err(Failure::BadRequest(format!(
                "a proof is plain text. To compress it, write --proof - | gzip > {}",
                path.display()
            )));
        }
        let draft = (path != Path::new("-")).then(|| Draft::new(path)).transpose();
        let draft = draft.map_err(|error| Failure::cannot_write(path, &error))?;
        if matches!(draft, Some(Draft::Replacement { .. })) && !is_replaceable(path) {
            return Err(Failure::BadRequest(format!(
                "will not write over {}, which is not a proof: give --proof another name. \
                 To solve the positions in a file, write --file",
                path.display()
            )));
        }
        Ok(Self { path, draft })
    }

    /// Standard output, unless the proof goes there.
    pub fn place_for_the_answer(proof: Option<&Self>) -> Box<dyn Write> {
        match proof {
            Some(Self { draft: None, .. }) => Box::new(anstream::stderr()),
            _ => Box::new(anstream::stdout()),
        }
    }

    pub fn write(
        mut self,
        prove: impl FnOnce(&mut (dyn Write + Send)) -> Result<Outcome, ProofError>,
    ) -> Result<(), Failure> {
        let is_a_file = matches!(self.draft, Some(Draft::Replacement { .. }));
        let out: &mut (dyn Write + Send) = match &mut self.draft {
            Some(draft) => draft,
            None => &mut io::stdout(),
        };
        let describe = || "writing the proof; Ctrl-C stops".into();
        let written = match progress::while_showing(describe, || prove(out)) {
            Ok(_) => self.draft.map_or(Ok(()), Draft::finish),
            Err(ProofError::Io(error)) => Err(error),
            Err(cause) => {
                return Err(Failure::Unsolved(format!(
                    "the result is known, but {cause} to check"
                )));
            }
        };
        written.map_err(|error| Failure::cannot_write(self.path, &error))?;
        if is_a_file {
            note(format_args!("wrote {}, which noughts-check can verify", self.path.display()));
        }
        Ok(())
    }
}

/// Whether there is nothing at `path` but an earlier proof.
fn is_replaceable(path: &Path) -> bool {
    const HEADING: &[u8] = b"noughts proof ";
    let mut start = Vec::new();
    let read =
        File::open(path).and_then(|it| it.take(HEADING.len() as u64).read_to_end(&mut start));
    !path.exists() || read.is_ok() && (start.is_empty() || start == HEADING)
}
