//! Arguments on their way in, and results and errors on their way out.

use std::fmt::Display;
use std::str::FromStr;

use evil_battleship::{Answer, Cell, Error, Rules};
use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    evil_battleship,
    LieError,
    PyValueError,
    "The answers cannot all be true.\n\n`shot` is the first (cell, answer) that cannot be, and \
     `conflicts_with` lists the earlier ones that rule it out."
);

/// A seed, a count or an index. Python's own error for one that is out of range is no `ValueError`.
#[derive(Clone, Copy)]
pub struct Natural(pub u64);

impl FromPyObject<'_, '_> for Natural {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        number.extract().map(Self).map_err(|error: PyErr| {
            if !error.is_instance_of::<PyOverflowError>(number.py()) {
                return error;
            }
            value_error(format!("{} is out of range: it is negative, or far too large", *number))
        })
    }
}

impl From<Natural> for usize {
    fn from(Natural(number): Natural) -> Self {
        number.try_into().unwrap_or(Self::MAX)
    }
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(value_error)
}

/// Reads a preset or a rules line, with or without its first word.
pub fn parse_rules(text: &str) -> PyResult<Rules> {
    parse(text.trim_start().strip_prefix("rules ").unwrap_or(text))
}

pub fn parse_cell(rules: &Rules, text: &str) -> PyResult<Cell> {
    let size = rules.size();
    size.parse_cell(text).map_err(|cause| value_error(format!("{cause} (the board is {size})")))
}

pub fn shot_text((cell, answer): (Cell, Answer)) -> (String, String) {
    (cell.to_string(), answer.to_string())
}

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn exception(error: Error) -> PyErr {
    let Error::Lie(lie) = error else { return value_error(error) };
    let raised = LieError::new_err(lie.to_string());
    let described = Python::attach(|py| {
        let earlier: Vec<_> = lie.conflicts_with().map(shot_text).collect();
        raised.value(py).setattr("shot", shot_text(lie.shot()))?;
        raised.value(py).setattr("conflicts_with", earlier)
    });
    described.err().unwrap_or(raised)
}
