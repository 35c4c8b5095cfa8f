//! The solver and the engine at work on one position, each where it is of most use.

use std::ops::ControlFlow;

use super::best::main_line;
use crate::engine::{Chance, Engine, Estimate};
use crate::solver::{Budget, Solver};
use crate::{Cell, Position};

/// The engine's table grows up to this.
const ENGINE_BYTES: usize = 256 << 20;

/// A proof is looked for where one side's chance is no more than this.
const HOPELESS_PERCENT: u8 = 5;

/// A line that no one asked for gets this many nodes, divided by the board's cells.
const NODES_FOR_A_LINE: u64 = 1 << 20;

pub struct Study<'a> {
    pub solver: &'a mut Solver,
    engine: Engine,
}

impl<'a> Study<'a> {
    pub fn new(solver: &'a mut Solver) -> Self {
        Self { engine: Engine::new(ENGINE_BYTES).with_threads(solver.threads()), solver }
    }

    /// Estimates the `top` few of some `moves`. After each depth, `prove` may give the solver as many
    /// nodes as that depth took, and may end the search.
    pub fn estimate(
        &mut self,
        position: &Position,
        moves: &[Cell],
        top: usize,
        budget: &Budget,
        mut prove: impl FnMut(&mut Solver, &[Estimate], &Budget) -> ControlFlow<()>,
    ) -> Vec<Estimate> {
        let mut start = budget.nodes();
        self.engine.estimate(position, moves, top, budget, |estimates| {
            let flow = prove(self.solver, estimates, &budget.within_nodes(budget.nodes() - start));
            start = budget.nodes();
            flow
        })
    }

    /// A move whose result is proved, and what should follow: the main line if that is cheap to
    /// prove, and otherwise what the engine expects.
    pub fn line(&mut self, position: &Position, cell: Cell, budget: &Budget) -> Vec<Cell> {
        let nodes = NODES_FOR_A_LINE / position.board().cell_count() as u64;
        let next = position.play(cell).expect("the move is legal");
        match main_line(self.solver, &next, &budget.share(0.5).within_nodes(nodes)) {
            Ok(rest) => [cell].into_iter().chain(rest).collect(),
            Err(_) => {
                let go_on = |_: &[Estimate]| ControlFlow::Continue(());
                let budget = budget.within_nodes(nodes);
                self.engine.estimate(position, &[cell], 1, &budget, go_on).swap_remove(0).line
            }
        }
    }
}

/// Whether a proof may be within reach.
pub fn is_one_sided(chance: Chance) -> bool {
    chance.min(chance.other()).percent() <= HOPELESS_PERCENT
}

/// The legal moves from the middle outwards. Where the engine cannot tell moves apart, as on an empty
/// board, it takes the first.
pub fn central_moves(position: &Position) -> Vec<Cell> {
    let (board, mut moves) = (position.board(), position.legal_moves().collect::<Vec<_>>());
    let off_centre = |at: usize, side: usize| (2 * at + 1).abs_diff(side).pow(2);
    moves.sort_by_key(|it| {
        off_centre(it.row(), board.height()) + off_centre(it.column(), board.width())
    });
    moves
}
