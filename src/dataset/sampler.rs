//! Drawing positions from plausible games.
//!
//! Marks scattered at random look like no real game, so each position comes from a game of its own
//! between the computer's lower levels. Searches are limited by nodes and never by time, so that a
//! seed means the same however fast the machine is.

use std::collections::HashSet;

use fastrand::Rng;

use crate::opponent::{Level, Opponent};
use crate::solver::{Budget, Unsolved};
use crate::{Board, Position};

/// The level of each move is drawn from these. The loose moves are what make games differ.
const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Medium];
/// Where lines are long, such games would end with a four that no one blocked.
const LEVELS_FOR_LONG_LINES: [Level; 3] = [Level::Medium, Level::Three, Level::Four];
/// A look at a position gets this many nodes divided by the square of the board's cells. A larger
/// board has slower nodes, and more looks that come to nothing.
const LOOK: u64 = 1 << 23;
const SHORTEST_LOOK: u64 = 16;
/// After this many games in a row with nothing to take, the board is held to have no more.
const BARREN_GAMES: usize = 200;

pub(crate) struct Sampler {
    board: Board,
    chance: Rng,
    /// Whether drawing a position also uses up its turns and reflections.
    unique: bool,
    drawn: HashSet<Position>,
}

impl Sampler {
    pub fn new(board: Board, seed: u64, unique: bool) -> Self {
        Self { board, chance: Rng::with_seed(seed), unique, drawn: HashSet::new() }
    }

    /// The part of a budget that one position of this board is worth.
    pub fn look(board: Board, budget: &Budget) -> Budget {
        budget.within_nodes(Self::nodes_for_a_look(board))
    }

    pub fn nodes_for_a_look(board: Board) -> u64 {
        (LOOK / board.cell_count().pow(2) as u64).max(SHORTEST_LOOK)
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn has_drawn(&self, position: &Position) -> bool {
        self.drawn.contains(position)
    }

    pub fn use_up(&mut self, position: &Position) {
        let forms = if self.unique { usize::MAX } else { 1 };
        self.drawn.extend(position.symmetric_forms().take(forms));
    }

    /// A new position, from anywhere in a game, of which `study` makes something, and what it made.
    /// `study` passes a position over with `Ok(None)`, or with an error if it was too hard.
    pub fn draw<T>(
        &mut self,
        budget: &Budget,
        mut study: impl FnMut(&Position) -> Result<Option<T>, Unsolved>,
    ) -> Option<(Position, T)> {
        let found = self.search(budget, |mut game, chance| {
            while let Some(index) = chance.choice(0..game.len()) {
                let position = game.remove(index);
                match study(&position) {
                    Ok(Some(found)) => return Some((position, found)),
                    Ok(None) => {}
                    // Earlier positions would be harder still.
                    Err(_) => drop(game.drain(..index)),
                }
            }
            None
        });
        found.inspect(|(position, _)| self.use_up(position))
    }

    /// Plays games until `pick` makes something of one. It gets the positions that are not used up.
    pub fn search<T>(
        &mut self,
        budget: &Budget,
        mut pick: impl FnMut(Vec<Position>, &mut Rng) -> Option<T>,
    ) -> Option<T> {
        for _ in 0..BARREN_GAMES {
            let mut game = self.play_a_game(budget).ok()?;
            game.retain(|position| !self.has_drawn(position));
            if let Some(found) = pick(game, &mut self.chance) {
                return Some(found);
            }
        }
        None
    }

    /// The unfinished positions of one game, from the empty board on.
    fn play_a_game(&mut self, budget: &Budget) -> Result<Vec<Position>, Unsolved> {
        let levels = if self.board.k() < 5 { LEVELS } else { LEVELS_FOR_LONG_LINES };
        let (mut game, mut position) = (Vec::new(), Position::new(self.board));
        while position.outcome().is_none() {
            budget.check()?;
            let level = levels[self.chance.usize(..levels.len())];
            let cell = Opponent::new(level, self.chance.u64(..)).choose(&position, budget);
            let next = cell.and_then(|cell| position.play(cell).ok()).expect("the move is legal");
            game.push(std::mem::replace(&mut position, next));
        }
        Ok(game)
    }
}

/// Whether the side to move has to block, which leaves it nothing to think about.
pub(super) fn is_forced(position: &Position) -> bool {
    let can_win = |player| position.winning_moves(player).next().is_some();
    can_win(position.turn().other()) && !can_win(position.turn())
}
