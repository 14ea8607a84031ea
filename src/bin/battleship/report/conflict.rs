//! Answers that cannot all be true.

use std::fmt;

use evil_battleship::frontend::{
    Conflict, Lettering, Mend, NoLayout, Reading, Verdict, rules_change,
};
use evil_battleship::{Layout, Log, Position, Rules, Shot};
use serde::Serialize;

use super::lettered;
use crate::failure::Failure;
use crate::progress::while_showing;

/// The earlier entries and the other rules that a short report lists, so that it fits two screens.
const LISTED_ENTRIES: usize = 20;
const LISTED_RULES: usize = 3;

/// A log, and how to point a person to its entries.
pub struct Source {
    pub log: Log,
    pub lettering: Lettering,
    /// The line of each entry, if they came from a file.
    pub lines: Vec<usize>,
}

/// An entry, as JSON points to it.
#[derive(Serialize)]
pub struct Citation {
    line: Option<usize>,
    shot: String,
}

#[derive(Serialize)]
struct ConflictJson<'a> {
    first_impossible: Option<Citation>,
    conflict: Vec<Citation>,
    mends: Vec<String>,
    other_rules: &'a [Rules],
}

struct ConflictReport<'a> {
    conflict: &'a Conflict,
    source: &'a Source,
    /// Whether to list everything, however long that is.
    in_full: bool,
}

impl From<Reading> for Source {
    fn from(Reading { log, lines, lettering, .. }: Reading) -> Self {
        Self { log, lettering: lettering.unwrap_or_default(), lines }
    }
}

impl Source {
    /// The position and a layout that fits it, or else a failure that explains the conflict.
    pub fn check(&self, in_full: bool) -> Result<(Position, Layout), Failure> {
        match while_showing("Checking the answers", || self.log.check()) {
            Verdict::Fits(position, layout) => Ok((*position, layout)),
            Verdict::Undecided => Err(NoLayout::Undecided.into()),
            Verdict::Conflict(ref conflict) => {
                Err(ConflictReport { conflict, source: self, in_full }.failure())
            }
        }
    }

    pub fn citation(&self, shot: Shot) -> Citation {
        let index = self.log.entries.iter().position(|entry| entry.shot == shot);
        let line = index.and_then(|index| self.lines.get(index).copied());
        Citation { line, shot: shot.to_string() }
    }

    /// `line 3: E5 miss`.
    pub fn cite(&self, shot: Shot) -> String {
        let line = self.citation(shot).line.map(|line| format!("line {line}: "));
        format!("{}{}", line.unwrap_or_default(), lettered(shot, self.lettering))
    }
}

impl ConflictReport<'_> {
    fn failure(&self) -> Failure {
        let Self { conflict: Conflict { entries, mends, other_rules, .. }, source, .. } = self;
        let details = ConflictJson {
            first_impossible: entries.last().map(|&shot| source.citation(shot)),
            conflict: entries.iter().map(|&shot| source.citation(shot)).collect(),
            mends: mends.iter().map(Mend::to_string).collect(),
            other_rules,
        };
        let culprit = entries
            .last()
            .map(|&shot| format!(": the first that cannot be is {}", source.cite(shot)));
        let other = (other_rules.first())
            .map(|other| format!("; all fit the rules {}", rules_change(&source.log.rules, other)));
        let message = [culprit, other].into_iter().flatten().collect::<String>();
        Failure::impossible(format!("the answers cannot all be true{message}"))
            .with_findings(self)
            .with_details(details)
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
            write!(f, "\n  and {left_out} more, which `verify --all-mends` lists")?;
        }
        Ok(())
    }
}

impl fmt::Display for ConflictReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Conflict { entries, mends, more_to_come, other_rules } = self.conflict;
        let Source { log: Log { rules, .. }, lettering, .. } = self.source;
        let Some((&first_impossible, earlier)) = entries.split_last() else {
            return write!(f, "No layout of the fleet fits the board.");
        };
        write!(
            f,
            "The first answer that cannot be true:\n  {}",
            self.source.cite(first_impossible)
        )?;
        if earlier.is_empty() {
            write!(f, "\nNo layout gives it at that point of the game.")?;
        } else {
            let cited = earlier.iter().map(|&shot| self.source.cite(shot));
            self.list(f, "It conflicts with:", cited, LISTED_ENTRIES)?;
        }

        if mends.is_empty() {
            write!(f, "\nNo single change was found to mend it. Are the rules right?")?;
        } else {
            let numbered = mends.iter().enumerate().map(|(index, mend)| {
                format!("{}. {}", index + 1, mend.message(rules.fleet()).lettered(*lettering))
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
        let changes = other_rules.iter().map(|other| rules_change(rules, other));
        self.list(f, "Every answer fits if you try these rules instead:", changes, LISTED_RULES)
    }
}
