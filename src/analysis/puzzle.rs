//! Winning *in time*: within a given number of the winner's own moves.
//!
//! That is all that a puzzle asks of a move, and it is far cheaper to prove than the move's value.
//! On an open board, a move that merely lets the win slip has no value that could be proved.

use crate::opponent::natural_moves;
use crate::solver::{Budget, Solver, Unsolved};
use crate::{Cell, Outcome, Position};

/// How many of the most natural replies are tried as a refutation, and the nodes for each. The
/// solver's own is apt to be a four that only delays.
const NATURAL_REFUTATIONS: usize = 3;
const NODES_FOR_A_NATURAL_REFUTATION: u64 = 200;
/// How many equally stubborn defences are compared.
const STUBBORN_DEFENCES: usize = 4;

/// Asks about the side to move in a position. No question gets more than `nodes_each`.
pub(crate) struct InTime<'a> {
    pub solver: &'a mut Solver,
    pub budget: &'a Budget,
    pub nodes_each: u64,
}

impl InTime<'_> {
    /// The fewest moves in which the side to move wins, if that is at most `most`.
    pub fn fewest_moves(
        &mut self,
        position: &Position,
        most: usize,
    ) -> Result<Option<usize>, Unsolved> {
        for moves in 1..=most.min(position.legal_moves().count().div_ceil(2)) {
            if self.wins(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// The moves that start a win in this many `moves`, in reading order.
    pub fn solutions(&mut self, position: &Position, moves: usize) -> Result<Vec<Cell>, Unsolved> {
        let mut solutions = Vec::new();
        for (cell, next) in position.children() {
            let budget = self.budget.within_nodes(self.nodes_each);
            let wins = self.solver.can_win(&next, position.turn(), Some(moves - 1), &budget)?;
            solutions.extend(wins.then_some(cell));
        }
        Ok(solutions)
    }

    /// Where the side to move loses in exactly this many of the other's `moves`, a defence that
    /// takes them all. Of the most natural few, it is the one that leaves the fewest solutions.
    pub fn most_stubborn(
        &mut self,
        position: &Position,
        moves: usize,
    ) -> Result<Defence, Unsolved> {
        let (mut defences, attacker) = (Vec::new(), position.turn().other());
        for cell in natural_moves(position) {
            let next = position.play(cell).expect("the move is legal");
            // Against two threats every move loses as fast, but only a block looks like trying.
            let resists = moves > 1 || position.completes_line(attacker, cell);
            if resists && !self.wins(&next, moves - 1)? {
                defences.push(Defence { cell, solutions: self.solutions(&next, moves)? });
            }
            let is_ideal = defences.last().is_some_and(|it| it.solutions.len() == 1);
            if is_ideal || defences.len() == STUBBORN_DEFENCES {
                break;
            }
        }
        Ok(defences.into_iter().min_by_key(|it| it.solutions.len()).expect("some defence lasts"))
    }

    /// Where the side to move can stop the other from winning in this many `moves`, a move that
    /// does. There is none if the game is over.
    pub fn refutation(
        &mut self,
        position: &Position,
        moves: usize,
    ) -> Result<Option<Cell>, Unsolved> {
        let Some(defender) = position.to_move() else { return Ok(None) };
        if let Some(win) = position.winning_moves(defender).next() {
            return Ok(Some(win));
        }
        let block = position.winning_moves(defender.other()).next();
        let natural = Vec::from_iter(block.into_iter().chain(natural_moves(position)));
        for &cell in natural.iter().take(NATURAL_REFUTATIONS) {
            let next = position.play(cell).expect("the move is legal");
            let glance = self.budget.within_nodes(NODES_FOR_A_NATURAL_REFUTATION);
            if self.solver.can_win(&next, defender.other(), Some(moves), &glance) == Ok(false) {
                return Ok(Some(cell));
            }
        }
        let budget = self.budget.within_nodes(self.nodes_each);
        Ok(self.solver.defence(position, moves, &budget)?.or(natural.first().copied()))
    }

    /// A solution of a win in exactly this many `moves`, played out against the most stubborn defence.
    pub fn line(
        &mut self,
        position: &Position,
        solution: Cell,
        mut moves: usize,
    ) -> Result<Vec<Cell>, Unsolved> {
        let play = |position: &Position, cell| position.play(cell).expect("the move is legal");
        let (mut position, mut line) = (play(position, solution), vec![solution]);
        while !matches!(position.outcome(), Some(Outcome::Won(_))) {
            moves -= 1;
            let Defence { cell, solutions } = self.most_stubborn(&position, moves)?;
            position = play(&play(&position, cell), solutions[0]);
            line.extend([cell, solutions[0]]);
        }
        Ok(line)
    }

    fn wins(&mut self, position: &Position, moves: usize) -> Result<bool, Unsolved> {
        let budget = self.budget.within_nodes(self.nodes_each);
        self.solver.can_win(position, position.turn(), Some(moves), &budget)
    }
}

/// A move of the loser's, and the winner's moves that still win in time after it.
pub(crate) struct Defence {
    pub cell: Cell,
    pub solutions: Vec<Cell>,
}
