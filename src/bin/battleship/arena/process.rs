//! A child process that cannot block the arena, fill its memory or outlive it.
//!
//! Pipes have no timeouts, so helper threads do all the blocking: one trades a line for a line, and
//! one drains standard error. They are never joined; they end when the pipes close.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::interrupt;
use crate::protocol::{Line, LineReader, printable};

/// How often a wait looks up to see whether the run was interrupted or the process has died.
const GLANCE: Duration = Duration::from_millis(50);
/// How long a killed process's standard error may take to arrive.
const LAST_WORDS_WAIT: Duration = Duration::from_millis(500);
/// How long to listen for a further line.
const FURTHER_LINE_WAIT: Duration = Duration::from_millis(100);
/// The bytes kept from the end of standard error.
const LAST_WORDS_BYTES: usize = 2048;

/// What came back for a line.
#[derive(Debug)]
pub enum Heard {
    Line(String),
    /// This line, and more on its heels.
    SeveralLines(String),
    EndlessLine,
    /// The process has exited, or closed its input or output.
    Gone,
    Nothing,
    Interrupted,
}

/// Dropping it kills the process and every other in its group.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    /// `None` once the process's input has been closed.
    requests: Option<Sender<String>>,
    replies: Receiver<Heard>,
    last_words: Receiver<Vec<u8>>,
}

impl Process {
    /// Starts the command in a process group of its own, which Ctrl-C at the terminal does not reach.
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            command.wrap(process_wrap::std::CreationFlags(CREATE_NEW_PROCESS_GROUP));
            command.wrap(process_wrap::std::JobObject);
        }

        let (requests, to_send) = mpsc::channel();
        let (heard, replies) = mpsc::channel();
        let (drained, last_words) = mpsc::channel();
        let mut process =
            Self { child: command.spawn()?, requests: Some(requests), replies, last_words };
        let child = &mut process.child;
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (Some(stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three streams were piped");
        };
        thread::Builder::new().spawn(move || converse(stdin, stdout, &to_send, &heard))?;
        thread::Builder::new().spawn(move || drained.send(tail_of(stderr)))?;
        Ok(process)
    }

    /// Sends a line, and waits up to `limit` for one back.
    pub fn ask(&mut self, line: &str, limit: Duration) -> Heard {
        self.exchange(format!("{line}\n"), limit)
    }

    fn exchange(&mut self, text: String, limit: Duration) -> Heard {
        let asked = Instant::now();
        if self.requests.as_ref().is_none_or(|requests| requests.send(text).is_err()) {
            return Heard::Gone;
        }
        loop {
            match self.replies.recv_timeout(limit.saturating_sub(asked.elapsed()).min(GLANCE)) {
                _ if interrupt::is_raised() => return Heard::Interrupted,
                Ok(heard) => return heard,
                Err(RecvTimeoutError::Disconnected) => return Heard::Gone,
                // A child of its own may be holding the pipes open, with nothing more to say.
                // If it ended well, that child may be the bot, and has until the limit.
                Err(_) => match (self.status(), asked.elapsed() >= limit) {
                    (Some(status), is_late) if is_late || !status.success() => return Heard::Gone,
                    (None, true) => return Heard::Nothing,
                    _ => {}
                },
            }
        }
    }

    /// Whether another line comes unasked. It may not have been written when the last was read.
    pub fn goes_on(&mut self) -> bool {
        let heard = self.exchange(String::new(), FURTHER_LINE_WAIT);
        matches!(heard, Heard::Line(_) | Heard::SeveralLines(_) | Heard::EndlessLine)
    }

    /// How the process itself ended, if it has. The wrapper, on Windows, would wait for its children.
    fn status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok()?
    }

    pub fn close_input(&mut self) {
        self.requests = None;
    }

    /// Waits up to `limit` for the process to end by itself.
    pub fn exit_status(&mut self, limit: Duration) -> Option<ExitStatus> {
        let since = Instant::now();
        loop {
            let status = self.status();
            if status.is_some() || since.elapsed() >= limit || interrupt::is_raised() {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Kills the process, and gives the last lines of its standard error.
    pub fn into_last_words(mut self) -> Vec<String> {
        let _ = self.child.start_kill();
        let bytes = self.last_words.recv_timeout(LAST_WORDS_WAIT).unwrap_or_default();
        String::from_utf8_lossy(&bytes).trim_end().lines().map(printable).collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This fails only when the whole group has gone already.
        let _ = self.child.kill();
    }
}

fn converse(
    mut input: impl Write,
    output: impl Read,
    requests: &Receiver<String>,
    replies: &Sender<Heard>,
) {
    let mut output = LineReader::new(output);
    for request in requests {
        let heard = match input.write_all(request.as_bytes()).and_then(|()| output.read()) {
            Ok(Line::Text(line)) if output.has_more() => Heard::SeveralLines(line),
            Ok(Line::Text(line)) => Heard::Line(line),
            Ok(Line::TooLong) => Heard::EndlessLine,
            Ok(Line::End) | Err(_) => Heard::Gone,
        };
        if replies.send(heard).is_err() {
            return;
        }
    }
}

/// Reads to the end, and gives the last bytes.
fn tail_of(mut stream: impl Read) -> Vec<u8> {
    let mut tail = VecDeque::new();
    let mut chunk = [0; 8192];
    while let Ok(length @ 1..) = stream.read(&mut chunk) {
        tail.extend(&chunk[..length]);
        tail.drain(..tail.len().saturating_sub(LAST_WORDS_BYTES));
    }
    tail.into()
}
