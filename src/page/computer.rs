//! The graph of a game against the computer.

use super::graph::{Graph, Node, Stop};
use super::{Page, Side, strategy};
use crate::opponent::{Level, Opponent};
use crate::solver::Budget;
use crate::{Cell, Player, Position};

/// How many seeds to try for an opponent that can be beaten. A large game gets fewer tries,
/// to bound the work.
const MAX_SEEDS: usize = 64;

pub fn graph(page: &Page, level: Level, limit: usize, budget: &Budget) -> Result<Graph, Stop> {
    let game = |first, limit| {
        let game = Game { start: &page.start, first, limit };
        if game.min_boards() > limit {
            return Err(Stop::Full);
        }
        match level {
            Level::Hard => game.proved(budget),
            _ => game.beatable(level, page.seed),
        }
    };
    match page.first {
        Some(first) => game(first, limit),
        None => {
            let visitor_first = game(Side::Visitor, limit)?;
            let room = limit - visitor_first.nodes.len();
            Ok(visitor_first.with_computer_start(game(Side::Computer, room)?))
        }
    }
}

/// A game in which it is settled who starts.
struct Game<'a> {
    start: &'a Position,
    first: Side,
    limit: usize,
}

impl Game<'_> {
    fn graph(&self, reply: impl FnMut(&Position) -> Option<Cell>) -> Result<Graph, Stop> {
        match self.first {
            Side::Visitor => Graph::visitor_first(self.start, self.limit, reply),
            Side::Computer => Graph::computer_first(self.start, self.limit, reply),
        }
    }

    fn proved(&self, budget: &Budget) -> Result<Graph, Stop> {
        let replies = strategy::plan(self.start, self.first, self.limit, budget)?;
        self.graph(|position| replies.get(position).copied())
    }

    /// A page fixes every reply, so a loose player may by luck leave no way to win. The seed then
    /// picks another. Some positions cannot be won against any, so the search has an end.
    fn beatable(&self, level: Level, seed: u64) -> Result<Graph, Stop> {
        let mut seeds = fastrand::Rng::with_seed(seed);
        let mut with_next_seed = || {
            let mut opponent = Opponent::new(level, seeds.u64(..));
            self.graph(|position| opponent.choose(position, &Budget::unlimited()))
        };
        let mut graph = with_next_seed()?;
        for _ in 1..MAX_SEEDS.min(Page::DEFAULT_MAX_BOARDS / graph.nodes.len()) {
            if graph.nodes.iter().any(Node::is_visitors_win) {
                break;
            }
            graph = with_next_seed()?;
        }
        Ok(graph)
    }

    /// A number of boards that any replies need, to refuse a hopeless game before thinking.
    ///
    /// Until a line can be full, the visitor may play any free cells in any order, and only
    /// orders of the same cells can lead to the same board.
    fn min_boards(&self) -> usize {
        let board = self.start.board();
        let held = |player| {
            let owned = |cell: &Cell| self.start.mark(*cell) == Some(player);
            board.lines().map(|line| line.cells().filter(owned).count()).max().unwrap_or(0)
        };
        let head_start = usize::from(self.first == Side::Computer);
        let turns = board.k() - held(Player::X).max(held(Player::O)) - head_start;
        let free = self.start.legal_moves().count() - head_start;
        let by_turn = (0..turns).scan(1, |boards: &mut usize, turn| {
            *boards = boards.saturating_mul(free.saturating_sub(2 * turn)) / (turn + 1);
            Some(*boards)
        });
        by_turn.fold(1, usize::saturating_add)
    }
}
