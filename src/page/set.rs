//! Several puzzles in one file.

use super::formats::pdf::worksheet::{self, Exercise};
use super::formats::{links, pdf, puzzle};
use super::graph::{Graph, Stop};
use super::puzzle::Setter;
use super::{Format, Limit, Page, PageError, title};
use crate::Position;
use crate::solver::Budget;

/// Positions in which the side to move can force a win, to publish together.
///
/// ```
/// use noughts::page::{Format, PuzzleSet};
/// use noughts::solver::Budget;
///
/// let set = PuzzleSet::new(vec!["xo./.../...".parse()?, "xo./.x./..o".parse()?]);
/// let worksheet = set.with_title("Homework").write(Format::Pdf, &Budget::unlimited())?;
/// assert!(worksheet.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleSet {
    positions: Vec<Position>,
    title: Option<String>,
    max_boards: usize,
}

impl PuzzleSet {
    /// The most puzzles in a set.
    pub const MAX_PUZZLES: usize = 200;

    /// A set of these puzzles, in this order. Their boards may differ.
    pub fn new(positions: Vec<Position>) -> Self {
        Self { positions, title: None, max_boards: Page::DEFAULT_MAX_BOARDS }
    }

    /// Sets the title, as [`Page::with_title`] does.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets the most boards that a web page may hold, for all the puzzles together.
    #[must_use]
    pub fn with_max_boards(self, max_boards: usize) -> Self {
        Self { max_boards, ..self }
    }

    /// Writes a web page that leads from each puzzle to the next or, as [`Format::Pdf`], a worksheet
    /// with the answers at the back.
    pub fn write(&self, format: Format, budget: &Budget) -> Result<Vec<u8>, PageError> {
        if !(1..=Self::MAX_PUZZLES).contains(&self.positions.len()) {
            return Err(PageError::SetSize(self.positions.len()));
        }
        let title = &title::checked(self.title.as_deref(), "Puzzles")?;
        let setter = &mut Setter::new(budget);
        Ok(match format {
            Format::Popover => puzzle::write(&self.graphs(setter, Some(format))?, title).into(),
            Format::Links => links::write(&self.graphs(setter, Some(format))?, title)?.into(),
            Format::Svg => return Err(PageError::SvgHard),
            Format::Pdf => {
                pdf::check_letters(title)?;
                let exercises =
                    self.each(setter, Some(format), |setter, position, win_in, _| {
                        let [solutions, line] = setter.answer(position, win_in)?;
                        Ok(Exercise { position: position.clone(), win_in, solutions, line })
                    })?;
                worksheet::write(&exercises, title)
            }
        })
    }

    fn graphs(&self, setter: &mut Setter, format: Option<Format>) -> Result<Vec<Graph>, PageError> {
        let (mut boards, mut numbers, count) = (0, 1.., self.positions.len());
        self.each(setter, format, |setter, position, win_in, limit| {
            let mut graph = setter.graph(position, win_in, limit.saturating_sub(boards))?;
            boards += graph.nodes.len();
            let place = numbers.next().map(|number| (number, count)).filter(|_| count > 1);
            graph.puzzle.iter_mut().for_each(|puzzle| puzzle.place = place);
            Ok(graph)
        })
    }

    /// Makes something of each puzzle, given its length and the most boards. All the lengths are
    /// found first, so that a position that is no puzzle is refused before the long work.
    fn each<T>(
        &self,
        setter: &mut Setter,
        format: Option<Format>,
        mut make: impl FnMut(&mut Setter, &Position, usize, usize) -> Result<T, Stop>,
    ) -> Result<Vec<T>, PageError> {
        let limit = |position: &Position| Limit::of_a_puzzle(position, format, self.max_boards);
        let refuse = |number, position, stop| {
            PageError::InPuzzle(number, Box::new(limit(position).explain(stop)))
        };
        let mut lengths = Vec::new();
        for (number, position) in (1..).zip(&self.positions) {
            let moves = match position.outcome() {
                Some(outcome) => Err(Stop::Refused(PageError::GameOver(outcome))),
                None => setter.moves_to_win(position).and_then(|moves| {
                    moves.ok_or(Stop::Refused(PageError::NoWin(position.turn())))
                }),
            };
            lengths.push((number, position, moves.map_err(|it| refuse(number, position, it))?));
        }
        let made = lengths.into_iter().map(|(number, position, moves)| {
            make(setter, position, moves, limit(position).boards())
                .map_err(|stop| refuse(number, position, stop))
        });
        made.collect()
    }
}
