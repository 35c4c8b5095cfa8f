//! The symmetries of a position, which make some moves the same as others.

use crate::tactics::Grid;

/// Positions with more marks are too seldom symmetric to be worth a look.
const MOST_MARKS: usize = 9;

/// Each turn or reflection that leaves the position as it is, as a function from cell to cell.
pub fn mirrors(grid: &Grid) -> impl Iterator<Item = impl Fn(usize) -> usize> {
    let (board, lines) = (grid.board, &grid.lines);
    let symmetries = board.symmetries().skip(1).take_while(|_| grid.marks() <= MOST_MARKS);
    symmetries
        .map(move |symmetry| move |cell| board.index_of(symmetry.apply(board.cell_at(cell))))
        .filter(move |image| {
            (0..board.cell_count()).all(|cell| lines.mark(cell) == lines.mark(image(cell)))
        })
}
