//! The same games for the `minimax` crate, written as a keen user of it would: bitboards, a
//! transposition table, central moves first, and no move but a win or a block when there is one.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use noughts::{Board, Outcome, Player};

use crate::Run;

static NODES: AtomicU64 = AtomicU64::new(0);

struct Layout {
    lines: Vec<u64>,
    cells_by_worth: Vec<u64>,
}

#[derive(Clone, Copy)]
struct State {
    layout: &'static Layout,
    mover: u64,
    other: u64,
    other_has_won: bool,
}

impl State {
    /// The cells that would fill a line for the side that holds `own`.
    fn wins(&self, own: u64) -> u64 {
        let gaps =
            self.layout.lines.iter().map(|line| line & !own).filter(|gap| gap.is_power_of_two());
        gaps.fold(0, |all, gap| all | gap) & !(self.mover | self.other)
    }
}

struct InARow;

impl Game for InARow {
    type S = State;
    type M = u64;

    fn generate_moves(state: &State, moves: &mut Vec<u64>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(state) {
            return Some(winner);
        }
        let urgent = [state.mover, state.other]
            .into_iter()
            .map(|own| state.wins(own))
            .find(|&cells| cells != 0);
        let allowed = urgent.unwrap_or(!(state.mover | state.other));
        moves.extend(state.layout.cells_by_worth.iter().filter(|&cell| cell & allowed != 0));
        None
    }

    fn apply(state: &mut State, cell: u64) -> Option<State> {
        // Only one thread counts, so this needs no costly atomic addition.
        NODES.store(NODES.load(Relaxed) + 1, Relaxed);
        let marks = state.mover | cell;
        let other_has_won = state.layout.lines.iter().any(|line| line & !marks == 0);
        Some(State { mover: state.other, other: marks, other_has_won, ..*state })
    }

    fn get_winner(state: &State) -> Option<Winner> {
        let full =
            (state.mover | state.other).count_ones() as usize == state.layout.cells_by_worth.len();
        if state.other_has_won {
            Some(Winner::PlayerJustMoved)
        } else {
            full.then_some(Winner::Draw)
        }
    }

    fn zobrist_hash(state: &State) -> u64 {
        let scramble = |bits: u64| fastrand::Rng::with_seed(bits).u64(..);
        scramble(scramble(state.mover) ^ state.other)
    }
}

/// Only finished games have a value, so a value other than zero is a proof.
impl Evaluator for InARow {
    type G = Self;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

fn layout(board: Board) -> Layout {
    let bit = |row: usize, column: usize| {
        board.cell(row, column).map(|_| 1_u64 << (row * board.width() + column))
    };
    let mut lines: Vec<u64> = Vec::new();
    for start in board.cells() {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let along = |steps: usize| {
                bit(
                    start.row() + down * steps,
                    start.column().checked_add_signed(right * steps as isize)?,
                )
            };
            lines.extend((0..board.k()).map(along).sum::<Option<u64>>());
        }
    }
    let mut cells_by_worth: Vec<u64> = (0..board.cell_count()).map(|index| 1 << index).collect();
    cells_by_worth
        .sort_by_key(|cell| Reverse(lines.iter().filter(|&line| line & cell != 0).count()));
    Layout { lines, cells_by_worth }
}

/// Solves the empty board, unless it has over 64 cells or takes longer than `limit`.
pub fn solve(board: Board, limit: Duration) -> Option<Run> {
    if board.cell_count() > 64 {
        return None;
    }
    let empty = State {
        layout: Box::leak(Box::new(layout(board))),
        mover: 0,
        other: 0,
        other_has_won: false,
    };
    let mut search =
        IterativeSearch::new(InARow, IterativeOptions::new().with_table_byte_size(256 << 20));
    NODES.store(0, Relaxed);
    let start = Instant::now();
    search.set_depth_or_timeout(board.cell_count() as u8, limit);
    search.choose_move(&empty);
    let elapsed = start.elapsed();
    let outcome = if search.root_value() > 0 { Outcome::Won(Player::X) } else { Outcome::Draw };
    (elapsed < limit).then(|| Run {
        outcome,
        nodes: NODES.load(Relaxed),
        seconds: elapsed.as_secs_f64(),
    })
}
