//! The computer of an `svg` page: a list of rules, and a plain model that plays them.

mod rules;

use super::Side;
use crate::opponent::Level;
use crate::rules::{DIRECTIONS, Direction};
use crate::{Board, Cell, Position};
pub(super) use rules::Rule;

/// How the computer plays in a page of [`Format::Svg`](super::Format::Svg). It looks no moves
/// ahead. It takes the first of its rules that fits anywhere, and the most central cell for it.
///
/// ```
/// use noughts::Position;
/// use noughts::opponent::Level;
/// use noughts::page::Playbook;
///
/// let position: Position = "xx./o../...".parse()?;
/// let easy = Playbook::new(position.board(), Level::Easy, 0).unwrap();
/// assert_eq!(easy.reply(&position), Some("c1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playbook {
    board: Board,
    /// The first makes a winning line, and the last fits every free cell.
    pub(super) rules: Vec<Rule>,
    /// Every cell, the most wanted first.
    cells: Vec<Cell>,
}

/// What a rule needs of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Test {
    /// Whether that side must hold the cell, or must not.
    pub is_held: bool,
    pub cell: Cell,
    pub by: Side,
}

impl Playbook {
    /// The rules of a level. The seed chooses among cells that are equally central. Only
    /// [`Level::Easy`] and [`Level::Medium`] have rules, since the others search.
    pub fn new(board: Board, level: Level, seed: u64) -> Option<Self> {
        let rules = match level {
            Level::Easy => rules::easy(board.k()),
            Level::Medium => rules::medium(board.k()),
            _ => return None,
        };
        Some(Self { board, rules, cells: spiral(board, seed) })
    }

    /// The move that the page makes, or `None` if the game is over or on another board.
    pub fn reply(&self, position: &Position) -> Option<Cell> {
        let me = position.to_move().filter(|_| position.board() == self.board)?;
        let passes = |test: Test| {
            let player = if test.by == Side::Computer { me } else { me.other() };
            (position.mark(test.cell) == Some(player)) == test.is_held
        };
        let fits = |rule: &Rule, cell| {
            let fit =
                |patterns, line| self.along(line, patterns, cell).any(|mut all| all.all(passes));
            let is_crossed = |line| {
                rule.crossing.is_empty() || across(line).any(|other| fit(&rule.crossing, other))
            };
            DIRECTIONS.into_iter().any(|line| fit(&rule.patterns, line) && is_crossed(line))
        };
        self.rules.iter().find_map(|rule| {
            self.cells(rule).find(|&cell| position.mark(cell).is_none() && fits(rule, cell))
        })
    }

    /// The cells at which a rule may reply, the most wanted first.
    pub(super) fn cells(&self, rule: &Rule) -> impl DoubleEndedIterator<Item = Cell> {
        let is_inside = |at: usize, side: usize| at.min(side - 1 - at) >= rule.margin.min(side / 7);
        self.cells.iter().copied().filter(move |cell| {
            is_inside(cell.row(), self.board.height())
                && is_inside(cell.column(), self.board.width())
        })
    }

    /// Each way in which a rule can fit a free cell, as tests that must all pass.
    pub(super) fn conditions(&self, rule: &Rule, reply: Cell) -> Vec<Vec<Test>> {
        let mut conditions = Vec::new();
        for line in DIRECTIONS {
            let crossings = across(line).flat_map(|other| self.along(other, &rule.crossing, reply));
            let mut crossings: Vec<_> = crossings.map(Vec::from_iter).collect();
            crossings.extend(rule.crossing.is_empty().then(Vec::new));
            for main in self.along(line, &rule.patterns, reply).map(Vec::from_iter) {
                conditions.extend(crossings.iter().map(|crossing| [&main[..], crossing].concat()));
            }
        }
        conditions.iter_mut().for_each(|tests| tests.sort());
        conditions.sort();
        conditions.dedup();
        conditions
    }

    /// The tests of each pattern, laid both ways along one line, unless it would leave the board.
    fn along(
        &self,
        line: Direction,
        patterns: &[String],
        reply: Cell,
    ) -> impl Iterator<Item = impl Iterator<Item = Test>> {
        let both_ways = patterns.iter().flat_map(|pattern| [(pattern, 1), (pattern, -1)]);
        both_ways.filter_map(move |(pattern, way)| {
            let before = pattern.find('*')? as isize;
            let under =
                move |place: usize| self.board.step(reply, line, way * (place as isize - before));
            under(0).and(under(pattern.len() - 1))?;
            Some(pattern.char_indices().filter_map(move |(place, letter)| {
                let by = match letter {
                    'O' | '-' => Side::Computer,
                    'X' | '+' => Side::Visitor,
                    _ => return None,
                };
                Some(Test { is_held: letter.is_alphabetic(), cell: under(place)?, by })
            }))
        })
    }
}

/// The other directions.
fn across(line: Direction) -> impl Iterator<Item = Direction> {
    DIRECTIONS.into_iter().filter(move |&other| other != line)
}

/// The cells from the middle outwards, ring by ring. The seed mirrors and turns the way round. A
/// page compresses far better in this order than in one that jumps about.
fn spiral(board: Board, seed: u64) -> Vec<Cell> {
    let offset = |at: usize, side: usize, bit: u64| {
        (2 * at as isize + 1 - side as isize) * if seed & bit == 0 { 1 } else { -1 }
    };
    let mut cells = Vec::from_iter(board.cells());
    cells.sort_by_key(|cell| {
        let (x, y) =
            (offset(cell.column(), board.width(), 1), offset(cell.row(), board.height(), 2));
        let (x, y) = if seed & 4 == 0 { (x, y) } else { (y, x) };
        let round = if x > y { (0, x + y) } else { (1, -x - y) };
        (x.abs().max(y.abs()), round)
    });
    cells
}
