//! `noughts._native`: the library's calls, taking Python's values and returning plain tuples.
//!
//! The package in `../noughts` names the tuples' fields and holds the documentation.

mod analysis;
mod arguments;
mod background;
mod columns;
mod grade;
mod labels;
mod position;
mod results;
mod text;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::analysis::{analyse, computer_move, move_values, review, solve};
    #[pymodule_export]
    use crate::grade::grade;
    #[pymodule_export]
    use crate::labels::{label, positions};
    #[pymodule_export]
    use crate::position::PyPosition;
    #[pymodule_export]
    use crate::work::{PyWork, attempt};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
