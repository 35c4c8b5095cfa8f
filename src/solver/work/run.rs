//! Doing the work on this machine, with a worker on each thread.

use std::sync::mpsc::{self, Sender};
use std::thread;

use super::error::WorkError;
use super::piece::Task;
use super::progress::Progress;
use super::steer::{Next, Work};
use super::worker::Worker;
use crate::budget::Budget;
use crate::solver::Solution;

/// A thread, and the last task that it was given.
struct Desk {
    inbox: Sender<Task>,
    last: Option<Task>,
    is_busy: bool,
}

impl Work {
    /// Tries pieces until the folder holds a proof, and calls `report` after each. Each of the
    /// `threads` may use the memory that the work was opened with.
    pub fn run(
        &mut self,
        threads: usize,
        budget: &Budget,
        mut report: impl FnMut(Progress),
    ) -> Result<Solution, WorkError> {
        thread::scope(|scope| {
            let (outbox, findings) = mpsc::channel();
            let mut desks = Vec::new();
            for index in 0..threads.max(1) {
                let ((inbox, tasks), outbox) = (mpsc::channel(), outbox.clone());
                thread::Builder::new().spawn_scoped(scope, move || {
                    let mut worker = Worker::default();
                    tasks.iter().try_for_each(|task| {
                        let work = std::panic::AssertUnwindSafe(|| worker.attempt(&task, budget));
                        outbox.send((index, std::panic::catch_unwind(work))).ok()
                    })
                })?;
                desks.push(Desk { inbox, last: None, is_busy: false });
            }
            loop {
                let wanted = match self.next()? {
                    Next::Done(solution) => return Ok(solution),
                    Next::Tasks(wanted) => wanted,
                };
                budget.check()?;
                report(self.progress(&wanted));
                hand_out(wanted, &mut desks);
                let (index, found) = findings.recv().expect("this thread holds a sender");
                let finding = found.unwrap_or_else(|cause| std::panic::resume_unwind(cause))?;
                desks[index].is_busy = false;
                // The budget is checked once the finding is safe.
                let _ = budget.spend(finding.attempt.nodes);
                self.accept(finding)?;
            }
        })
    }
}

/// Each idle worker gets the task nearest to its last, for which its tables are of most use.
fn hand_out(mut wanted: Vec<Task>, desks: &mut [Desk]) {
    for held in desks.iter().filter(|desk| desk.is_busy).flat_map(|desk| &desk.last) {
        wanted.retain(|task| task.piece != held.piece);
    }
    for desk in desks.iter_mut().filter(|desk| !desk.is_busy) {
        let last = desk.last.iter().flat_map(|task| &task.piece.moves);
        let shared =
            |task: &Task| last.clone().zip(&task.piece.moves).take_while(|(a, b)| a == b).count();
        let Some(nearest) = (0..wanted.len()).rev().max_by_key(|&index| shared(&wanted[index]))
        else {
            return;
        };
        let task = wanted.remove(nearest);
        desk.inbox.send(task.clone()).expect("a worker waits for as long as it has a desk");
        (desk.last, desk.is_busy) = (Some(task), true);
    }
}
