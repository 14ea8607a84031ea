//! `arena --check`: what a bot gets wrong about the protocol.

mod probes;
mod trial;

use std::io::{self, Write};

use serde::Serialize;

use super::bot::Bot;
use super::forfeit::{Side, Stop};
use super::{Contest, Program};
use crate::failure::Failure;
use probes::{EVIL_PROBES, PROBES, SALVO_PROBES, Severity};
use trial::Trial;

/// The outcome of one probe of one program.
#[derive(Serialize)]
pub struct Finding {
    program: String,
    side: &'static str,
    check: &'static str,
    verdict: &'static str,
    /// These three are the fault, if there was one.
    reason: Option<&'static str>,
    detail: Option<String>,
    stderr: Option<Vec<String>>,
}

#[derive(Serialize)]
pub struct Report {
    pub passed: bool,
    pub seed: u64,
    pub checks: Vec<Finding>,
}

const FAILED: &str = "failed";

/// Runs each probe for the side on a fresh copy of the program, and shows its finding at once.
pub fn examine(
    program: &Program,
    side: Side,
    contest: &Contest,
    must_dodge: bool,
    mut show: impl FnMut(Finding) -> io::Result<()>,
) -> Result<(), Failure> {
    let Contest { seed, limits, .. } = *contest;
    let rules = contest.rules_for(contest.games.start)?;
    let probes = PROBES.iter().chain(SALVO_PROBES.iter().filter(|_| contest.is_salvo()));
    let probes = probes.chain(EVIL_PROBES.iter().filter(|_| must_dodge));
    let probes = probes.filter(|probe| probe.side.is_none_or(|only| only == side));
    for (index, probe) in probes.enumerate() {
        let mut trial = Trial { bot: Bot::new(program, side, limits), rules, seed, limits };
        let fault = match (probe.run)(&mut trial) {
            Ok(()) => None,
            Err(Stop::Forfeit(forfeit)) => Some(forfeit),
            Err(Stop::Interrupted) => return Err(Failure::bad_input("the check was interrupted")),
            Err(Stop::Fatal(failure)) => return Err(failure),
        };
        // The first probe is the greeting, and every other would only fail in the same way.
        let is_mute = index == 0 && fault.is_some();
        show(Finding {
            program: program.to_string(),
            side: side.name(),
            check: probe.demand,
            verdict: match (&fault, probe.severity) {
                (None, _) => "ok",
                (Some(_), Severity::Warning) => "warning",
                (Some(_), Severity::Failure) => FAILED,
            },
            reason: fault.as_ref().map(|fault| fault.reason.name()),
            detail: fault.as_ref().map(|fault| fault.detail.clone()),
            stderr: fault.map(|fault| fault.last_words),
        })?;
        if is_mute {
            break;
        }
    }
    Ok(())
}

impl Finding {
    pub fn is_failure(&self) -> bool {
        self.verdict == FAILED
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "  {:8} {}", self.verdict, self.check)?;
        if let Some((reason, detail)) = self.reason.zip(self.detail.as_ref()) {
            writeln!(out, "{:11}{reason}: {detail}", "")?;
        }
        self.stderr.iter().flatten().try_for_each(|line| writeln!(out, "{:11}stderr: {line}", ""))
    }
}
