//! `battleship grade`: checks programs that were written for the assignment.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use clap::value_parser;
use evil_battleship::analysis::assignment::rules;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::arena::interrupt;
use crate::failure::Failure;
use crate::grade::{self, Grade, Stop, Subject, report};
use crate::options::{Global, seconds};
use crate::progress::while_showing;
use crate::protocol::{joined, printable};
use crate::spreadsheet;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Programs to grade, each by itself. With a command after --, each is its last argument
    #[arg(value_name = "FILE", required_unless_present = "command")]
    files: Vec<PathBuf>,

    /// The program to grade and its arguments, or the command that runs each FILE
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,

    /// The whole games to play with each program, every other one with Evil on
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u64).range(1..))]
    games: u64,

    /// Write a row for each program to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// How long a program may go without printing
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    move_time: Duration,
}

impl Args {
    fn subjects(&self) -> Vec<Subject> {
        let subject = |name: String, mut words: Vec<OsString>| Subject {
            name: printable(&name),
            program: words.remove(0),
            arguments: words,
            move_time: self.move_time,
        };
        if self.files.is_empty() {
            let name = joined(self.command.iter().map(|word| word.display()), " ");
            return vec![subject(name, self.command.clone())];
        }
        let of_file = |file: &PathBuf| {
            // A bare name would be looked for on the path, or taken for a flag.
            let words = self.command.iter().cloned().chain([Path::new(".").join(file).into()]);
            subject(file.display().to_string(), words.collect())
        };
        self.files.iter().map(of_file).collect()
    }
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    if global.rules_without_islands()? != rules() || global.islands().is_some() {
        return Err(Failure::bad_input(
            "grade knows only the assignment's rules, which are classic",
        ));
    }
    // Grading again should give the same marks.
    let (subjects, seed) = (args.subjects(), global.seed.unwrap_or(0));
    let csv = args.csv.as_deref().map(|path| spreadsheet::create(path, report::columns()));
    let csv = csv.transpose()?;
    interrupt::catch_signals()?;
    // Each pair of games has one with Evil on and one with it off.
    let games = args.games.max(2);
    let grade_one = |subject: &Subject| match grade::grade(subject, games, seed) {
        Err(cause @ Stop::CannotStart(_)) if subjects.len() > 1 => Ok(Grade::of_absent(cause)),
        graded => graded.with_context(|| format!("cannot grade `{}`", subject.name)),
    };
    let grades: anyhow::Result<Vec<Grade>> =
        while_showing("Grading", || subjects.par_iter().with_max_len(1).map(grade_one).collect());
    let graded: Vec<(&str, Grade)> = subjects.iter().map(|it| &*it.name).zip(grades?).collect();

    if let Some(mut csv) = csv {
        let mut rows = graded.iter().map(|(name, grade)| grade.row(name));
        rows.try_for_each(|row| csv.write_record(row)).context("cannot write the CSV file")?;
        csv.flush().context("cannot write the CSV file")?;
    }
    let (report, failure) = (to_json(&graded, seed), failure(&graded));
    if !global.json {
        write_text(&graded)?;
    }
    match failure {
        Some(summary) => Err(Failure::impossible(summary).with_details(report)),
        None if global.json => Ok(writeln!(io::stdout(), "{report}")?),
        None => Ok(()),
    }
}

/// One program's checks stand at the top level, and several programs' in a list.
fn to_json(graded: &[(&str, Grade)], seed: u64) -> Value {
    let programs = graded.iter().map(|(name, grade)| grade.json(name));
    let mut report = match graded {
        [(name, grade)] => grade.json(name),
        _ => {
            json!({ "passed": failure(graded).is_none(), "programs": programs.collect::<Value>() })
        }
    };
    report["seed"] = json!(seed);
    report
}

fn failure(graded: &[(&str, Grade)]) -> Option<String> {
    let failed = graded.iter().filter(|(_, grade)| !grade.is_pass()).count();
    (failed > 0).then(|| match graded {
        [_] => "the program failed".to_owned(),
        _ => format!("{failed} of {} programs failed", graded.len()),
    })
}

fn write_text(graded: &[(&str, Grade)]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (name, grade) in graded {
        writeln!(out, "{name} {}", grade.summary())?;
        if graded.len() == 1 {
            grade.write_text(&mut out)?;
        }
    }
    Ok(())
}
