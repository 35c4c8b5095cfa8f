//! What the solver can teach: the value of each move, and the move that decided a game.

use std::time::{Duration, Instant};

use noughts::game::Game;
use noughts::solver::{Budget, Solver, Unsolved};
use noughts::{Cell, Outcome, Player, Position};

/// What a move leads to under best play, for whoever makes it. The numbers, where they are known,
/// count the moves that the winner has yet to make, so a win in 1 is at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(Option<usize>),
    Draw,
    Loss(Option<usize>),
}

/// Why a finished game ended as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The last move to change the outcome under best play. `better` would have kept `missed`.
    Slip { player: Player, played: Cell, better: Cell, missed: Outcome },
    /// Best play gave the same outcome at every move.
    FromTheStart,
    /// The outcome was settled once this had been played. Earlier positions were too hard.
    SettledBy { player: Player, played: Cell },
}

/// Tells of each move's value as it is proved, until all are or the time is up.
///
/// Every move gets a short look before any gets a longer one, so that a hard one hides no easy one.
pub fn value_moves(
    solver: &mut Solver,
    game: &Game,
    budget: &Budget,
    time: Duration,
    mut tell: impl FnMut(Cell, Value),
) {
    let (began, budget) = (Instant::now(), budget.within(time));
    let mut open = nearest_first(game);
    let mut look = Duration::from_millis(1);
    while !open.is_empty() {
        for cell in std::mem::take(&mut open) {
            match value_move(solver, game.position(), cell, &budget.within(look), &mut tell) {
                Ok(()) => {}
                Err(Unsolved::OutOfTime) if began.elapsed() < time => open.push(cell),
                Err(_) => return,
            }
        }
        look = look.saturating_mul(4);
    }
}

/// On a large board there is not time for every move, and those near the last matter most.
fn nearest_first(game: &Game) -> Vec<Cell> {
    let mut moves: Vec<Cell> = game.position().legal_moves().collect();
    if let Some(last) = game.moves().last() {
        moves.sort_by_key(|cell| {
            cell.row().abs_diff(last.row()).max(cell.column().abs_diff(last.column()))
        });
    }
    moves
}

/// Tells who wins, then how soon, which can be much harder to prove.
fn value_move(
    solver: &mut Solver,
    position: &Position,
    cell: Cell,
    budget: &Budget,
    tell: &mut impl FnMut(Cell, Value),
) -> Result<(), Unsolved> {
    let next = position.play(cell).expect("the move is legal");
    let Outcome::Won(winner) = solver.outcome(&next, budget)? else {
        tell(cell, Value::Draw);
        return Ok(());
    };
    let value = if position.to_move() == Some(winner) { Value::Win } else { Value::Loss };
    tell(cell, value(None));
    let plies = solver.solve_with_distance(&next, budget)?.plies;
    tell(cell, value(plies.map(|plies| plies / 2 + 1)));
    Ok(())
}

/// Walks back from the end of a finished game, giving each position at most `patience`.
pub fn review(
    solver: &mut Solver,
    game: &Game,
    budget: &Budget,
    patience: Duration,
) -> Option<Verdict> {
    let outcome = game.position().outcome()?;
    let turns: Vec<(Position, &Cell)> = game.history().zip(game.moves()).collect();
    for (before, &played) in turns.into_iter().rev() {
        let player = before.to_move()?;
        let Ok(solution) = solver.solve(&before, &budget.within(patience)) else {
            return Some(Verdict::SettledBy { player, played });
        };
        if solution.outcome != outcome {
            let (better, missed) = (solution.best?, solution.outcome);
            return Some(Verdict::Slip { player, played, better, missed });
        }
    }
    Some(Verdict::FromTheStart)
}
