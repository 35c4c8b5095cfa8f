//! The thread on which the computer thinks.

use std::sync::mpsc::{self, Sender};
use std::thread;

use noughts::Cell;
use noughts::analysis::{self, Analysis, Candidate, Detail, MoveValue, Verdict};
use noughts::game::{Computer, Game};
use noughts::opponent::Opponent;
use noughts::solver::{Budget, Solver};

use crate::terminal::Settings;

/// How many moves get an estimate.
const CANDIDATES: usize = 6;

#[derive(Clone, PartialEq)]
pub struct Task {
    pub job: Job,
    pub game: Game,
    pub settings: Settings,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    Reply(Computer),
    Hint,
    Values,
    Review,
}

#[derive(Debug)]
pub enum Finding {
    Reply(Cell),
    Hint(Cell),
    Value(MoveValue),
    /// The best few moves, the best first.
    Candidates(Vec<Candidate>),
    NoMoreValues,
    Verdict(Option<Verdict>),
}

/// A finding, which may be about a task that has since been dropped.
pub struct Report {
    serial: u64,
    finding: Finding,
}

/// Works on one task at a time, and drops it as soon as another is wanted.
pub struct Thinker {
    task: Option<Task>,
    serial: u64,
    budget: Budget,
    orders: Sender<(u64, Task, Budget)>,
}

impl Thinker {
    pub fn spawn(send: impl Fn(Report) + Send + 'static) -> Self {
        let (orders, inbox) = mpsc::channel::<(u64, Task, Budget)>();
        thread::spawn(move || {
            let mut searchers = Searchers::default();
            while let Ok(order) = inbox.recv() {
                let (serial, task, budget) = inbox.try_iter().last().unwrap_or(order);
                searchers.work(&task, &budget, |finding| send(Report { serial, finding }));
            }
        });
        Self { task: None, serial: 0, budget: Budget::unlimited(), orders }
    }

    /// Turns to this task, unless it is the current one.
    pub fn pursue(&mut self, task: Option<Task>) {
        if task == self.task {
            return;
        }
        self.budget.cancel();
        self.budget = Budget::unlimited();
        self.serial += 1;
        self.task = task.clone();
        if let Some(task) = task {
            let order = (self.serial, task, self.budget.clone());
            self.orders.send(order).expect("the thread outlives its sender");
        }
    }

    /// The finding, if it is about the current task.
    pub fn accept(&self, report: Report) -> Option<Finding> {
        (report.serial == self.serial).then_some(report.finding)
    }
}

/// What is kept from task to task, so that nothing is proved twice.
#[derive(Default)]
pub struct Searchers {
    solver: Solver,
    opponent: Option<(Computer, Opponent)>,
}

impl Searchers {
    pub fn work(&mut self, task: &Task, budget: &Budget, mut tell: impl FnMut(Finding)) {
        let Task { job, game, settings } = task;
        let finding = match *job {
            Job::Reply(computer) => {
                let budget = budget.within(computer.think);
                self.opponent(computer).choose(game.position(), &budget).map(Finding::Reply)
            }
            Job::Hint => {
                let budget = budget.within(settings.think);
                settings.adviser().choose(game.position(), &budget).map(Finding::Hint)
            }
            Job::Values => {
                self.study(task, &budget.within(settings.study_time()), &mut tell);
                Some(Finding::NoMoreValues)
            }
            Job::Review => Some(Finding::Verdict(settings.verdict(&mut self.solver, game, budget))),
        };
        finding.into_iter().for_each(tell);
    }

    /// Proves what it can of each move. If a short look leaves some unknown, estimates come first.
    fn study(&mut self, task: &Task, budget: &Budget, mut tell: impl FnMut(Finding)) {
        let (solver, position, think) =
            (&mut self.solver, task.game.position(), task.settings.think);
        let short_look = budget.within(think / 10);
        let found = |value| tell(Finding::Value(value));
        let values =
            analysis::watch_move_values(solver, position, Detail::Distance, &short_look, found);
        if values.iter().any(|value| value.outcome.is_none()) {
            let mut found = |it: Analysis| tell(Finding::Candidates(it.moves));
            let last = analysis::watch_analysis(
                solver,
                position,
                CANDIDATES,
                &budget.within(think),
                &mut found,
            );
            found(last);
        }
        let found = |value| tell(Finding::Value(value));
        analysis::watch_move_values(solver, position, Detail::Distance, budget, found);
    }

    fn opponent(&mut self, computer: Computer) -> &mut Opponent {
        self.opponent.take_if(|(known, _)| *known != computer);
        let new = || (computer, Opponent::new(computer.level, computer.seed));
        &mut self.opponent.get_or_insert_with(new).1
    }
}
