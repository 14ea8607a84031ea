//! A grade, for people, programs and spreadsheets.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Grade;
use super::check::{Check, Finding, Outcome, Verdict};
use crate::protocol::joined;
use crate::spreadsheet::as_text;

impl Outcome {
    fn check(&self) -> Check {
        match self {
            Self::Passed(check) | Self::Untested(check) | Self::Found(Finding { check, .. }) => {
                *check
            }
        }
    }

    fn verdict(&self) -> Verdict {
        match self {
            Self::Passed(_) => Verdict::Passed,
            Self::Untested(_) => Verdict::Warning,
            Self::Found(finding) => finding.verdict,
        }
    }

    fn finding(&self) -> Option<&Finding> {
        if let Self::Found(finding) = self { Some(finding) } else { None }
    }

    /// What happened, and for a finding also what was expected and how to repeat it.
    fn lines(&self) -> Vec<String> {
        match self {
            Self::Passed(check) => vec![check.demand().to_owned()],
            Self::Untested(_) => vec!["not tested, since the program did not get that far".into()],
            Self::Found(finding) => {
                let luck = if finding.is_by_chance {
                    " (it plays by chance, so try a few times)"
                } else {
                    ""
                };
                let input = typed(finding).replace('\n', "\\n");
                let expected = format!("expected: {}", finding.expected);
                vec![finding.seen.clone(), expected, format!("input{luck}: '{input}'")]
            }
        }
    }

    fn detail(&self) -> String {
        self.lines().join("; ")
    }
}

fn typed(finding: &Finding) -> String {
    finding.input().iter().flat_map(|line| [line, "\n"]).collect()
}

impl Grade {
    /// The grade of a program that cannot be run at all.
    pub fn of_absent(cause: impl ToString) -> Self {
        let script = super::Script::game(0, 0);
        let finding = Finding::new(Check::Runs, &script, 0, cause, "a program that can be run");
        let others = Check::ALL.into_iter().skip(1).map(Outcome::Untested);
        Self { outcomes: [Outcome::Found(finding)].into_iter().chain(others).collect() }
    }

    pub fn is_pass(&self) -> bool {
        self.with(Verdict::Failed).count() == 0
    }

    fn with(&self, verdict: Verdict) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(move |outcome| outcome.verdict() == verdict)
    }

    /// Such as `failed: overlaps, ending`.
    pub fn summary(&self) -> String {
        let names = |verdict| joined(self.with(verdict).map(|it| it.check().name()), ", ");
        match (names(Verdict::Failed), names(Verdict::Warning)) {
            (failed, _) if !failed.is_empty() => format!("failed: {failed}"),
            (_, warned) if !warned.is_empty() => format!("passed, with warnings: {warned}"),
            _ => "passed".to_owned(),
        }
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        self.outcomes.iter().try_for_each(|outcome| {
            let (verdict, name) = (outcome.verdict().name(), outcome.check().name());
            let lines = outcome.lines().join(&format!("\n{:27}", ""));
            writeln!(out, "  {verdict:8} {name:15} {lines}")
        })
    }

    pub fn json(&self, program: &str) -> Value {
        let checks = self.outcomes.iter().map(|outcome| {
            json!({
                "name": outcome.check().name(),
                "verdict": outcome.verdict().name(),
                "detail": outcome.detail(),
                "expected": outcome.finding().map(|finding| &finding.expected),
                "input": outcome.finding().map(typed),
            })
        });
        json!({ "program": program, "passed": self.is_pass(), "checks": checks.collect::<Value>() })
    }

    /// The fields under [`columns`].
    pub fn row(&self, program: &str) -> Vec<String> {
        let verdict = if self.is_pass() { Verdict::Passed } else { Verdict::Failed };
        let counts =
            [Verdict::Failed, Verdict::Warning].map(|it| self.with(it).count().to_string());
        let verdicts = self.outcomes.iter().map(|outcome| outcome.verdict().name().to_owned());
        let failures =
            self.with(Verdict::Failed).map(|it| format!("{}: {}", it.check().name(), it.detail()));
        let start = [as_text(program), verdict.name().to_owned()].into_iter().chain(counts);
        start.chain(verdicts).chain([joined(failures, " | ")]).collect()
    }
}

pub fn columns() -> impl Iterator<Item = &'static str> {
    let checks = Check::ALL.map(Check::name);
    ["program", "verdict", "failures", "warnings"].into_iter().chain(checks).chain(["detail"])
}
