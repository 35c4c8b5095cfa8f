//! `solve --board infinite`.

use std::time::Instant;

use noughts::solver::{Budget, InfiniteBoard, Solver};

use super::Solve;
use super::answer::{Answer, Question};
use super::proof::Destination;
use super::work::Job;
use crate::failure::Failure;
use crate::progress;

impl Solve {
    pub(super) fn solve_infinite(
        &self,
        mut solver: Solver,
        question: Question,
        job: Option<Job>,
        budget: &Budget,
    ) -> Result<(), Failure> {
        if self.moves || self.distance {
            return Err(Failure::bad_request("--moves and --distance need a finite board"));
        } else if self.input.board.k.is_none() {
            return Err(Failure::bad_request("the infinite board needs -k, such as -k 4"));
        }
        let (reading, start) = (self.input.one_game()?, Instant::now());
        let position = reading.record.position();
        let board = InfiniteBoard::around(position).map_err(Failure::bad_request)?;
        let destination = self.proof.as_deref().map(Destination::open).transpose()?;
        let solution = match job {
            Some(job) => job.run(board.clone(), budget)?,
            None => progress::while_searching(budget, || board.solve(&mut solver, budget)),
        };
        let blank =
            Answer { is_infinite: true, ..Answer::blank(position, reading.lettering, question) };
        let answer = Answer {
            solution: solution.ok(),
            nodes: budget.nodes(),
            time: start.elapsed(),
            ..blank
        };
        let told = self.tell(Destination::place_for_the_answer(destination.as_ref()), &answer);
        if let Some(destination) = destination.filter(|_| solution.is_ok()) {
            destination.write(|out| board.write_proof(&mut solver, budget, out))?;
        }
        told?;
        solution.map(drop).map_err(|cause| Failure::Unsolved(cause.to_string()))
    }
}
