//! The moves that are worth a look.

use crate::tactics::Grid;

#[derive(Clone, Copy)]
pub struct Move {
    pub cell: u16,
    /// The policy's [logit](super::network::Network::policy).
    pub logit: f32,
}

impl Move {
    #[inline(always)]
    pub fn at(cell: usize) -> Self {
        Self { cell: cell as u16, logit: 0.0 }
    }
}

/// How much has to be going on at a cell: the least sum of its shapes' heat.
#[derive(Clone, Copy)]
pub enum Heat {
    Any = 1,
    Mild = 2,
    Warm = 3,
    Hot = 4,
}

/// Adds the moves for a position where neither side has a five to make. Against an open three they
/// are all that do not lose at once. Otherwise they are the cells with this much heat, or with less
/// if there are few. There is always one, unless the game is lost or the board is full.
#[inline(always)]
pub fn add(grid: &Grid, heat: Heat, moves: &mut Vec<Move>) {
    const FEW: usize = 8;

    if grid.faces_a_double() {
        return add_defences(grid, moves);
    }
    let from = moves.len();
    add_hot_cells(grid, heat, moves);
    if moves.len() < from + FEW {
        moves.truncate(from);
        add_hot_cells(grid, Heat::Any, moves);
    }
    if moves.len() == from {
        moves.extend(grid.free_cells().map(Move::at));
    }
}

#[inline(always)]
fn add_hot_cells(grid: &Grid, heat: Heat, moves: &mut Vec<Move>) {
    // Every cell is written and only the hot ones are kept, which needs no branch.
    let mut end = moves.len();
    for row in grid.lines.near_marks() {
        moves.resize(end + row.len(), Move::at(0));
        for (cell, shapes) in row.clone().zip(&grid.shapes()[row]) {
            moves[end].cell = cell as u16;
            end += usize::from(shapes.iter().map(|shape| shape.heat()).sum::<u8>() >= heat as u8);
        }
    }
    moves.truncate(end);
}

/// The mover's own fours, and the cells that leave the other side no open or double four to make.
#[inline(always)]
fn add_defences(grid: &Grid, moves: &mut Vec<Move>) {
    let (mover, lines) = (grid.mover(), &grid.lines);
    let (attacker, from) = (mover.other(), moves.len());
    let doubles = grid.fours(attacker).filter(|&cell| grid.fours_at(attacker, cell) > 1);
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
            kept += usize::from(stops && grid.fours_at(mover, cell) == 0);
        }
        moves.truncate(kept);
    }
    moves.extend(grid.fours(mover).map(Move::at));
}
