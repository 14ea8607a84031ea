//! The native half of the Python package. Cells, answers, rules and layouts cross as text.
//!
//! The doc comments of what Python can see are its docstrings.

mod convert;
mod env;
mod game;
mod heat_map;
mod interrupt;
mod odds;
mod pickle;
mod position;
mod prior;

#[pyo3::pymodule]
mod _engine {
    #[pymodule_export]
    use crate::{
        convert::LieError,
        env::{Batch, Episode},
        game::Game,
        odds::Odds,
        position::{Position, verify},
        prior::Prior,
    };
}
