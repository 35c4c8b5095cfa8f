//! Reading the line that a search expects out of its table.

use super::table::Table;
use crate::engine::evaluation::Evaluator;
use crate::tactics::Vcf;

/// The moves that are expected from `first` on. Where a win is in sight, they go on to the five.
pub fn likely_line(evaluator: &mut Evaluator, table: &Table, first: usize) -> Vec<usize> {
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some(cell) = next {
        let wins = evaluator.grid.makes_five(evaluator.grid.mover(), cell);
        line.push(cell);
        evaluator.play(cell);
        next = if wins { None } else { expected(evaluator, table) };
    }
    line.iter().for_each(|_| evaluator.undo());
    line
}

fn expected(evaluator: &mut Evaluator, table: &Table) -> Option<usize> {
    let grid = &mut evaluator.grid;
    let (own, other) = grid.both_threats();
    let forced = own.five.or(other.five).or_else(|| Vcf::default().find_shortest(grid)?.pop());
    // The table has no move for a side that cannot stop an open four, so it blocks one.
    let cell = forced.or_else(|| table.get(grid.key() as u64)?.best).or(other.double)?;
    Some(cell.into()).filter(|&cell| grid.lines.is_free(cell))
}
