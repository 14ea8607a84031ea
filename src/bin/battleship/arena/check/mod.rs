//! `arena --check`: what a bot gets wrong about the protocol.

mod probes;
mod trial;

use std::io::{self, Write};

use serde_json::{Value, json};

use super::bot::Bot;
use super::forfeit::{Forfeit, Side, Stop};
use super::{Contest, Program};
use crate::failure::Failure;
use probes::{EVIL_PROBES, PROBES, Probe, SALVO_PROBES, Severity};
use trial::Trial;

/// The outcome of one probe of one program.
pub struct Finding {
    program: String,
    side: Side,
    probe: &'static Probe,
    fault: Option<Forfeit>,
}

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
        show(Finding { program: program.to_string(), side, probe, fault })?;
        if is_mute {
            break;
        }
    }
    Ok(())
}

impl Finding {
    pub fn is_failure(&self) -> bool {
        self.fault.is_some() && self.probe.severity == Severity::Failure
    }

    fn verdict(&self) -> &'static str {
        match (&self.fault, self.probe.severity) {
            (None, _) => "ok",
            (Some(_), Severity::Warning) => "warning",
            (Some(_), Severity::Failure) => "failed",
        }
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "  {:8} {}", self.verdict(), self.probe.demand)?;
        let Some(Forfeit { reason, detail, last_words, .. }) = &self.fault else { return Ok(()) };
        writeln!(out, "{:11}{}: {detail}", "", reason.name())?;
        last_words.iter().try_for_each(|line| writeln!(out, "{:11}stderr: {line}", ""))
    }

    pub fn json(&self) -> Value {
        let fault = self.fault.as_ref();
        json!({
            "program": self.program,
            "side": self.side.name(),
            "check": self.probe.demand,
            "verdict": self.verdict(),
            "reason": fault.map(|fault| fault.reason.name()),
            "detail": fault.map(|fault| &fault.detail),
            "stderr": fault.map(|fault| &fault.last_words),
        })
    }
}
