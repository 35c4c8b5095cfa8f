//! Trying one piece.

use std::time::Instant;

use super::finding::{Finding, Try, Verdict};
use super::folder::packer;
use super::piece::{Aim, Piece, Task};
use crate::Player;
use crate::budget::{Budget, Unsolved};
use crate::solver::attack::{Progress, Zone};
use crate::solver::dfpn::{self, Bits, Dfpn, Goal, with_dfpn};
use crate::solver::proof::{ProofError, Writer};
use crate::solver::{InfiniteBoard, Solver};

/// After the nodes of this many tries the tables are full of old pieces, and are started afresh.
const TRIES_TO_A_TABLE: u64 = 8;
/// Writing a piece may take the nodes of this many tries, since it searches for what was forgotten.
const TRIES_TO_WRITE: u64 = 20;
/// No choice is taken to be more than this many times dearer than the best.
const MOST_WEIGHT: f32 = 1e6;

/// Tries pieces, on one thread. What it learns from one helps with its neighbours, so keep it.
#[derive(Debug, Default)]
pub struct Worker {
    solver: Solver,
    memory_mb: usize,
    /// How many its solver has searched.
    nodes: u64,
}

impl Worker {
    /// Fails only if the budget's time runs out or it is cancelled.
    pub fn attempt(&mut self, task: &Task, budget: &Budget) -> Result<Finding, Unsolved> {
        let (Task { piece, memory_mb }, start) = (task, Instant::now());
        let nodes = Task::nodes_for(*memory_mb);
        if *memory_mb != self.memory_mb || self.nodes > TRIES_TO_A_TABLE * nodes {
            let solver = Solver::new().with_memory_mb(*memory_mb);
            *self = Self { solver, memory_mb: *memory_mb, nodes: 0 };
        }
        let own = budget.apart();
        let proved = self.succeeds(piece, &own.within_nodes(nodes)).map_err(ProofError::from);
        let written = proved.and_then(|succeeds| {
            succeeds
                .then(|| self.write(piece, &own.within_nodes(TRIES_TO_WRITE * nodes)))
                .transpose()
        });
        let (verdict, packed) = match written {
            Ok(Some(packed)) => (Verdict::Proved, packed),
            Ok(None) => (Verdict::Failed, Vec::new()),
            Err(_) => {
                let verdict = self.split(piece, &own);
                own.check()?;
                (verdict, Vec::new())
            }
        };
        self.nodes += own.nodes();
        let (name, moves, seconds) =
            (piece.name(), piece.moves.join(" "), start.elapsed().as_secs_f64());
        Ok(Finding { attempt: Try { name, moves, nodes: own.nodes(), seconds, verdict }, packed })
    }

    fn succeeds(&mut self, piece: &Piece, budget: &Budget) -> Result<bool, Unsolved> {
        let (solver, board) = (&mut self.solver, piece.board());
        match piece.aim {
            Aim::Whole if !piece.problem.is_infinite => {
                solver.solve(piece.position(), budget).map(|_| true)
            }
            Aim::Whole | Aim::Attack | Aim::Threat | Aim::Far => {
                Ok(matches!(solver.attack(board).settle(piece.root(), budget)?, Progress::Won(_)))
            }
            Aim::Hold | Aim::Win => {
                with_dfpn!(solver.searches(board).0, |dfpn| dfpn
                    .succeeds(&goal(dfpn, piece), budget))
            }
        }
    }

    fn write(&mut self, piece: &Piece, budget: &Budget) -> Result<Vec<u8>, ProofError> {
        let (solver, mut out) = (&mut self.solver, packer());
        match piece.aim {
            Aim::Whole if piece.problem.is_infinite => {
                InfiniteBoard { window: piece.position().clone() }
                    .write_proof(solver, budget, &mut out)?;
            }
            Aim::Whole => _ = solver.write_proof(piece.position(), budget, &mut out)?,
            _ => {
                let mut writer = Writer::new(piece.position(), piece.claim(), &mut out);
                let zone = write_answer(solver, piece, budget, &mut writer)?;
                writer.finish(Some(&zone.digits()))?;
            }
        }
        Ok(out.finish()?)
    }

    fn split(&mut self, piece: &Piece, budget: &Budget) -> Verdict {
        let (solver, board) = (&mut self.solver, piece.board());
        let mut choices = match piece.aim {
            Aim::Whole => Vec::new(),
            Aim::Attack | Aim::Threat | Aim::Far => {
                solver.attack(board).choices(piece.root(), budget)
            }
            Aim::Hold | Aim::Win => {
                with_dfpn!(solver.searches(board).0, |dfpn| dfpn.choices(&goal(dfpn, piece)))
            }
        };
        choices.retain(|choice| choice.1.is_finite());
        choices.sort_by(|a, b| a.1.total_cmp(&b.1));
        let least = choices.first().map_or(0.0, |best| best.1).max(f32::MIN_POSITIVE);
        let weigh = |(cell, cost): (usize, f32)| {
            (board.cell_at(cell), (cost / least).clamp(1.0, MOST_WEIGHT))
        };
        Verdict::Split(choices.into_iter().map(weigh).collect())
    }
}

pub fn goal<B: Bits>(dfpn: &Dfpn<B>, piece: &Piece) -> Goal<B> {
    match piece.aim {
        Aim::Hold => dfpn.defence(piece.position(), Player::O),
        _ => dfpn.goal(piece.position(), Player::X, None),
    }
}

/// Returns the zone that the piece is to state.
fn write_answer(
    solver: &mut Solver,
    piece: &Piece,
    budget: &Budget,
    writer: &mut Writer,
) -> Result<Zone, ProofError> {
    let (board, none) = (piece.board(), Zone::whole(piece.board()));
    if piece.aim.is_for_the_attack() {
        let written = solver.attack(board).write_strategy(piece.root(), budget, writer);
        let zone = written.ok_or(ProofError::Forgotten)??;
        return Ok(if piece.aim.needs_a_zone() { zone } else { none });
    }
    with_dfpn!(solver.searches(board).0, |dfpn| {
        dfpn.table.forget_written();
        dfpn::write_strategy(dfpn, goal(dfpn, piece), Player::X, true, budget, writer)
    })?;
    Ok(none)
}
