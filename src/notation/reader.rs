//! What a caller can tell the reader before it reads.

use super::facts::Facts;
use super::text::LONGEST;
use super::{BoardSpec, Columns, Lettering, Marks, Numbering};
use crate::Player;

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
    pub(super) facts: Facts,
    pub(super) marks: Marks,
    pub(super) columns: Option<Columns>,
    pub(super) numbering: Option<Numbering>,
    pub(super) lettering: Lettering,
    pub(super) assumes_k: bool,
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
}
