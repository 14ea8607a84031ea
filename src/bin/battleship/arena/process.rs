//! Trading lines with a child process that cannot block the arena or fill its memory.
//!
//! Pipes have no timeouts, so a helper thread does all the blocking. It is never joined; it ends
//! when the pipes close.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::child::{Child, GLANCE};
use super::interrupt;
use crate::protocol::{Line, LineReader};

/// How long to listen for a further line.
const FURTHER_LINE_WAIT: Duration = Duration::from_millis(100);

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

pub struct Process {
    pub child: Child,
    /// `None` once the process's input has been closed.
    requests: Option<Sender<String>>,
    replies: Receiver<Heard>,
}

impl Process {
    pub fn start(command: Command) -> io::Result<Self> {
        let (child, stdin, stdout) = Child::start(command)?;
        let (requests, to_send) = mpsc::channel();
        let (heard, replies) = mpsc::channel();
        thread::Builder::new().spawn(move || converse(stdin, stdout, &to_send, &heard))?;
        Ok(Self { child, requests: Some(requests), replies })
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
                Err(_) => match (self.child.status(), asked.elapsed() >= limit) {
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

    pub fn close_input(&mut self) {
        self.requests = None;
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
