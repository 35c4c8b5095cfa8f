//! `noughts page`.

mod advice;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};
use noughts::Position;
use noughts::opponent::Level;
use noughts::page::{self, PageError, Side};
use noughts::solver::Budget;

use super::notation::Notation;
use super::options::{BoardOptions, First, Versus};
use super::{output, page_folder};
use crate::failure::{Failure, note};
use crate::progress;

const EXAMPLES: &str = "\
Examples:
  noughts page -o game.html
  noughts page --vs hard --title \"Beat me\" -o hard.html
  noughts page --board 15,15,5 --vs medium -o gomoku.html
  noughts page --vs hard --first human --from xo./.../... -o puzzle.html
  noughts page --vs medium --format markdown -o game
  noughts page --vs hard -o book.pdf";

/// The endings of names that promise a picture.
const PICTURES: [&str; 9] = ["svg", "svgz", "png", "jpg", "jpeg", "gif", "webp", "avif", "bmp"];

/// How long the solver has for all the proofs of a hard page. Its speed never changes a page.
const PROOF_TIME: Duration = Duration::from_secs(60);

/// Write a game as a web page with no JavaScript and no CSS, as Markdown, or as a PDF
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Page {
    #[command(flatten)]
    board: BoardOptions,

    /// Whom the visitor plays against
    #[arg(long, value_name = "WHO", default_value = "human")]
    #[arg(value_parser = Versus::parser(&Versus::NAMES))]
    vs: Versus,

    /// Who moves first against the computer [default: the visitor chooses]
    #[arg(long, value_name = "WHO")]
    first: Option<First>,

    /// Start from this position, such as x.o/.x./...
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,

    #[command(flatten)]
    notation: Notation,

    /// Varies the replies of easy and medium
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// What to write [default: pdf for a .pdf path; else popover, or svg if that is too large]
    #[arg(long)]
    format: Option<Format>,

    /// The heading above the board
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Refuse a game that needs more boards than this
    #[arg(long, value_name = "N", default_value_t = page::Page::DEFAULT_MAX_BOARDS)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    max_boards: usize,

    /// Where to write [default: standard output, or tic-tac-toe.html on a terminal]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A web page, for two people or against the computer
    Popover,
    /// A web page of plain text, for old browsers and text browsers
    Links,
    /// A web page for large boards: two people, easy or medium
    Svg,
    /// A folder of linked files that plays on a code host
    Markdown,
    /// A game book, for screens and paper
    Pdf,
}

impl Format {
    /// `None` for Markdown, which is a folder and not one file.
    fn of_file(self) -> Option<page::Format> {
        match self {
            Self::Popover => Some(page::Format::Popover),
            Self::Links => Some(page::Format::Links),
            Self::Svg => Some(page::Format::Svg),
            Self::Pdf => Some(page::Format::Pdf),
            Self::Markdown => None,
        }
    }

    fn default_path(self) -> &'static str {
        match self {
            Self::Popover | Self::Links | Self::Svg => "tic-tac-toe.html",
            Self::Markdown => "tic-tac-toe",
            Self::Pdf => "tic-tac-toe.pdf",
        }
    }
}

impl Page {
    pub fn run(self) -> Result<(), Failure> {
        let extension = self.output.as_deref().and_then(Path::extension).unwrap_or_default();
        let is_named = |kind: &str| extension.eq_ignore_ascii_case(kind);
        if PICTURES.into_iter().any(is_named) {
            return Err(Failure::bad_request(format_args!(
                "a name that ends in .{} is a picture's, and this writes a game: use `noughts draw` \
                 for a picture of a position, or a name that ends in .html",
                extension.display()
            )));
        }
        let asked = self.format.or(is_named("pdf").then_some(Format::Pdf));
        let format = asked.unwrap_or(Format::Popover);
        let path = output::path(self.output.as_deref(), format.default_path())?;
        let start =
            self.notation.reading(self.board, self.from.as_deref())?.record.position().clone();
        let (page, budget) = (self.settings(start.clone())?, Budget::time(PROOF_TIME));
        match format.of_file() {
            Some(format) => {
                output::write(path, &self.file(&page, format, asked.is_some(), &budget)?)?
            }
            None => self.write_folder(&page, path, &budget)?,
        }
        if self.from.is_some()
            && let Some(advice) = advice::about(&start, self.vs.level(), self.first, &budget)
        {
            note(advice);
        }
        let is_html = !matches!(asked, Some(Format::Markdown | Format::Pdf));
        if is_html && ["md", "pdf"].into_iter().any(is_named) {
            note("this format is a web page, so give the file a name that ends in .html");
        }
        if let (None, Some(path)) = (&self.output, path) {
            note(format_args!("wrote {}", path.display()));
        }
        Ok(())
    }

    fn settings(&self, start: Position) -> Result<page::Page, Failure> {
        let mut page = page::Page::new(start).with_seed(self.seed).with_max_boards(self.max_boards);
        if let Some(title) = &self.title {
            page = page.with_title(title);
        }
        self.first.unwrap_or(First::Human).check(self.vs.level())?;
        Ok(match (self.vs.level(), self.first) {
            (None, _) => page,
            (Some(level), None) => page.against(level),
            (Some(level), Some(First::Human)) => page.against(level).with_first(Side::Visitor),
            (Some(level), Some(First::Computer)) => page.against(level).with_first(Side::Computer),
        })
    }

    fn file(
        &self,
        page: &page::Page,
        format: page::Format,
        is_asked_for: bool,
        budget: &Budget,
    ) -> Result<Vec<u8>, Failure> {
        let write = |format| self.with_progress(budget, || page.write(format, budget));
        match write(format) {
            Err(PageError::TooManyBoards(_) | PageError::TooLarge(_))
                if !is_asked_for && self.vs.level() != Some(Level::Hard) =>
            {
                let file = write(page::Format::Svg).map_err(|error| self.refusal(&error))?;
                note("too many boards for popover, so this is written as svg");
                Ok(file)
            }
            written => written.map_err(|error| self.refusal(&error)),
        }
    }

    fn write_folder(
        &self,
        page: &page::Page,
        path: Option<&Path>,
        budget: &Budget,
    ) -> Result<(), Failure> {
        let files = self.with_progress(budget, || page.write_markdown(budget));
        let files = files.map_err(|error| self.refusal(&error))?;
        let path = path.ok_or_else(|| {
            Failure::bad_request("markdown is a folder of files: name it with -o FOLDER")
        })?;
        let describe = || format!("writing {} files", files.len());
        progress::while_showing(describe, || page_folder::write(path, &files))
    }

    fn with_progress<T>(&self, budget: &Budget, work: impl FnOnce() -> T) -> T {
        let describe = || match self.vs.level() {
            Some(Level::Hard) => format!("proving replies: {} positions searched", budget.nodes()),
            _ => "listing the boards".to_owned(),
        };
        progress::while_showing(describe, work)
    }

    /// The cause, and what to do instead.
    fn refusal(&self, error: &PageError) -> Failure {
        const SMALLER: &str = "use a smaller board, or start later in the game with --from";
        let side = page::Page::MAX_SVG_SIDE;
        let instead = &match (self.vs.level(), self.first) {
            (Some(Level::Hard), None) => {
                "use --vs medium; or settle who starts with --first; or ".into()
            }
            (Some(Level::Hard), Some(_)) => "use --vs medium; or ".into(),
            _ => format!("use --format svg, which holds up to {side}x{side}; or "),
        };
        Failure::BadRequest(match error {
            PageError::TooManyBoards(_) => {
                format!("{error}: {instead}{SMALLER}; or raise --max-boards")
            }
            PageError::TooLarge(_) => format!("{error}: {instead}{SMALLER}"),
            PageError::SvgTooLarge => format!("{error}: use a smaller one"),
            PageError::SvgHard => format!("{error}: use --vs medium, or another --format"),
            PageError::Unproved(_) => {
                format!("{error} (after {} s): {SMALLER}; or use --vs medium", PROOF_TIME.as_secs())
            }
            PageError::PdfLetter(_) => format!("{error}: use another --title, or a web page"),
            _ => error.to_string(),
        })
    }
}
