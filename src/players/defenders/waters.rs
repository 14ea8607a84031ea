//! One fleet under fire.

use super::{Defender, Placer, Trace, evil};
use crate::inference::{NoLayout, sample, search};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Answer, Cell, FireError, Layout, Rules, Shot};

/// One side's fleet under fire: its defender, the answers given, and the witnesses that gave them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Waters {
    defender: Defender,
    seed: u64,
    position: Position,
    opening: Layout,
    /// Each new witness, with the number of the shot that it first answered, counted from one.
    dodges: Vec<(usize, Layout)>,
}

impl Waters {
    /// A fleet that has not been shot at. Only a fair defender has a use for the placer.
    pub fn new(
        rules: Rules,
        defender: Defender,
        placer: Placer,
        seed: u64,
    ) -> Result<Self, NoLayout> {
        let opening = match defender {
            Defender::Fair => placer.place(rules, &mut Random::new(seed, "fleet", 0)),
            Defender::Evil if !evil::uses_first_fit(&rules) => {
                sample(&Position::empty(rules), &mut Random::new(seed, "fleet", 0))
            }
            _ => search(&Position::empty(rules)),
        }?;
        Ok(Self::opening_with(rules, opening, defender, seed))
    }

    /// A fleet that stays on this layout of the rules.
    pub fn fixed(rules: Rules, layout: Layout) -> Self {
        Self::opening_with(rules, layout, Defender::Fair, 0)
    }

    /// A defender whose first witness is this layout of the rules.
    pub fn opening_with(rules: Rules, opening: Layout, defender: Defender, seed: u64) -> Self {
        Self { defender, seed, position: Position::empty(rules), opening, dodges: Vec::new() }
    }

    /// Answers a shot.
    pub fn fire(&mut self, cell: Cell) -> Result<Answer, FireError> {
        self.check(cell)?;
        if self.defender == Defender::Fair {
            return Ok(self.answer_at(cell));
        }
        let witness = self.defender.respond(&self.position, self.witness(), cell, self.seed);
        Ok(self.answer_from(witness, cell))
    }

    /// Answers the cells of a volley in order, up to the shot that sinks the fleet. One witness
    /// answers them all, so any dodge is at the first. On an error nothing changes.
    pub fn fire_volley(&mut self, cells: &[Cell]) -> Result<Vec<Shot>, FireError> {
        for (index, &cell) in cells.iter().enumerate() {
            self.check(cell)?;
            if cells[..index].contains(&cell) {
                return Err(FireError::Repeated(cell));
            }
        }
        let witness =
            self.defender.respond_to_volley(&self.position, self.witness(), cells, self.seed);
        Ok(self.answer_volley_from(&witness, cells))
    }

    /// Answers a sound volley from `witness`, without asking the defender. `None`, with nothing
    /// changed, unless the fleet may move there.
    pub fn fire_volley_at(&mut self, witness: &Layout, cells: &[Cell]) -> Option<Vec<Shot>> {
        let (rules, earlier) = (self.position.rules(), self.position.history());
        if earlier.is_empty() {
            // Whoever chose the witness never had the fleet anywhere else.
            self.opening = witness.clone();
        }
        (self.may_move_to(witness) && witness.gives(rules, earlier))
            .then(|| self.answer_volley_from(witness, cells))
    }

    fn answer_volley_from(&mut self, witness: &Layout, cells: &[Cell]) -> Vec<Shot> {
        let answer = |&cell: &Cell| {
            let is_afloat = !self.position.is_over();
            is_afloat.then(|| Shot { cell, answer: self.answer_from(witness.clone(), cell) })
        };
        cells.iter().map_while(answer).collect()
    }

    fn may_move_to(&self, witness: &Layout) -> bool {
        self.defender != Defender::Fair || witness == self.witness()
    }

    /// Repeats a shot that was answered from `witness`, without asking the defender. `None`, with
    /// nothing changed, unless the witness gives this answer and every earlier one.
    pub(crate) fn replay(&mut self, shot: Shot, witness: Layout) -> Option<Answer> {
        self.check(shot.cell).ok()?;
        let after = self.position.after(shot).ok()?;
        (self.may_move_to(&witness) && witness.gives(after.rules(), after.history()))
            .then(|| self.answer_from(witness, shot.cell))
    }

    /// Whether a shot at the cell can be taken.
    pub fn check(&self, cell: Cell) -> Result<(), FireError> {
        let size = self.position.rules().size();
        if self.position.is_over() {
            Err(FireError::GameOver)
        } else if !size.contains(cell) {
            Err(FireError::OffBoard(cell, size))
        } else if self.position.rules().islands().contains(cell) {
            Err(FireError::Island(cell))
        } else if self.position.fired().contains(cell) {
            Err(FireError::Repeated(cell))
        } else {
            Ok(())
        }
    }

    fn answer_from(&mut self, witness: Layout, cell: Cell) -> Answer {
        if witness != *self.witness() {
            self.dodges.push((self.position.history().len() + 1, witness));
        }
        self.answer_at(cell)
    }

    /// Answers from the witness as it stands.
    fn answer_at(&mut self, cell: Cell) -> Answer {
        let answer = self.witness().answer(self.position.rules(), self.position.fired(), cell);
        let shot = Shot { cell, answer };
        self.position
            .record_unchecked(shot)
            .expect("a legal layout's answer for a new cell is well formed");
        answer
    }

    /// These waters as they stood after their first so many shots.
    #[must_use]
    pub fn rewound(&self, shots: usize) -> Self {
        let kept = &self.position.history()[..shots.min(self.position.history().len())];
        let position = Position::from_shots_unchecked(*self.position.rules(), kept);
        Self {
            position: position.expect("these shots were recorded once before"),
            opening: self.opening.clone(),
            dodges: self.dodges.iter().take_while(|(shot, _)| *shot <= shots).cloned().collect(),
            ..*self
        }
    }

    /// Replaces the first witness, which no answer may rest on yet.
    pub(crate) fn open_with(&mut self, opening: Layout) {
        debug_assert!(self.position.history().is_empty());
        self.opening = opening;
    }

    /// Lets another defender answer from here on.
    pub(crate) fn set_defender(&mut self, defender: Defender) {
        self.defender = defender;
    }

    /// Who answers the shots.
    pub fn defender(&self) -> Defender {
        self.defender
    }

    /// The answers so far: all that the shooter may know.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A layout that would have given every answer so far.
    pub fn witness(&self) -> &Layout {
        self.dodges.last().map_or(&self.opening, |(_, witness)| witness)
    }

    /// The witness as it stood after so many shots.
    pub fn witness_after(&self, shots: usize) -> &Layout {
        let latest = self.dodges.iter().rev().find(|(shot, _)| *shot <= shots);
        latest.map_or(&self.opening, |(_, witness)| witness)
    }

    /// Each move of the fleet: the number of the shot that caused it, from one, and the new witness.
    pub fn dodges(&self) -> &[(usize, Layout)] {
        &self.dodges
    }

    /// How the last shot, or under Salvo the last volley, was answered. It is worked out afresh, so
    /// asking cannot change the game.
    pub fn trace(&self) -> Option<Trace> {
        let (&shot, earlier) = self.position.history().split_last()?;
        Some(Trace::new(&self.rewound(earlier.len()), shot, self))
    }
}
