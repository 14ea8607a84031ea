//! A game gone over shot by shot: what each shot's chance was, and what was on offer.

mod summary;
#[cfg(test)]
mod tests;

pub use summary::ReviewSummary;

use crate::inference::{Budget, Evidence, EvidenceError, NoLayout, Odds, odds, search};
use crate::notation::{Sequence, Transcript};
use crate::rules::{Answer, Cell, Rules, Shot};

/// One side's shots, ready to be judged.
///
/// Each [step](Review::step) stands alone, so a front end may compute them in any order or on any
/// thread, show them as they come, and then give them to [`ReviewSummary::of`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    evidence: Evidence,
}

/// Why some shots cannot be reviewed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    /// A shot does not suit the rules, or gives a cell a second answer.
    #[error(transparent)]
    Shot(#[from] EvidenceError),
    /// They are marks on a grid.
    #[error("a grid does not say in which order the shots came; give a shot log or a saved game")]
    Unordered,
    /// No fleet is known to fit the answers.
    #[error("the game cannot be reviewed")]
    NoLayout(#[from] NoLayout),
}

/// One shot, judged by what was known before it.
#[derive(Debug, Clone, PartialEq)]
pub struct ReviewStep {
    /// The shot and its answer.
    pub shot: Shot,
    /// Its chance of a hit.
    pub chance: f64,
    /// The likeliest cell: the one that was shot, if none was likelier.
    pub best: Cell,
    /// That cell's chance of a hit.
    pub best_chance: f64,
    /// The chance of a hit for a cell picked at random from those not yet shot.
    pub blind_chance: f64,
    /// Whether it is proven that no layout allowed a miss.
    pub forced: bool,
    /// The odds before the shot, for a heat map.
    pub odds: Odds,
}

impl ReviewStep {
    /// The chance of a hit that was given up by not taking the likeliest cell.
    pub fn cost(&self) -> f64 {
        self.best_chance - self.chance
    }
}

impl Review {
    /// For each step: enough to count the presets, and little enough for the hundreds of shots that
    /// a large board takes.
    pub const BUDGET: Budget =
        Budget { count_work: 400_000_000, memory: 200_000_000, estimate_work: 100_000_000 };

    /// The review of these shots, in this order. A shot that is repeated counts once.
    pub fn new(rules: Rules, shots: &[Shot]) -> Result<Self, ReviewError> {
        let evidence = Evidence::of_shots(rules, shots)?;
        search(&evidence)?;
        Ok(Self { evidence })
    }

    /// The review of shots whose answers came from a witness, and so need no search.
    pub(crate) fn of_witnessed(evidence: Evidence) -> Self {
        Self { evidence }
    }

    /// The review of a shot log.
    pub fn of_transcript(transcript: &Transcript) -> Result<Self, ReviewError> {
        let entries = transcript.entries.iter().map(|(entry, _)| entry);
        let shots =
            entries.map(|entry| (entry.sequence != Sequence::Unordered).then_some(entry.shot));
        Self::new(
            transcript.rules,
            &shots.collect::<Option<Vec<_>>>().ok_or(ReviewError::Unordered)?,
        )
    }

    /// The shots: there is one step for each.
    pub fn shots(&self) -> &[Shot] {
        self.evidence.shots()
    }

    /// What was known at the end.
    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// What was known before the shot at `index`, or at the end if there is no such shot.
    pub fn evidence_before(&self, index: usize) -> Evidence {
        let earlier = self.shots().get(..index).unwrap_or(self.shots());
        Evidence::of_shots(*self.evidence.rules(), earlier).expect("these shots were accepted once")
    }

    /// Judges the shot at `index`, if there is one. This is the slow part.
    pub fn step(
        &self,
        index: usize,
        budget: Budget,
        seed: u64,
    ) -> Option<Result<ReviewStep, NoLayout>> {
        let &shot = self.shots().get(index)?;
        Some(judge(&self.evidence_before(index), shot, budget, seed))
    }
}

fn judge(before: &Evidence, shot: Shot, budget: Budget, seed: u64) -> Result<ReviewStep, NoLayout> {
    let odds = odds(before, budget, seed)?;
    // A search settles this even where the odds are only estimated.
    let after_a_miss = before.after(Shot { answer: Answer::Miss, ..shot });
    let forced = shot.answer.struck()
        && after_a_miss.is_ok_and(|evidence| search(&evidence) == Err(NoLayout::Impossible));

    let chance = if forced { 1.0 } else { odds.probability[shot.cell] };
    let likelier = odds.ranked(before).into_iter().next().filter(|&(_, best)| best > chance);
    let (best, best_chance) = likelier.unwrap_or((shot.cell, chance));
    let unstruck = before.rules().fleet().area().saturating_sub(before.struck().len());
    let blind_chance = unstruck as f64 / before.open_cells().count().max(1) as f64;
    Ok(ReviewStep { shot, chance, best, best_chance, blind_chance, forced, odds })
}
