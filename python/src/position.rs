//! `noughts.Position`.

use noughts::page::Picture;
use noughts::{Player, Position};
use pyo3::prelude::*;

use crate::arguments::{self, Any, value_error};
use crate::results::{self, Word};
use crate::text;

/// A moment of a game. It never changes, so it can be a key or be shared.
///
/// It is read from any text that the command reads, such as "xo./.../..." or "a1 b1", or from
/// nested lists or a NumPy array. With neither, it is the empty board.
///
/// board:   "4", "7x6", or "15,15,5" for five in a row. Rows bring their own size.
/// k:       How many in a row win. It is the shorter side unless given, but must be given if
///          that is over 5.
/// to_move: "x" or "o", for a game that O may have begun.
/// marks:   What stands for X, O and a free cell, such as (1, -1, 0). Numbers need it.
#[pyclass(name = "Position", module = "noughts", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyPosition(pub Position);

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (position=None, *, board=None, k=None, to_move=None, marks=None))]
    fn new(
        position: Option<&Any>,
        board: Option<&Any>,
        k: Option<&Any>,
        to_move: Option<&Any>,
        marks: Option<&Any>,
    ) -> PyResult<Self> {
        let Some(position) = position else {
            let first_mover =
                to_move.map_or(Ok(Player::X), |it| arguments::player("to_move", it))?;
            return Ok(Self(Position::begun_by(arguments::board(board, k)?, first_mover)));
        };
        let reader = text::reader(board, k, to_move, marks)?;
        reader.position(&text::of(position)?).map(Self).map_err(text::unreadable)
    }

    /// The position after a move: a cell's number from 0, row by row, or its name, such as "b2".
    fn play(&self, r#move: &Any) -> PyResult<Self> {
        let cell = arguments::cell(self.0.board(), r#move)?;
        let next = self.0.play(cell).map(Self);
        next.map_err(|cause| value_error(format_args!("cannot play {move} in {}: {cause}", self.0)))
    }

    /// The numbers of the free cells, or none once the game is over.
    #[getter]
    fn legal_moves(&self) -> Vec<usize> {
        self.0.legal_moves().map(|cell| results::number(self.0.board(), cell)).collect()
    }

    /// "x" or "o", or None once the game is over.
    #[getter]
    fn to_move(&self) -> Option<Word> {
        self.0.to_move().map(results::letter)
    }

    /// "x", "o" or "draw" once the game is over, and None until then.
    #[getter]
    fn outcome(&self) -> Option<Word> {
        self.0.outcome().map(|outcome| results::winner(Some(outcome)))
    }

    /// "x", "o" or "." for each cell, in the order of their numbers.
    #[getter]
    fn cells(&self) -> String {
        self.0.board().cells().map(|cell| self.0.mark(cell).map_or(".", results::letter)).collect()
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.0.board().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.0.board().height()
    }

    /// How many marks in a row win.
    #[getter]
    fn k(&self) -> usize {
        self.0.board().k()
    }

    /// An int8 array of rows: 1 for X, -1 for O and 0 for a free cell.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let cells: Vec<i8> = results::signs(&self.0).collect();
        let array = py.import("numpy")?.call_method1("array", (cells, "int8"))?;
        array.call_method1("reshape", (self.height(), self.width()))
    }

    fn _repr_svg_(&self) -> String {
        Picture::new(&self.0).to_svg()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.exact_text())
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.exact_text(),)
    }
}

impl PyPosition {
    /// The plainest text that reads back as this position.
    fn exact_text(&self) -> String {
        let (position, plain) = (&self.0, self.0.to_string());
        if plain.parse().as_ref() == Ok(position) { plain } else { format!("{position:#}") }
    }
}

/// Reads an argument that is a `Position`, or what one is made from.
pub fn read(position: &Any) -> PyResult<Position> {
    match position.cast::<PyPosition>() {
        Ok(position) => Ok(position.get().0.clone()),
        Err(_) => Ok(PyPosition::new(Some(position), None, None, None, None)?.0),
    }
}
