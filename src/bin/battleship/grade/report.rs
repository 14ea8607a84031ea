//! A program's grade, for people, programs and spreadsheets.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

use anyhow::ensure;
use serde::Serialize;
use strum::{IntoEnumIterator, VariantNames};

use super::check::{Check, Finding, Verdict};
use crate::spreadsheet::as_text;
use crate::text::joined;

/// The first line of a report that is written to a file.
pub const HEADING: &str = "Evil Battleship: how your program was graded";

/// The points of the checks that do not have their usual ones.
pub struct Rubric(BTreeMap<Check, f64>);

impl Rubric {
    pub fn new(points: BTreeMap<Check, f64>) -> anyhow::Result<Self> {
        for (check, points) in &points {
            ensure!((0.0..=1e6).contains(points), "`{check}` needs from 0 to a million points");
        }
        Ok(Self(points))
    }
}

#[derive(Serialize)]
pub struct Grade {
    pub program: String,
    pub verdict: Verdict,
    passed: bool,
    points: f64,
    /// The points of the unclear checks, which are for a person to give or not.
    open_points: f64,
    out_of: f64,
    checks: Vec<Mark>,
}

#[derive(Serialize)]
struct Mark {
    name: Check,
    verdict: Verdict,
    points: f64,
    out_of: f64,
    detail: String,
    expected: Option<String>,
    input: Option<String>,
    transcript: Vec<String>,
    /// The parts of `detail`.
    #[serde(skip)]
    lines: Vec<String>,
}

impl Mark {
    fn new(finding: Finding, rubric: &Rubric) -> Self {
        let Finding { check, verdict, seen, expected, input, transcript } = finding;
        let out_of = rubric.0.get(&check).copied().unwrap_or(check.demand().1);
        let input: Option<String> =
            input.map(|lines| lines.iter().flat_map(|it| [it, "\n"]).collect());
        let typed = input
            .as_ref()
            .filter(|it| !it.is_empty())
            .map(|it| format!("input: '{}'", it.replace('\n', "\\n")));
        let lines = [Some(seen), expected.as_ref().map(|it| format!("expected: {it}")), typed];
        let lines: Vec<String> = lines.into_iter().flatten().collect();
        let points = if verdict <= Verdict::Warning { out_of } else { 0.0 };
        Self {
            name: check,
            verdict,
            points,
            out_of,
            detail: lines.join("; "),
            expected,
            input,
            transcript,
            lines,
        }
    }
}

impl Grade {
    /// Each check gets its worst finding, and among those the one with the least input.
    pub fn new(program: &str, findings: &[Finding], rubric: &Rubric) -> Self {
        let mark = |check| {
            let found = findings.iter().filter(|it| it.check == check);
            let worst =
                found.min_by_key(|it| (Reverse(it.verdict), it.input.as_ref().map(Vec::len)));
            let untested =
                || Finding::bare(check, Verdict::Unclear, "not tested, since no game got that far");
            Mark::new(worst.cloned().unwrap_or_else(untested), rubric)
        };
        let checks: Vec<Mark> = Check::iter().map(mark).collect();
        let total = |counts: fn(Verdict) -> bool| {
            let counted = checks.iter().filter(|it| counts(it.verdict));
            (counted.fold(0.0, |sum, it| sum + it.out_of) * 1000.0).round() / 1000.0
        };
        let worst = checks.iter().map(|it| it.verdict).filter(|&it| it > Verdict::Warning).max();
        Self {
            program: program.to_owned(),
            verdict: worst.unwrap_or(Verdict::Passed),
            passed: worst.is_none(),
            points: total(|it| it <= Verdict::Warning),
            open_points: total(|it| it == Verdict::Unclear),
            out_of: total(|_| true),
            checks,
        }
    }

    fn with(&self, verdict: Verdict) -> impl Iterator<Item = &Mark> {
        self.checks.iter().filter(move |mark| mark.verdict == verdict)
    }

    fn names(&self, verdict: Verdict) -> String {
        joined(self.with(verdict).map(|it| it.name), ", ")
    }

    /// Such as `./ann failed: overlaps, ending (90 of 100 points)`.
    pub fn summary(&self) -> String {
        let Self { program, verdict, points, open_points, out_of, .. } = self;
        let shown =
            self.with(*verdict).filter(|it| it.input.is_some() || *verdict == Verdict::Failed);
        let names = match (verdict, self.names(Verdict::Warning)) {
            (Verdict::Passed, warned) if warned.is_empty() => warned,
            (Verdict::Passed, warned) => format!(", with warnings: {warned}"),
            _ => format!(
                ": {}",
                Some(joined(shown.map(|it| it.name), ", "))
                    .filter(|it| !it.is_empty())
                    .unwrap_or(self.names(*verdict))
            ),
        };
        let open = if *open_points > 0.0 {
            format!(", and {open_points} to mark by hand")
        } else {
            String::new()
        };
        format!("{program} {verdict}{names} ({points} of {out_of} points{open})")
    }

    pub fn columns() -> Vec<&'static str> {
        let after = ["detail", "points", "open_points", "out_of", "mark_by_hand"];
        [&["program", "verdict", "failures", "warnings"], Check::VARIANTS, &after].concat()
    }

    pub fn row(&self) -> Vec<String> {
        let counts =
            [Verdict::Failed, Verdict::Warning].map(|it| self.with(it).count().to_string());
        let unclear = self.with(Verdict::Unclear).filter(|it| it.input.is_some());
        let details = self
            .with(Verdict::Failed)
            .chain(unclear)
            .map(|it| format!("{}: {}", it.name, it.detail));
        let mut row = vec![as_text(&self.program), self.verdict.to_string()];
        row.extend(counts.into_iter().chain(self.checks.iter().map(|it| it.verdict.to_string())));
        row.push(joined(details, " | "));
        row.extend([self.points, self.open_points, self.out_of].map(|it| it.to_string()));
        row.push(self.names(Verdict::Unclear));
        row
    }
}

/// The report that is handed back: a line for each check, and then the evidence for each fault.
impl Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.summary())?;
        for Mark { name, verdict, points, out_of, lines, .. } in &self.checks {
            let points =
                if *verdict == Verdict::Unclear { "?".to_owned() } else { points.to_string() };
            writeln!(
                f,
                "  {verdict:8} {name:15} {:>5}  {}",
                format!("{points}/{out_of}"),
                lines[0]
            )?;
        }
        for Mark { name, verdict, lines, transcript, .. } in
            self.checks.iter().filter(|it| it.input.is_some())
        {
            writeln!(f, "\n{name} ({verdict}): {}", lines.join("\n  "))?;
            transcript.iter().try_for_each(|line| writeln!(f, "  | {line}"))?;
        }
        Ok(())
    }
}
