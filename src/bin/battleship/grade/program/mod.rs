//! Running a program in a scratch folder, in bounded time and memory.

mod batch;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod waiting;

use std::ffi::OsString;
use std::fmt;
use std::io;
use std::path::{self, Path};
use std::process::{Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use batch::Batch;
use tempfile::TempDir;
#[cfg(target_os = "linux")]
pub use terminal::Terminal;

/// A game with Debug on prints a tenth of this.
const MOST_OUTPUT: usize = 4 << 20;

/// A program to be graded.
pub struct Subject {
    /// What to call it in a report.
    pub name: String,
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// How long it may print nothing.
    pub move_time: Duration,
    /// Whether it has hung with no other game running.
    pub has_hung: AtomicBool,
}

/// A running program.
pub trait Program {
    /// What it prints until it next waits for input, or until it comes to an end.
    fn listen(&mut self) -> (String, Option<End>);

    /// Types a line, and says whether that could be done.
    fn enter(&mut self, line: &str) -> bool;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    Hung,
    Flooded,
    /// It was still playing when the time or the room for one game ran out.
    Overran,
}

impl End {
    pub fn is_clean(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(status) if status.success() => write!(f, "exited"),
            Self::Exited(status) => write!(f, "crashed ({status})"),
            Self::Hung => write!(f, "ran out of time"),
            Self::Flooded => write!(f, "printed without end"),
            Self::Overran => write!(f, "took more time or output than one game is given"),
        }
    }
}

impl Subject {
    /// The command, and the folder that it works and keeps its data in.
    fn command(&self) -> io::Result<(Command, TempDir)> {
        let (scratch, here) = (TempDir::new()?, std::env::current_dir()?);
        let located = |word: &OsString| match Path::new(word).exists() {
            true => here.join(word).into_os_string(),
            false => word.clone(),
        };
        // A bare name is looked for on the path, as a shell would.
        let program = &self.words[0];
        let is_path = program.to_string_lossy().contains(path::is_separator);
        let mut command = Command::new(if is_path { located(program) } else { program.clone() });
        command.args(self.words[1..].iter().map(located)).current_dir(&scratch);
        command.env("XDG_DATA_HOME", scratch.path().join("data")).env("TERM", "dumb");
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONDONTWRITEBYTECODE", "1");
        // `java Main` and `python3 -m game` look in the working folder, which has changed.
        for name in ["CLASSPATH", "PYTHONPATH"] {
            let listed = std::env::var_os(name).unwrap_or_default();
            let folders = std::env::split_paths(&listed).map(|folder| here.join(folder));
            command.env(name, std::env::join_paths(folders).unwrap_or(listed.clone()));
        }
        Ok((command, scratch))
    }
}
