//! What a position can be asked, and the checks that keep lies out of it.

use super::{Advice, conflict};
use crate::error::{Error, Lie};
use crate::inference::{Budget, NoLayout, Odds, Prior, odds_given, samples, search};
use crate::players::Strategy;
use crate::position::{Entry, Log, Position, Sequence};
use crate::random::Random;
use crate::rules::{Answer, Cell, FireError, Layout, Rules, Shot};

impl TryFrom<&Log> for Position {
    type Error = Error;

    /// Checks that the entries can all be true.
    fn try_from(log: &Log) -> Result<Self, Error> {
        log.entries.iter().try_for_each(|entry| check_form(log.rules, entry.shot))?;
        match log.assume_true() {
            Ok(position) if search(&position) != Err(NoLayout::Impossible) => Ok(position),
            _ => Err(lie_in(log)),
        }
    }
}

impl Position {
    /// A board that has not been shot at. Rules whose fleet cannot fit are refused.
    pub fn new(rules: Rules) -> Result<Self, Error> {
        let empty = Self::empty(rules);
        empty.witness().map(|_| empty)
    }

    /// The position after these shots, oldest first.
    pub fn from_shots(
        rules: Rules,
        shots: impl IntoIterator<Item = (Cell, Answer)>,
    ) -> Result<Self, Error> {
        Self::new(rules)?;
        let mut log = Log::new(rules);
        log.extend(shots.into_iter().map(|(cell, answer)| in_order(cell, answer)));
        Self::try_from(&log)
    }

    /// Adds the next shot. Saying the same again, in more or less detail, is harmless.
    pub fn record(&mut self, cell: Cell, answer: Answer) -> Result<(), Error> {
        let mut log = self.log();
        log.entries.push(in_order(cell, answer));
        *self = Self::try_from(&log)?.with_notes(self.notes().to_vec());
        Ok(())
    }

    /// A layout that would have given every answer.
    pub fn witness(&self) -> Result<Layout, Error> {
        search(self).map_err(|cause| self.explain(cause))
    }

    /// The chance of a ship on each cell, if every layout that fits is equally likely.
    pub fn odds(&self) -> Result<Odds, Error> {
        self.weighted_odds(&Prior::UNIFORM)
    }

    /// The chances with each layout weighted by the prior. The counts of layouts stay plain.
    pub fn odds_given(&self, prior: &Prior) -> Result<Odds, Error> {
        self.weighted_odds(prior.check(self.rules())?)
    }

    /// The shot that `battleship advise` gives, or `None` once the fleet has sunk. It aims at a
    /// short game, so it need not be the likeliest to hit. The seed decides between equals.
    pub fn best_shot(&self, seed: u64) -> Result<Option<Cell>, Error> {
        self.weighted_best_shot(&Prior::UNIFORM, seed)
    }

    /// The same, against an opponent with this prior.
    pub fn best_shot_given(&self, prior: &Prior, seed: u64) -> Result<Option<Cell>, Error> {
        self.weighted_best_shot(prior.check(self.rules())?, seed)
    }

    /// Endless random layouts that fit the answers, each equally likely. Only on a large, crowded
    /// custom board may they be just nearly so.
    ///
    /// ```
    /// use evil_battleship::Position;
    ///
    /// let position = Position::from_log("E5 hit")?;
    /// for layout in position.sample(0).take(100) {
    ///     assert!(layout?.ship_at("E5".parse()?).is_some());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sample(&self, seed: u64) -> impl Iterator<Item = Result<Layout, Error>> + Send + use<> {
        let position = self.clone();
        let drawn = samples(self, Random::new(seed, "sample", 0));
        drawn.map(move |layout| layout.map_err(|cause| position.explain(cause)))
    }

    fn weighted_odds(&self, prior: &Prior) -> Result<Odds, Error> {
        let odds = odds_given(self, prior, Budget::DESKTOP, 0).map_err(|it| self.explain(it))?;
        odds.is_known().then_some(odds).ok_or(Error::Undecided)
    }

    fn weighted_best_shot(&self, prior: &Prior, seed: u64) -> Result<Option<Cell>, Error> {
        let advice = Advice::new(self, prior, Strategy::Master, Budget::DESKTOP, seed);
        Ok(advice.map_err(|cause| self.explain(cause))?.best)
    }

    /// Why a question about this position met no layout.
    fn explain(&self, cause: NoLayout) -> Error {
        match cause {
            NoLayout::Impossible => lie_in(&self.log()),
            NoLayout::Undecided => Error::Undecided,
        }
    }
}

fn in_order(cell: Cell, answer: Answer) -> Entry {
    Entry { shot: Shot { cell, answer }, sequence: Sequence::InOrder }
}

/// Refuses a shot unless the rules have its cell and its ship.
fn check_form(rules: Rules, shot: Shot) -> Result<(), Error> {
    if rules.islands().contains(shot.cell) {
        return Err(FireError::Island(shot.cell).into());
    }
    Position::empty(rules).record_unchecked(shot).map_err(Error::unreadable)
}

/// Explains a log that is known not to fit.
fn lie_in(log: &Log) -> Error {
    let (mut earlier, _) = conflict::blame(log.rules, &log.entries);
    match earlier.pop() {
        Some(shot) => Lie { shot, earlier }.into(),
        None => Error::NoRoom(Box::new(log.rules)),
    }
}
