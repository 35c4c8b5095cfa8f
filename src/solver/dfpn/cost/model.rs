//! The two networks together, and the weights that are built in.

use std::sync::LazyLock;

use super::features::Features;
use super::network::Network;
use crate::solver::dfpn::bitboard::{Bits, Geometry};
use crate::solver::dfpn::node::{Node, Terms};

/// The networks for the defender's moves and for the attacker's.
#[derive(Clone)]
pub struct CostModel {
    pub(super) networks: [Network; 2],
    /// The share of a cost above [`TRUSTED_COST`] that is taken off it.
    pub(super) optimism: f32,
}

/// Costs above this are the least sure. Lowering them makes the search try several replies near the
/// root before it settles on one, as each then looks dearer once it has been tried.
const TRUSTED_COST: f32 = 4.0;

/// What `cargo run --release --features training --example fit_costs` made.
pub static FITTED: LazyLock<CostModel> = LazyLock::new(|| {
    let mut numbers = include_str!("weights.txt").split_whitespace().map(str::parse);
    let mut next =
        || numbers.next().and_then(Result::ok).expect("there is a number for each weight");
    CostModel { networks: [(); 2].map(|()| Network::from_fn(&mut next)), optimism: 0.25 }
});

impl CostModel {
    /// Gives each of `moves` and its cost to `emit`.
    #[inline(always)]
    pub fn costs<B: Bits>(
        &self,
        geometry: &Geometry<B>,
        node: &Node<B>,
        moves: B,
        deficiency: u8,
        mut emit: impl FnMut(usize, f32),
    ) {
        let (network, mut tallies) = (self.network(node.terms), B::per_cell(Default::default()));
        let features = Features::new(geometry, node, moves, deficiency, tallies.as_mut());
        let context = network.context(&features.of_node);
        for cell in moves.cells() {
            let cost = network.output(&network.hidden(context, &features.of_move(cell)));
            emit(cell, cost - self.optimism * (cost - TRUSTED_COST).max(0.0));
        }
    }

    #[inline(always)]
    pub(super) fn network(&self, terms: Terms) -> &Network {
        &self.networks[usize::from(terms.attacker_to_move)]
    }
}
