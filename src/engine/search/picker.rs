//! The order in which a position's moves are tried: the table's move, and then the likeliest.

use super::tuning::{DEPTH_FOR_COOL_CELLS, KILLER_BONUS, MOST_PLIES};
use crate::engine::evaluation::{Evaluator, Heat, Move};

/// What the pickers along a line share.
pub struct MoveLists {
    /// The root's moves, in the order that settles ties.
    root: Vec<Move>,
    /// For each ply of the line, the moves that it has yet to try.
    untried: Vec<Move>,
    /// For each ply, the last move that was too good for the other side to allow.
    killers: [u16; MOST_PLIES],
}

impl MoveLists {
    pub fn new() -> Self {
        Self { root: Vec::new(), untried: Vec::new(), killers: [u16::MAX; MOST_PLIES] }
    }

    pub fn start_with(&mut self, root: &[Move]) {
        root.clone_into(&mut self.root);
        self.untried.clear();
    }

    pub fn note_killer(&mut self, ply: usize, cell: usize) {
        self.killers[ply] = cell as u16;
    }
}

/// What to do next at a position.
pub enum Pick {
    Try {
        cell: usize,
        surprise: f32,
    },
    /// There are more moves, but all are too surprising.
    LeaveTheRest,
    NoneLeft,
}

#[derive(Clone, Copy)]
enum Stage {
    /// The first move often ends the search, so it is tried before any other is even listed.
    First(usize),
    Unlisted,
    Listed,
}

/// Hands out the moves of one position.
pub struct Picker {
    stage: Stage,
    first: Option<usize>,
    ply: usize,
    heat: Heat,
    /// Where this position's untried moves begin.
    from: usize,
    highest_logit: Option<f32>,
}

impl Picker {
    pub fn new(lists: &MoveLists, first: Option<usize>, ply: usize, depth: f32) -> Self {
        Self {
            stage: first.map_or(Stage::Unlisted, Stage::First),
            first,
            ply,
            heat: if depth < DEPTH_FOR_COOL_CELLS { Heat::Hot } else { Heat::Mild },
            from: lists.untried.len(),
            highest_logit: None,
        }
    }

    /// The next move, unless it has more surprise than `patience`.
    #[inline(always)]
    pub fn next(
        &mut self,
        lists: &mut MoveLists,
        evaluator: &mut Evaluator,
        patience: f32,
    ) -> Pick {
        match self.stage {
            Stage::First(cell) => {
                self.stage = Stage::Unlisted;
                return Pick::Try { cell, surprise: 0.0 };
            }
            Stage::Unlisted => self.list(lists, evaluator),
            Stage::Listed => {}
        }
        while let Some(Move { cell, logit }) = take_likeliest(&mut lists.untried, self.from) {
            let (cell, surprise) = (cell.into(), *self.highest_logit.get_or_insert(logit) - logit);
            if surprise > patience {
                return Pick::LeaveTheRest;
            } else if Some(cell) != self.first {
                return Pick::Try { cell, surprise };
            }
        }
        Pick::NoneLeft
    }

    /// Drops the moves that were not tried.
    pub fn finish(self, lists: &mut MoveLists) {
        lists.untried.truncate(self.from);
    }

    #[inline(always)]
    fn list(&mut self, lists: &mut MoveLists, evaluator: &mut Evaluator) {
        self.stage = Stage::Listed;
        if self.ply == 0 {
            lists.untried.extend(&lists.root);
            return;
        }
        evaluator.add_candidates(self.heat, &mut lists.untried);
        let killer = lists.killers[self.ply];
        for Move { cell, logit } in &mut lists.untried[self.from..] {
            *logit += if *cell == killer { KILLER_BONUS } else { 0.0 };
        }
    }
}

/// Removes the likeliest of the moves past `from`. Few are ever tried, so sorting would not pay.
#[inline(always)]
fn take_likeliest(moves: &mut Vec<Move>, from: usize) -> Option<Move> {
    let (mut best, mut highest) = (from, moves.get(from)?.logit);
    for (index, candidate) in moves.iter().enumerate().skip(from) {
        if candidate.logit > highest {
            (best, highest) = (index, candidate.logit);
        }
    }
    Some(moves.swap_remove(best))
}
