//! One environment: a fleet under fire, and the arrays that show it.

use evil_battleship::frontend::{Placer, Waters, scatter_islands};
use evil_battleship::{self as eb, Cell, Defender, Layout, Rules, Shot, Span, Turns};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{Natural, parse, parse_cell, parse_rules, value_error};
use crate::position::Position;
use crate::{interrupt, pickle};

/// The planes that every observation starts with, and the one that follows them under Salvo.
const WATER: usize = 0;
const STRUCK: usize = 1;
const SUNK: usize = 2;
const NAMED: usize = 3;

type Arrays<'py> = (Bound<'py, PyArray3<f32>>, Bound<'py, PyArray1<i8>>);

/// A pickle's state: the rules with their islands, the seed, the layout, the cells that were fired
/// at and those that wait, and the steps that were taken and wasted.
type State = (String, u64, String, Vec<String>, Vec<String>, usize, usize);

/// What all the episodes of an environment share.
#[derive(Clone, Copy)]
struct Settings {
    rules: Rules,
    defender: Defender,
    placer: Placer,
    islands: usize,
    shows_odds: bool,
}

impl Settings {
    fn waters(&self, seed: u64) -> PyResult<Waters> {
        let rules = scatter_islands(self.rules, self.islands, seed).map_err(value_error)?;
        Waters::new(rules, self.defender, self.placer, seed).map_err(value_error)
    }

    fn planes(&self) -> Vec<&'static str> {
        let named = (self.rules.turns() == Turns::Salvo).then_some("named");
        let odds = self.shows_odds.then_some("odds");
        ["water", "struck", "sunk"].into_iter().chain(named).chain(odds).collect()
    }
}

#[pyclass(module = "evil_battleship._engine", from_py_object)]
#[derive(Clone)]
pub struct Episode {
    settings: Settings,
    seed: u64,
    waters: Waters,
    /// The cells that wait for the rest of their volley.
    volley: Vec<Cell>,
    pub(super) steps: usize,
    /// The actions on cells that could not be shot.
    wasted: usize,
    pub(super) observation: Vec<f32>,
    pub(super) mask: Vec<i8>,
}

#[pymethods]
impl Episode {
    /// Checks the settings. Nothing shows until the first `reset`.
    #[new]
    fn new(
        py: Python<'_>,
        rules: &str,
        defender: &str,
        placement: &str,
        islands: Natural,
        odds: bool,
    ) -> PyResult<Self> {
        let (rules, defender, placer) = (parse_rules(rules)?, parse(defender)?, parse(placement)?);
        if placer == Placer::Learner {
            return Err(value_error(
                "the placement learner needs earlier games; an episode has none",
            ));
        }
        if defender != Defender::Fair && placer != Placer::default() {
            return Err(value_error("placement applies only to the fair defender"));
        }
        interrupt::call(py, Some(&rules), move || eb::Position::new(rules))?;
        let (islands, area) = (islands.into(), rules.size().area());
        let settings = Settings { rules, defender, placer, islands, shows_odds: odds };
        Ok(Self {
            settings,
            seed: 0,
            waters: py.detach(|| settings.waters(0))?,
            volley: Vec::new(),
            steps: 0,
            wasted: 0,
            observation: vec![0.0; settings.planes().len() * area],
            mask: vec![0; area],
        })
    }

    #[getter]
    fn planes(&self) -> Vec<&'static str> {
        self.settings.planes()
    }

    #[getter]
    pub(super) fn shape(&self) -> (usize, usize, usize) {
        let size = self.settings.rules.size();
        (self.observation.len() / size.area(), size.rows(), size.cols())
    }

    #[getter]
    pub(super) fn position(&self) -> Position {
        Position(self.waters.position().clone())
    }

    #[getter]
    pub(super) fn terminated(&self) -> bool {
        self.waters.position().is_over()
    }

    /// By now the return is below that of any game played out, so giving up never pays.
    #[getter]
    pub(super) fn truncated(&self) -> bool {
        self.wasted >= self.mask.len()
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Natural) -> PyResult<Arrays<'py>> {
        py.detach(|| self.begin(seed))?;
        self.arrays(py)
    }

    fn step<'py>(&mut self, py: Python<'py>, action: Natural) -> PyResult<Arrays<'py>> {
        if self.terminated() {
            return Err(value_error("the game is over; call reset"));
        }
        let cell = self.cell_of(action.0.into())?;
        // Getting the GIL back from a busy thread would take far longer than such a step.
        if self.steps_instantly() { self.shoot(cell) } else { py.detach(|| self.shoot(cell)) }?;
        self.arrays(py)
    }

    /// The observation and the mask.
    fn arrays<'py>(&self, py: Python<'py>) -> PyResult<Arrays<'py>> {
        let observation = PyArray1::from_slice(py, &self.observation).reshape(self.shape())?;
        Ok((observation, PyArray1::from_slice(py, &self.mask)))
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Settings { rules, defender, placer, islands, shows_odds } = self.settings;
        let arguments =
            (rules.to_string(), defender.to_string(), placer.to_string(), islands, shows_odds);
        let position = self.waters.position();
        let state: State = (
            position.rules().to_string(),
            self.seed,
            self.waters.witness().to_string(),
            pickle::names(position.shots().map(|(cell, _)| cell)),
            pickle::names(self.volley.iter().copied()),
            self.steps,
            self.wasted,
        );
        (py.get_type::<Self>(), arguments, pickle::versioned(state)).into_pyobject(py)
    }

    /// The layout fits every answer, so it gives them all again.
    fn __setstate__(&mut self, py: Python<'_>, state: &Bound<'_, PyAny>) -> PyResult<()> {
        let (rules, seed, layout, fired, waiting, steps, wasted): State =
            pickle::state_of(state)?.extract()?;
        let rules: Rules = parse(&rules)?;
        let layout = Layout::parse(&rules, &layout).map_err(value_error)?;
        if rules.size() != self.settings.rules.size() {
            return Err(pickle::damaged());
        }
        self.clear(Waters::opening_with(rules, layout.clone(), self.settings.defender, seed), seed);
        for cell in fired {
            let cell = parse(&cell)?;
            self.waters.check(cell).map_err(value_error)?;
            self.close(cell);
            let shots = self.waters.fire_volley_at(&layout, &[cell]);
            shots.into_iter().flatten().for_each(|shot| self.show(shot));
        }
        waiting.iter().try_for_each(|cell| self.shoot(parse_cell(&rules, cell)?))?;
        (self.steps, self.wasted) = (steps, wasted);
        py.detach(|| self.show_odds())
    }
}

impl Episode {
    pub(super) fn begin(&mut self, Natural(seed): Natural) -> PyResult<()> {
        self.clear(self.settings.waters(seed)?, seed);
        self.show_odds()
    }

    fn clear(&mut self, waters: Waters, seed: u64) {
        (self.waters, self.seed, self.steps, self.wasted) = (waters, seed, 0, 0);
        self.volley.clear();
        self.observation.fill(0.0);
        self.mask.fill(1);
        for island in self.waters.position().rules().islands().iter() {
            self.close(island);
            self.set(WATER, island, 1.0);
        }
    }

    pub(super) fn steps_instantly(&self) -> bool {
        self.settings.defender == Defender::Fair && !self.settings.shows_odds
    }

    pub(super) fn cell_of(&self, action: i128) -> PyResult<Cell> {
        let (cells, cols) = (self.mask.len(), self.settings.rules.size().cols());
        let index = usize::try_from(action).ok().filter(|&index| index < cells);
        index.and_then(|index| Cell::new(index / cols, index % cols)).ok_or_else(|| {
            value_error(format!("an action is from 0 to {}, not {action}", cells - 1))
        })
    }

    /// Names a cell, and fires the volley if that completes it.
    pub(super) fn shoot(&mut self, cell: Cell) -> PyResult<()> {
        self.steps += 1;
        if !self.close(cell) {
            self.wasted += 1;
            return Ok(());
        }
        if self.settings.rules.turns() != Turns::Salvo {
            let answer = self.waters.fire(cell).map_err(value_error)?;
            self.show(Shot { cell, answer });
            return self.show_odds();
        }
        self.volley.push(cell);
        self.set(NAMED, cell, 1.0);
        if self.volley.len() < self.settings.rules.full_volley() && self.mask.contains(&1) {
            return Ok(());
        }
        let volley = std::mem::take(&mut self.volley);
        volley.iter().for_each(|&cell| self.set(NAMED, cell, 0.0));
        let shots = self.waters.fire_volley(&volley).map_err(value_error)?;
        shots.into_iter().for_each(|shot| self.show(shot));
        self.show_odds()
    }

    fn show(&mut self, Shot { cell, answer }: Shot) {
        self.set(if answer.struck() { STRUCK } else { WATER }, cell, 1.0);
        if answer.sank() {
            let wreck = answer.span().unwrap_or(Span::from(cell));
            wreck.cells().for_each(|cell| self.set(SUNK, cell, 1.0));
        }
    }

    fn show_odds(&mut self) -> PyResult<()> {
        if self.settings.shows_odds {
            let (position, rules) = (self.waters.position().clone(), self.settings.rules);
            let odds = interrupt::wait_for(Some(&rules), move || position.odds())?;
            let last = self.shape().0 - 1;
            rules.size().cells().for_each(|it| self.set(last, it, odds.probability(it) as f32));
        }
        Ok(())
    }

    /// Takes the cell out of the mask, and says whether it was in it.
    fn close(&mut self, cell: Cell) -> bool {
        let action = self.action_of(cell);
        std::mem::take(&mut self.mask[action]) == 1
    }

    fn set(&mut self, plane: usize, cell: Cell, value: f32) {
        let index = plane * self.mask.len() + self.action_of(cell);
        self.observation[index] = value;
    }

    fn action_of(&self, cell: Cell) -> usize {
        cell.row() * self.settings.rules.size().cols() + cell.col()
    }
}
