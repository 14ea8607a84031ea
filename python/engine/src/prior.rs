//! `Prior`.

use evil_battleship::{self as eb, Layout};
use pyo3::prelude::*;

use crate::convert::{parse_rules, value_error};
use crate::interrupt;

/// How readily an opponent chooses each layout of one board, fleet and touch rule.
///
/// It never rules out a legal layout.
///
/// >>> rules = "size=5x5 fleet=S3,P2"
/// >>> prior = Prior.learn(rules, ["S:A1-A3 P:D5-E5"] * 5)
/// >>> bool(Position(rules).odds(prior).probability[0, 0] > 0.5)
/// True
#[pyclass(module = "evil_battleship", frozen)]
pub struct Prior(pub eb::Prior);

#[pymethods]
impl Prior {
    /// As people place their ships on the whole.
    #[staticmethod]
    fn people(rules: &str) -> PyResult<Self> {
        Ok(Self(eb::Prior::people(&parse_rules(rules)?)))
    }

    /// Learns from an opponent's past layouts, oldest first. With none it is `people`.
    #[staticmethod]
    fn learn(py: Python<'_>, rules: &str, layouts: Vec<String>) -> PyResult<Self> {
        let rules = parse_rules(rules)?;
        let layouts = layouts.iter().map(|text| Layout::parse(&rules.without_islands(), text));
        let layouts: Vec<_> = layouts.collect::<Result<_, _>>().map_err(value_error)?;
        interrupt::call(py, Some(&rules), move || eb::Prior::learn(&rules, &layouts)).map(Self)
    }

    /// Learns from the games under these rules in the text of a profile from `battleship learn`.
    #[staticmethod]
    fn from_profile(py: Python<'_>, rules: &str, text: String) -> PyResult<Self> {
        let rules = parse_rules(rules)?;
        interrupt::call(py, Some(&rules), move || eb::Prior::from_profile(&rules, &text)).map(Self)
    }
}
