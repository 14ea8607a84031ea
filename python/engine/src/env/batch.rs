//! Many environments that step in one call.

use numpy::{PyArray1, PyArray2, PyArray4, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use super::Episode;
use crate::convert::{Natural, value_error};
use crate::interrupt;
use crate::position::Position;

/// Rust ends the process when memory runs out, so a slip of a few digits must not ask for it all.
const MOST_EPISODES: usize = 100_000;
/// So many of the quickest steps share one look at the clock, which takes a good part of one.
const INSTANT_STEPS: usize = 32;

type Arrays<'py> = (Bound<'py, PyArray4<f32>>, Bound<'py, PyArray2<i8>>);
type Flags<'py> = Bound<'py, PyArray1<bool>>;

#[pyclass(module = "evil_battleship._engine")]
#[derive(Clone)]
pub struct Batch {
    /// Never empty, and all with the same settings.
    episodes: Vec<Episode>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(model: &Episode, count: Natural) -> PyResult<Self> {
        match count.into() {
            count @ 1..=MOST_EPISODES => Ok(Self { episodes: vec![model.clone(); count] }),
            count => {
                Err(value_error(format!("num_envs is from 1 to {MOST_EPISODES}, not {count}")))
            }
        }
    }

    fn positions(&self, py: Python<'_>) -> PyResult<Vec<Position>> {
        let position = |episode: &Episode| py.check_signals().map(|()| episode.position());
        self.episodes.iter().map(position).collect()
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<Natural>>,
    ) -> PyResult<Arrays<'py>> {
        self.expect_one_each(seeds.len(), "seeds")?;
        let seeded = self.episodes.iter_mut().zip(seeds);
        interrupt::for_each(py, 1, seeded, |(episode, seed)| episode.begin(seed))?;
        self.arrays(py)
    }

    /// An episode that has ended begins again, in place of its action. Gives the arrays, then the
    /// rewards and which episodes have terminated and been truncated.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Arrays<'py>, Bound<'py, PyArray1<f64>>, Flags<'py>, Flags<'py>)> {
        let actions = actions.as_array();
        self.expect_one_each(actions.len(), "actions")?;
        // Every action is checked before any is taken. `None` is for an episode that has ended.
        let cells = self.episodes.iter().zip(actions).map(|(episode, &action)| {
            let goes_on = !episode.terminated() && !episode.truncated();
            goes_on.then(|| episode.cell_of(action.into())).transpose()
        });
        let cells: Vec<_> = cells.collect::<PyResult<_>>()?;
        let stride = if self.episodes[0].steps_instantly() { INSTANT_STEPS } else { 1 };
        interrupt::for_each(
            py,
            stride,
            self.episodes.iter_mut().zip(&cells),
            |(episode, cell)| match *cell {
                Some(cell) => episode.shoot(cell),
                None => episode.begin(None),
            },
        )?;
        let rewards = cells.iter().map(|cell| if cell.is_some() { -1.0 } else { 0.0 });
        let flags = |flag| PyArray1::from_iter(py, self.episodes.iter().map(flag));
        let [terminated, truncated] = [Episode::terminated, Episode::truncated].map(flags);
        Ok((self.arrays(py)?, PyArray1::from_iter(py, rewards), terminated, truncated))
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }
}

impl Batch {
    fn expect_one_each(&self, given: usize, what: &str) -> PyResult<()> {
        match self.episodes.len() {
            count if count == given => Ok(()),
            count => {
                Err(value_error(format!("{count} environments need as many {what}, not {given}")))
            }
        }
    }

    fn arrays<'py>(&self, py: Python<'py>) -> PyResult<Arrays<'py>> {
        let (count, (planes, rows, cols)) = (self.episodes.len(), self.episodes[0].shape());
        let mut observations = Vec::with_capacity(count * planes * rows * cols);
        let mut masks = Vec::with_capacity(count * rows * cols);
        for episode in &self.episodes {
            observations.extend_from_slice(&episode.observation);
            masks.extend_from_slice(&episode.mask);
        }
        Ok((
            PyArray1::from_vec(py, observations).reshape([count, planes, rows, cols])?,
            PyArray1::from_vec(py, masks).reshape([count, rows * cols])?,
        ))
    }
}
