//! Answers that cannot all be true.

use std::fmt;

use evil_battleship::analysis::{Conflict, Mend, Position, Verdict};
use evil_battleship::inference::NoLayout;
use evil_battleship::notation::Transcript;
use evil_battleship::rules::{Layout, Shot};
use serde_json::json;

use crate::failure::Failure;

/// The mends that are listed. Past these, the list is more noise than help.
const LISTED_MENDS: usize = 6;

pub struct ConflictReport<'a> {
    pub conflict: &'a Conflict,
    /// The file that the entries came from, if they did.
    pub source: Option<&'a Transcript>,
}

/// A fleet that fits the file's answers, or else a failure that explains why there is none.
pub fn fitting_fleet(transcript: &Transcript) -> Result<Layout, Failure> {
    match Position::of_transcript(transcript).check() {
        Verdict::Fits(layout) => Ok(layout),
        Verdict::Undecided => Err(NoLayout::Undecided.into()),
        Verdict::Conflict(conflict) => {
            Err(ConflictReport { conflict: &conflict, source: Some(transcript) }.failure())
        }
    }
}

impl ConflictReport<'_> {
    pub fn failure(&self) -> Failure {
        let Conflict { entries, mends, .. } = self.conflict;
        let entry = |&shot: &Shot| json!({ "line": self.line_of(shot), "shot": shot.to_string() });
        let details = json!({
            "first_impossible": entries.last().map(entry),
            "conflict": entries.iter().map(entry).collect::<Vec<_>>(),
            "mends": mends.iter().map(Mend::to_string).collect::<Vec<_>>(),
        });
        let culprit = entries
            .last()
            .map(|&shot| format!(": the first that cannot be is {}", self.cite(shot)));
        Failure::impossible(format!(
            "the answers cannot all be true{}",
            culprit.unwrap_or_default()
        ))
        .with_findings(self)
        .with_details(details)
    }

    fn line_of(&self, shot: Shot) -> Option<usize> {
        let found = self.source?.entries.iter().find(|(entry, _)| entry.shot == shot);
        found.map(|(_, line)| line.number)
    }

    fn cite(&self, shot: Shot) -> String {
        self.line_of(shot).map_or_else(|| shot.to_string(), |line| format!("line {line}: {shot}"))
    }
}

impl fmt::Display for ConflictReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Conflict { entries, mends, more_to_come, .. } = self.conflict;
        let Some((&first_impossible, earlier)) = entries.split_last() else {
            return write!(f, "No layout of the fleet fits the board.");
        };
        write!(f, "The first answer that cannot be true:\n  {}", self.cite(first_impossible))?;
        if earlier.is_empty() {
            write!(f, "\nNo layout gives it, whatever the other answers were.")?;
        } else {
            write!(f, "\nIt conflicts with:")?;
            earlier.iter().try_for_each(|&shot| write!(f, "\n  {}", self.cite(shot)))?;
        }
        if mends.is_empty() {
            return write!(f, "\nNo single change was found to mend it. Are the rules right?");
        }
        write!(f, "\nTo mend it, likeliest first:")?;
        for (number, mend) in (1..=LISTED_MENDS).zip(mends) {
            write!(f, "\n  {number}. {mend}")?;
        }
        if *more_to_come {
            write!(f, "\nNone of these settles the later answers too, so more than one is wrong.")?;
        }
        Ok(())
    }
}
