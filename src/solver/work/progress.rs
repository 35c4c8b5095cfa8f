//! How far the work has come.

use std::collections::HashMap;
use std::fmt;
use std::time::Duration;

use super::finding::{Try, Verdict};
use super::piece::Task;

/// What a folder holds, from all runs.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// How many pieces have been proved.
    pub proved: usize,
    /// How many are wanted now. Each may yet be split into more.
    pub wanted: usize,
    /// How many nodes the tries have taken.
    pub nodes: u64,
    /// How long they have taken, added up over the workers.
    pub spent: Duration,
    /// A rough estimate of the same for what is left.
    pub left: Duration,
}

impl Progress {
    /// Each wanted piece is taken to cost what those as deep have so far, with all that lay below them.
    pub(super) fn of<'a>(tries: impl Iterator<Item = &'a Try>, wanted: &[Task]) -> Self {
        let mut progress = Self { wanted: wanted.len(), ..Self::default() };
        let mut by_depth: HashMap<usize, (f64, f64)> = HashMap::new();
        for attempt in tries {
            progress.proved += usize::from(matches!(attempt.verdict, Verdict::Proved));
            progress.nodes = progress.nodes.saturating_add(attempt.nodes);
            let (count, seconds) =
                by_depth.entry(attempt.moves.split_whitespace().count()).or_default();
            (*count, *seconds) = (*count + 1.0, *seconds + attempt.seconds);
        }
        let from = |depth: usize| {
            by_depth.iter().filter(|it| *it.0 >= depth).map(|it| it.1.1).sum::<f64>()
        };
        let mean = |depth: usize| by_depth.get(&depth).map(|&(count, _)| from(depth) / count);
        let cost = |task: &Task| (0..=task.piece.moves.len()).rev().find_map(mean).unwrap_or(0.0);
        let duration = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or_default();
        Self { spent: duration(from(0)), left: duration(wanted.iter().map(cost).sum()), ..progress }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [spent, left] = [self.spent, self.left].map(|time| match time.as_secs() {
            seconds @ ..120 => format!("{seconds} s"),
            seconds @ ..7200 => format!("{} min", seconds / 60),
            seconds => format!("{} h", seconds / 3600),
        });
        let Self { proved, wanted, .. } = self;
        write!(
            f,
            "{proved} pieces proved, {wanted} open; {spent} of search done, perhaps {left} left"
        )
    }
}
