//! The moves that are worth a look, and how likely each is to be the best.

use super::state::State;
use crate::cpu::accelerated;

#[derive(Clone, Copy)]
pub struct Move {
    pub cell: u16,
    /// The policy's [logit](super::network::Policy::logit).
    pub logit: f32,
}

impl Move {
    #[inline(always)]
    pub fn at(cell: usize) -> Self {
        Self { cell: cell as u16, logit: 0.0 }
    }
}

/// Adds the moves for a position where neither side has a five to make. Against an open three they
/// are all that do not lose at once. Otherwise they are the cells with this much heat, or with less
/// if there are few. There is always one, unless the game is lost or the board is full.
pub fn add_candidates(state: &State, heat: u8, moves: &mut Vec<Move>) {
    const FEW: usize = 8;

    accelerated!(state.cpu, {
        let from = moves.len();
        if state.threats(state.mover().other()).double.is_some() {
            add_defences(state, moves);
        } else {
            add_hot_cells(state, heat, moves);
            if moves.len() < from + FEW {
                moves.truncate(from);
                add_hot_cells(state, 1, moves);
            }
            if moves.len() == from {
                let free = (0..state.board.cell_count()).filter(|&cell| state.lines.is_free(cell));
                moves.extend(free.map(Move::at));
            }
        }
        rate(state, &mut moves[from..]);
    });
}

#[inline(always)]
fn add_hot_cells(state: &State, heat: u8, moves: &mut Vec<Move>) {
    // Every cell is written and only the hot ones are kept, which needs no branch.
    let mut end = moves.len();
    moves.resize(end + state.shapes().len(), Move::at(0));
    for (cell, shapes) in state.shapes().iter().enumerate() {
        moves[end].cell = cell as u16;
        end += usize::from(shapes.iter().map(|shape| shape.heat()).sum::<u8>() >= heat);
    }
    moves.truncate(end);
}

/// The mover's own fours, and the cells that leave the other side no open or double four to make.
#[inline(always)]
fn add_defences(state: &State, moves: &mut Vec<Move>) {
    let (mover, lines) = (state.mover(), &state.lines);
    let (attacker, from) = (mover.other(), moves.len());
    let doubles = state.fours(attacker).filter(|&cell| state.fours_at(attacker, cell) > 1);
    for (index, double) in doubles.enumerate() {
        let [_, fives] = lines.gaps(attacker, double);
        if index == 0 {
            moves.push(Move::at(double));
            lines.for_each(double, fives, |cell| moves.push(Move::at(cell)));
        }
        let mut kept = from;
        for at in from..moves.len() {
            let cell = moves[at].cell.into();
            moves[kept] = moves[at];
            let stops = cell == double || lines.holds(double, fives, cell);
            kept += usize::from(stops && state.fours_at(mover, cell) == 0);
        }
        moves.truncate(kept);
    }
    moves.extend(state.fours(mover).map(Move::at));
}

/// Fills in the logits.
#[inline(always)]
pub fn rate(state: &State, moves: &mut [Move]) {
    let (network, recent) = (state.network, state.recent());
    let policy = network.policy(&state.hidden(), state.mover());
    for Move { cell, logit } in moves {
        let cell = usize::from(*cell);
        *logit = policy.logit(&network.features(state.shapes()[cell]));
        for (age, earlier) in recent.into_iter().enumerate() {
            if let Some(earlier) = earlier {
                *logit += network.nearness(age, state.distances(cell, earlier.into()));
            }
        }
    }
}
