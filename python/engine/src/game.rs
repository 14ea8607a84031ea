//! `Game`.

use evil_battleship::{self as eb, Answer, Cell, Error, FireError, Layout, Side, Strategy};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::{Natural, parse, parse_cell, parse_rules, shot_text, value_error};
use crate::interrupt;
use crate::position::Position;
use crate::prior::Prior;

type Shots = Vec<(String, String)>;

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
pub struct Game(eb::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules = "classic", defenders = ["fair".into(), "fair".into()], seed = Natural(0)))]
    #[pyo3(text_signature = "(rules='classic', defenders=('fair', 'fair'), seed=0)")]
    fn new(py: Python<'_>, rules: &str, defenders: [String; 2], seed: Natural) -> PyResult<Self> {
        let rules = parse_rules(rules)?;
        let defenders = [parse(&defenders[0])?, parse(&defenders[1])?];
        interrupt::call(py, Some(&rules), move || eb::Game::new(rules, defenders, seed.0)).map(Self)
    }

    /// A game with no return fire: side 0 shoots, and has no fleet.
    #[staticmethod]
    #[pyo3(signature = (rules = "classic", defender = "fair", seed = Natural(0)))]
    #[pyo3(text_signature = "(rules='classic', defender='fair', seed=0)")]
    fn solo(py: Python<'_>, rules: &str, defender: &str, seed: Natural) -> PyResult<Self> {
        let (rules, defender) = (parse_rules(rules)?, parse(defender)?);
        interrupt::call(py, Some(&rules), move || eb::Game::solo(rules, defender, seed.0)).map(Self)
    }

    /// Lays out a side's fleet before the first shot, from text such as "S:A1-A3 P:D5-E5".
    ///
    /// Only a fair defender leaves it there.
    fn place(&mut self, side: Natural, layout: &str) -> PyResult<()> {
        let layout = Layout::parse(self.0.rules(), layout).map_err(value_error)?;
        self.0.place(side_of(side)?, &layout).map_err(value_error)
    }

    /// The rules, as the text of a rules line.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    /// The side whose turn it is, or None once the game is over.
    #[getter]
    fn to_move(&self) -> Option<u8> {
        self.0.to_move().map(|side| side as u8)
    }

    /// The side that has sunk the other's fleet, or None.
    #[getter]
    fn winner(&self) -> Option<u8> {
        self.0.winner().map(|side| side as u8)
    }

    /// How many cells the side to move must name: one except under Salvo, and none after the end.
    #[getter]
    fn volley_size(&self) -> usize {
        self.0.volley_size()
    }

    /// Fires at a cell, or a list of cells, for the side to move. Gives each (cell, answer).
    fn fire(&mut self, cells: &Bound<'_, PyAny>) -> PyResult<Shots> {
        let names: Vec<String> = match cells.is_instance_of::<PyString>() {
            true => vec![cells.extract()?],
            false => cells.extract()?,
        };
        let volley = names.iter().map(|name| parse_cell(self.0.rules(), name));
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
            let game = &this.try_borrow()?.0;
            let side = game.to_move().ok_or_else(|| value_error(FireError::GameOver))?;
            (Position(game.position(side)), game.volley_size(), game.shooter_seed(side))
        };
        let cells = shooter.call1(arguments)?;
        this.try_borrow_mut()?.fire(&cells)
    }

    /// A side's shots, and the answers that it was given.
    fn position(&self, side: Natural) -> PyResult<Position> {
        Ok(Position(self.0.position(side_of(side)?)))
    }

    /// Where a side's own ships lie now, or None if it has none. The other side may not know this.
    fn layout(&self, side: Natural) -> PyResult<Option<String>> {
        Ok(self.0.layout(side_of(side)?).map(Layout::to_string))
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }
}

impl Game {
    /// Plays on a copy, so that Ctrl-C leaves the game as it was.
    fn take_turn(
        &mut self,
        py: Python<'_>,
        turn: impl FnOnce(&mut eb::Game) -> Result<Vec<(Cell, Answer)>, Error> + Send + 'static,
    ) -> PyResult<Shots> {
        let mut game = self.0.clone();
        let shots;
        (shots, self.0) =
            interrupt::call(py, Some(self.0.rules()), move || Ok((turn(&mut game)?, game)))?;
        Ok(shots.into_iter().map(shot_text).collect())
    }
}

fn side_of(number: Natural) -> PyResult<Side> {
    let side = Side::BOTH.get(usize::from(number)).copied();
    side.ok_or_else(|| value_error(format!("the sides are 0 and 1, not {}", number.0)))
}
