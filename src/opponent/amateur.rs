//! The levels between `medium` and `hard`, which err as people do. They think only of the few moves
//! that catch their eye, look only a little way ahead, and now and then move without looking.

use fastrand::Rng;

use super::Level;
use crate::engine::Engine;
use crate::solver::Budget;
use crate::{Cell, Position};

/// No move is thought of that is not among this many of the likeliest.
const PLAUSIBLE_MOVES: usize = 12;
const TABLE_BYTES: usize = 4 << 20;

/// `cargo bench --bench levels` shows how far apart these are.
pub(super) struct Amateur {
    /// The most that chance adds to the logarithm of a move's odds to catch the eye.
    whim: f32,
    /// How many moves are thought of.
    moves: usize,
    /// For the search among those.
    nodes: u64,
    /// The share of its moves that are [hasty](Self::HASTY).
    haste: f32,
}

impl Amateur {
    const HASTY: Self = Self { whim: 7.5, moves: 1, nodes: 0, haste: 0.0 };

    pub fn at(level: Level) -> Option<Self> {
        let (whim, moves, nodes, haste) = match level {
            Level::Three => return Some(Self::HASTY),
            Level::Four => (3.0, 2, 60, 0.5),
            Level::Five => (2.5, 4, 500, 0.22),
            Level::Six => (2.0, 6, 3_000, 0.09),
            Level::Seven => (1.0, 10, 25_000, 0.025),
            _ => return None,
        };
        Some(Self { whim, moves, nodes, haste })
    }

    /// Chooses from the legal moves, which are `ranked` by how natural they are.
    pub fn choose(&self, position: &Position, ranked: &[Cell], chance: &mut Rng) -> Cell {
        let Self { whim, moves: most, nodes, .. } =
            *if chance.f32() < self.haste { &Self::HASTY } else { self };
        // With no memory of other moves and no clock, a seed repeats a game.
        let (mut engine, budget) = (Engine::new(TABLE_BYTES), Budget::unlimited());
        let mut moves = engine.first_impressions(position, ranked);
        moves.truncate(PLAUSIBLE_MOVES);
        moves.iter_mut().for_each(|(_, appeal)| *appeal += whim * chance.f32());
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        match moves.iter().take(most).map(|it| it.0).collect::<Vec<Cell>>()[..] {
            [only] => only,
            ref several => engine.choose(position, several, &budget.within_nodes(nodes)),
        }
    }
}
