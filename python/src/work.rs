//! A long proof in pieces. Tasks are text and findings are bytes, so any executor can carry them.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Mutex;

use noughts::Board;
use noughts::solver::work::{Finding, Next, Problem, Task, Work, WorkError, Worker};
use noughts::solver::{InfiniteBoard, Solution};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::arguments::{self, Any, refuse, value_error};
use crate::results::{Word, number, winner};
use crate::{background, position};

const LEAST_MEMORY_MB: i128 = 16;

thread_local! {
    /// Kept between tasks, since what it has learnt makes the next one quick.
    static WORKER: RefCell<Worker> = RefCell::default();
}

fn raise(error: WorkError) -> PyErr {
    match error {
        WorkError::Io(error) => error.into(),
        WorkError::Unsolved(cause) => PyRuntimeError::new_err(cause.to_string()),
        cause => value_error(format_args!("cannot work in the folder: {cause}")),
    }
}

#[pyfunction]
pub fn attempt(py: Python, task: &str) -> PyResult<Vec<u8>> {
    let (task, mut worker) = (task.parse::<Task>().map_err(raise)?, WORKER.take());
    let finding = background::run(py, |budget| worker.attempt(&task, budget))?;
    WORKER.set(worker);
    Ok(finding.map_err(|cause| raise(cause.into()))?.to_bytes())
}

/// The tasks that are wanted and a line of progress, or else no task, the winner and the best move.
type State = (Vec<String>, String, Word, Option<usize>);

#[pyclass(name = "Work", module = "noughts._native", frozen)]
pub struct PyWork {
    /// `None` once it is closed, which unlocks the folder.
    work: Mutex<Option<Work>>,
    board: Board,
}

#[pymethods]
impl PyWork {
    #[new]
    fn new(position: &Any, infinite: bool, folder: &Any, memory: &Any) -> PyResult<Self> {
        let path: PathBuf = folder.extract().map_err(|_| refuse("folder", "a path", folder))?;
        let memory_mb = arguments::whole_number("memory", LEAST_MEMORY_MB, memory)?;
        let position = position::read(position)?;
        let board = position.board();
        let problem: Problem = match infinite {
            true => InfiniteBoard::around(&position).map_err(value_error)?.into(),
            false => position.into(),
        };
        let work = Work::open(path, problem, memory_mb).map_err(raise)?;
        Ok(Self { work: Mutex::new(Some(work)), board })
    }

    fn next(&self, py: Python) -> PyResult<State> {
        self.with(py, |work| {
            Ok(match work.next()? {
                Next::Tasks(tasks) => {
                    let progress = work.progress(&tasks).to_string();
                    (tasks.iter().map(Task::to_string).collect(), progress, winner(None), None)
                }
                Next::Done(Solution { outcome, best, .. }) => {
                    let best = best.map(|cell| number(self.board, cell));
                    (Vec::new(), String::new(), winner(Some(outcome)), best)
                }
            })
        })
    }

    fn accept(&self, py: Python, finding: &[u8]) -> PyResult<()> {
        self.with(py, |work| work.accept(Finding::from_bytes(finding)?))
    }

    fn close(&self) {
        self.work.lock().into_iter().for_each(|mut work| *work = None);
    }
}

impl PyWork {
    fn with<T: Send>(
        &self,
        py: Python,
        step: impl FnOnce(&mut Work) -> Result<T, WorkError> + Send,
    ) -> PyResult<T> {
        let done = py.detach(|| Some(step(self.work.lock().ok()?.as_mut()?)));
        done.ok_or_else(|| value_error("the work is closed"))?.map_err(raise)
    }
}
