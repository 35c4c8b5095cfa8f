//! Grading a Python callable.

use noughts::Position;
use noughts::grade::{Crashed, Exam, Report};
use noughts::solver::Budget;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;

use crate::arguments::{self, Any, refuse};
use crate::background;
use crate::position::PyPosition;
use crate::results::{Word, letter, number, winner};

/// A [`Report`], which Python is given as a dict.
#[derive(IntoPyObject)]
pub struct Findings {
    positions: usize,
    mistakes: usize,
    illegal: usize,
    unknown: usize,
    reachable: Option<usize>,
    examples: Vec<(PyPosition, usize, usize, Word, Word)>,
    illegal_examples: Vec<(PyPosition, String, String)>,
    losing_game: Option<(Word, Vec<usize>)>,
    k: usize,
    crashes: usize,
    crash_examples: Vec<(PyPosition, String)>,
    varies: bool,
    level: Option<usize>,
    matches: Vec<(usize, usize, usize, usize)>,
    text: String,
}

#[pyfunction]
#[allow(clippy::too_many_arguments, reason = "they are those of the Python function")]
pub fn grade(
    py: Python,
    agent: &Any,
    board: Option<&Any>,
    k: Option<&Any>,
    samples: Option<&Any>,
    seed: &Any,
    time: &Any,
    side: Option<&Any>,
    games: Option<&Any>,
    count_crashes: bool,
) -> PyResult<Findings> {
    if !agent.is_callable() {
        return Err(refuse("the agent", "a function from a position to a move", agent));
    }
    let (agent, board) = (agent.as_unbound(), arguments::board(board, k)?);
    let mut exam = Exam::new(board)
        .with_seed(arguments::whole_number("seed", 0, seed)?)
        .with_time_each(arguments::seconds(time)?);
    if let Some(samples) = samples {
        exam = exam.with_samples(arguments::whole_number("samples", 1, samples)?);
    }
    if let Some(side) = side {
        exam = exam.with_side(arguments::player("side", side)?);
    }
    if let Some(games) = games {
        exam = exam.with_games(arguments::whole_number("games", 1, games)?);
    }
    let answer = |py: Python, position| ask(agent.bind(py), position, count_crashes);
    let report = if background::is_needless(board) {
        let ask = |position: &Position| Python::attach(|py| answer(py, position.clone()));
        py.detach(|| exam.grade_counting_crashes(ask, &Budget::unlimited()))?
    } else {
        background::run_with_help(
            py,
            |budget, ask| exam.grade_counting_crashes(|it| ask(it.clone()).ok_or(()), budget),
            answer,
        )?
        .expect("a question goes unanswered only after an exception")
    };
    Ok(Findings::new(report, board.k()))
}

fn ask(agent: &Any, position: Position, count_crashes: bool) -> PyResult<Result<String, Crashed>> {
    let py = agent.py();
    py.check_signals()?;
    match agent.call1((PyPosition(position.clone()),)) {
        Ok(reply) => Ok(Ok(as_text(&reply))),
        Err(error) if count_crashes && error.is_instance_of::<PyException>(py) => {
            Ok(Err(Crashed(error.to_string())))
        }
        Err(error) => {
            // Before Python 3.11 an exception takes no notes.
            let note = format!("The position was {position}");
            let _ = error.value(py).call_method1("add_note", (note,));
            Err(error)
        }
    }
}

/// A reply, as the text that the library reads.
fn as_text(reply: &Any) -> String {
    let number = || Some(arguments::as_integer(reply)?.to_string());
    let pair = || {
        let [row, column] = reply.extract::<[Any; 2]>().ok()?.map(|it| arguments::as_integer(&it));
        Some(format!("({}, {})", row?, column?))
    };
    arguments::as_text(reply).or_else(number).or_else(pair).unwrap_or_else(|| format!("{reply:?}"))
}

impl Findings {
    fn new(report: Report, k: usize) -> Self {
        let (text, level) = (in_words(&report), report.level());
        let Report { positions, mistakes, illegal, crashes, unknown, varies, reachable, .. } =
            report;
        let examples = report.examples.into_iter().map(|it| {
            let [played, best] = [it.played, it.best].map(|cell| number(it.position.board(), cell));
            (PyPosition(it.position), played, best, winner(Some(it.before)), winner(Some(it.after)))
        });
        let illegal_examples = report
            .illegal_examples
            .into_iter()
            .map(|it| (PyPosition(it.position), it.reply, it.cause));
        let losing_game = report.losing_game.map(|it| {
            let board = it.record.start().board();
            (letter(it.agent), it.record.moves().iter().map(|&cell| number(board, cell)).collect())
        });
        let crash_examples = report.crash_examples.into_iter();
        let matches =
            report.matches.iter().map(|it| (it.level.number(), it.won, it.drawn, it.lost));
        let (examples, illegal_examples) = (examples.collect(), illegal_examples.collect());
        Self {
            positions,
            mistakes,
            illegal,
            unknown,
            reachable,
            examples,
            illegal_examples,
            losing_game,
            k,
            crashes,
            crash_examples: crash_examples.map(|it| (PyPosition(it.position), it.cause)).collect(),
            varies,
            level,
            matches: matches.collect(),
            text,
        }
    }
}

fn in_words(report: &Report) -> String {
    let mistakes = report.examples.iter().map(|it| format!("\nIn {}, {it}", it.position));
    let illegal = report.illegal_examples.iter().map(|it| format!("\nIn {}, {it}", it.position));
    let crashes = report.crash_examples.iter().map(|it| format!("\nIn {}, {it}", it.position));
    let loss = report.losing_game.iter().map(|it| format!("\n{it}"));
    let examples: String = mistakes.chain(illegal).chain(crashes).chain(loss).collect();
    format!("{report}\n{examples}").trim_end().to_owned()
}
