//! Positions labelled with what best play makes of them, for training and testing programs.
//!
//! ```
//! use noughts::dataset::Dataset;
//! use noughts::solver::Budget;
//! use noughts::{Board, Outcome};
//!
//! let rows = Dataset::new(Board::CLASSIC).unique().rows(&Budget::unlimited())?;
//! let rows = rows.collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(rows.len(), 765);
//! let (empty_board, label) = &rows[0];
//! assert_eq!((empty_board.ply(), label.outcome, label.best_moves.len()), (0, Outcome::Draw, 9));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod label;
mod labeller;
mod mix;
mod puzzles;
mod sampler;
mod tablebase;

use std::collections::HashSet;
use std::iter;

pub use label::Label;
pub use labeller::Labeller;
use mix::Mix;
use puzzles::Finder;
pub(crate) use sampler::Sampler;
use tablebase::Tablebase;

use crate::solver::{Budget, Unsolved};
use crate::{Board, Position};

/// Which of a board's positions to label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dataset {
    board: Board,
    unique: bool,
    samples: Option<usize>,
    seed: u64,
    won_in: Option<usize>,
}

/// A board has too many cells for all its positions to be listed. It can still be sampled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board of {cells} cells is too large to list: the limit is {}", Tablebase::MAX_CELLS)]
pub struct TooLarge {
    cells: usize,
}

type Rows = Box<dyn Iterator<Item = (Position, Label)>>;

impl Dataset {
    /// Every position of the games that X begins, finished ones included, earlier plies first.
    pub fn new(board: Board) -> Self {
        Self { board, unique: false, samples: None, seed: 0, won_in: None }
    }

    /// Keeps only one of the positions that are turns or reflections of each other.
    #[must_use]
    pub fn unique(self) -> Self {
        Self { unique: true, ..self }
    }

    /// Keeps only the positions that the side to move wins in exactly this many of its moves. Their
    /// best moves are those that win so soon. A sample prefers those with few.
    #[must_use]
    pub fn won_in(self, moves: usize) -> Self {
        Self { won_in: Some(moves), ..self }
    }

    /// Takes this many different, unfinished positions from plausible games, or all if there are fewer.
    /// Every other one is won for the side to move, while there are such.
    ///
    /// A position that a short search cannot label is passed over, so on a large board the sample
    /// leans towards the ends of games. The same seed gives the same sample on 64-bit machines.
    #[must_use]
    pub fn sampled(self, samples: usize, seed: u64) -> Self {
        Self { samples: Some(samples), seed, ..self }
    }

    /// The positions and their labels, made as they are asked for. If the budget ends first, the
    /// last item says so.
    pub fn rows(
        self,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Result<(Position, Label), Unsolved>> + use<>, TooLarge> {
        let budget = budget.clone();
        let rows = match self.samples {
            None => self.list(budget.clone())?,
            Some(_) => Box::new(self.sample(budget.clone())),
        };
        let ending = iter::once_with(move || budget.check().err()).flatten();
        Ok(rows.map(Ok).chain(ending.map(Err)).take(self.samples.unwrap_or(usize::MAX)))
    }

    fn list(self, budget: Budget) -> Result<Rows, TooLarge> {
        let table = Tablebase::new(self.board);
        let table = table.ok_or(TooLarge { cells: self.board.cell_count() })?;
        let keep = move |position: &Position| !self.unique || is_least_of_its_forms(position);
        let rows = table.into_rows(keep, budget.clone());
        let Some(moves) = self.won_in else { return Ok(Box::new(rows)) };
        let mut finder = Finder::new(moves);
        let wins = rows.filter(move |(_, label)| {
            label.plies.is_some_and(|it| it % 2 == 1 && it / 2 + 1 == moves)
        });
        Ok(Box::new(wins.filter_map(move |(position, _)| {
            let label = finder.label(&position, &budget).ok()??;
            Some((position, label))
        })))
    }

    fn sample(self, budget: Budget) -> impl Iterator<Item = (Position, Label)> {
        // Puzzles that are turns of each other would be no variety.
        let mut sampler = Sampler::new(self.board, self.seed, self.unique || self.won_in.is_some());
        let (mut mix, mut finder) = (Mix::default(), self.won_in.map(Finder::new));
        // Plausible play never comes to some positions. The list has them, if there is a list.
        let mut rest = self.list(budget.clone()).into_iter().flatten();
        let mut is_spent = self.won_in.is_some_and(|it| it > self.board.cell_count().div_ceil(2));
        let mut given = HashSet::new();
        iter::from_fn(move || {
            let drawn = match &mut finder {
                _ if is_spent => None,
                Some(finder) => finder.draw(&mut sampler, &budget),
                None => mix.draw(&mut sampler, &budget),
            };
            is_spent = drawn.is_none();
            let is_new = |position: &Position| match self.unique {
                true => !sampler.has_drawn(position),
                false => !given.contains(position),
            };
            let row =
                drawn.or_else(|| rest.find(|row| row.0.outcome().is_none() && is_new(&row.0)))?;
            given.insert(row.0.clone());
            Some(row)
        })
    }
}

/// True of exactly one in each set of symmetric positions.
fn is_least_of_its_forms(position: &Position) -> bool {
    let board = position.board();
    board.symmetries().skip(1).all(|symmetry| {
        let image = board.cells().map(|cell| position.mark(symmetry.apply(cell)));
        board.cells().map(|cell| position.mark(cell)).le(image)
    })
}
