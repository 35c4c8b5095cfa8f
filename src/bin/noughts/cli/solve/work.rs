//! `solve --work`: a long proof, in pieces.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use noughts::solver::work::{Problem, Progress, Work, WorkError};
use noughts::solver::{Budget, Solution, Unsolved};

use crate::failure::{Failure, note};
use crate::progress;

/// With less, the pieces would be so small that splitting them took most of the time.
const MB_FOR_A_THREAD: usize = 64;

/// Where there is no terminal to redraw, the first line of progress comes after this long. The gaps
/// then double, up to the longest.
const FIRST_REPORT: Duration = Duration::from_secs(2);
const LONGEST_GAP: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    pub folder: &'a Path,
    pub memory_mb: usize,
    pub threads: usize,
}

impl Job<'_> {
    /// The outer error is the folder's, and the inner one the search's.
    pub fn run(
        self,
        problem: impl Into<Problem>,
        budget: &Budget,
    ) -> Result<Result<Solution, Unsolved>, Failure> {
        let (folder, threads) =
            (self.folder.display(), (self.memory_mb / MB_FOR_A_THREAD).clamp(1, self.threads));
        let work = Work::open(self.folder, problem, self.memory_mb / threads);
        match work.and_then(|mut work| run_and_report(&mut work, threads, budget)) {
            Ok(solution) => {
                note(format_args!("{folder} holds a proof, which noughts-check can verify"));
                Ok(Ok(solution))
            }
            Err(WorkError::Unsolved(cause @ Unsolved::OutOfMoves)) => Ok(Err(cause)),
            Err(WorkError::Unsolved(cause)) => {
                note(format_args!(
                    "the work so far is in {folder}, and the same command goes on with it"
                ));
                Ok(Err(cause))
            }
            Err(WorkError::Io(error)) => Err(Failure::cannot_write(self.folder, &error)),
            Err(cause) => Err(Failure::BadRequest(format!("cannot work in {folder}: {cause}"))),
        }
    }
}

fn run_and_report(work: &mut Work, threads: usize, budget: &Budget) -> Result<Solution, WorkError> {
    let (latest, start, mut due) = (Mutex::new(None), Instant::now(), FIRST_REPORT);
    let report = |progress: Progress| {
        if !io::stderr().is_terminal() && start.elapsed() >= due {
            due = start.elapsed() + start.elapsed().min(LONGEST_GAP);
            note(progress);
        }
        latest.lock().into_iter().for_each(|mut latest| *latest = Some(progress));
    };
    let describe = || {
        let progress = latest.lock().ok().and_then(|latest| *latest);
        progress.map_or("reading the folder".into(), |it| it.to_string())
    };
    progress::while_showing(describe, || work.run(threads, budget, report))
}
