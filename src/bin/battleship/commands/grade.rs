//! `battleship grade`: checks programs that were written for the assignment.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use evil_battleship::frontend::assignment::rules;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::arena::interrupt;
use crate::failure::Failure;
use crate::grade::report::{Grade, HEADING, Rubric};
use crate::grade::{self, Cues, Subject, Verdict};
use crate::input::read_text;
use crate::options::{Global, seconds};
use crate::output::{self, Output};
use crate::progress::while_showing;
use crate::spreadsheet::Spreadsheet;
use crate::text::{joined, printable};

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

    /// Write a report for each program, to hand back, in this folder
    #[arg(long, value_name = "FOLDER")]
    reports: Option<PathBuf>,

    /// The points for each check, in lines such as `dodging = 20`
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,

    /// More wording to recognise, in lines such as `miss = ["agua"]`
    #[arg(long, value_name = "FILE")]
    cues: Option<PathBuf>,

    /// How long a program may go without printing
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    move_time: Duration,
}

#[derive(Serialize)]
struct Report<'a> {
    seed: u64,
    #[serde(flatten)]
    grades: Grades<'a>,
}

/// One program's checks stand at the top level, and several programs' in a list.
#[derive(Serialize)]
#[serde(untagged)]
enum Grades<'a> {
    One(&'a Grade),
    Several { passed: bool, programs: &'a [Grade] },
}

impl Args {
    fn subjects(&self) -> Vec<Subject> {
        let subject = |name: String, words| Subject {
            name: printable(&name),
            words,
            move_time: self.move_time,
            has_hung: false.into(),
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
    let rubric = settings(args.rubric.as_deref(), Rubric::new)?;
    let cues = settings(args.cues.as_deref(), Cues::with)?;
    // Grading again should give the same marks.
    let (subjects, seed) = (args.subjects(), global.seed.unwrap_or(0));
    let columns = Grade::columns();
    let csv = args.csv.as_deref().map(|path| Spreadsheet::prepare(path, &columns)).transpose()?;
    let reports =
        args.reports.as_deref().map(|folder| report_files(folder, &subjects)).transpose()?;

    interrupt::catch_signals()?;
    let grade_one = |subject: &Subject| {
        let findings = match grade::examine(subject, &cues, args.games, seed) {
            Err(cause) if subjects.len() > 1 => grade::unstarted(&cause),
            found => found.with_context(|| format!("`{}` cannot be started", subject.name))?,
        };
        Ok(Grade::new(&subject.name, &findings, &rubric))
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(grade::GAMES_AT_ONCE).build()?;
    let grade_all = || subjects.par_iter().with_max_len(1).map(grade_one).collect::<Result<_>>();
    let grades = while_showing("Grading", || pool.install(grade_all));
    if interrupt::is_raised() {
        return Err(Failure::bad_input("the grading was interrupted, and nothing was written"));
    }
    let grades: Vec<Grade> = grades?;

    if let Some(mut csv) = csv {
        csv.push(columns)?;
        grades.iter().try_for_each(|grade| csv.push(grade.row()))?;
        csv.finish()?;
    }
    for (file, grade) in reports.into_iter().flatten().zip(&grades) {
        file.write(format!("{HEADING}\n\n{grade}").as_bytes())?;
    }
    conclude(&grades, seed, global.json)
}

fn conclude(all: &[Grade], seed: u64, is_json: bool) -> Result<(), Failure> {
    let told = |verdict, outcome| match all.iter().filter(|it| it.verdict == verdict).count() {
        0 => None,
        _ if all.len() == 1 => Some(format!("the program {outcome}")),
        count => Some(format!("{count} of {} programs {outcome}", all.len())),
    };
    let failure = (told(Verdict::Failed, "failed").map(Failure::impossible)).or(told(
        Verdict::Unclear,
        "must be marked by hand",
    )
    .map(Failure::undecided));
    let (text, grades) = match all {
        [grade] => (grade.to_string(), Grades::One(grade)),
        programs => {
            let summaries = programs.iter().map(|it| it.summary() + "\n").collect();
            (summaries, Grades::Several { passed: failure.is_none(), programs })
        }
    };
    let report = serde_json::to_value(Report { seed, grades })?;
    match failure {
        Some(failure) => Err(failure.with_details(report).with_findings(text.trim_end())),
        None if is_json => Ok(writeln!(io::stdout(), "{report}")?),
        None => Ok(write!(io::stdout(), "{text}")?),
    }
}

/// Builds something from a teacher's TOML file, or from nothing.
fn settings<Table: DeserializeOwned + Default, T>(
    file: Option<&Path>,
    build: fn(Table) -> Result<T>,
) -> Result<T> {
    let Some(file) = file else { return build(Table::default()) };
    let table = toml::from_str(&read_text(Some(file), None)?).map_err(Into::into);
    table.and_then(build).with_context(|| format!("cannot use {}", file.display()))
}

/// A file for each program, named after it.
fn report_files(folder: &Path, subjects: &[Subject]) -> Result<Vec<Output>> {
    output::make_folder(folder)?;
    let mut taken = HashSet::new();
    let prepare = |subject: &Subject| {
        let parts = subject.name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let mut name = joined(parts, "-");
        while !taken.insert(name.to_lowercase()) {
            name.push('+');
        }
        let is_report = |opening: &str| opening.starts_with(HEADING);
        Output::prepare(&folder.join(name + ".txt"), "a report of this command", is_report)
    };
    subjects.iter().map(prepare).collect()
}
