//! Games that play with no script and no style sheet: web pages, Markdown and PDF. Also a
//! [`PuzzleSet`], the [`Replay`] of a game, and a [`Picture`] of one position.
//!
//! ```
//! use noughts::opponent::Level;
//! use noughts::page::{Format, Page};
//! use noughts::solver::Budget;
//! use noughts::{Board, Position};
//!
//! let page = Page::new(Position::new(Board::CLASSIC)).against(Level::Hard).with_title("Beat me");
//! let html = page.write(Format::Popover, &Budget::unlimited())?;
//! assert!(html.starts_with(b"<!doctype html>"));
//! # Ok::<(), noughts::page::PageError>(())
//! ```

mod artwork;
mod computer;
mod error;
mod formats;
mod graph;
mod html;
mod layout;
mod limit;
mod picture;
mod playbook;
mod puzzle;
mod replay;
mod set;
mod strategy;
mod title;
mod words;

pub use error::PageError;
pub use picture::Picture;
pub use playbook::Playbook;
pub use replay::Replay;
pub use set::PuzzleSet;

use crate::Position;
use crate::opponent::Level;
use crate::solver::Budget;
use formats::{links, markdown, pdf, popover, svg};
use graph::Graph;
use limit::Limit;
use puzzle::Setter;

/// A way to publish a game as one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// HTML in which each board opens on top of the last.
    Popover,
    /// HTML of plain text and links, for any browser.
    Links,
    /// HTML that keeps its state in SVG animation, so large boards fit. Its computer plays by a
    /// [`Playbook`].
    Svg,
    /// A game book with one board on each page.
    Pdf,
}

/// A side in a game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The person who opens the page.
    Visitor,
    /// The page itself.
    Computer,
}

/// A game to publish. The same settings always give the same bytes.
#[derive(Clone, Debug)]
pub struct Page {
    start: Position,
    title: Option<String>,
    level: Option<Level>,
    first: Option<Side>,
    seed: u64,
    max_boards: usize,
}

impl Page {
    /// The most boards in a page unless a limit is set.
    pub const DEFAULT_MAX_BOARDS: usize = 60_000;

    /// The longest side of a board in [`Format::Svg`]. Past it, a page answers too slowly.
    pub const MAX_SVG_SIDE: usize = 25;

    /// A game for two people that begins at `start`.
    pub fn new(start: Position) -> Self {
        let max_boards = Self::DEFAULT_MAX_BOARDS;
        Self { start, title: None, level: None, first: None, seed: 0, max_boards }
    }

    /// Makes it a game against the computer. At [`Level::Hard`] every reply is proved best.
    #[must_use]
    pub fn against(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Sets who moves first against the computer. Otherwise the visitor chooses.
    ///
    /// When the visitor is first against [`Level::Hard`] and can force a win, the page is a puzzle:
    /// it says how many moves that takes, and a move that takes longer ends it.
    #[must_use]
    pub fn with_first(self, side: Side) -> Self {
        Self { first: Some(side), ..self }
    }

    /// Varies the computer's replies at the levels below hard.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the title: one line of plain text, of up to 100 characters.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets the most boards that the page may hold.
    #[must_use]
    pub fn with_max_boards(self, max_boards: usize) -> Self {
        Self { max_boards, ..self }
    }

    /// Writes the game. `budget` bounds the proofs that [`Level::Hard`] needs, and nothing else.
    pub fn write(&self, format: Format, budget: &Budget) -> Result<Vec<u8>, PageError> {
        let (title, graph) = (&self.checked_title()?, || self.graph(Some(format), budget));
        Ok(match format {
            Format::Popover => match graph()? {
                graph if graph.puzzle.is_some() => formats::puzzle::write(&[graph], title).into(),
                graph => popover::write(&graph, title).into(),
            },
            Format::Links => links::write(&[graph()?], title)?.into(),
            Format::Svg => self.svg(title)?.into(),
            Format::Pdf => {
                pdf::check_letters(title)?;
                pdf::write(&graph()?, title)
            }
        })
    }

    /// Writes the game as a folder of linked Markdown files that starts at `README.md`. Each is given
    /// as its relative path, with `/` after a folder, and its text.
    pub fn write_markdown(&self, budget: &Budget) -> Result<Vec<(String, String)>, PageError> {
        let title = &self.checked_title()?;
        Ok(markdown::write(&self.graph(None, budget)?, title))
    }

    /// The title, if there is a game to put under it.
    fn checked_title(&self) -> Result<String, PageError> {
        if let Some(outcome) = self.start.outcome() {
            return Err(PageError::GameOver(outcome));
        }
        title::checked(self.title.as_deref(), &words::title(self.start.board()))
    }

    fn svg(&self, title: &str) -> Result<String, PageError> {
        let Some(level) = self.level else { return svg::for_two::write(&self.start, title) };
        let playbook = Playbook::new(self.start.board(), level, self.seed);
        svg::against::write(&self.start, title, &playbook.ok_or(PageError::SvgHard)?, self.first)
    }

    /// The boards for a file in some `format`, or else for a folder.
    fn graph(&self, format: Option<Format>, budget: &Budget) -> Result<Graph, PageError> {
        let start = &self.start;
        if (self.level, self.first) == (Some(Level::Hard), Some(Side::Visitor)) {
            let limit = Limit::of_a_puzzle(start, format, self.max_boards);
            let mut setter = Setter::new(budget);
            if let Some(moves) = setter.moves_to_win(start).map_err(|stop| limit.explain(stop))? {
                return setter.graph(start, moves, limit.boards()).map_err(|it| limit.explain(it));
            }
        }
        let limit = Limit::of_a_game(start, self.max_boards);
        let graph = match self.level {
            None => Graph::for_two(start, limit.boards()),
            Some(level) => computer::graph(self, level, limit.boards(), budget),
        };
        graph.map_err(|stop| limit.explain(stop))
    }
}
