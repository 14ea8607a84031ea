//! `Position` and `verify`.

use std::time::Instant;

use evil_battleship::frontend::read_answer;
use evil_battleship::{self as eb, Answer, Cell, Error, Log, Rules};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::convert::{Natural, parse, parse_cell, parse_rules, shot_text, value_error};
use crate::odds::Odds;
use crate::prior::Prior;
use crate::{heat_map, interrupt, pickle};

/// The rules and the answers so far: all that a shooter knows.
///
/// `rules` is a preset, or the text of a rules line such as "size=8x8 fleet=4,3,2". `shots` are
/// (cell, answer) pairs, oldest first. An answer that cannot be true raises LieError.
///
/// >>> position = Position("size=1x5 fleet=P2")
/// >>> position.record("A2", "miss")
/// >>> position.odds().layouts, position.best_shot()
/// (2, 'A4')
#[pyclass(module = "evil_battleship", eq)]
#[derive(Clone, PartialEq)]
pub struct Position(pub eb::Position);

/// A layout that would have given every answer of a log. Raises LieError if there is none.
///
/// >>> verify("rules size=1x5 fleet=P2\nA4 miss\nA1 miss")
/// 'P:A2-A3'
#[pyfunction]
pub fn verify(py: Python<'_>, log: String) -> PyResult<String> {
    interrupt::call(py, None, move || Ok(eb::verify(&log)?.to_string()))
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (rules = "classic", shots = Vec::new()))]
    #[pyo3(text_signature = "(rules='classic', shots=())")]
    fn new(py: Python<'_>, rules: &str, shots: Vec<[String; 2]>) -> PyResult<Self> {
        let rules = parse_rules(rules)?;
        let shots = shots.iter().map(|[cell, answer]| parse_shot(&rules, cell, answer));
        let shots: Vec<_> = shots.collect::<PyResult<_>>()?;
        interrupt::call(py, Some(&rules), move || eb::Position::from_shots(rules, shots)).map(Self)
    }

    /// Reads a shot log, a pasted grid or a saved game. Without a rules line the rules are classic.
    #[staticmethod]
    fn from_log(py: Python<'_>, text: String) -> PyResult<Self> {
        interrupt::call(py, None, move || eb::Position::from_log(&text)).map(Self)
    }

    /// Adds the next shot, such as ("E5", "miss") or ("B3", "sunk P B2-B3").
    ///
    /// Raises ValueError, and changes nothing, if it cannot be read or cannot be true. Saying the
    /// same again, in more or less detail, is harmless.
    fn record(&mut self, py: Python<'_>, cell: &str, answer: &str) -> PyResult<()> {
        let (cell, answer) = parse_shot(self.0.rules(), cell, answer)?;
        self.0 = self.ask(py, move |mut next| next.record(cell, answer).map(|()| next))?;
        Ok(())
    }

    /// The rules, as the text of a rules line.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    /// The board's rows and columns.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        let size = self.0.rules().size();
        (size.rows(), size.cols())
    }

    /// Each (cell, answer), oldest first.
    #[getter]
    fn shots(&self) -> Vec<(String, String)> {
        self.0.shots().map(shot_text).collect()
    }

    /// The cells that are still to be shot, row by row.
    #[getter]
    fn open_cells(&self) -> Vec<String> {
        self.0.open_cells().map(|cell| cell.to_string()).collect()
    }

    /// Whether the whole fleet has sunk.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// What from_log passed over or assumed, worded for people.
    #[getter]
    fn notes(&self) -> &[String] {
        self.0.notes()
    }

    /// A cell's (row, column), counted from zero: its index in an array.
    fn index(&self, cell: &str) -> PyResult<(usize, usize)> {
        parse_cell(self.0.rules(), cell).map(|cell| (cell.row(), cell.col()))
    }

    /// The position as a shot log, which from_log and the battleship program read.
    fn to_log(&self) -> String {
        self.0.to_log()
    }

    /// The chance of a ship on each cell. Without a Prior, every layout that fits is equally likely.
    #[pyo3(signature = (prior = None))]
    fn odds(&self, py: Python<'_>, prior: Option<Py<Prior>>) -> PyResult<Odds> {
        let odds = self.ask(py, move |position| match prior {
            Some(prior) => position.odds_given(&prior.get().0),
            None => position.odds(),
        })?;
        Ok(Odds { odds, rules: *self.0.rules() })
    }

    /// The shot that `battleship advise` gives, or None once the fleet has sunk.
    ///
    /// It aims at a short game, so it need not be the likeliest to hit. The seed decides between
    /// equals.
    #[pyo3(signature = (seed = Natural(0), prior = None))]
    #[pyo3(text_signature = "($self, seed=0, prior=None)")]
    fn best_shot(
        &self,
        py: Python<'_>,
        seed: Natural,
        prior: Option<Py<Prior>>,
    ) -> PyResult<Option<String>> {
        let best = self.ask(py, move |position| match prior {
            Some(prior) => position.best_shot_given(&prior.get().0, seed.0),
            None => position.best_shot(seed.0),
        })?;
        Ok(best.map(|cell| cell.to_string()))
    }

    /// So many random layouts that fit the answers, each equally likely, as text.
    ///
    /// Only on a large, crowded custom board may they be just nearly uniform.
    #[pyo3(signature = (count, seed = Natural(0)), text_signature = "($self, count, seed=0)")]
    fn sample<'py>(
        &self,
        py: Python<'py>,
        count: Natural,
        seed: Natural,
    ) -> PyResult<Bound<'py, PyList>> {
        let (all, mut layouts) = (PyList::empty(py), self.0.sample(seed.0).take(count.into()));
        // A little at a time, so that Ctrl-C and a lack of memory are Python's to report.
        while all.len() < count.into() {
            let drawn;
            (drawn, layouts) = interrupt::call(py, Some(self.0.rules()), move || {
                let (start, mut drawn) = (Instant::now(), Vec::new());
                while start.elapsed() < interrupt::INTERVAL
                    && let Some(layout) = layouts.next()
                {
                    drawn.push(layout?.to_string());
                }
                Ok((drawn, layouts))
            })?;
            drawn.into_iter().try_for_each(|layout| all.append(layout))?;
            py.check_signals()?;
        }
        Ok(all)
    }

    /// The same position, to change on its own.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let state = pickle::versioned(self.to_log());
        (py.get_type::<Self>(), PyTuple::empty(py), state).into_pyobject(py)
    }

    fn __setstate__(&mut self, py: Python<'_>, state: &Bound<'_, PyAny>) -> PyResult<()> {
        let log: Log = parse(&pickle::state_of(state)?.extract::<String>()?)?;
        let rules = log.rules;
        self.0 = interrupt::call(py, Some(&rules), move || eb::Position::try_from(&log))?;
        Ok(())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Position {}, {} answered>", self.0.rules(), self.0.shots().len())
    }

    /// The heat map that a notebook shows.
    fn _repr_html_(&self, py: Python<'_>) -> PyResult<String> {
        self.ask(py, |position| Ok(heat_map::html(&position)))?.map_err(value_error)
    }
}

impl Position {
    /// Puts a question that may be slow to a copy of the position.
    fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(eb::Position) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<T> {
        let position = self.0.clone();
        interrupt::call(py, Some(self.0.rules()), move || question(position))
    }
}

fn parse_shot(rules: &Rules, cell: &str, answer: &str) -> PyResult<(Cell, Answer)> {
    Ok((parse_cell(rules, cell)?, read_answer(answer, rules).map_err(value_error)?))
}
