//! An outside program, as the asking end of the protocol sees it.

use std::time::Duration;

use evil_battleship::{Cell, Layout, Position, Rules, Shot, Turns};

use super::Program;
use super::child::GRACE;
use super::forfeit::{Forfeit, Reason, Side, Stop};
use super::process::{Heard, Process};
use crate::failure::Failure;
use crate::protocol::{MAX_LINE, Request, reply};
use crate::text::printable;

#[derive(Debug, Clone, Copy)]
pub struct TimeLimits {
    /// From launch to `ready`.
    pub start: Duration,
    /// For every other reply.
    pub reply: Duration,
}

/// A program that plays one side. A forfeit kills it, and the next request starts it afresh.
pub struct Bot {
    program: Program,
    side: Side,
    limits: TimeLimits,
    process: Option<Process>,
    name: String,
}

impl Bot {
    pub fn new(program: &Program, side: Side, limits: TimeLimits) -> Self {
        let name = printable(&program.to_string());
        Self { program: program.clone(), side, limits, process: None, name }
    }

    /// What it called itself when it last started, or failing that its command.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The running process, started and greeted if need be.
    pub fn process(&mut self) -> Result<&mut Process, Stop> {
        if self.process.is_none() {
            let program = &self.program;
            let cannot_start = |cause| {
                Stop::Fatal(Failure::bad_input(format!("cannot start `{program}`: {cause}")))
            };
            self.process = Some(Process::start(program.command()).map_err(cannot_start)?);
            self.name = printable(&program.to_string());
            self.name =
                self.expect_within(self.limits.start, &Request::Greet.to_string(), reply::ready)?;
        }
        Ok(self.process.as_mut().expect("it has just been started"))
    }

    pub fn begin(&mut self, rules: Rules, seed: u64) -> Result<(), Stop> {
        self.expect(Request::New { rules, seed }, reply::ok)
    }

    /// Its next turn: so many different cells, none of them shot before.
    pub fn shoot(&mut self, position: &Position, shots: usize) -> Result<Vec<Cell>, Stop> {
        let is_salvo = position.rules().turns() == Turns::Salvo;
        let request = if is_salvo { Request::ShootVolley(shots) } else { Request::Shoot };
        let cells = self.expect(request, |line| reply::cells(line, shots, position.rules()))?;
        for (index, &cell) in cells.iter().enumerate() {
            let fault = if position.rules().islands().contains(cell) {
                "is an island"
            } else if position.fired().contains(cell) {
                "has already been shot"
            } else if cells[..index].contains(&cell) {
                "is in the volley twice"
            } else {
                continue;
            };
            return Err(self.forfeit(Reason::RepeatedShot, &format!("{cell} {fault}")));
        }
        Ok(cells)
    }

    pub fn tell(&mut self, shot: Shot) -> Result<(), Stop> {
        self.expect(Request::Result(shot), reply::ok)
    }

    /// Its answers to a volley, which have the right form but may not be true.
    pub fn fire(&mut self, cells: &[Cell], before: &Position) -> Result<Vec<Shot>, Stop> {
        self.expect(Request::Fire(cells.to_vec()), |line| reply::answers(line, cells, before))
    }

    /// Adds its answer to the position, if it can be true.
    pub fn hold_to(&mut self, shot: Shot, position: &mut Position) -> Result<(), Stop> {
        position.record_next(shot).map_err(|error| self.forfeit(Reason::Lie, &error.to_string()))
    }

    /// Its fleet, which fits every answer in the position.
    pub fn reveal(&mut self, position: &Position) -> Result<Layout, Stop> {
        let rules = position.rules();
        let layout = self.expect(Request::Reveal, |line| reply::fleet(line, rules))?;
        let Some(shot) = position.first_mismatch(&layout) else { return Ok(layout) };
        let detail =
            format!("it said `{shot}`, which does not fit the fleet it revealed: {layout}");
        Err(self.forfeit(Reason::Lie, &detail))
    }

    /// Sends a sound request, and reads the reply with `read`.
    pub fn expect<T>(
        &mut self,
        request: impl ToString,
        read: impl FnOnce(&str) -> anyhow::Result<T>,
    ) -> Result<T, Stop> {
        self.expect_within(self.limits.reply, &request.to_string(), read)
    }

    fn expect_within<T>(
        &mut self,
        limit: Duration,
        request: &str,
        read: impl FnOnce(&str) -> anyhow::Result<T>,
    ) -> Result<T, Stop> {
        let line = self.ask_within(limit, request)?;
        read(&line).map_err(|cause| {
            let said = format!("it replied `{}` to `{request}`", printable(&line));
            if reply::is_error(&line) {
                self.forfeit(Reason::Refusal, &said)
            } else if self.process.as_mut().is_some_and(Process::goes_on) {
                self.forfeit(Reason::Flood, &several_lines(request, &line))
            } else {
                self.forfeit(
                    Reason::BadReply,
                    &format!("{said}: {}", printable(&cause.to_string())),
                )
            }
        })
    }

    /// The one line that comes back for a request.
    fn ask_within(&mut self, limit: Duration, request: &str) -> Result<String, Stop> {
        let process = self.process()?;
        let (reason, detail) = match process.ask(request, limit) {
            Heard::Line(line) => return Ok(line),
            Heard::Interrupted => return Err(Stop::Interrupted),
            Heard::SeveralLines(first) => (Reason::Flood, several_lines(request, &first)),
            Heard::EndlessLine => {
                (Reason::Flood, format!("its reply to `{request}` ran past {MAX_LINE} bytes"))
            }
            Heard::Nothing => (
                Reason::Timeout,
                format!(
                    "no reply to `{request}` within {limit:?}; a reply must end in a newline and be flushed"
                ),
            ),
            Heard::Gone => (
                Reason::Crash,
                match process.child.exit_status(GRACE) {
                    Some(status) => format!("it ended ({status}) without replying to `{request}`"),
                    None => {
                        format!("it closed its input or output without replying to `{request}`")
                    }
                },
            ),
        };
        Err(self.forfeit(reason, &detail))
    }

    /// Kills the program for what it did.
    pub fn forfeit(&mut self, reason: Reason, detail: &str) -> Stop {
        let last_words = self.process.take().map(|process| process.child.into_last_words());
        let last_words = last_words.unwrap_or_default();
        Stop::Forfeit(Forfeit { side: self.side, reason, detail: detail.to_owned(), last_words })
    }
}

/// Nobody shoots back in the arena, so under Salvo a turn has a shot for each ship of the fleet.
pub fn shots_in_turn(position: &Position) -> usize {
    position.open_cells().take(position.rules().full_volley()).count()
}

fn several_lines(request: &str, first: &str) -> String {
    format!(
        "it sent more than one line for `{request}`, the first `{}`; debugging output belongs on standard error",
        printable(first)
    )
}

impl Drop for Bot {
    /// Lets a well-behaved program save its work before what is left of its group is killed.
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.ask(&Request::Quit.to_string(), GRACE);
            process.close_input();
            process.child.exit_status(GRACE);
        }
    }
}
