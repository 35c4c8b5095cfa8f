//! Alpha-beta with a null window for all but the first move (principal variation search).
//!
//! Depth goes where the policy expects the best move. The less likely a move is, the shallower it
//! is searched, or not at all, unless it then turns out well. A block of a four costs no depth.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::picker::{MoveLists, Pick, Picker};
use super::score::{self, Score, WINNING, WON};
use super::table::{Bound, Entry, Table, in_quarters};
use super::tuning::*;
use crate::budget::{Budget, Unsolved};
use crate::engine::evaluation::{Evaluator, Move};
use crate::tactics::Vcf;

const NODES_PER_REPORT: u64 = 128;

/// A score is exact between the two, and otherwise only a bound.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: -WON, beta: WON };

    fn for_reply(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    fn null(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}

/// A move and its score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub cell: usize,
    pub score: Score,
}

impl Choice {
    pub fn log_odds(self) -> f32 {
        self.score as f32 / score::SCALE
    }
}

/// One thread's search.
pub struct Search<'a, 'net> {
    evaluator: &'a mut Evaluator<'net>,
    table: &'a Table,
    budget: &'a Budget,
    /// Set when the first thread has finished its depth, and the others are to stop.
    is_done: &'a AtomicBool,
    lists: MoveLists,
    vcf: Vcf,
    /// The best move at the root so far, even from a search that was cut short.
    pub choice: Option<Choice>,
    ply: usize,
    /// The nodes that the budget has not been told of.
    unreported: u64,
}

impl<'a, 'net> Search<'a, 'net> {
    pub fn new(
        evaluator: &'a mut Evaluator<'net>,
        table: &'a Table,
        budget: &'a Budget,
        is_done: &'a AtomicBool,
    ) -> Self {
        let (lists, vcf) = (MoveLists::new(), Vcf::default());
        Self { evaluator, table, lists, budget, is_done, vcf, choice: None, ply: 0, unreported: 0 }
    }

    /// Searches some `moves` of the root, none of which makes a five, starting with the `first`.
    pub fn root(
        &mut self,
        moves: &[Move],
        first: usize,
        window: Window,
        depth: f32,
    ) -> Result<Score, Unsolved> {
        self.lists.start_with(moves);
        Ok(self.best_move(window, depth, Some(first))?.1)
    }

    fn visit(&mut self, mut window: Window, depth: f32) -> Result<Score, Unsolved> {
        self.count_node()?;
        let (own, other) = self.evaluator.grid.both_threats();
        if own.five.is_some() {
            return Ok(score::win_at(self.ply + 1));
        } else if other.second_five.is_some() {
            return Ok(-score::win_at(self.ply + 2));
        } else if self.evaluator.grid.is_full() || self.ply + 1 == MOST_PLIES {
            return Ok(0);
        } else if let Some(block) = other.five {
            return self.after(block.into(), window, depth);
        } else if own.double.is_some() {
            return Ok(score::win_at(self.ply + 3));
        }
        // Nothing here can beat a quicker win that is known already.
        window.beta = window.beta.min(score::win_at(self.ply + 5));
        if window.alpha >= window.beta {
            return Ok(window.beta);
        }

        let key = self.evaluator.grid.key() as u64;
        let known = self.table.get(key).unwrap_or_else(|| self.first_look(key));
        let score = score::delayed(known.score.into(), self.ply as Score);
        let is_enough = match known.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= window.beta,
            Bound::AtMost => score <= window.alpha,
        };
        let is_deep_enough = known.depth >= in_quarters(depth);
        if is_enough && (score::is_forced(score) || is_deep_enough && window.is_null()) {
            return Ok(score);
        }
        let estimate = Score::from(known.estimate);
        if depth <= 0.0 {
            return Ok(estimate);
        }
        if window.is_null() && !score::is_forced(window.alpha) {
            // So far from the window, a shallow search seldom changes the verdict.
            let guess = if is_enough { score } else { estimate };
            if guess - MARGIN_AHEAD.at(depth) as Score >= window.beta {
                return Ok(guess);
            }
            if guess + MARGIN_BEHIND.at(depth) as Score <= window.alpha {
                return Ok(guess);
            }
        }

        let first =
            known.best.map(usize::from).filter(|&cell| self.evaluator.grid.lines.is_free(cell));
        let (cell, score) = self.best_move(window, depth, first)?;
        let bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.store(
            key,
            Entry {
                score: score::delayed(score, -(self.ply as Score)) as i16,
                best: if bound == Bound::AtMost { known.best } else { cell.map(|it| it as u16) },
                depth: in_quarters(depth),
                bound,
                ..known
            },
        );
        Ok(score)
    }

    /// Looks for a win by fours, and otherwise asks the network.
    fn first_look(&mut self, key: u64) -> Entry {
        let (score, best) = match self.vcf.find(&mut self.evaluator.grid) {
            Some(fours) => (score::win_at(2 * fours.len() + 1), fours.last().copied()),
            None => (score::from_log_odds(self.evaluator.value()), None),
        };
        let score = score as i16;
        let entry = Entry { score, estimate: score, best, depth: 0, bound: Bound::Exact };
        self.table.store(key, entry);
        entry
    }

    /// Searches the moves in turn, starting with `first`, until one is too good to be allowed.
    fn best_move(
        &mut self,
        mut window: Window,
        depth: f32,
        first: Option<usize>,
    ) -> Result<(Option<usize>, Score), Unsolved> {
        let is_threatened = self.evaluator.grid.faces_a_double();
        let next_depth = depth - if is_threatened { DEPTH_OF_A_DEFENCE } else { 1.0 };
        let mut picker = Picker::new(&self.lists, first, self.ply, depth);
        // With no move that stops it, an open four follows.
        let (mut best_cell, mut best) = (None, -score::win_at(self.ply + 4));
        for tried in 0_usize.. {
            let patience = self.patience(depth, best, is_threatened);
            let (cell, surprise) = match picker.next(&mut self.lists, self.evaluator, patience) {
                Pick::Try { cell, surprise } => (cell, surprise),
                Pick::NoneLeft => break,
                Pick::LeaveTheRest => {
                    // One of them might hold, so a loss is not forced.
                    best = best.max(-WINNING);
                    break;
                }
            };
            let score = if tried == 0 {
                self.after(cell, window, next_depth)?
            } else {
                let reduction = REDUCTION.at(surprise) * REDUCTION_SCALE.at(depth);
                self.scout(cell, window, next_depth, reduction)?
            };
            if tried == 0 || score > best {
                (best_cell, best) = (Some(cell), score);
            }
            if score > window.alpha {
                window.alpha = score;
                if self.ply == 0 {
                    self.choice = Some(Choice { cell, score });
                }
                if score >= window.beta {
                    self.lists.note_killer(self.ply, cell);
                    break;
                }
            }
        }
        picker.finish(&mut self.lists);
        Ok((best_cell, best))
    }

    /// The most surprise that the next move may have, given the `best` score so far.
    fn patience(&self, depth: f32, best: Score, is_threatened: bool) -> f32 {
        if best > -WINNING {
            PATIENCE.at(depth)
        } else if is_threatened || self.ply == 0 {
            f32::INFINITY
        } else {
            PATIENCE.at(depth) + PATIENCE_IF_LOST
        }
    }

    /// Asks only whether a move beats the best so far, and looks closer if it seems to.
    fn scout(
        &mut self,
        cell: usize,
        window: Window,
        depth: f32,
        reduction: f32,
    ) -> Result<Score, Unsolved> {
        self.with_move(cell, |search| {
            let null = window.null().for_reply();
            let mut score = -search.visit(null, depth - reduction)?;
            if score > window.alpha && depth > 0.0 {
                score = -search.visit(null, depth)?;
            }
            if score > window.alpha && score < window.beta {
                score = -search.visit(window.for_reply(), depth)?;
            }
            Ok(score)
        })
    }

    fn after(&mut self, cell: usize, window: Window, depth: f32) -> Result<Score, Unsolved> {
        self.with_move(cell, |search| Ok(-search.visit(window.for_reply(), depth)?))
    }

    #[inline(always)]
    fn with_move<T>(&mut self, cell: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        self.table.prefetch(self.evaluator.grid.key_after(cell) as u64);
        self.evaluator.play(cell);
        self.ply += 1;
        let result = work(self);
        self.ply -= 1;
        self.evaluator.undo();
        result
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Unsolved> {
        self.unreported += 1;
        if self.unreported < NODES_PER_REPORT { Ok(()) } else { self.report() }
    }

    /// Tells the budget of the latest nodes, and says whether to go on.
    pub fn report(&mut self) -> Result<(), Unsolved> {
        self.budget.spend(std::mem::take(&mut self.unreported))?;
        if self.is_done.load(Relaxed) { Err(Unsolved::Cancelled) } else { Ok(()) }
    }
}
