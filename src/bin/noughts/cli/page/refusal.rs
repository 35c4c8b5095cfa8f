//! Why a page is refused, and what to do instead.

use noughts::opponent::Level;
use noughts::page::{Page, PageError};

use crate::cli::options::First;
use crate::failure::Failure;

const SMALLER: &str = "use a smaller board, or start later in the game with --from";
const FIND_PUZZLES: &str =
    "`noughts positions --samples 10 --win-in 3`, with your --board, finds puzzles";

pub fn of_a_game(error: &PageError, level: Option<Level>, first: Option<First>) -> Failure {
    let side = Page::MAX_SVG_SIDE;
    let instead = match (level, first) {
        (Some(Level::Hard), None) => {
            "use --vs medium; or --first human, which makes a puzzle of a forced win; or ".into()
        }
        (Some(Level::Hard), Some(_)) => "use --vs medium; or ".into(),
        _ => format!("use --format svg, which holds up to {side}x{side}; or "),
    };
    Failure::BadRequest(match error {
        PageError::TooManyBoards(_) => {
            format!("{error}: {instead}{SMALLER}; or raise --max-boards")
        }
        PageError::TooLarge(_) | PageError::Unproved(_) => format!("{error}: {instead}{SMALLER}"),
        PageError::NoWinFound(_) => format!(
            "{error}, so this is no puzzle, and it is too open for a game against hard: use --vs \
             medium for a game. {FIND_PUZZLES}"
        ),
        PageError::SvgTooLarge => format!("{error}: use a smaller one"),
        PageError::SvgHard => format!("{error}: use --vs medium, or another --format"),
        _ => format!("{error}{}", advice(error)),
    })
}

pub fn of_a_set(error: &PageError) -> Failure {
    Failure::BadRequest(format!("{error}{}", advice(error)))
}

fn advice(error: &PageError) -> String {
    match error {
        PageError::InPuzzle(_, cause) => advice(cause),
        PageError::PdfLetter(_) => ": use another --title, or a web page".into(),
        PageError::WinTooLong(_) => {
            ": start a move or two later in the win, which `noughts analyse` shows".into()
        }
        PageError::NoWin(_) | PageError::NoWinFound(_) => {
            format!(". {FIND_PUZZLES}")
        }
        PageError::TooManyBoards(_) => ": publish fewer puzzles, or raise --max-boards".into(),
        PageError::TooLarge(_) => ": publish fewer puzzles, or use --format popover".into(),
        _ => String::new(),
    }
}
