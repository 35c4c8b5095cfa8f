//! Asking the engine which attack to prove.
//!
//! Left to itself, the search gives each plausible attack as much effort as the one that wins. The
//! engine tells them apart far sooner, since it does not have to beat every feeble defence.

use std::ops::ControlFlow;

use super::guess::Child;
use super::line::Line;
use super::table::{Advice, Table};
use super::tuning::*;
use crate::budget::Budget;
use crate::engine::Searcher;
use crate::neural::fast_exp;

/// What it takes to ask the engine, and to share its answers.
pub struct Adviser<'a> {
    pub searcher: &'a mut Searcher,
    pub table: &'a Table,
    pub budget: &'a Budget,
}

impl Adviser<'_> {
    /// If much has been `spent` at the end of the line, doubts all its `attacks` but the engine's.
    pub fn weigh(&mut self, line: &mut Line, attacks: &mut [Child], spent: f32) {
        if spent < NODES_WORTH_ADVICE || attacks.len() < 2 {
            return;
        }
        let advised =
            self.ask(line, attacks, (spent * ADVICE_NODES).min(MOST_ADVICE_NODES).floor());
        for Child { cell, cost, doubt } in attacks {
            let factor = if *cell == advised { 1.0 / *doubt } else { UNADVISED_DOUBT };
            (*cost, *doubt) = (*cost * factor, *doubt * factor);
        }
    }

    /// Makes each attack dearer by how far the engine puts it behind the best. A long search has
    /// levelled their costs, so those alone would not say which to go on with.
    pub fn rank(&mut self, line: &mut Line, attacks: &mut [Child], spent: f32) {
        if spent < NODES_WORTH_ADVICE || attacks.len() < 2 {
            return;
        }
        let cells: Vec<usize> = attacks.iter().map(|attack| attack.cell).collect();
        let budget = self.budget.within_nodes((spent * ADVICE_NODES).min(MOST_ADVICE_NODES) as u64);
        let go_on = |_: &_, _: &mut _, _: &_| ControlFlow::Continue(());
        let ranked = self
            .searcher
            .rank(&mut line.evaluator, &mut [], &cells, RANKED, &budget, go_on)
            .choices;
        for Child { cell, cost, doubt } in attacks {
            let (choice, doubt) = match ranked.iter().find(|choice| choice.cell == *cell) {
                Some(choice) => (choice, 1.0),
                None => (&ranked[ranked.len() - 1], *doubt),
            };
            let regret = (ranked[0].log_odds() - choice.log_odds()).min(MOST_REGRET);
            *cost *= doubt * fast_exp(REGRET_COST * regret);
        }
    }

    fn ask(&mut self, line: &mut Line, attacks: &[Child], nodes: f32) -> usize {
        let key = line.key();
        if let Some(old) = self.table.advice(key) {
            if nodes <= old.nodes * ADVICE_GROWTH {
                return old.cell.into();
            }
            // Other threads go on with the old advice meanwhile.
            self.table.store_advice(key, Advice { nodes, ..old });
        }
        let cells: Vec<usize> = attacks.iter().map(|attack| attack.cell).collect();
        let budget = self.budget.within_nodes(nodes as u64);
        let cell = self.searcher.best_move(&mut line.evaluator, &cells, &budget).cell;
        if self.budget.check().is_ok() {
            self.table.store_advice(key, Advice { nodes, cell: cell as u16 });
        }
        cell
    }
}
