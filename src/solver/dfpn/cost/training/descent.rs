//! Gathering samples along loose games, from the empty board until one side has succeeded.

use crate::budget::Budget;
use crate::solver::dfpn::bitboard::{Bits, Geometry, Wide};
use crate::solver::dfpn::cost::CostModel;
use crate::solver::dfpn::cost::features::{Features, OF_MOVE, OF_NODE};
use crate::solver::dfpn::node::{NO_LIMIT, Node, Terms};
use crate::solver::dfpn::numbers::ProofNumbers;
use crate::solver::dfpn::prune::{self, Pairing, Symmetries, Tactics};
use crate::solver::dfpn::rounds::Dfpn;
use crate::solver::dfpn::search::{Scratch, Search};
use crate::solver::dfpn::table::Table;
use crate::solver::dfpn::tuning::Tuning;
use crate::solver::runtime::Scheduler;
use crate::{Board, Player, Position};

/// How one round of training gathers its samples.
#[derive(Clone, Copy)]
pub struct Round {
    /// The length of the search behind each label.
    pub nodes: u64,
    pub samples_per_board: usize,
}

/// A node, and what was measured of its cost.
#[derive(Clone)]
pub struct Sample {
    pub terms: Terms,
    pub of_node: [f32; OF_NODE],
    pub of_moves: Vec<[f32; OF_MOVE]>,
    /// For a few of the moves, by their place in `of_moves`.
    pub labels: Vec<(usize, Label)>,
    /// For all the attacker's moves together.
    pub total: Option<Label>,
}

#[derive(Clone, Copy)]
pub enum Label {
    About(f32),
    AtLeast(f32),
}

/// How many of the moves that look best are measured, beside one at random. The defender has to
/// choose between its moves, but the attacker's are all searched in the end.
const REPLIES: usize = 5;
const ATTACKS: usize = 1;
/// It does not matter by how much a reply costs more than this above the best.
const OUT_OF_THE_RUNNING: f32 = 3.0;
/// An attack that wins is labelled this much dearer than it looked, up to a limit.
const WIN_SURCHARGE: f32 = 1.5;
const DEAREST_WIN: f32 = 15.5;

pub fn samples(board: Board, model: &CostModel, round: Round, rng: fastrand::Rng) -> Vec<Sample> {
    match board.cell_count() {
        ..=64 => Sampler::<u64>::new(board, model, round, rng).run(),
        _ => Sampler::<Wide<2>>::new(board, model, round, rng).run(),
    }
}

struct Sampler<'a, B: Bits> {
    geometry: Geometry<B>,
    symmetries: Symmetries,
    scheduler: Scheduler<Scratch<B>>,
    pairing: Pairing<B>,
    model: &'a CostModel,
    round: Round,
    rng: fastrand::Rng,
    samples: Vec<Sample>,
}

/// A node that has yet to be labelled.
struct Look {
    sample: Sample,
    cells: Vec<usize>,
    guesses: Vec<f32>,
}

impl<'a, B: Bits> Sampler<'a, B> {
    fn new(board: Board, model: &'a CostModel, round: Round, rng: fastrand::Rng) -> Self {
        let (geometry, symmetries) = (Geometry::new(board), Symmetries::new(board));
        let scheduler = Scheduler::new(Dfpn::<B>::SCHEDULE, 1, Scratch::default);
        let (pairing, samples) = (Pairing::new(), Vec::new());
        Self { geometry, symmetries, scheduler, pairing, model, round, rng, samples }
    }

    fn run(mut self) -> Vec<Sample> {
        let empty = Position::new(self.geometry.board);
        while self.samples.len() < self.round.samples_per_board {
            let (mut node, mut ply) = (Node::new(&self.geometry, &empty, Player::X, NO_LIMIT), 0);
            while let Some(cell) = self.step(&node, ply) {
                (node, ply) = (node.child(&self.geometry, cell), ply + 1);
            }
        }
        self.samples
    }

    /// Takes samples at `node`, and chooses the next move.
    fn step(&mut self, node: &Node<B>, ply: usize) -> Option<usize> {
        if let Tactics::Forced(cell) = prune::tactics(&self.geometry, node) {
            return Some(cell);
        }
        let look = self.look_at(node)?;
        let mut picks = self.likeliest_first(&look);
        // The first moves of a game repeat, so they are measured less often.
        if self.rng.f32() > 0.15 * (ply + 1) as f32 {
            return Some(look.cells[picks[0]]);
        }
        let (attacking, chance) = (node.terms.attacker_to_move, self.rng.usize(..picks.len()));
        picks.truncate(if attacking { ATTACKS } else { REPLIES });
        if !picks.contains(&chance) {
            picks.push(chance);
        }
        let measure =
            |index: usize| (index, self.measure(&node.child(&self.geometry, look.cells[index])));
        let costs: Vec<(usize, f32)> = picks.into_iter().map(measure).collect();
        if attacking {
            self.label_attacks(look, &costs)
        } else {
            self.label_replies(node, look, &costs)
        }
    }

    fn label_attacks(&mut self, look: Look, costs: &[(usize, f32)]) -> Option<usize> {
        let label = |&(index, cost): &(usize, f32)| {
            let win = Label::AtLeast(DEAREST_WIN.min(look.guesses[index] + WIN_SURCHARGE));
            (index, if cost.is_finite() { Label::About(cost) } else { win })
        };
        self.samples.push(Sample { labels: costs.iter().map(label).collect(), ..look.sample });
        Some(look.cells[costs[0].0])
    }

    fn label_replies(
        &mut self,
        node: &Node<B>,
        look: Look,
        costs: &[(usize, f32)],
    ) -> Option<usize> {
        let holding = costs.iter().filter(|(_, cost)| cost.is_finite());
        let &(best, least) = holding.min_by(|a, b| a.1.total_cmp(&b.1))?;
        let (ceiling, mut labels) = (least + OUT_OF_THE_RUNNING, Vec::new());
        for &(index, cost) in costs {
            let label = if cost < ceiling { Label::About(cost) } else { Label::AtLeast(ceiling) };
            labels.push((index, label));
            // The same search says what all the attacks after this reply add up to.
            let child = node.child(&self.geometry, look.cells[index]);
            if let Some(next) = self.rng.bool().then(|| self.look_at(&child)).flatten() {
                self.samples.push(Sample { total: Some(label), ..next.sample });
            }
        }
        self.samples.push(Sample { labels, ..look.sample });
        Some(look.cells[if self.rng.f32() < 0.7 { best } else { costs[0].0 }])
    }

    /// `None` if the search would settle the node without asking the networks.
    fn look_at(&mut self, node: &Node<B>) -> Option<Look> {
        let geometry = &self.geometry;
        let Tactics::Quiet = prune::tactics(geometry, node) else { return None };
        let deficiency = self.pairing.deficiency(geometry, node, &Budget::unlimited()).ok()? as u8;
        let moves = prune::moves_to_try(geometry, &self.symmetries, node);
        if (deficiency == 0 && node.terms.attacker_to_move) || !moves.any() {
            return None;
        }
        let (mut tallies, mut guesses) = (B::per_cell(Default::default()), Vec::new());
        let features = Features::new(geometry, node, moves, deficiency, tallies.as_mut());
        self.model.costs(geometry, node, moves, deficiency, |_, cost| guesses.push(cost));
        let sample = Sample {
            terms: node.terms,
            of_node: features.of_node,
            of_moves: moves.cells().map(|cell| features.of_move(cell)).collect(),
            labels: Vec::new(),
            total: None,
        };
        Some(Look { sample, cells: moves.cells().collect(), guesses })
    }

    /// The moves in a random order that favours dear attacks and cheap replies, as a proof does.
    fn likeliest_first(&mut self, look: &Look) -> Vec<usize> {
        let sharpness = if look.sample.terms.attacker_to_move { 0.8 } else { -3.0 };
        // Sorting by a score plus Gumbel noise draws each next move in proportion to e^score.
        let score = |guess: &f32| sharpness * guess - (-self.rng.f32().max(1e-9).ln()).ln();
        let scores: Vec<f32> = look.guesses.iter().map(score).collect();
        let mut order: Vec<usize> = (0..scores.len()).collect();
        order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        order
    }

    /// The cost of proving the defence at `node`, which is infinite if the attacker wins.
    fn measure(&mut self, node: &Node<B>) -> f32 {
        let cost =
            self.scheduler.round(self.round.nodes, &Budget::unlimited(), |scratch, meter| {
                let mut search = Search {
                    geometry: &self.geometry,
                    symmetries: &self.symmetries,
                    table: &Table::new(0),
                    tuning: Tuning::ForADefence { model: self.model, is_dogged: true },
                    busy_table: None,
                    scratch,
                    meter,
                };
                let numbers = search.visit(node, ProofNumbers::INFINITE).numbers;
                let still_needed =
                    if node.terms.attacker_to_move { numbers.disproof } else { numbers.proof };
                Some((search.meter.nodes() as f32 + still_needed).ln())
            });
        cost.expect("the search has a result")
    }
}
