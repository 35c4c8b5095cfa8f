//! Choosing among the computer's best replies so that a page needs few boards.
//!
//! A page must hold every position that play can reach. The visitor may play anything, but the
//! computer often has several equally good replies, and one that leads to a position that the page
//! holds already costs nothing. A *plan* is one reply for each position that the computer can
//! face, and its *size* is the number of positions that it lets play reach.
//!
//! The first plan is greedy. Simulated annealing then shrinks it: it changes one reply at a time,
//! keeps any change that does not enlarge the plan, and now and then keeps one that does, so as not
//! to stick at the first plan that no single change improves.
//!
//! Positions are reference counted, so a change costs only as much as it adds and removes.

use std::collections::HashMap;
use std::ops::Range;

use super::graph::Stop;
use super::puzzle::nodes_for_a_look;
use super::{PageError, Side};
use crate::analysis::best_moves;
use crate::solver::{Budget, Solver};
use crate::{Cell, Position};

/// How long to anneal, for each position in the greedy plan and in all. Work is counted in steps
/// and not in time, so that every machine makes the same plan.
const STEPS_PER_POSITION: usize = 3_000;
const MAX_STEPS: usize = 4_000_000;
/// Finding a move is slower than following a known one, so it counts as this many steps.
const STEPS_PER_NEW_MOVE: usize = 10;
/// The proofs are many and small, and the plan needs room too.
pub const SOLVER_MEMORY_MB: usize = 64;

/// The computer's reply in each position where the plan has it move.
pub fn plan(
    start: &Position,
    first: Side,
    max_boards: usize,
    budget: &Budget,
) -> Result<HashMap<Position, Cell>, Stop> {
    let mut plan = Plan {
        nodes: Vec::new(),
        numbers: HashMap::new(),
        size: 0,
        // A board stands for two positions, before and after its reply. The rest is slack for what
        // annealing will remove.
        max_size: max_boards.saturating_mul(2) + 1_000,
        steps: 0,
        solver: Solver::new().with_memory_mb(SOLVER_MEMORY_MB),
        budget,
    };
    let root = plan.number_of(start.clone(), first);
    plan.retain(root, Replies::PreferShared)?;
    plan.max_size = usize::MAX;
    plan.anneal()?;
    let needs_reply = |node: &Node| node.references > 0 && node.mover == Side::Computer;
    let reply = |node: Node| Some((node.position, node.moves?.get(node.choice)?.0));
    Ok(plan.nodes.into_iter().filter(needs_reply).filter_map(reply).collect())
}

/// A position that has been met. It is in the plan while it has references.
struct Node {
    position: Position,
    mover: Side,
    /// All the visitor's moves, or the computer's best, each with the node that it leads to.
    /// `None` until the node first joins the plan.
    moves: Option<Vec<(Cell, usize)>>,
    /// Which of `moves` the computer plays.
    choice: usize,
    /// How many moves in the plan lead here.
    references: usize,
}

/// How the computer replies in the positions that a change brings into the plan.
#[derive(Clone, Copy, PartialEq)]
enum Replies {
    /// With a move to a position that is in the plan already, where there is one.
    PreferShared,
    /// As it did when they were last in the plan. This takes a change back exactly.
    AsBefore,
}

struct Plan<'a> {
    nodes: Vec<Node>,
    /// Each position's place in `nodes`.
    numbers: HashMap<Position, usize>,
    /// How many nodes are in the plan.
    size: usize,
    max_size: usize,
    /// The work done so far.
    steps: usize,
    solver: Solver,
    budget: &'a Budget,
}

impl Plan<'_> {
    /// The position's node, which is made if the position is new.
    fn number_of(&mut self, position: Position, mover: Side) -> usize {
        *self.numbers.entry(position).or_insert_with_key(|position| {
            let position = position.clone();
            self.nodes.push(Node { position, mover, moves: None, choice: 0, references: 0 });
            self.nodes.len() - 1
        })
    }

    fn moves(&self, node: usize) -> &[(Cell, usize)] {
        self.nodes[node].moves.as_deref().unwrap_or_default()
    }

    fn child(&self, node: usize, index: usize) -> usize {
        self.moves(node)[index].1
    }

    /// Which of a node's moves can be played: all the visitor's, or the computer's one choice.
    fn playable(&self, node: usize) -> Range<usize> {
        let (choice, count) = (self.nodes[node].choice, self.moves(node).len());
        match self.nodes[node].mover {
            Side::Visitor => 0..count,
            Side::Computer => choice..count.min(choice + 1),
        }
    }

    /// Finds a node's moves, unless they are known.
    fn expand(&mut self, node: usize) -> Result<(), Stop> {
        let Node { position, mover, moves: None, .. } = &self.nodes[node] else { return Ok(()) };
        let (found, next_mover) = match mover {
            Side::Visitor => (position.children().collect(), Side::Computer),
            Side::Computer => {
                let is_open = position.outcome().is_none() && self.solver.is_wide_open(position);
                let nodes = if is_open { nodes_for_a_look(position.board()) } else { u64::MAX };
                let best = best_moves(&mut self.solver, position, &self.budget.within_nodes(nodes))
                    .map_err(|cause| Stop::Refused(PageError::Unproved(cause)))?;
                let mut replies: Vec<_> =
                    position.children().filter(|(cell, _)| best.contains(cell)).collect();
                // Threats come first, since all but one of the answers to a threat end the game.
                replies.sort_by_cached_key(|(_, child)| !is_under_threat(child));
                (replies, Side::Visitor)
            }
        };
        self.steps += STEPS_PER_NEW_MOVE * found.len();
        let moves =
            found.into_iter().map(|(cell, child)| (cell, self.number_of(child, next_mover)));
        self.nodes[node].moves = Some(moves.collect());
        Ok(())
    }

    /// Adds a reference to a node. The first brings it into the plan, with all that follows it.
    fn retain(&mut self, node: usize, replies: Replies) -> Result<(), Stop> {
        self.steps += 1;
        self.nodes[node].references += 1;
        if self.nodes[node].references > 1 {
            return Ok(());
        }
        self.size += 1;
        if self.size > self.max_size {
            return Err(Stop::Full);
        }
        self.expand(node)?;
        let is_shared = |&(_, child): &(Cell, usize)| self.nodes[child].references > 0;
        if replies == Replies::PreferShared
            && let Some(shared) = self.moves(node).iter().position(is_shared)
        {
            self.nodes[node].choice = shared;
        }
        self.playable(node).try_for_each(|index| self.retain(self.child(node, index), replies))
    }

    /// Takes a reference away. With the last, the node leaves the plan, and releases what follows.
    fn release(&mut self, node: usize) {
        self.nodes[node].references -= 1;
        if self.nodes[node].references == 0 {
            self.size -= 1;
            self.playable(node).for_each(|index| self.release(self.child(node, index)));
        }
    }

    /// The new reply is retained first, so that what it shares with the old never leaves the plan.
    fn change_reply(&mut self, node: usize, choice: usize, replies: Replies) -> Result<(), Stop> {
        let old = std::mem::replace(&mut self.nodes[node].choice, choice);
        self.retain(self.child(node, choice), replies)?;
        self.release(self.child(node, old));
        Ok(())
    }

    fn anneal(&mut self) -> Result<(), Stop> {
        let all_steps = MAX_STEPS.min(STEPS_PER_POSITION * self.size);
        // Drawn as u32, since a usize would give other numbers on a 32-bit machine.
        let mut rng = fastrand::Rng::with_seed(0);
        let mut random_below = |bound: usize| rng.u32(..bound as u32) as usize;
        self.steps = 0;
        while self.steps < all_steps {
            self.steps += 1;
            let node = random_below(self.nodes.len());
            let Node { references, mover, choice: old, .. } = self.nodes[node];
            let options = self.moves(node).len();
            if references == 0 || mover == Side::Visitor || options < 2 {
                continue;
            }
            let size_before = self.size;
            let another = (old + 1 + random_below(options - 1)) % options;
            self.change_reply(node, another, Replies::PreferShared)?;
            // A change that adds n positions is kept with probability p to the power n, where p
            // cools from a half at the first step to nothing at the last.
            let steps_left = all_steps.saturating_sub(self.steps);
            if !(size_before..self.size).all(|_| random_below(2 * all_steps) < steps_left) {
                self.change_reply(node, old, Replies::AsBefore)?;
            }
        }
        Ok(())
    }
}

/// Whether the side to move must block or lose.
fn is_under_threat(position: &Position) -> bool {
    let Some(mover) = position.to_move() else { return false };
    position.winning_moves(mover.other()).next().is_some()
}
