//! The way in to every form.

use std::io::Read;

use super::context::Context;
use super::error::{Result, syntax};
use super::facts::Facts;
use super::record::moves;
use super::text::{self, LONGEST};
use super::{
    BoardSpec, Columns, Lettering, Marks, Numbering, ParsePositionError, PositionFile, forms,
};
use crate::{Player, Position, Record};

/// Reads positions and games in the forms that people and programs write.
///
/// | Form | Example |
/// |---|---|
/// | Rows | `xx./oo./...`, with `/` or line ends between them, or none on a square board |
/// | A drawing | Rows with rules, a frame or labels, in ASCII or box characters |
/// | An array | `[["x","x",""],["o","o",""],["","",""]]`, as JSON, Python, NumPy or C have it |
/// | An object | `{"position":"xx./oo./...","k":3}` |
/// | Moves | `a1 a2 b1 b2`, `a1a2b1b2` or `1. a1 a2 2. b1 b2` |
/// | A record | A saved game, Piskvork's `.psq`, or SGF |
///
/// ```
/// use noughts::notation::{BoardSpec, Reader};
///
/// let reader = Reader::new(BoardSpec::default());
/// assert_eq!(reader.position("a1 a2 b1 b2")?.to_string(), "xx./oo./...");
///
/// let numbers = reader.with_marks("1,-1,0".parse()?);
/// assert_eq!(numbers.position("[[1,1,0],[-1,-1,0],[0,0,0]]")?.to_string(), "xx./oo./...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    facts: Facts,
    marks: Marks,
    pub(super) columns: Option<Columns>,
    pub(super) numbering: Option<Numbering>,
    pub(super) lettering: Lettering,
    pub(super) assumes_k: bool,
}

/// A game, and the letters of its columns, so that an answer can use them too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// A position is a game with no moves.
    pub record: Record,
    /// The reader's, unless the labels of a drawing skip `i`.
    pub lettering: Lettering,
}

impl Reader {
    /// The most bytes in one position or game, and in a file for [`records`](Self::records).
    pub const MAX_BYTES: usize = LONGEST;

    /// A reader of boards of this size and k. What `spec` leaves open comes from the text.
    pub fn new(spec: BoardSpec) -> Self {
        Self { facts: Facts::of(spec), ..Self::default() }
    }

    /// Says whose turn it is, after the last move if there are moves, so that O may have begun.
    #[must_use]
    pub fn with_to_move(self, to_move: Player) -> Self {
        Self { facts: Facts { to_move: Some(to_move), ..self.facts }, ..self }
    }

    /// Says what the text writes for X, O and a free cell.
    #[must_use]
    pub fn with_marks(self, marks: Marks) -> Self {
        Self { marks, ..self }
    }

    /// Says which columns of a file hold the board.
    #[must_use]
    pub fn with_columns(self, columns: Columns) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Says how cells are numbered in a list of moves such as `4 1 0 8` or `(1,1) (1,2)`.
    #[must_use]
    pub fn with_numbering(self, numbering: Numbering) -> Self {
        Self { numbering: Some(numbering), ..self }
    }

    /// Says how columns are lettered in the names of moves.
    #[must_use]
    pub fn with_lettering(self, lettering: Lettering) -> Self {
        Self { lettering, ..self }
    }

    /// Takes k to be the shorter side wherever nothing states it. Otherwise a board whose shorter
    /// side is over 5 is then refused.
    #[must_use]
    pub fn assuming_k(self) -> Self {
        Self { assumes_k: true, ..self }
    }

    /// Reads one position. A game stands for its last.
    pub fn position(&self, text: &str) -> Result<Position> {
        Ok(self.record(text)?.into_position())
    }

    /// Reads one game. A position is a game with no moves.
    pub fn record(&self, text: &str) -> Result<Record> {
        Ok(self.reading(text)?.record)
    }

    /// Like [`record`](Self::record), with the text's letters.
    pub fn reading(&self, text: &str) -> Result<Reading> {
        check_length(text.len())?;
        forms::read(self.context(), &text::tidy(text))
    }

    /// Reads all that a small file holds, and fails at its first fault. Unlike in
    /// [`file`](Self::file), moves on several lines are one game.
    pub fn records(&self, bytes: &[u8]) -> Result<Vec<Record>> {
        Ok(self.readings(bytes)?.into_iter().map(|reading| reading.record).collect())
    }

    /// Like [`records`](Self::records), with each game's letters.
    pub fn readings(&self, bytes: &[u8]) -> Result<Vec<Reading>> {
        check_length(bytes.len())?;
        let (mut file, decoded) = (self.file(bytes), text::decode(bytes));
        let (by_line, text) = (file.readings(), text::tidy(&decoded));
        let is_game = moves::has_sign(self.context(), &forms::without_comments(&self.marks, &text));
        if is_game && !file.is_table() { Ok(vec![self.reading(&text)?]) } else { by_line }
    }

    /// Reads a file of any length, one position at a time. It buffers the input itself.
    pub fn file<R: Read>(&self, input: R) -> PositionFile<R> {
        PositionFile::new(input, self.clone())
    }

    pub(super) fn context(&self) -> Context<'_> {
        Context { reader: self, marks: &self.marks, facts: self.facts }
    }
}

impl std::str::FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self> {
        Reader::default().position(text)
    }
}

fn check_length(bytes: usize) -> Result<()> {
    if bytes > LONGEST {
        return syntax(format!("it is longer than the limit of {LONGEST} bytes"));
    }
    Ok(())
}
