//! Running a program on all its input at once, in bounded time and memory.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::arena::child::{Child, GLANCE, GRACE};
use crate::arena::interrupt;

/// A game with Debug on prints a tenth of this.
const MOST_OUTPUT: usize = 4 << 20;
/// A whole game has as long as this many moves may take.
const MOVES_IN_TIME: u32 = 30;

/// A program to be graded.
pub struct Subject {
    /// What to call it in a report.
    pub name: String,
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// How long it may print nothing.
    pub move_time: Duration,
}

/// Why a program has no grade.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("it cannot be started: {0}")]
    CannotStart(#[from] io::Error),
    #[error("the grading was interrupted")]
    Interrupted,
}

pub struct Run {
    pub output: String,
    pub end: End,
    /// The last line of its standard error.
    pub last_word: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    Hung,
    Flooded,
}

impl End {
    pub fn is_clean(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }

    pub fn is_crash(self) -> bool {
        matches!(self, Self::Exited(status) if !status.success())
    }

    /// Whether it stopped printing, and may have had more to flush.
    pub fn is_sudden(self) -> bool {
        self.is_crash() || self == Self::Hung
    }
}

impl Run {
    /// How it ended, as what the program did.
    pub fn last_act(&self) -> String {
        let act = match self.end {
            End::Exited(status) if status.success() => "exited".to_owned(),
            End::Exited(status) => format!("crashed ({status})"),
            End::Hung => "ran out of time".to_owned(),
            End::Flooded => "printed without end".to_owned(),
        };
        let last_word = self.last_word.as_ref().map(|line| format!(", with `{line}` on stderr"));
        act + &last_word.unwrap_or_default()
    }
}

impl Subject {
    pub fn run(&self, lines: impl Iterator<Item = String>) -> Result<Run, Stop> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        let (mut child, mut stdin, stdout) = Child::start(command)?;
        // A script fits in any pipe, and a program that will not read it shows that in its output.
        let _ = stdin.write_all(lines.map(|line| line + "\n").collect::<String>().as_bytes());
        drop(stdin);

        let mut output = Vec::new();
        let end = self.listen(&mut child, &chunks_of(stdout)?, &mut output);
        if interrupt::is_raised() {
            return Err(Stop::Interrupted);
        }
        let output = String::from_utf8_lossy(&output).into_owned();
        Ok(Run { output, end, last_word: child.into_last_words().pop() })
    }

    fn listen(&self, child: &mut Child, chunks: &Receiver<Vec<u8>>, output: &mut Vec<u8>) -> End {
        let (started, mut last_heard) = (Instant::now(), Instant::now());
        let game_time = self.move_time.saturating_mul(MOVES_IN_TIME);
        while !interrupt::is_raised() && started.elapsed() < game_time {
            match chunks.recv_timeout(GLANCE) {
                Ok(_) if output.len() > MOST_OUTPUT => return End::Flooded,
                Ok(chunk) => {
                    output.extend(chunk);
                    last_heard = Instant::now();
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let limit = self.move_time.max(GRACE);
                    return child.exit_status(limit).map_or(End::Hung, End::Exited);
                }
                Err(RecvTimeoutError::Timeout) if last_heard.elapsed() >= self.move_time => break,
                // A child of its own may be holding the pipe open.
                Err(RecvTimeoutError::Timeout) if child.status().is_some() => child.kill(),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        child.status().map_or(End::Hung, End::Exited)
    }
}

/// Pipes have no timeouts, so a thread does the reading. It ends when either end is closed.
fn chunks_of(mut stream: impl Read + Send + 'static) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(64);
    thread::Builder::new().spawn(move || {
        let mut chunk = vec![0; 1 << 16];
        while let Ok(length @ 1..) = stream.read(&mut chunk)
            && sender.send(chunk[..length].to_vec()).is_ok()
        {}
    })?;
    Ok(chunks)
}
