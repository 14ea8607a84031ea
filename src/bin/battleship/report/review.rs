//! A game shot by shot, and what it adds up to.

use std::fmt;

use evil_battleship::analysis::{ReviewStep, ReviewSummary};

use super::figures::{chance, counted, error};

pub struct ReviewReport<'a> {
    pub steps: &'a [ReviewStep],
    pub summary: &'a ReviewSummary,
    pub finished: bool,
}

impl ReviewReport<'_> {
    fn table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "  #  {:<20} {:>6}   Best on offer", "Shot", "Chance")?;
        for (index, step) in self.steps.iter().enumerate() {
            let (taken, best) = chances(step);
            let remarks =
                [(step.forced, "forced"), (self.summary.costliest.contains(&index), "costly")];
            let remark = remarks.iter().find(|(applies, _)| *applies).map_or("", |(_, word)| word);
            let (number, shot) = (index + 1, step.shot.to_string());
            let row = format!(
                "{number:>3}  {shot:<20} {taken:>6}   {:<3} {best:>6}   {remark}",
                step.best
            );
            writeln!(f, "{}", row.trim_end())?;
        }
        Ok(())
    }

    fn skill_and_luck(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ReviewSummary {
            hits, expected_hits, best_hits, blind_hits, luck, luck_deviation, ..
        } = *self.summary;
        match self.summary.skill {
            Some(skill @ ..0.0) => {
                writeln!(f, "Skill: {:.0}%, which is worse than shooting blind.", skill * 100.0)?
            }
            Some(skill) => writeln!(
                f,
                "Skill: {:.0}% of the way from a blind shot to the likeliest cell.",
                skill * 100.0
            )?,
            None => writeln!(f, "Skill: no choice could have mattered.")?,
        }
        writeln!(
            f,
            "       The shots were worth {expected_hits:.1} hits; blind ones {blind_hits:.1}, \
             the likeliest {best_hits:.1}."
        )?;
        writeln!(
            f,
            "Luck:  {luck:+.1} hits ({hits} against {expected_hits:.1}; chance alone gives about \
             {luck_deviation:.1} either way)."
        )
    }

    fn costliest(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.summary.costliest.is_empty() {
            return writeln!(f, "Costliest choices: none gave up as much as one point.");
        }
        writeln!(f, "Costliest choices:")?;
        for &index in &self.summary.costliest {
            let step @ ReviewStep { shot, best, .. } = &self.steps[index];
            let (taken, offered) = chances(step);
            writeln!(
                f,
                "  shot {}: {} had {taken} when {best} had {offered}",
                index + 1,
                shot.cell
            )?;
        }
        Ok(())
    }

    fn forced_hits(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ReviewSummary { hits, forced, .. } = self.summary;
        let Some(&first) = forced.first() else { return writeln!(f, "Forced hits: none.") };
        let (number, cell) = (first + 1, self.steps[first].shot.cell);
        writeln!(f, "Forced hits: {} of {hits}, from shot {number} ({cell}).", forced.len())?;
        if let Some(earlier) = self.summary.first_certain.filter(|&index| index < first) {
            let (number, cell) = (earlier + 1, self.steps[earlier].best);
            writeln!(f, "  One could have been forced at shot {number}, on {cell}.")?;
        }
        if self.summary.only_forced_hits() {
            writeln!(
                f,
                "  The defender missed whenever it could, as an evil one does: luck had no say."
            )?;
        }
        Ok(())
    }
}

/// The chance that was taken and the best on offer.
fn chances(step: &ReviewStep) -> (String, String) {
    // A forced hit is proven even where the odds are estimated.
    let exact = step.odds.is_exact() || step.forced;
    (chance(step.chance, exact), chance(step.best_chance, exact))
}

impl fmt::Display for ReviewReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.steps.is_empty() {
            return writeln!(f, "There are no shots to review.");
        }
        self.table(f)?;
        let (shots, hits) = (counted(self.steps.len(), "shot"), counted(self.summary.hits, "hit"));
        let ending = if self.finished { "the fleet was sunk" } else { "the fleet is still afloat" };
        writeln!(f, "\n{shots}, {hits}; {ending}.")?;
        self.skill_and_luck(f)?;
        self.costliest(f)?;
        self.forced_hits(f)?;
        let errors = self.steps.iter().filter_map(|step| step.odds.probability_error());
        if let Some(largest) = errors.reduce(f64::max) {
            let points = error(largest);
            writeln!(f, "~ marks an estimate, with a standard error of at most {points} points.")?;
        }
        Ok(())
    }
}
