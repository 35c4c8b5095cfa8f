//! The essence of a position: all of it that can still matter. A proof answers each only once.

use crate::tactics::Grid;

/// A hash of the marks that tells only those apart that are in an open window. The other cells
/// are *dead*, whether marked or not.
pub fn key(grid: &Grid) -> u128 {
    let is_live = grid.lines.live_cells();
    let cells = grid.lines.near_marks().flatten().map(|cell| (cell, grid.keys_of_marks()[cell]));
    cells.fold(0, |key, (cell, [x, o])| match grid.lines.mark(cell) {
        _ if !is_live(cell) => key ^ x ^ o,
        Some(player) => key ^ [x, o][player as usize],
        None => key,
    })
}
