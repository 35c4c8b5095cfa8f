//! Alpha-beta with a null window for all but the first move (principal variation search).
//!
//! Depth goes where the policy expects the best move. The less likely a move is, the shallower it
//! is searched, or not at all, unless it then turns out well. A block of a four costs no depth.

use super::moves::{self, Move};
use super::score::{self, Score, WINNING, WON};
use super::state::State;
use super::table::{Bound, Entry, Table};
use super::tuning::*;
use super::vcf::Vcf;
use crate::budget::{Budget, Unsolved};

/// No line is followed further, which bounds the stack.
const MOST_PLIES: usize = 128;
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
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cell: usize,
    pub score: Score,
}

pub struct Search<'a, 'net> {
    state: &'a mut State<'net>,
    table: &'a mut Table,
    budget: &'a Budget,
    /// The table grows only during this first part of the budget, since growing cannot be cut short.
    early: Budget,
    vcf: Vcf,
    /// For each ply of the line, its moves.
    moves: Vec<Move>,
    /// For each ply, the last move that was too good for the other side to allow.
    killers: [u16; MOST_PLIES],
    /// The root's moves, in the order that settles ties.
    root_moves: &'a [Move],
    /// The best move at the root so far, even from a search that was cut short.
    pub choice: Option<Choice>,
    ply: usize,
    nodes: u64,
}

impl<'a, 'net> Search<'a, 'net> {
    pub fn new(
        state: &'a mut State<'net>,
        table: &'a mut Table,
        root_moves: &'a [Move],
        budget: &'a Budget,
    ) -> Self {
        let (vcf, moves, killers) = (Vcf::default(), Vec::new(), [u16::MAX; MOST_PLIES]);
        Self {
            state,
            table,
            budget,
            early: budget.share(0.5),
            vcf,
            moves,
            killers,
            root_moves,
            choice: None,
            ply: 0,
            nodes: 0,
        }
    }

    /// Searches the root, at which neither side has a five to make.
    pub fn root(&mut self, window: Window, depth: f32) -> Result<Score, Unsolved> {
        let first = self.choice.map(|choice| choice.cell);
        Ok(self.best_move(window, depth, first)?.score)
    }

    fn visit(&mut self, mut window: Window, depth: f32) -> Result<Score, Unsolved> {
        self.count_node()?;
        let mover = self.state.mover();
        let (own, other) = (self.state.threats(mover), self.state.threats(mover.other()));
        if own.five.is_some() {
            return Ok(score::win_at(self.ply + 1));
        } else if other.second_five.is_some() {
            return Ok(-score::win_at(self.ply + 2));
        } else if self.state.is_full() || self.ply + 1 == MOST_PLIES {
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

        let key = self.state.key() as u64;
        let known = self.table.get(key).unwrap_or_else(|| self.first_look(key));
        let score = score::delayed(known.score.into(), self.ply as Score);
        let is_enough = match known.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= window.beta,
            Bound::AtMost => score <= window.alpha,
        };
        let is_deep_enough = f32::from(known.depth) >= (4.0 * depth).floor();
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

        let first = usize::from(known.best).checked_sub(1);
        let first = first.filter(|&cell| self.state.lines.is_free(cell));
        let Choice { cell, score } = self.best_move(window, depth, first)?;
        let bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.store(Entry {
            score: score::delayed(score, -(self.ply as Score)) as i16,
            best: if bound == Bound::AtMost { 0 } else { cell as u16 + 1 },
            depth: (4.0 * depth) as u8,
            bound,
            ..known
        });
        Ok(score)
    }

    /// Looks for a win by fours, and otherwise asks the network.
    fn first_look(&mut self, key: u64) -> Entry {
        let (score, best) = match self.vcf.find(self.state, usize::MAX) {
            Some(fours) => (score::win_at(2 * fours.len() + 1), fours[fours.len() - 1] + 1),
            None => (score::from_log_odds(self.state.value()), 0),
        };
        let score = score as i16;
        let entry = Entry { key, score, estimate: score, best, depth: 0, bound: Bound::Exact };
        self.table.store(entry);
        entry
    }

    /// Tries `first` before any other move is even listed.
    fn best_move(
        &mut self,
        mut window: Window,
        depth: f32,
        first: Option<usize>,
    ) -> Result<Choice, Unsolved> {
        let mover = self.state.mover();
        let is_threatened = self.state.threats(mover.other()).double.is_some();
        let next_depth = depth - if is_threatened { DEPTH_OF_A_DEFENCE } else { 1.0 };
        // With no move that stops it, an open four follows.
        let mut best = Choice { cell: 0, score: -score::win_at(self.ply + 4) };
        let (from, mut tried) = (self.moves.len(), 0);
        let mut likeliest = None;
        let mut next = first.map(|cell| (cell, 0.0));
        let mut is_listed = false;
        loop {
            if let Some((cell, surprise)) = next.take() {
                let score = if tried == 0 {
                    self.after(cell, window, next_depth)?
                } else {
                    let reduction = REDUCTION.at(surprise) * REDUCTION_SCALE.at(depth);
                    self.scout(cell, window, next_depth, reduction)?
                };
                tried += 1;
                if score > best.score || tried == 1 {
                    best = Choice { cell, score };
                }
                if score > window.alpha {
                    window.alpha = score;
                    if self.ply == 0 {
                        self.choice = Some(best);
                    }
                    if score >= window.beta {
                        self.killers[self.ply] = cell as u16;
                        break;
                    }
                }
            }
            if !std::mem::replace(&mut is_listed, true) {
                self.list_moves(depth);
            }
            let Some(Move { cell, logit }) = take_likeliest(&mut self.moves, from) else { break };
            let surprise = *likeliest.get_or_insert(logit) - logit;
            let is_lost = best.score <= -WINNING;
            let patience = PATIENCE.at(depth) + if is_lost { PATIENCE_IF_LOST } else { 0.0 };
            if surprise > patience && !(is_lost && (is_threatened || self.ply == 0)) {
                // One of the moves that are left out might hold.
                best.score = best.score.max(-WINNING);
                break;
            }
            next = Some((cell.into(), surprise)).filter(|next| Some(next.0) != first);
        }
        self.moves.truncate(from);
        Ok(best)
    }

    fn list_moves(&mut self, depth: f32) {
        let from = self.moves.len();
        if self.ply == 0 {
            self.moves.extend(self.root_moves);
            return;
        }
        moves::add_candidates(
            self.state,
            if depth < DEPTH_FOR_COOL_CELLS { 4 } else { 2 },
            &mut self.moves,
        );
        for Move { cell, logit } in &mut self.moves[from..] {
            *logit += if *cell == self.killers[self.ply] { KILLER_BONUS } else { 0.0 };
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
        self.table.prefetch(self.state.key_after(cell) as u64);
        self.state.play(cell);
        self.ply += 1;
        let result = work(self);
        self.ply -= 1;
        self.state.undo();
        result
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Unsolved> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_REPORT) {
            if self.table.is_crowded() && self.early.check().is_ok() {
                self.table.grow();
            }
            self.budget.spend(NODES_PER_REPORT)?;
        }
        Ok(())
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
