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
mod sampler;
mod tablebase;

use std::iter;

pub use label::Label;
pub use labeller::Labeller;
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
        Self { board, unique: false, samples: None, seed: 0 }
    }

    /// Keeps only one of the positions that are turns or reflections of each other.
    #[must_use]
    pub fn unique(self) -> Self {
        Self { unique: true, ..self }
    }

    /// Takes this many different positions from plausible games, or all if there are fewer.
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
        Ok(Box::new(table.into_rows(keep, budget)))
    }

    fn sample(self, budget: Budget) -> impl Iterator<Item = (Position, Label)> {
        let mut sampler = Sampler::new(self.board, self.seed, self.unique);
        let mut labeller = Labeller::new();
        // Plausible play never comes to some positions. The list has them, if there is a list.
        let mut rest = self.list(budget.clone()).into_iter().flatten();
        iter::from_fn(move || {
            let label = |position: &_, budget: &_| labeller.label(position, budget).map(Some);
            sampler.draw(&budget, label).or_else(|| rest.find(|row| !sampler.has_drawn(&row.0)))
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
