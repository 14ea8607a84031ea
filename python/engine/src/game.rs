//! `Game`.

use evil_battleship::{self as eb, Answer, Cell, Error, FireError, Layout, Side, Strategy};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::convert::{Natural, parse, parse_cell, parse_rules, shot_text, value_error};
use crate::position::Position;
use crate::prior::Prior;
use crate::{interrupt, pickle};

type Shots = Vec<(String, String)>;

/// A pickle's state: the rules, the seed, each side's defender and layout, and the volleys.
type State = (String, u64, [Option<(String, String)>; 2], Vec<Vec<String>>);

/// Two sides, 0 and 1, that fire at each other in turn. Side 0 shoots first.
///
/// `defenders` name who has each side's fleet: fair, greedy, evil or nightmare. The seed decides
/// all chance.
///
/// >>> game = Game("classic", ("fair", "evil"), seed=7)
/// >>> while game.to_move is not None:
/// ...     shots = game.play(["random", "density"][game.to_move])
/// >>> game.winner
/// 1
#[pyclass(module = "evil_battleship")]
#[derive(Clone)]
pub struct Game {
    game: eb::Game,
    seed: u64,
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules = "classic", defenders = ["fair".into(), "fair".into()], seed = Natural(0)))]
    #[pyo3(text_signature = "(rules='classic', defenders=('fair', 'fair'), seed=0)")]
    fn new(py: Python<'_>, rules: &str, defenders: [String; 2], seed: Natural) -> PyResult<Self> {
        let rules = parse_rules(rules)?;
        let defenders = [parse(&defenders[0])?, parse(&defenders[1])?];
        let game =
            interrupt::call(py, Some(&rules), move || eb::Game::new(rules, defenders, seed.0))?;
        Ok(Self { game, seed: seed.0 })
    }

    /// A game with no return fire: side 0 shoots, and has no fleet.
    #[staticmethod]
    #[pyo3(signature = (rules = "classic", defender = "fair", seed = Natural(0)))]
    #[pyo3(text_signature = "(rules='classic', defender='fair', seed=0)")]
    fn solo(py: Python<'_>, rules: &str, defender: &str, seed: Natural) -> PyResult<Self> {
        let (rules, defender) = (parse_rules(rules)?, parse(defender)?);
        let game =
            interrupt::call(py, Some(&rules), move || eb::Game::solo(rules, defender, seed.0))?;
        Ok(Self { game, seed: seed.0 })
    }

    /// Lays out a side's fleet before the first shot, from text such as "S:A1-A3 P:D5-E5".
    ///
    /// Only a fair defender leaves it there.
    fn place(&mut self, side: Natural, layout: &str) -> PyResult<()> {
        let layout = Layout::parse(self.game.rules(), layout).map_err(value_error)?;
        self.game.place(side_of(side)?, &layout).map_err(value_error)
    }

    /// The rules, as the text of a rules line.
    #[getter]
    fn rules(&self) -> String {
        self.game.rules().to_string()
    }

    /// The side whose turn it is, or None once the game is over.
    #[getter]
    fn to_move(&self) -> Option<u8> {
        self.game.to_move().map(|side| side as u8)
    }

    /// The side that has sunk the other's fleet, or None.
    #[getter]
    fn winner(&self) -> Option<u8> {
        self.game.winner().map(|side| side as u8)
    }

    /// How many cells the side to move must name: one except under Salvo, and none after the end.
    #[getter]
    fn volley_size(&self) -> usize {
        self.game.volley_size()
    }

    /// Fires at a cell, or a list of cells, for the side to move. Gives each (cell, answer).
    fn fire(&mut self, cells: &Bound<'_, PyAny>) -> PyResult<Shots> {
        let names: Vec<String> = match cells.is_instance_of::<PyString>() {
            true => vec![cells.extract()?],
            false => cells.extract()?,
        };
        let volley = names.iter().map(|name| parse_cell(self.game.rules(), name));
        let volley: Vec<Cell> = volley.collect::<PyResult<_>>()?;
        self.take_turn(cells.py(), move |game| game.fire(&volley))
    }

    /// Lets a shooter take the turn of the side to move. Gives each (cell, answer).
    ///
    /// The shooter is the name of a built-in one, such as "master"; a Prior, by which "learner"
    /// then plays; or a function of the side's Position, the number of shots and a seed, which
    /// returns what `fire` takes.
    fn play(this: &Bound<'_, Self>, shooter: &Bound<'_, PyAny>) -> PyResult<Shots> {
        if let Ok(name) = shooter.cast::<PyString>() {
            let mut strategy: Strategy = parse(&name.to_cow()?)?;
            let mut game = this.try_borrow_mut()?;
            return game.take_turn(this.py(), move |game| game.play(&mut strategy));
        }
        if let Ok(prior) = shooter.cast::<Prior>() {
            let (mut prior, mut game) = (prior.get().0.clone(), this.try_borrow_mut()?);
            return game.take_turn(this.py(), move |game| game.play(&mut prior));
        }
        // The game is not borrowed while the function runs, which may look at it.
        let arguments = {
            let game = &this.try_borrow()?.game;
            let side = game.to_move().ok_or_else(|| value_error(FireError::GameOver))?;
            (Position(game.position(side)), game.volley_size(), game.shooter_seed(side))
        };
        let cells = shooter.call1(arguments)?;
        this.try_borrow_mut()?.fire(&cells)
    }

    /// A side's shots, and the answers that it was given.
    fn position(&self, side: Natural) -> PyResult<Position> {
        Ok(Position(self.game.position(side_of(side)?)))
    }

    /// Where a side's own ships lie now, or None if it has none. The other side may not know this.
    fn layout(&self, side: Natural) -> PyResult<Option<String>> {
        Ok(self.game.layout(side_of(side)?).map(Layout::to_string))
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let fleets = Side::BOTH.map(|side| {
            self.game.waters(side).map(|it| (it.defender().to_string(), it.witness().to_string()))
        });
        let turns = self.game.turns().iter();
        let volleys = turns.map(|turn| pickle::names(turn.shots.iter().map(|shot| shot.cell)));
        let state: State = (self.rules(), self.seed, fleets, volleys.collect());
        (py.get_type::<Self>(), PyTuple::empty(py), pickle::versioned(state)).into_pyobject(py)
    }

    /// The layouts fit every answer, so they give them all again.
    fn __setstate__(&mut self, py: Python<'_>, state: &Bound<'_, PyAny>) -> PyResult<()> {
        let (rules, seed, fleets, volleys): State = pickle::state_of(state)?.extract()?;
        let mut restored = match fleets.clone().map(|fleet| fleet.map(|(defender, _)| defender)) {
            [Some(first), Some(second)] => Self::new(py, &rules, [first, second], Natural(seed))?,
            [None, Some(second)] => Self::solo(py, &rules, &second, Natural(seed))?,
            _ => return Err(pickle::damaged()),
        };
        for (side, fleet) in (0..).zip(&fleets) {
            fleet.iter().try_for_each(|(_, layout)| restored.place(Natural(side), layout))?;
        }
        let game = &mut restored.game;
        for volley in volleys {
            let mut cells: Vec<Cell> =
                volley.iter().map(|it| parse(it)).collect::<PyResult<_>>()?;
            let side = game.to_move().ok_or_else(pickle::damaged)?;
            // The shots after the one that ended the game got no answer, so any cells will do.
            let position = game.position(side);
            let spare: Vec<Cell> = position.open_cells().filter(|it| !cells.contains(it)).collect();
            cells.extend(spare.into_iter().take(game.volley_size().saturating_sub(cells.len())));
            let layout = game.layout(side.other()).cloned();
            layout.and_then(|it| game.play_against(&cells, &it)).ok_or_else(pickle::damaged)?;
        }
        *self = restored;
        Ok(())
    }
}

impl Game {
    /// Plays on a copy, so that Ctrl-C leaves the game as it was.
    fn take_turn(
        &mut self,
        py: Python<'_>,
        turn: impl FnOnce(&mut eb::Game) -> Result<Vec<(Cell, Answer)>, Error> + Send + 'static,
    ) -> PyResult<Shots> {
        let mut game = self.game.clone();
        let shots;
        (shots, self.game) =
            interrupt::call(py, Some(self.game.rules()), move || Ok((turn(&mut game)?, game)))?;
        Ok(shots.into_iter().map(shot_text).collect())
    }
}

fn side_of(number: Natural) -> PyResult<Side> {
    let side = Side::BOTH.get(usize::from(number)).copied();
    side.ok_or_else(|| value_error(format!("the sides are 0 and 1, not {}", number.0)))
}
