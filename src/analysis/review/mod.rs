//! A game gone over shot by shot: what each shot's chance was, and what was on offer.

mod cornering;
mod step;
mod summary;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use cornering::Cornering;
pub use step::ReviewStep;
pub use summary::ReviewSummary;

use cornering::Yardstick;

use super::conflict::first_impossible;
use super::trial::Trial;
use crate::inference::{Allowance, Budget, NoLayout, Odds, Prior, odds_given, search};
use crate::message::{Message, messages};
use crate::position::{Log, Position, Sequence};
use crate::rules::{Answer, CellSet, Shot};

/// What the steps of one review share: counting and estimating.
const COUNT_WORK: u64 = 1_500_000_000;
const ESTIMATE_WORK: u64 = 2_000_000_000;
/// The first position is the dearest to count, so it gets this many steps' shares, and each later
/// one this fraction of the last. That keeps every preset exact.
const OPENING_SHARES: u64 = 25;
const OPENING_DECAY: f64 = 0.9;
/// The steps to find the entry to blame, or to tell whether the fleet dodged.
const SEARCH_WORK: u64 = 500_000_000;

/// One side's shots, ready to be judged.
///
/// Each [step](Review::step) stands alone, so a front end may compute them in any order or on any
/// thread, show them as they come, and then give them to [`ReviewSummary::of`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    position: Position,
    /// The index of each volley's first shot.
    volleys: Vec<usize>,
    /// Against a fleet that dodges.
    yardstick: Option<Yardstick>,
}

messages! {
    /// Why some shots cannot be reviewed.
    pub enum ReviewError in unreviewable {
        /// They are marks on a grid.
        Unordered,
        /// This entry, with its number from 1, is the first that cannot be true.
        Impossible { number: usize, shot: Shot },
        NoLayout { cause: Message },
        NoShots,
    }
}

impl Review {
    /// The most that one step is given, unless the review is thorough.
    pub const BUDGET: Budget =
        Budget { count_work: 400_000_000, memory: 200_000_000, estimate_work: 100_000_000 };

    /// The review of a log, volley by volley. A shot that is repeated counts once. If the answers
    /// are those of a fleet that dodges, the shots are judged as [against one](Review::against_dodger).
    pub fn of(log: &Log) -> Result<Self, ReviewError> {
        if log.entries.iter().any(|entry| entry.sequence == Sequence::Unordered) {
            return Err(ReviewError::Unordered);
        }
        let position = log.assume_true().map_err(|_| NoLayout::Impossible);
        let position = position.and_then(|position| search(&position).map(|_| position));
        let position = position.map_err(|cause| ReviewError::blaming(log, cause))?;
        let (mut fired, mut volleys) = (CellSet::default(), Vec::new());
        for volley in log.volleys() {
            let start = fired.len();
            fired.extend(volley.iter().map(|entry| entry.shot.cell));
            volleys.extend((fired.len() > start).then_some(start));
        }
        let review = Self { position, volleys, yardstick: None };
        Ok(if review.seems_to_dodge() { review.against_dodger() } else { review })
    }

    /// The same review, for a game whose fleet is known to have dodged: each shot is judged by how
    /// well it cornered the fleet.
    #[must_use]
    pub fn against_dodger(self) -> Self {
        let yardstick = self.yardstick.unwrap_or_else(|| Yardstick::of(&self, false));
        Self { yardstick: Some(yardstick), ..self }
    }

    /// The same review for a puzzle: each shot is set against a proven best line.
    #[must_use]
    pub fn of_puzzle(self) -> Self {
        Self { yardstick: Some(Yardstick::of(&self, true)), ..self }
    }

    /// The same review, for a game whose ships are known to have stayed put, however unlucky it was.
    #[must_use]
    pub fn against_fixed_layout(self) -> Self {
        Self { yardstick: None, ..self }
    }

    /// Whether the shots are judged as against a fleet that dodges.
    #[cfg(test)]
    pub fn is_against_dodger(&self) -> bool {
        self.yardstick.is_some()
    }

    /// The shots: there is one step for each.
    pub fn shots(&self) -> &[Shot] {
        self.position.history()
    }

    /// What was known at the end.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What was known when the shot at `index` was chosen, or at the end if there is no such shot.
    pub fn position_before(&self, index: usize) -> Position {
        self.position_of_first(self.volley_of(index).start)
    }

    /// The number, from 1, and the shots of the volley that has the shot at `index`.
    pub(crate) fn volley(&self, index: usize) -> (usize, &[Shot]) {
        (self.volleys.partition_point(|&it| it <= index), &self.shots()[self.volley_of(index)])
    }

    /// The budget for each step, such that the whole review keeps to one however long the game.
    /// A thorough review instead gives every step as much as advice gets.
    pub fn budget(&self, thorough: bool) -> Budget {
        let steps = self.shots().len().max(1) as u64;
        let shared = Budget {
            count_work: Self::BUDGET.count_work.min(COUNT_WORK / steps),
            estimate_work: Self::BUDGET.estimate_work.min(ESTIMATE_WORK / steps),
            ..Self::BUDGET
        };
        if thorough { Budget::DESKTOP } else { shared }
    }

    /// Judges the shot at `index`, if there is one. This is the slow part.
    pub fn step(
        &self,
        prior: &Prior,
        index: usize,
        budget: Budget,
        seed: u64,
    ) -> Option<Result<ReviewStep, NoLayout>> {
        (index < self.shots().len()).then(|| {
            let (volley, before) = (self.volley_of(index), self.position_before(index));
            let odds = match odds_given(&before, prior, in_opening(budget, volley.start), seed) {
                Err(NoLayout::Undecided) => Odds::unknown(&before),
                odds => odds?,
            };
            let forced = odds.is_certain(self.shots()[index].cell)
                || self.is_forced(index, &mut Allowance::new(2 * budget.estimate_work));
            let (place, fired) = (index - volley.start, &self.shots()[volley]);
            let step = ReviewStep::new(&before, fired, place, odds, forced);
            Ok(match self.yardstick {
                Some(yardstick) => yardstick.judge(self, index, step),
                None => step.with_foresight(&before, fired, prior),
            })
        })
    }

    fn position_of_first(&self, shots: usize) -> Position {
        Position::from_shots_unchecked(*self.position.rules(), &self.shots()[..shots])
            .expect("these shots were accepted once")
    }

    /// The indices of the shots that were fired with the one at `index`.
    fn volley_of(&self, index: usize) -> Range<usize> {
        let (end, next) = (self.shots().len(), self.volleys.partition_point(|&it| it <= index));
        let start = if index < end { self.volleys[next - 1] } else { end };
        start..self.volleys.get(next).copied().unwrap_or(end)
    }

    /// Whether it is proven that the shot could not have joined the misses of its volley.
    fn is_forced(&self, index: usize, allowance: &mut Allowance) -> bool {
        let shot = self.shots()[index];
        shot.answer.struck() && {
            let mut position = self.position_before(index);
            let volley = self.shots()[self.volley_of(index)].iter().copied();
            let mut misses = (volley.filter(|other| !other.answer.struck()))
                .chain([Shot { answer: Answer::Miss, ..shot }]);
            misses.try_for_each(|miss| position.record_unchecked(miss)).is_ok()
                && allowance.search(&position) == Err(NoLayout::Impossible)
        }
    }

    /// Whether every hit was forced, after a run of misses too long for luck.
    fn seems_to_dodge(&self) -> bool {
        let mut allowance = Allowance::new(SEARCH_WORK);
        let mut hits = (0..self.shots().len()).filter(|&at| self.shots()[at].answer.struck());
        hits.all(|index| self.is_forced(index, &mut allowance))
            && cornering::opens_too_unluckily(&self.position, &mut allowance)
    }
}

/// The budget, with more for counting if only a few shots have been fired.
fn in_opening(budget: Budget, shots: usize) -> Budget {
    let first = Review::BUDGET.count_work.min(budget.count_work.saturating_mul(OPENING_SHARES));
    let opening = (0..shots).fold(first as f64, |work, _| work * OPENING_DECAY);
    Budget { count_work: budget.count_work.max(opening as u64), ..budget }
}

impl ReviewError {
    fn blaming(log: &Log, cause: NoLayout) -> Self {
        let number = match cause {
            NoLayout::Impossible => {
                first_impossible(&mut Trial::new(log.rules, SEARCH_WORK), &log.entries)
            }
            NoLayout::Undecided => 0,
        };
        match log.entries[..number].last() {
            Some(entry) => Self::Impossible { number, shot: entry.shot },
            None => Self::NoLayout { cause: cause.into() },
        }
    }
}
