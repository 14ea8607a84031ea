//! `Odds`.

use evil_battleship::{self as eb, Rules};
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use crate::convert::parse_cell;

/// What the layouts that fit a Position say about each cell.
///
/// They are all counted on every preset. A large custom board may get an estimate instead.
///
/// >>> odds = Position("size=1x5 fleet=P2").odds()
/// >>> odds.exact, odds.layouts, odds.probability.tolist()
/// (True, 4, [[0.25, 0.5, 0.5, 0.5, 0.25]])
#[pyclass(module = "evil_battleship", frozen)]
pub struct Odds {
    pub odds: eb::Odds,
    pub rules: Rules,
}

#[pymethods]
impl Odds {
    /// Whether every layout was counted.
    #[getter]
    fn exact(&self) -> bool {
        self.odds.is_exact()
    }

    /// The number of layouts that fit. It is an estimate unless `exact`.
    #[getter]
    fn layouts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        match self.odds.layouts() {
            Some(counted) => counted.into_bound_py_any(py),
            None => py.get_type::<PyInt>().call1((self.odds.estimated_layouts().round(),)),
        }
    }

    /// The chance of a ship on each cell, rows by columns. It is 1 for a cell that was hit.
    #[getter]
    fn probability<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let size = self.rules.size();
        let chances = size.cells().map(|cell| self.odds.probability(cell));
        PyArray1::from_iter(py, chances).reshape([size.rows(), size.cols()])
    }

    /// The largest standard error of any cell's probability: 0 if the odds are exact.
    #[getter]
    fn probability_error(&self) -> f64 {
        self.odds.probability_error()
    }

    /// The number of layouts with a ship on the cell, or None unless `exact`.
    fn covering(&self, cell: &str) -> PyResult<Option<u128>> {
        Ok(self.odds.covering(parse_cell(&self.rules, cell)?))
    }

    /// Each (cell, chance) that is still to be shot, likeliest first and then row by row.
    fn ranked(&self) -> Vec<(String, f64)> {
        self.odds.ranked().iter().map(|&(cell, chance)| (cell.to_string(), chance)).collect()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let about = if self.exact() { "" } else { "about " };
        Ok(format!("<Odds over {about}{} layouts>", self.layouts(py)?))
    }
}
