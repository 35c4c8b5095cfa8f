//! Putting the user's question to the solver.

use std::time::{Duration, Instant};

use noughts::analysis::{self, Detail, MoveValue};
use noughts::notation::Lettering;
use noughts::solver::{Budget, Solution, Solver, Unsolved};
use noughts::{Cell, Outcome, Player, Position};

use super::proof::Destination;
use crate::failure::Failure;
use crate::progress;

/// With no more free cells than this, a search is over before anyone could notice a wait.
const FEW_CELLS: usize = 12;

/// A main line that no one asked for gets this many nodes, divided by the board's cells.
const CHEAP_MAIN_LINE: u64 = 1 << 20;

/// What is asked about each position.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub moves: bool,
    pub distance: bool,
    /// Whether to look for the pairings behind a draw, and for the main line of a win if that is
    /// cheap or `distance` pays for it anyway.
    pub explain: bool,
    pub time: Option<Duration>,
}

/// All that was proved about one position. `None` stands for unknown.
#[derive(Debug)]
pub struct Answer<'a> {
    pub position: &'a Position,
    /// Whether the position stands in the middle of the infinite board.
    pub is_infinite: bool,
    /// The letters that the user wrote the position with.
    pub lettering: Lettering,
    pub question: Question,
    pub solution: Option<Solution>,
    pub moves: Vec<MoveValue>,
    pub main_line: Vec<Cell>,
    /// The players who hold the draw by a pairing.
    pub pairings: Vec<Player>,
    /// Why some of the question is unanswered, if it is.
    pub unsolved: Option<Unsolved>,
    pub nodes: u64,
    pub time: Duration,
}

/// One solver for a whole run, since it remembers what it has proved.
pub struct Analyst {
    solver: Solver,
    question: Question,
    /// Has no deadline. Each position's budget is a part of it.
    whole_run: Budget,
}

pub fn may_be_slow(position: &Position) -> bool {
    position.outcome().is_none() && position.board().cell_count() - position.ply() > FEW_CELLS
}

impl Analyst {
    pub fn new(solver: Solver, question: Question, whole_run: Budget) -> Self {
        Self { solver, question, whole_run }
    }

    pub fn answer<'a>(&mut self, position: &'a Position, lettering: Lettering) -> Answer<'a> {
        let (start, nodes_before) = (Instant::now(), self.whole_run.nodes());
        let budget = self.whole_run.within(self.question.time.unwrap_or(Duration::MAX));
        let mut answer = Answer::blank(position, lettering, self.question);
        if may_be_slow(position) {
            progress::while_searching(&budget, || answer.prove(&mut self.solver, &budget));
        } else {
            answer.prove(&mut self.solver, &budget);
        }
        Answer { nodes: budget.nodes() - nodes_before, time: start.elapsed(), ..answer }
    }

    /// Writes the proof of an answer, in the time that is left over.
    pub fn write_proof(
        &mut self,
        answer: &Answer,
        destination: Destination,
    ) -> Result<(), Failure> {
        let left = self.question.time.unwrap_or(Duration::MAX).saturating_sub(answer.time);
        let budget = self.whole_run.within(left);
        destination.write(|out| self.solver.write_proof(answer.position, &budget, out))
    }
}

impl<'a> Answer<'a> {
    pub fn blank(position: &'a Position, lettering: Lettering, question: Question) -> Self {
        Self {
            position,
            is_infinite: false,
            lettering,
            question,
            solution: None,
            moves: Vec::new(),
            main_line: Vec::new(),
            pairings: Vec::new(),
            unsolved: None,
            nodes: 0,
            time: Duration::ZERO,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.solution.map(|solution| solution.outcome)
    }

    /// The cheapest part comes first, so that it stands even if time runs out on the rest.
    fn prove(&mut self, solver: &mut Solver, budget: &Budget) {
        let position = self.position;
        self.solution = self.known(solver.solve(position, budget));
        let is_won = self.outcome().and_then(Outcome::winner).is_some();
        if self.question.distance && is_won {
            let exact = self.known(solver.solve_with_distance(position, budget));
            self.solution = exact.or(self.solution);
        }
        if self.question.moves {
            let detail = if self.question.distance { Detail::Distance } else { Detail::Outcome };
            self.moves = analysis::move_values(solver, position, detail, budget);
            if !self.moves.iter().all(|value| value.is_complete(detail)) {
                self.known(budget.check());
            }
        }
        if self.question.explain && is_won {
            let cheap = budget.within_nodes(CHEAP_MAIN_LINE / position.board().cell_count() as u64);
            let budget = if self.question.distance { budget } else { &cheap };
            self.main_line = analysis::main_line(solver, position, budget).unwrap_or_default();
        }
        if self.question.explain && self.outcome() == Some(Outcome::Draw) {
            let has_pairs = |&defender: &Player| {
                let found = solver.pairing(position, defender, budget);
                found.ok().flatten().is_some_and(|pairs| !pairs.is_empty())
            };
            self.pairings = [Player::X, Player::O].into_iter().filter(has_pairs).collect();
        }
    }

    /// What is missing from the answer and why, if anything is.
    pub fn shortfall(&self) -> Option<String> {
        let cause = self.unsolved?;
        let Some(solution) = self.solution else { return Some(cause.to_string()) };
        let lacks_distance =
            self.question.distance && solution.outcome != Outcome::Draw && solution.plies.is_none();
        let missing = match (lacks_distance, self.question.moves) {
            (true, true) => "the distance and every move",
            (true, false) => "the distance",
            (false, _) => "every move",
        };
        Some(format!("the result is proved, but {cause} of {missing}"))
    }

    fn known<T>(&mut self, result: Result<T, Unsolved>) -> Option<T> {
        result.inspect_err(|&cause| self.unsolved = Some(cause)).ok()
    }
}
