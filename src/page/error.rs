//! Why a page is refused.

use super::title::MAX_TITLE;
use super::{Page, PuzzleSet, Replay};
use crate::solver::Unsolved;
use crate::{Outcome, Player};

/// Why a game cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PageError {
    /// The game needs more boards than this limit, which the caller can raise.
    #[error("this game needs more than {0} boards")]
    TooManyBoards(usize),
    /// The game needs more boards than this many, the most of their size that the format holds.
    #[error("this game needs more than {0} boards, the most of this size that the format holds")]
    TooLarge(usize),
    /// The board is past the limits of [`Format::Svg`](super::Format::Svg).
    #[error("an svg page holds boards of up to {side}x{side}", side = Page::MAX_SVG_SIDE)]
    SvgTooLarge,
    /// [`Format::Svg`](super::Format::Svg) lists no boards, so it has nowhere to keep proved
    /// replies.
    #[error(
        "an svg page plays by rules of thumb, which make only easy and medium: hard proves every reply"
    )]
    SvgHard,
    /// The budget ended before every reply at the hard level was proved.
    #[error("a hard page needs every reply proved, and {0}")]
    Unproved(Unsolved),
    /// A short search could not tell whether this side, which is to move, has a win to find.
    #[error("no forced win for {0} was found")]
    NoWinFound(Player),
    /// This side is to move in a set's puzzle, and is proved to have no win.
    #[error("{0} is to move, and cannot force a win")]
    NoWin(Player),
    /// This side can force a win, but it is too long for every other move to be proved slower.
    #[error("{0} can force a win, but it is too long to prove which moves win soonest")]
    WinTooLong(Player),
    /// A set has no puzzles, or too many.
    #[error("a set has 1 to {most} puzzles, not {0}", most = PuzzleSet::MAX_PUZZLES)]
    SetSize(usize),
    /// The puzzle with this number, from 1, was refused.
    #[error("puzzle {0}: {1}")]
    InPuzzle(usize, Box<PageError>),
    /// A game has too many moves for a [`Replay`].
    #[error("a replay holds up to {most} moves, not {0}", most = Replay::MAX_MOVES)]
    LongGame(usize),
    /// The first position has no move to play.
    #[error("this game is already over ({0}), so there is nothing to play")]
    GameOver(Outcome),
    /// The title is empty, too long, or holds a control character.
    #[error("a title is one line of 1 to {MAX_TITLE} characters, with no control characters")]
    Title,
    /// A PDF embeds no font, so its title has only the letters of Windows-1252.
    #[error("a PDF's fonts have only Western European letters, and the title has {0:?}")]
    PdfLetter(char),
}
