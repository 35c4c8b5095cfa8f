//! Asking the engine which attack to prove.
//!
//! Left to itself, the search gives each plausible attack as much effort as the one that wins. The
//! engine tells them apart far sooner, since it does not have to beat every feeble defence.

use super::guess::Child;
use super::search::{Scratch, Search};
use super::tuning::*;

/// Makes a position's key into that of its advice. That entry's cost is the engine's nodes.
const SALT: u128 = 2;
/// The engine is asked again when it would get this many times the nodes.
const GROWTH: f32 = 3.0;

impl Search<'_> {
    /// If much has been `spent` here, doubts the attacks past `from` but the engine's choice.
    pub fn take_advice(&mut self, from: usize, spent: f32) {
        if spent < NODES_WORTH_ADVICE || self.children.len() < from + 2 {
            return;
        }
        let advised = self.advice(from, spent);
        for Child { cell, cost, doubt } in &mut self.children[from..] {
            let factor = if *cell == advised { 1.0 / *doubt } else { UNADVISED_DOUBT };
            (*cost, *doubt) = (*cost * factor, *doubt * factor);
        }
    }

    fn advice(&mut self, from: usize, spent: f32) -> usize {
        let (key, nodes) =
            (self.key() ^ SALT, (spent * ADVICE_NODES).min(MOST_ADVICE_NODES) as u64);
        if let Some(old) = self.table.get(key) {
            if nodes as f32 <= old.cost * GROWTH {
                return old.best.into();
            }
            // Other threads go on with the old advice meanwhile.
            self.table.store(key, nodes as f32, old.best.into(), nodes);
        }
        let cells: Vec<usize> = self.children[from..].iter().map(|child| child.cell).collect();
        let Scratch { state, searcher, .. } = self.scratch;
        let cell = searcher.best_move(state, &cells, &self.budget.within_nodes(nodes)).cell;
        if self.budget.check().is_ok() {
            self.table.store(key, nodes as f32, cell, nodes);
        }
        cell
    }
}
