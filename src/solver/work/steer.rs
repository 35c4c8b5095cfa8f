//! The work on one folder: which outcome to prove, and when it has been.

use std::fmt;
use std::path::Path;

use super::error::WorkError;
use super::finding::Finding;
use super::folder::Folder;
use super::join::{Start, join};
use super::piece::{Aim, Piece, Problem, Task};
use super::progress::Progress;
use super::tree::{OPEN_LIST, PROVED, Tree};
use crate::budget::Unsolved;
use crate::solver::infinite::InfiniteBoard;
use crate::solver::proof::{Claim, first_line};
use crate::solver::solve::{Solution, natural_move};
use crate::solver::stealing::steals_a_strategy;
use crate::{Cell, Outcome, Player};

/// How many times dearer than it looks the win of the side that waits is taken to be.
const SECOND_MOVER: f32 = 2.0;
/// The same for an outcome that the board makes unlikely.
const UNLIKELY: f32 = 64.0;

/// A proof in the making, and its folder, which is locked meanwhile.
pub struct Work {
    tree: Tree,
    whole: Piece,
    /// There are none until the whole has had its one try.
    plans: Vec<Plan>,
    memory_mb: usize,
}

/// What is to be done.
#[derive(Clone, Debug)]
pub enum Next {
    /// These are wanted, the most urgent first. They stay so until their findings are accepted, or
    /// the findings of others make them needless.
    Tasks(Vec<Task>),
    /// Nothing: the folder holds a proof.
    Done(Solution),
}

/// One way to settle the problem.
struct Plan {
    outcome: Outcome,
    weight: f32,
    strategies: Vec<(Player, Start)>,
}

impl Work {
    /// Makes the folder, or goes on from what it holds. Each worker may use `memory_mb`, which also
    /// sets the size of the pieces.
    pub fn open(
        folder: impl AsRef<Path>,
        problem: impl Into<Problem>,
        memory_mb: usize,
    ) -> Result<Self, WorkError> {
        let whole = Piece::whole(problem.into());
        let folder = Folder::open(folder.as_ref(), &whole.problem)?;
        let tree = Tree::new(folder, Task::nodes_for(memory_mb));
        Ok(Self { tree, whole, plans: Vec::new(), memory_mb })
    }

    /// The tasks that are wanted. If there are none, it finishes the proof.
    #[allow(
        clippy::should_implement_trait,
        reason = "it gives the same until a finding is accepted"
    )]
    pub fn next(&mut self) -> Result<Next, WorkError> {
        if self.plans.is_empty() {
            let gist = self.tree.folder.gist(&self.whole);
            let known = gist.and_then(|gist| Some((self.outcome_in(&gist.first_line)?, gist)));
            match known {
                Some((outcome, gist)) if !gist.rests_on_pieces => {
                    return Ok(self.done(outcome, gist.first_move));
                }
                None if !self.tree.folder.is_split() => return Ok(self.tasks([self.whole.clone()])),
                _ => self.plans = self.make_plans(),
            }
        }
        let tree = &mut self.tree;
        let costs = self.plans.iter_mut().map(|plan| plan.weigh(tree)).enumerate();
        let (best, cost) = costs.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there are plans");
        let Plan { outcome, ref strategies, .. } = self.plans[best];
        if cost.is_infinite() {
            return Err(Unsolved::OutOfMoves.into());
        } else if cost == PROVED {
            let claim = Claim::Whole { outcome, is_infinite: self.whole.problem.is_infinite };
            join(tree, &self.whole, claim, strategies)?;
            let first_move = strategies.iter().find_map(|(_, start)| match *start {
                Start::Node(id) => tree.folder.gist(&tree.nodes[id].piece)?.first_move,
                Start::List(_) => None,
            });
            return Ok(self.done(outcome, first_move));
        }
        let (mut met, mut wanted) = (vec![false; tree.nodes.len()], Vec::new());
        for (_, start) in strategies {
            match start {
                Start::Node(id) => tree.add_wanted([*id].into_iter(), &mut met, &mut wanted),
                Start::List(list) => tree.add_wanted(list.children(), &mut met, &mut wanted),
            }
        }
        Ok(self.tasks(wanted.into_iter().map(|id| self.tree.nodes[id].piece.clone())))
    }

    /// Keeps what a worker has found, unless that piece has been tried already.
    pub fn accept(&mut self, finding: Finding) -> Result<(), WorkError> {
        let name = finding.attempt.name.clone();
        if self.tree.awaits(&name) {
            self.tree.folder.keep(finding)?;
            self.tree.update(&name);
        } else if name == Piece::WHOLE && self.plans.is_empty() {
            self.tree.folder.keep(finding)?;
        }
        Ok(())
    }

    /// How things stand while these tasks are `wanted`.
    pub fn progress(&self, wanted: &[Task]) -> Progress {
        Progress::of(self.tree.folder.tries.values(), wanted)
    }

    fn tasks(&self, pieces: impl IntoIterator<Item = Piece>) -> Next {
        Next::Tasks(
            pieces.into_iter().map(|piece| Task { piece, memory_mb: self.memory_mb }).collect(),
        )
    }

    /// A strategy that names no first move wins at once, or can start with any.
    fn done(&self, outcome: Outcome, first_move: Option<Cell>) -> Next {
        let Problem { position, is_infinite } = self.whole.problem.clone();
        let best = first_move.or_else(|| position.winning_moves(position.turn()).next());
        Next::Done(match is_infinite {
            true => InfiniteBoard { window: position }.won_by(best),
            false => {
                Solution { outcome, best: best.or_else(|| natural_move(&position)), plies: None }
            }
        })
    }

    /// The outcome that a proof with this first line gives to the problem.
    fn outcome_in(&self, line: &str) -> Option<Outcome> {
        let (position, is_infinite) = (self.whole.position(), self.whole.problem.is_infinite);
        [Outcome::Won(Player::X), Outcome::Won(Player::O), Outcome::Draw].into_iter().find(
            |&outcome| {
                line == first_line(position, Claim::Whole { outcome, is_infinite })
                    || !is_infinite && line == first_line(position, Claim::Plain(outcome))
            },
        )
    }

    /// On an open board a win is likeliest, and on another with long lines a draw. Df-pn leaves out no
    /// move, so on a finite board some plan always succeeds.
    fn make_plans(&mut self) -> Vec<Plan> {
        let Problem { position, is_infinite } = self.whole.problem.clone();
        let mut sides = vec![(position.turn(), 1.0), (position.turn().other(), SECOND_MOVER)];
        let is_barred =
            |side| steals_a_strategy(&position, side) || is_infinite && side == Player::O;
        sides.retain(|&(side, _)| !is_barred(side));
        let wins =
            |aim, weight| sides.iter().map(move |it| (Outcome::Won(it.0), aim, weight * it.1));
        let is_open = is_infinite || self.tree.solver.is_wide_open(&position);
        let mut plans: Vec<_> = wins(Aim::Attack, 1.0).filter(|_| is_open).collect();
        if !is_infinite {
            let draw = if is_open { UNLIKELY } else { 1.0 };
            plans.push((Outcome::Draw, Aim::Hold, draw));
            plans.extend(wins(
                Aim::Win,
                if position.board().k() > 4 { draw * UNLIKELY } else { draw },
            ));
        }
        let plan = |(outcome, aim, weight): (Outcome, Aim, f32)| {
            let heroes = outcome.winner().map_or(vec![Player::X, Player::O], |winner| vec![winner]);
            let strategies = heroes.into_iter().map(|hero| (hero, self.start(hero, aim))).collect();
            Plan { outcome, weight, strategies }
        };
        plans.into_iter().map(plan).collect()
    }

    fn start(&mut self, hero: Player, aim: Aim) -> Start {
        let steals = aim == Aim::Hold && steals_a_strategy(self.whole.position(), hero.other());
        // On the empty board, both sides hold by the second player's pieces.
        let piece = self.whole.for_hero(if steals { hero.other() } else { hero }, aim);
        match piece.position().turn() {
            Player::X => Start::Node(self.tree.node(piece)),
            Player::O => Start::List(self.tree.list(piece).into()),
        }
    }
}

impl Plan {
    fn weigh(&mut self, tree: &mut Tree) -> f32 {
        let costs = self.strategies.iter_mut().map(|(_, start)| match start {
            Start::Node(id) => tree.weigh(*id).cost,
            Start::List(list) => {
                tree.weigh_list(list);
                list.standing.cost
            }
        });
        // Else every unlikely plan would get a first try, which looks cheap.
        let cost: f32 = costs.sum();
        if cost == PROVED { cost } else { self.weight * cost.max(OPEN_LIST) }
    }
}

impl fmt::Debug for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Work").field("problem", &self.whole.problem).finish_non_exhaustive()
    }
}
