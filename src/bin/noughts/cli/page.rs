//! `noughts page`.

mod advice;
mod refusal;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};
use noughts::Position;
use noughts::notation::{Columns, Reader};
use noughts::opponent::Level;
use noughts::page::{self, PageError, PuzzleSet, Side};
use noughts::solver::Budget;

use super::notation::Notation;
use super::options::{BoardOptions, First, Versus};
use super::{input, output, page_folder};
use crate::failure::{Failure, note};
use crate::progress;

const EXAMPLES: &str = "\
Examples:
  noughts page -o game.html
  noughts page --vs hard --title \"Beat me\" -o hard.html
  noughts page --board 15,15,5 --vs medium -o gomoku.html
  noughts page --vs hard --first human --from xo./.../... -o puzzle.html
  noughts page --vs medium --format markdown -o game
  noughts page --vs hard -o book.pdf
  noughts positions --samples 10 --win-in 2 | noughts page --file - -o worksheet.pdf";

/// How long the solver has for all the proofs of a hard page, or of one puzzle. Its speed never changes a page.
const PROOF_TIME: Duration = Duration::from_secs(60);

/// Write a game as a web page with no JavaScript and no CSS, as Markdown, or as a PDF
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Page {
    #[command(flatten)]
    board: BoardOptions,

    /// Whom the visitor plays against [default: human]
    #[arg(long, value_name = "WHO")]
    #[arg(value_parser = Versus::parser(&Versus::NAMES))]
    vs: Option<Versus>,

    /// Who moves first against the computer [default: the visitor chooses]
    #[arg(long, value_name = "WHO")]
    first: Option<First>,

    /// Start from this position, such as x.o/.x./...
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,

    /// Publish each position of this file, or of standard input if FILE is -, as a puzzle
    #[arg(long, conflicts_with_all = ["from", "seed"])]
    file: Option<PathBuf>,

    /// Which columns of the file hold the board: numbers from 1, ranges such as 2-10, or names
    #[arg(long, value_name = "LIST", requires = "file")]
    columns: Option<Columns>,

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
    /// A game book, for screens and paper; with --file, a worksheet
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
        let ending = |endings| output::ending(self.output.as_deref(), endings);
        if let Some(ending) = ending(&output::PICTURES) {
            return Err(Failure::BadRequest(format!(
                "a name that ends in .{ending} is a picture's, and this writes a game: use \
                 `noughts draw` for a picture of a position, or a name that ends in .html"
            )));
        }
        let asked = self.format.or(ending(&["pdf"]).map(|_| Format::Pdf));
        let format = asked.unwrap_or(Format::Popover);
        let path = output::path(self.output.as_deref(), format.default_path())?;
        match &self.file {
            Some(file) => self.write_puzzles(file, format, path)?,
            None => self.write_game(asked, path)?,
        }
        let is_html = !matches!(asked, Some(Format::Markdown | Format::Pdf));
        if is_html && ending(&["md", "pdf"]).is_some() {
            note("this format is a web page, so give the file a name that ends in .html");
        }
        if let (None, Some(path)) = (&self.output, path) {
            note(format_args!("wrote {}", path.display()));
        }
        Ok(())
    }

    fn level(&self) -> Option<Level> {
        self.vs?.level()
    }

    fn write_game(&self, asked: Option<Format>, path: Option<&Path>) -> Result<(), Failure> {
        let start =
            self.notation.reading(self.board, self.from.as_deref())?.record.position().clone();
        let (page, budget) = (self.settings(start.clone())?, Budget::time(PROOF_TIME));
        match asked.unwrap_or(Format::Popover).of_file() {
            Some(format) => {
                output::write(path, &self.file(&page, format, asked.is_some(), &budget)?)?
            }
            None => self.write_folder(&page, path, &budget)?,
        }
        if self.from.is_some()
            && let Some(advice) = advice::about(&start, self.level(), self.first, &budget)
        {
            note(advice);
        }
        Ok(())
    }

    fn write_puzzles(
        &self,
        file: &Path,
        format: Format,
        path: Option<&Path>,
    ) -> Result<(), Failure> {
        if self.vs.is_some() && self.level() != Some(Level::Hard)
            || self.first == Some(First::Computer)
        {
            return Err(Failure::bad_request(
                "--file makes puzzles, in which the visitor starts against hard: leave out --vs and --first",
            ));
        }
        let format = format.of_file().filter(|&it| it != page::Format::Svg).ok_or_else(|| {
            Failure::bad_request("a set of puzzles is written as popover, links or pdf")
        })?;
        let reader = self.notation.reader(self.board);
        let reader = self.columns.iter().cloned().fold(reader, Reader::with_columns);
        path.map_or(Ok(()), |path| input::check_output(path, &reader))?;
        let games = input::readings(file, &reader, &self.notation)?;
        let positions = games.iter().map(|game| game.record.position().clone()).collect();
        let set = PuzzleSet::new(positions).with_max_boards(self.max_boards);
        let set = self.title.iter().fold(set, PuzzleSet::with_title);
        let budget = Budget::time(PROOF_TIME * games.len() as u32);
        let describe = || format!("proving puzzles: {} positions searched", budget.nodes());
        let written = progress::while_showing(describe, || set.write(format, &budget));
        output::write(path, &written.map_err(|error| refusal::of_a_set(&error))?)
    }

    fn settings(&self, start: Position) -> Result<page::Page, Failure> {
        let mut page = page::Page::new(start).with_seed(self.seed).with_max_boards(self.max_boards);
        if let Some(title) = &self.title {
            page = page.with_title(title);
        }
        self.first.unwrap_or(First::Human).check(self.level())?;
        Ok(match (self.level(), self.first) {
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
                if !is_asked_for && self.level() != Some(Level::Hard) =>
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
        let describe = || match self.level() {
            Some(Level::Hard) => format!("proving replies: {} positions searched", budget.nodes()),
            _ => "listing the boards".to_owned(),
        };
        progress::while_showing(describe, work)
    }

    fn refusal(&self, error: &PageError) -> Failure {
        refusal::of_a_game(error, self.level(), self.first)
    }
}
