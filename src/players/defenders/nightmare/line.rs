//! One truthful way to go on, and how long the game would then last.

use crate::inference::{NoLayout, exact_odds, search_within};
use crate::players::Strategy;
use crate::position::Position;
use crate::rules::{Answer, Cell, Layout, Shot};
use crate::solver::{Aim, Solver, Table};

/// The most layouts that the solver is asked about, and its work for counting and solving them.
const SOLVABLE: usize = 40;
const COUNT_WORK: u64 = 200_000;
const SOLVER_WORK: u64 = 100_000;
/// What a stand-in's shot costs in steps of the search, for each cell of the board and each ship.
const SHOT_WORK: usize = 4;

/// Some position, and a layout that fits it.
#[derive(Clone)]
pub struct Line {
    pub position: Position,
    pub witness: Layout,
}

impl Line {
    /// The line in which `witness` answers shots at these cells.
    pub fn answering(position: &Position, witness: Layout, cells: &[Cell]) -> Option<Self> {
        let mut position = position.clone();
        for &cell in cells {
            let answer = witness.answer(position.rules(), position.fired(), cell);
            position.record_unchecked(Shot { cell, answer }).ok()?;
        }
        Some(Self { position, witness })
    }

    /// The misses of the whole game against a perfect shooter, if the solver can prove them.
    pub fn proven_misses(&self) -> Option<usize> {
        let odds = exact_odds(&self.position, COUNT_WORK)?;
        let table = Table::new(&self.position, &odds, SOLVABLE)?;
        let (to_come, _) = Solver::new(&table, Aim::WorstCase, SOLVER_WORK).solve().ok()?;
        let so_far = self.position.history().iter().filter(|shot| !shot.answer.struck()).count();
        Some(so_far + to_come as usize)
    }

    /// The length of the whole game against this shooter, if the defender goes on as `evil` would,
    /// but keeps its shortest ships unstruck for as long as it can. `None` if the work runs out.
    pub fn play_out(&self, shooter: Strategy, seed: u64, work: &mut usize) -> Option<usize> {
        let mut position = self.position.clone();
        let rules = *position.rules();
        let shot_work = SHOT_WORK * rules.size().area() * rules.fleet().ships().len();
        let (mut witness, mut sparing) = match layout_for(&position, true, work) {
            Ok(spared) => (spared, true),
            Err(_) => (self.witness.clone(), false),
        };
        while let Some(cell) = shooter.choose(&position, seed) {
            *work = work.checked_sub(shot_work)?;
            if witness.ship_at(cell).is_some() {
                let spared = sparing.then(|| dodge(&position, cell, true, work)).flatten();
                sparing = spared.is_some();
                witness = spared.or_else(|| dodge(&position, cell, false, work))?;
            }
            let answer = witness.answer(&rules, position.fired(), cell);
            position.record_unchecked(Shot { cell, answer }).ok()?;
        }
        Some(position.history().len())
    }
}

/// A layout that fits the position; if `sparing`, one whose shortest ships are unstruck.
pub fn layout_for(
    position: &Position,
    sparing: bool,
    work: &mut usize,
) -> Result<Layout, NoLayout> {
    if sparing {
        search_within(&position.sparing(position.rules().fleet().shortest()), work)
    } else {
        search_within(position, work)
    }
}

/// A layout that concedes as little as possible to a shot at `cell`.
fn dodge(position: &Position, cell: Cell, sparing: bool, work: &mut usize) -> Option<Layout> {
    [Answer::Miss, Answer::Hit(None), Answer::Sunk(None, None)].into_iter().find_map(|answer| {
        layout_for(&position.after(Shot { cell, answer }).ok()?, sparing, work).ok()
    })
}
