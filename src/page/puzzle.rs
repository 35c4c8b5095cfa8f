//! The graph of a puzzle. It holds only the solution: a wrong move is answered once, and ends there.

use super::PageError;
use super::graph::{Graph, Node, Puzzle, Stop};
use super::strategy::SOLVER_MEMORY_MB;
use crate::analysis::{Defence, InTime};
use crate::solver::{Budget, Solver};
use crate::{Board, Cell, Position};

/// A win of up to this many moves is looked for before anything else is known.
const SHORT_WIN: usize = 5;

/// The nodes for telling who wins, which take about half a second on a large board. What needs more
/// could never be proved move by move, and it is better to say so at once.
pub fn nodes_for_a_look(board: Board) -> u64 {
    (1 << 25) / board.cell_count() as u64
}

/// Works puzzles out.
pub struct Setter<'a> {
    solver: Solver,
    budget: &'a Budget,
}

impl<'a> Setter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { solver: Solver::new().with_memory_mb(SOLVER_MEMORY_MB), budget }
    }

    /// How many moves the side to move needs to win, or `None` if it is proved not to.
    pub fn moves_to_win(&mut self, start: &Position) -> Result<Option<usize>, Stop> {
        if let Ok(Some(moves)) = self.in_time(start).fewest_moves(start, SHORT_WIN) {
            return Ok(Some(moves));
        }
        let look = self.budget.within_nodes(nodes_for_a_look(start.board()));
        let outcome = self.solver.outcome(start, &look);
        let outcome = outcome.map_err(|_| self.stop(PageError::NoWinFound(start.turn())))?;
        if outcome.winner() != start.to_move() {
            return Ok(None);
        }
        self.in_time(start).fewest_moves(start, usize::MAX).map_err(|_| self.too_deep(start))
    }

    /// The boards of a win in exactly this many `moves`. Each has one way to it.
    pub fn graph(&mut self, start: &Position, moves: usize, limit: usize) -> Result<Graph, Stop> {
        let solutions = self.solutions(start, moves)?;
        let first = Node::new(start.clone(), start.to_move(), None);
        let mut graph = Graph::of_a_puzzle(first, Puzzle { win_in: moves, place: None });
        self.grow(&mut graph, 0, &solutions, moves, limit)?;
        Ok(graph)
    }

    /// Every first move of a win in exactly this many `moves`, and one of them played out.
    pub fn answer(&mut self, start: &Position, moves: usize) -> Result<[Vec<Cell>; 2], Stop> {
        let solutions = self.solutions(start, moves)?;
        let line = self.in_time(start).line(start, solutions[0], moves);
        Ok([solutions, line.map_err(|_| self.too_deep(start))?])
    }

    fn solutions(&mut self, start: &Position, moves: usize) -> Result<Vec<Cell>, Stop> {
        self.in_time(start).solutions(start, moves).map_err(|_| self.too_deep(start))
    }

    fn grow(
        &mut self,
        graph: &mut Graph,
        number: usize,
        solutions: &[Cell],
        moves: usize,
        limit: usize,
    ) -> Result<(), Stop> {
        let (parent, left) = (graph.nodes[number].position.clone(), moves - 1);
        for (cell, child) in parent.children() {
            if graph.nodes.len() >= limit {
                return Err(Stop::Full);
            }
            let (mut in_time, visitor) = (self.in_time(&parent), parent.to_move());
            if !solutions.contains(&cell) {
                let reply = in_time.refutation(&child, left).map_err(|_| self.too_deep(&parent))?;
                graph.add(number, cell, Node::new(child, visitor, reply));
            } else if left == 0 {
                graph.add(number, cell, Node::new(child, visitor, None));
            } else {
                let Defence { cell: reply, solutions } =
                    in_time.most_stubborn(&child, left).map_err(|_| self.too_deep(&parent))?;
                let next = graph.add(number, cell, Node::new(child, visitor, Some(reply)));
                self.grow(graph, next, &solutions, left, limit)?;
            }
        }
        Ok(())
    }

    fn in_time(&mut self, position: &Position) -> InTime<'_> {
        let nodes_each = 4 * nodes_for_a_look(position.board());
        InTime { solver: &mut self.solver, budget: self.budget, nodes_each }
    }

    fn too_deep(&self, position: &Position) -> Stop {
        self.stop(PageError::WinTooLong(position.turn()))
    }

    /// A search has failed: for this `reason`, unless the whole budget is spent.
    fn stop(&self, reason: PageError) -> Stop {
        Stop::Refused(self.budget.check().err().map_or(reason, PageError::Unproved))
    }
}
