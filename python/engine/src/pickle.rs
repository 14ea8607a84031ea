//! What every pickle holds: the number of its format, and a state.
//!
//! A state has layouts and answers as text, not just a seed, so it outlives any change to how the
//! built-in players play.

use evil_battleship::Cell;
use pyo3::prelude::*;

use crate::convert::value_error;

/// A change to any class's state, or to the attributes of a class in `env.py`, needs a new format.
const FORMAT: u64 = 1;

pub fn versioned<State>(state: State) -> (u64, State) {
    (FORMAT, state)
}

pub fn state_of<'py>(versioned: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    match versioned.get_item(0)?.extract()? {
        FORMAT => versioned.get_item(1),
        format => Err(value_error(format!(
            "the pickle is in format {format}, and this version reads format {FORMAT}"
        ))),
    }
}

pub fn damaged() -> PyErr {
    value_error("the pickle is damaged: its shots do not fit its game")
}

pub fn names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}
