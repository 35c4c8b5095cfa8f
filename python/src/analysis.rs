//! Questions about one position or one game.

use std::cell::Cell;
use std::time::Duration;

use noughts::analysis::{self, Chance, Detail, Judgement, ReviewedMove};
use noughts::opponent::{Level, Opponent};
use noughts::solver::{Budget, Solver};
use noughts::{Board, Record};
use pyo3::prelude::*;

use crate::arguments::{self, Any, refuse, value_error};
use crate::results::{Word, letter, number, numbers, winner};
use crate::{background, position, text};

/// After a search of this many nodes the solver is dropped, to give its memory back.
const LARGE_SEARCH: u64 = 1 << 18;

thread_local! {
    /// Kept between calls, since what it has proved makes the next one quick.
    static SOLVER: Cell<Solver> = Cell::default();
}

fn search<T: Send>(
    py: Python,
    board: Board,
    time: Option<&Any>,
    work: impl FnOnce(&mut Solver, &Budget) -> T + Send,
) -> PyResult<T> {
    let time = time.map_or(Ok(Duration::MAX), arguments::seconds)?;
    let mut solver = SOLVER.take();
    let timed = |budget: &Budget| (work(&mut solver, &budget.within(time)), budget.nodes());
    let (result, nodes) = match background::is_needless(board) {
        true => timed(&Budget::unlimited()),
        false => background::run(py, timed)?,
    };
    if nodes < LARGE_SEARCH {
        SOLVER.set(solver);
    }
    Ok(result)
}

#[pyfunction]
pub fn solve(
    py: Python,
    position: &Any,
    time: Option<&Any>,
    distance: bool,
) -> PyResult<(Word, Option<usize>, Option<usize>)> {
    let position = position::read(position)?;
    let board = position.board();
    let solution = search(py, board, time, |solver, budget| {
        // The winner is worth having even if there is no time for the distance.
        let solution = solver.solve(&position, budget).ok()?;
        let exact = distance.then(|| solver.solve_with_distance(&position, budget).ok());
        exact.flatten().or(Some(solution))
    })?;
    let best = solution.and_then(|it| it.best).map(|cell| number(board, cell));
    Ok((winner(solution.map(|it| it.outcome)), best, solution.and_then(|it| it.plies)))
}

#[pyfunction]
pub fn move_values(
    py: Python,
    position: &Any,
    time: Option<&Any>,
    distance: bool,
) -> PyResult<Vec<(usize, Word, Option<usize>)>> {
    let position = position::read(position)?;
    let (board, detail) =
        (position.board(), if distance { Detail::Distance } else { Detail::Outcome });
    let values = search(py, board, time, |solver, budget| {
        analysis::move_values(solver, &position, detail, budget)
    })?;
    Ok(values.iter().map(|it| (number(board, it.cell), winner(it.outcome), it.plies)).collect())
}

/// The move, the winner after it, the chance, and the line.
type Candidate = (usize, Word, Option<f64>, Vec<usize>);
/// The winner, the chance, the depth, the nodes, and the best few moves.
type Analysed = (Word, Option<f64>, usize, u64, Vec<Candidate>);

#[pyfunction]
pub fn analyse(
    py: Python,
    position: &Any,
    top: &Any,
    time: &Any,
    threads: &Any,
) -> PyResult<Analysed> {
    let (position, top) = (position::read(position)?, arguments::whole_number("top", 1, top)?);
    let (board, threads) = (position.board(), arguments::whole_number("threads", 1, threads)?);
    let (found, nodes) = search(py, board, Some(time), |_, budget| {
        let mut solver = Solver::new().with_threads(threads);
        (analysis::analyse(&mut solver, &position, top, budget), budget.nodes())
    })?;
    let moves = found.moves.iter().map(|it| {
        let chance = it.chance.map(Chance::fraction);
        (number(board, it.cell), winner(it.outcome), chance, numbers(board, &it.line))
    });
    Ok((
        winner(found.outcome),
        found.chance.map(Chance::fraction),
        found.depth,
        nodes,
        moves.collect(),
    ))
}

/// The ply, the player, the move, the winners before and after, whether it is a mistake, the best.
type Proved = (usize, Word, usize, Word, Word, Option<bool>, Option<usize>);
/// The chances before and after, the judgement, whether that is an estimate, a better move, its line.
type Judged = (Option<f64>, Option<f64>, Option<Word>, bool, Option<usize>, Vec<usize>);

#[pyfunction]
pub fn review(
    py: Python,
    game: &Any,
    board: Option<&Any>,
    k: Option<&Any>,
    to_move: Option<&Any>,
    time: &Any,
) -> PyResult<Vec<(Proved, Judged)>> {
    let (record, time_each) = (read_game(game, board, k, to_move)?, arguments::seconds(time)?);
    let board = record.start().board();
    let moves = search(py, board, None, |solver, budget| {
        analysis::review(solver, &record, time_each, budget)
    })?;
    let reviewed = moves.iter().zip(record.start().ply() + 1..).map(|(it, ply)| {
        let (played, best) = (number(board, it.cell), it.best.map(|cell| number(board, cell)));
        let (before, after) = (winner(it.before), winner(it.after));
        ((ply, letter(it.player), played, before, after, it.is_mistake(), best), judged(board, it))
    });
    Ok(reviewed.collect())
}

fn judged(board: Board, reviewed: &ReviewedMove) -> Judged {
    let [before, after] =
        [reviewed.chance_before(), reviewed.chance_after()].map(|it| it.map(Chance::fraction));
    let judgement = reviewed.judgement().map(|judgement| match judgement {
        Judgement::Good => "good",
        Judgement::Dubious => "dubious",
        Judgement::Blunder => "blunder",
    });
    let line = numbers(board, reviewed.better_line());
    (before, after, judgement, reviewed.is_estimate(), line.first().copied(), line)
}

fn read_game(
    game: &Any,
    board: Option<&Any>,
    k: Option<&Any>,
    to_move: Option<&Any>,
) -> PyResult<Record> {
    let moves = match arguments::as_text(game) {
        Some(text) => text,
        None => {
            let board = arguments::board(board, k)?;
            let moves =
                game.try_iter().map_err(|_| refuse("a game", "text or a list of moves", game))?;
            let names = moves.map(|cell| Ok(arguments::cell(board, &cell?)?.to_string()));
            // One move more than fits is enough for the reader to refuse.
            names.take(board.cell_count() + 1).collect::<PyResult<Vec<_>>>()?.join(" ")
        }
    };
    let record = text::reader(board, k, to_move, None)?.record(&moves).map_err(text::unreadable)?;
    match record.moves() {
        [] => Err(value_error(r#"there is no move to review: give a game, such as "a1 b2 c3""#)),
        _ => Ok(record),
    }
}

#[pyfunction]
pub fn computer_move(
    py: Python,
    position: &Any,
    level: &Any,
    seed: &Any,
    time: &Any,
) -> PyResult<usize> {
    let position = position::read(position)?;
    let name =
        arguments::as_text(level).or_else(|| Some(arguments::as_integer(level)?.to_string()));
    let wanted = r#""easy", "medium", "hard" or a number from 1 to 8"#;
    let level =
        name.and_then(|it| Level::from_name(&it)).ok_or_else(|| refuse("level", wanted, level))?;
    let mut computer = Opponent::new(level, arguments::whole_number("seed", 0, seed)?);
    let cell =
        search(py, position.board(), Some(time), |_, budget| computer.choose(&position, budget))?;
    let cell = cell.ok_or_else(|| value_error(format_args!("the game is over in {position}")))?;
    Ok(number(position.board(), cell))
}
