//! Grading a program that was written for the assignment, as a black box.
//!
//! Each game is a [`Script`], typed in whole before any output is read. So no verdict depends on
//! when the program flushes, and the input that repeats a fault is simply the start of a script.
//! The output is reduced to `Cue`s, and those to a `Transcript`, which `opening` and `battle` judge.

mod battle;
mod check;
mod cue;
mod opening;
pub mod report;
mod run;
mod script;
mod shrink;
mod transcript;

use std::collections::BTreeSet;

use check::{Check, Finding, Outcome};
use opening::MISTAKES;
use run::{End, Run};
pub use run::{Stop, Subject};
use script::Script;
use transcript::Transcript;

/// Each hang costs the whole time limit, so after this many no more games are played.
const MOST_HANGS: usize = 2;

/// What came of every check of one program.
pub struct Grade {
    outcomes: Vec<Outcome>,
}

/// Plays so many games, every other one with Evil on, and some more with a mistake in each.
pub fn grade(subject: &Subject, games: u64, seed: u64) -> Result<Grade, Stop> {
    let mut grader = Grader { subject, findings: Vec::new(), tested: BTreeSet::new(), hangs: 0 };
    grader.play_all(games, seed)?;
    let Grader { findings, tested, .. } = grader;
    let shrinker = shrink::Shrinker::new(subject);
    let outcome = |&check: &Check| {
        let worst = Finding::worst(findings.iter().filter(|finding| finding.check == check));
        Ok(match shrinker.simplest(&worst)? {
            Some(finding) => Outcome::Found(finding),
            None if tested.contains(&check) => Outcome::Passed(check),
            None => Outcome::Untested(check),
        })
    };
    Ok(Grade { outcomes: Check::ALL.iter().map(outcome).collect::<Result<_, Stop>>()? })
}

/// One run of the program, and what its output says.
struct Game {
    script: Script,
    run: Run,
    transcript: Transcript,
}

impl Game {
    fn play(subject: &Subject, script: Script) -> Result<Self, Stop> {
        let run = subject.run(script.lines())?;
        Ok(Self { transcript: Transcript::read(&run.output, &script.shots), run, script })
    }
}

struct Grader<'a> {
    subject: &'a Subject,
    findings: Vec<Finding>,
    /// The checks that the program got far enough to fail.
    tested: BTreeSet<Check>,
    hangs: usize,
}

impl Grader<'_> {
    fn play_all(&mut self, games: u64, seed: u64) -> Result<(), Stop> {
        let first = self.play(Script::game(0, seed))?;
        self.tested.insert(Check::Prompts);
        self.tested.extend((first.run.end != End::Flooded).then_some(Check::Runs));
        self.findings.extend(opening::judge_prompts(&first));
        if first.run.end != End::Hung && !first.transcript.turns.is_empty() {
            self.findings.extend(opening::try_corners(self.subject, &first)?);
        }
        if self.findings.iter().any(Finding::is_failure) {
            return Ok(());
        }
        self.judge(&first);
        if first.transcript.turns.is_empty() {
            return Ok(());
        }

        let mut fair_openings = vec![first.transcript.opening_misses()];
        for number in 1..games {
            if self.hangs >= MOST_HANGS {
                return Ok(());
            }
            let game = self.play(Script::game(number, seed))?;
            self.tested.insert(Check::Placing);
            if let Some(refusal) = opening::judge_placing(&game, &first) {
                self.findings.push(refusal);
                continue;
            }
            self.judge(&game);
            fair_openings.extend((!game.script.is_evil).then(|| game.transcript.opening_misses()));
        }
        self.findings.extend(battle::judge_fair_openings(&fair_openings, &first));
        self.try_mistakes(&first)?;
        self.try_debug(seed)
    }

    fn play(&mut self, script: Script) -> Result<Game, Stop> {
        let game = Game::play(self.subject, script)?;
        let is_hung = game.run.end == End::Hung && game.transcript.ending.is_none();
        self.hangs += usize::from(is_hung);
        Ok(game)
    }

    fn judge(&mut self, game: &Game) {
        self.findings.extend(battle::judge(game));
        if game.transcript.ending.is_some() || game.run.end.is_clean() {
            use Check::{Boards, Calls, Ending, Guesses, Runs, SunkShips, Truth};
            self.tested.extend([Runs, Boards, Calls, Truth, SunkShips, Guesses, Ending]);
            self.tested.extend(game.script.is_evil.then_some(Check::Dodging));
        }
    }

    /// Once a check has failed, its other mistakes would add only waiting.
    fn try_mistakes(&mut self, first: &Game) -> Result<(), Stop> {
        for mistake in MISTAKES {
            let has_failed = |it: &Finding| it.check == mistake.check() && it.is_failure();
            if !self.findings.iter().any(has_failed) {
                self.tested.insert(mistake.check());
                self.findings.extend(mistake.try_on(self.subject, first)?);
            }
        }
        Ok(())
    }

    fn try_debug(&mut self, seed: u64) -> Result<(), Stop> {
        let script = Script::game(1, seed);
        let (debugged, plain) = (self.play(script.with_debug())?, self.play(script)?);
        self.tested.insert(Check::Debug);
        self.findings.extend(opening::judge_debug(&debugged, &plain));
        Ok(())
    }
}
