//! Many environments that step in one call.

use evil_battleship::Cell;
use numpy::{PyArray1, PyArray2, PyArray4, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::Episode;
use crate::convert::{Natural, value_error};
use crate::position::Position;
use crate::{interrupt, pickle};

/// Rust ends the process when memory runs out, so a slip of a few digits must not ask for it all.
const MOST_EPISODES: usize = 100_000;
/// So many of the quickest steps share one look at the clock, which takes a good part of one.
const INSTANT_STEPS: usize = 32;

type Arrays<'py> = (Bound<'py, PyArray4<f32>>, Bound<'py, PyArray2<i8>>);
type Flags<'py> = Bound<'py, PyArray1<bool>>;

enum Step {
    Shoot(Cell),
    Begin(Natural),
}

#[pyclass(module = "evil_battleship._engine")]
#[derive(Clone)]
pub struct Batch {
    /// Never empty, and all with the same settings.
    episodes: Vec<Episode>,
    /// An episode is truncated after so many steps.
    most_steps: Option<usize>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(model: &Episode, count: Natural, most_steps: Option<Natural>) -> PyResult<Self> {
        let most_steps = most_steps.map(usize::from);
        if most_steps == Some(0) {
            return Err(value_error("max_episode_steps is at least 1"));
        }
        match count.into() {
            count @ 1..=MOST_EPISODES => {
                Ok(Self { episodes: vec![model.clone(); count], most_steps })
            }
            count => {
                Err(value_error(format!("num_envs is from 1 to {MOST_EPISODES}, not {count}")))
            }
        }
    }

    fn positions(&self, py: Python<'_>) -> PyResult<Vec<Position>> {
        let position = |episode: &Episode| py.check_signals().map(|()| episode.position());
        self.episodes.iter().map(position).collect()
    }

    fn reset<'py>(&mut self, py: Python<'py>, seeds: Vec<Natural>) -> PyResult<Arrays<'py>> {
        self.expect_one_each(seeds.len(), "seeds")?;
        let seeded = self.episodes.iter_mut().zip(seeds);
        interrupt::for_each(py, 1, seeded, |(episode, seed)| episode.begin(seed))?;
        self.arrays(py)
    }

    /// An episode that has ended begins again in place of its action, with the seed that `seed_for`
    /// gives for its index. Gives the arrays, then the rewards and which episodes have terminated
    /// and been truncated.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        seed_for: &Bound<'py, PyAny>,
    ) -> PyResult<(Arrays<'py>, Bound<'py, PyArray1<f64>>, Flags<'py>, Flags<'py>)> {
        let actions = actions.as_array();
        self.expect_one_each(actions.len(), "actions")?;
        // Every action is checked before any is taken. `None` is for an episode that has ended.
        let cells = self.episodes.iter().zip(actions).map(|(episode, &action)| {
            let goes_on = !episode.terminated() && !self.is_truncated(episode);
            goes_on.then(|| episode.cell_of(action.into())).transpose()
        });
        let cells: Vec<_> = cells.collect::<PyResult<_>>()?;
        let step = |(index, cell): (usize, &Option<Cell>)| match *cell {
            Some(cell) => Ok(Step::Shoot(cell)),
            None => seed_for.call1((index,))?.extract().map(Step::Begin),
        };
        let steps: Vec<Step> = cells.iter().enumerate().map(step).collect::<PyResult<_>>()?;
        let stride = if self.episodes[0].steps_instantly() { INSTANT_STEPS } else { 1 };
        let episodes = self.episodes.iter_mut().zip(steps);
        interrupt::for_each(py, stride, episodes, |(episode, step)| match step {
            Step::Shoot(cell) => episode.shoot(cell),
            Step::Begin(seed) => episode.begin(seed),
        })?;
        let rewards = cells.iter().map(|cell| if cell.is_some() { -1.0 } else { 0.0 });
        let terminated = PyArray1::from_iter(py, self.episodes.iter().map(Episode::terminated));
        let truncated =
            PyArray1::from_iter(py, self.episodes.iter().map(|it| self.is_truncated(it)));
        Ok((self.arrays(py)?, PyArray1::from_iter(py, rewards), terminated, truncated))
    }

    /// The observations and the masks.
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

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (self.episodes[0].clone(), self.episodes.len(), self.most_steps);
        (py.get_type::<Self>(), arguments, pickle::versioned(self.episodes.clone()))
            .into_pyobject(py)
    }

    fn __setstate__(&mut self, state: &Bound<'_, PyAny>) -> PyResult<()> {
        let episodes: Vec<Episode> = pickle::state_of(state)?.extract()?;
        self.expect_one_each(episodes.len(), "episodes")?;
        self.episodes = episodes;
        Ok(())
    }
}

impl Batch {
    fn is_truncated(&self, episode: &Episode) -> bool {
        episode.truncated() || self.most_steps.is_some_and(|most| episode.steps >= most)
    }

    fn expect_one_each(&self, given: usize, what: &str) -> PyResult<()> {
        match self.episodes.len() {
            count if count == given => Ok(()),
            count => {
                Err(value_error(format!("{count} environments need as many {what}, not {given}")))
            }
        }
    }
}
