//! A game shot by shot, and what it adds up to.

use std::fmt;

use evil_battleship::session::{Reviewer, ShotMark, StepView, wording};

pub struct ReviewReport<'a> {
    pub reviewer: &'a Reviewer,
    pub views: &'a [StepView],
}

impl ReviewReport<'_> {
    fn table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { reviewer, views } = self;
        let lettering = reviewer.lettering();
        writeln!(f, "  #  {:<20} {:>6}   Best on offer", "Shot", "Chance")?;
        for (step, view) in reviewer.steps().iter().zip(*views) {
            let [taken, best] = [step.shot.cell, step.best]
                .map(|cell| wording::step_chance(step, cell).unwrap_or("?".into()));
            let remark = match view.mark {
                Some(ShotMark::Mistake) => "mistake",
                Some(ShotMark::Forced) => "forced",
                Some(ShotMark::Dodged) => "dodged",
                None => "",
            };
            let (number, shot) = (view.index + 1, wording::relettered(step.shot, lettering));
            let likeliest =
                if step.odds.is_known() { lettering.name(step.best) } else { "?".into() };
            let row =
                format!("{number:>3}  {shot:<20} {taken:>6}   {likeliest:<3} {best:>6}   {remark}");
            writeln!(f, "{}", row.trim_end())?;
        }
        Ok(())
    }
}

impl fmt::Display for ReviewReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let summary = match self.reviewer.summary() {
            Ok(summary) => summary,
            Err(refusal) => return writeln!(f, "{}", wording::sentence(refusal)),
        };
        self.table(f)?;
        writeln!(f, "\n{}", summary.tally)?;
        for (name, value, meaning) in &summary.figures {
            writeln!(f, "{name}: {value}. {meaning}")?;
        }
        writeln!(f, "{}", summary.mistakes_title)?;
        summary.mistakes.iter().try_for_each(|(_, text)| writeln!(f, "  {text}"))?;
        summary.caveat.iter().try_for_each(|caveat| writeln!(f, "{caveat}"))
    }
}
