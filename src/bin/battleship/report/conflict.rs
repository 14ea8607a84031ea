//! Answers that cannot all be true.

use std::fmt;

use evil_battleship::analysis::{Conflict, Mend, Verdict, rules_change};
use evil_battleship::inference::NoLayout;
use evil_battleship::notation::Transcript;
use evil_battleship::position::Log;
use evil_battleship::rules::{Layout, Lettering, Rules, Shot};
use evil_battleship::session::wording::relettered;
use serde_json::json;

use crate::failure::Failure;
use crate::progress::while_showing;

/// The earlier entries and the other rules that a short report lists, so that it fits two screens.
const LISTED_ENTRIES: usize = 20;
const LISTED_RULES: usize = 3;

pub struct ConflictReport<'a> {
    pub conflict: &'a Conflict,
    pub rules: &'a Rules,
    pub lettering: Lettering,
    /// The file that the entries came from, if they did.
    pub source: Option<&'a Transcript>,
    /// Whether to list everything, however long that is.
    pub in_full: bool,
}

/// Fails, with the conflict explained, unless the file's answers can all be true.
pub fn ensure_answers_fit(transcript: &Transcript) -> Result<(), Failure> {
    fitting_layout(transcript, false).map(drop)
}

/// A layout that fits the file's answers, or else that failure, which may be given in full.
pub fn fitting_layout(transcript: &Transcript, in_full: bool) -> Result<Layout, Failure> {
    match while_showing("Checking the answers", || Log::of_transcript(transcript).check()) {
        Verdict::Fits(layout) => Ok(layout),
        Verdict::Undecided => Err(NoLayout::Undecided.into()),
        Verdict::Conflict(ref conflict) => {
            let (rules, lettering) = (&transcript.rules, transcript.lettering.unwrap_or_default());
            let source = Some(transcript);
            Err(ConflictReport { conflict, rules, lettering, source, in_full }.failure())
        }
    }
}

impl ConflictReport<'_> {
    pub fn failure(&self) -> Failure {
        let Conflict { entries, mends, other_rules, .. } = self.conflict;
        let entry = |&shot: &Shot| json!({ "line": self.line_of(shot), "shot": shot.to_string() });
        let details = json!({
            "first_impossible": entries.last().map(entry),
            "conflict": entries.iter().map(entry).collect::<Vec<_>>(),
            "mends": mends.iter().map(Mend::to_string).collect::<Vec<_>>(),
            "other_rules": other_rules.iter().map(Rules::to_string).collect::<Vec<_>>(),
        });
        let culprit = entries
            .last()
            .map(|&shot| format!(": the first that cannot be is {}", self.cite(shot)));
        let other = (other_rules.first())
            .map(|other| format!("; all fit the rules {}", rules_change(self.rules, other)));
        let message = [culprit, other].into_iter().flatten().collect::<String>();
        Failure::impossible(format!("the answers cannot all be true{message}"))
            .with_findings(self)
            .with_details(details)
    }

    fn line_of(&self, shot: Shot) -> Option<usize> {
        let found = self.source?.entries.iter().find(|(entry, _)| entry.shot == shot);
        found.map(|(_, line)| line.number)
    }

    fn cite(&self, shot: Shot) -> String {
        let entry = relettered(shot, self.lettering);
        self.line_of(shot).map(|line| format!("line {line}: {entry}")).unwrap_or(entry)
    }

    /// Lists the items under the heading, or only the first few and where to find the rest.
    fn list(
        &self,
        f: &mut fmt::Formatter<'_>,
        heading: &str,
        items: impl ExactSizeIterator<Item = String>,
        few: usize,
    ) -> fmt::Result {
        let left_out = if self.in_full { 0 } else { items.len().saturating_sub(few) };
        let listed = items.len() - left_out;
        write!(f, "\n{heading}")?;
        items.take(listed).try_for_each(|item| write!(f, "\n  {item}"))?;
        if left_out > 0 {
            let way = if self.source.is_some() { "verify --all-mends" } else { "mends" };
            write!(f, "\n  and {left_out} more, which `{way}` lists")?;
        }
        Ok(())
    }
}

impl fmt::Display for ConflictReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Conflict { entries, mends, more_to_come, other_rules } = self.conflict;
        let Some((&first_impossible, earlier)) = entries.split_last() else {
            return write!(f, "No layout of the fleet fits the board.");
        };
        write!(f, "The first answer that cannot be true:\n  {}", self.cite(first_impossible))?;
        if earlier.is_empty() {
            write!(f, "\nNo layout gives it at that point of the game.")?;
        } else {
            let cited = earlier.iter().map(|&shot| self.cite(shot));
            self.list(f, "It conflicts with:", cited, LISTED_ENTRIES)?;
        }

        if mends.is_empty() {
            write!(f, "\nNo single change was found to mend it. Are the rules right?")?;
        } else {
            let numbered = mends.iter().enumerate().map(|(index, mend)| {
                let advice = mend.describe_with(self.rules.fleet(), |it| self.lettering.name(it));
                format!("{}. {advice}", index + 1)
            });
            self.list(f, "To mend it, likeliest first:", numbered, Conflict::SHOWN)?;
            if *more_to_come {
                write!(
                    f,
                    "\nNone of these settles the later answers too, so more than one is wrong."
                )?;
            }
        }

        if other_rules.is_empty() {
            return Ok(());
        }
        let changes = other_rules.iter().map(|other| rules_change(self.rules, other));
        self.list(f, "Every answer fits if you try these rules instead:", changes, LISTED_RULES)
    }
}
