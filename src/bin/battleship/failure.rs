//! How a command ends badly: a message and an exit status.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process::ExitCode;

use evil_battleship::frontend::NoLayout;
use serde::Serialize;
use serde_json::Value;

/// Why a command did not finish. Any error converts into one, as bad input.
#[derive(Debug)]
pub struct Failure {
    status: Status,
    cause: anyhow::Error,
    /// An object whose keys join `error` in the JSON form.
    details: Value,
    /// What those keys say, for standard output in the text form.
    findings: String,
}

#[derive(Debug, Clone, Copy)]
enum Status {
    Impossible = 1,
    BadInput = 2,
    Undecided = 3,
}

impl Failure {
    /// The answers cannot all be true.
    pub fn impossible(message: impl Display) -> Self {
        Self::new(Status::Impossible, message)
    }

    /// The input or the usage is wrong.
    pub fn bad_input(message: impl Display) -> Self {
        Self::new(Status::BadInput, message)
    }

    /// A search ran out of budget.
    pub fn undecided(message: impl Display) -> Self {
        Self::new(Status::Undecided, message)
    }

    fn new(status: Status, message: impl Display) -> Self {
        Self {
            status,
            cause: anyhow::anyhow!("{message}"),
            details: Value::Null,
            findings: String::new(),
        }
    }

    /// The same failure, with this object's keys added to its JSON form.
    pub fn with_details(self, details: impl Serialize) -> Self {
        let details = serde_json::to_value(details).expect("a report has only text for keys");
        Self { details, ..self }
    }

    /// The same failure, with these lines printed before its message.
    pub fn with_findings(self, findings: impl Display) -> Self {
        Self { findings: format!("{findings}\n"), ..self }
    }

    /// Prints the failure, and gives the exit status.
    pub fn report(&self, json: bool) -> ExitCode {
        let io_error = self.cause.downcast_ref::<io::Error>();
        if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            // The reader has seen all that it wants, as with `| head`.
            return ExitCode::SUCCESS;
        }
        let message = self.to_string();
        // If even this cannot be written, the exit status is all that is left to say it with.
        let _ = if json {
            let mut report = self.details.clone();
            report["error"] = message.into();
            writeln!(io::stdout(), "{report}")
        } else {
            let _ = write!(io::stdout(), "{}", self.findings);
            writeln!(io::stderr(), "error: {message}")
        };
        ExitCode::from(self.status as u8)
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.cause)
    }
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        let cause = error.into();
        let status = match cause.chain().find_map(|link| link.downcast_ref()) {
            Some(NoLayout::Impossible) => Status::Impossible,
            Some(NoLayout::Undecided) => Status::Undecided,
            None => Status::BadInput,
        };
        Self { status, cause, details: Value::Null, findings: String::new() }
    }
}

/// Prints help, the version or a usage error; the last as JSON if `--json` was among the arguments.
pub fn report_usage(usage: &clap::Error) -> ExitCode {
    if usage.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
        let text = usage.to_string();
        let summary = text.split("\n\n").next().unwrap_or_default();
        return Failure::bad_input(summary.trim_start_matches("error: ").trim()).report(true);
    }
    let _ = usage.print();
    ExitCode::from(if usage.use_stderr() { Status::BadInput as u8 } else { 0 })
}
