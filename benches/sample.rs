//! Estimates what a proof in pieces would cost, by solving a random sample of the pieces.
//!
//! `cargo bench --bench sample -- BOARD PROBES SEED`. A probe goes down from the whole, trying one of
//! the pieces that its last try opened, and each try stands for those that were passed over (Knuth,
//! 1975). A few hard pieces hold most of the cost, so a small sample usually comes out too low.

mod common;

use std::collections::{HashMap, HashSet};
use std::error::Error;

use fastrand::Rng;
use noughts::Position;
use noughts::solver::Budget;
use noughts::solver::work::{Finding, Next, Work, Worker};

/// As for each of two threads under `--memory 2000`.
const MEMORY_MB: usize = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    let Some(arguments) = common::arguments() else { return Ok(()) };
    let [board, probes, seed] = &arguments[..] else {
        return Err("give a board, a number of probes and a seed".into());
    };
    let position = Position::new(board.parse()?);
    let (rng, worker, found) = (Rng::with_seed(seed.parse()?), Worker::default(), HashMap::new());
    let (mut sampler, mut costs) = (Sampler { rng, worker, found }, Vec::new());
    for _ in 0..probes.parse::<u32>()? {
        let millions = sampler.probe(&position)? / 1e6;
        costs.push(millions);
        let count = costs.len() as f64;
        let mean = costs.iter().sum::<f64>() / count;
        let error = costs.iter().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / count;
        println!(
            "probe {count}: {millions:.0}. So far an estimated {mean:.0} ± {error:.0} million nodes, from {} pieces",
            sampler.found.len()
        );
    }
    Ok(())
}

/// The tries of one probe, from the whole down.
#[derive(Default)]
struct Path(Vec<Step>);

struct Step {
    depth: usize,
    /// That it was picked among its siblings.
    chance: f64,
    nodes: f64,
}

impl Path {
    /// A try that is no deeper than the last means that the hero has given up a move. What that move
    /// took is paid once by the piece that chose it, and stands for no siblings.
    fn step(&mut self, depth: usize, chance: f64, nodes: f64) {
        let kept = self.0.iter().position(|step| step.depth >= depth).unwrap_or(self.0.len());
        let wasted: f64 = self.0.drain(kept..).map(|step| step.nodes).sum();
        self.0.push(Step { depth, chance, nodes: nodes + chance * wasted });
    }

    fn estimate(&self) -> f64 {
        self.0.iter().rev().fold(0.0, |below, step| (step.nodes + below) / step.chance)
    }
}

struct Sampler {
    rng: Rng,
    worker: Worker,
    /// By the task's text, since probes share their first pieces.
    found: HashMap<String, Finding>,
}

impl Sampler {
    /// One guess at the nodes of the whole proof.
    fn probe(&mut self, position: &Position) -> Result<f64, Box<dyn Error>> {
        let folder = tempfile::tempdir()?;
        let mut work = Work::open(folder.path(), position.clone(), MEMORY_MB)?;
        let (mut met, mut path) = (HashSet::new(), Path::default());
        while let Next::Tasks(mut opened) = work.next()? {
            opened.retain(|task| met.insert(task.to_string()));
            let Some((rank, chance)) = self.pick(opened.len()) else { break };
            let (task, before) = (&opened[rank], work.progress(&[]).nodes);
            if !self.found.contains_key(&task.to_string()) {
                let finding = self.worker.attempt(task, &Budget::unlimited())?;
                self.found.insert(task.to_string(), finding);
            }
            work.accept(self.found[&task.to_string()].clone())?;
            // A task's text ends with the moves that lead to it.
            let depth = task.to_string().split(' ').count();
            path.step(depth, chance, (work.progress(&[]).nodes - before) as f64);
        }
        Ok(path.estimate())
    }

    /// One of `count` ranks, and the chance that it had. The dearest come first, so they get more.
    fn pick(&mut self, count: usize) -> Option<(usize, f64)> {
        let share_before = |rank: usize| (rank as f64).ln_1p() / (count as f64).ln_1p();
        let draw = self.rng.f64();
        let rank = (0..count).find(|&rank| draw < share_before(rank + 1))?;
        Some((rank, share_before(rank + 1) - share_before(rank)))
    }
}
