//! A line of progress for slow work.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use noughts::solver::Budget;

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);

/// Runs `work`. While it is slow and standard error is a terminal, `describe` says how it is going.
pub fn while_showing<T>(describe: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    while_drawing("{spinner} {elapsed} {msg}", PATIENCE, describe, work)
}

/// Runs `work`. Where standard error is a terminal, it shows the lines that `draw` gives meanwhile.
pub fn while_redrawing<T>(draw: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    while_drawing("{msg}", REFRESH, draw, work)
}

fn while_drawing<T>(
    template: &str,
    patience: Duration,
    describe: impl Fn() -> String + Send,
    work: impl FnOnce() -> T,
) -> T {
    let line = ProgressBar::new_spinner();
    if line.is_hidden() {
        return work();
    }
    line.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut wait = patience;
            while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                line.set_message(describe());
                line.tick();
                wait = REFRESH;
            }
            line.finish_and_clear();
        });
        work()
    })
}

/// Runs a search that Ctrl-C can stop, and counts its positions meanwhile.
pub fn while_searching<T>(budget: &Budget, search: impl FnOnce() -> T) -> T {
    let before = budget.nodes();
    while_showing(
        || format!("{} positions searched; Ctrl-C stops", budget.nodes() - before),
        search,
    )
}
