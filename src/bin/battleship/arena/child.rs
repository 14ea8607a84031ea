//! A child process that cannot outlive this one, and nor can those that it starts.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{interrupt, running};
use crate::text::printable;

/// How often a wait looks up to see whether the run was interrupted or the child has died.
pub const GLANCE: Duration = Duration::from_millis(50);
/// How long a child that has been told to go, or has closed its output, gets to exit.
pub const GRACE: Duration = Duration::from_secs(1);
/// How long a killed child's standard error may take to arrive.
const LAST_WORDS_WAIT: Duration = Duration::from_millis(500);
/// The bytes kept from the end of standard error.
const LAST_WORDS_BYTES: usize = 2048;

/// Dropping it kills the process and every other in its group.
pub struct Child {
    group: Box<dyn ChildWrapper>,
    last_words: Receiver<Vec<u8>>,
    #[cfg(unix)]
    _watchdog: Option<std::process::Child>,
}

impl Child {
    /// Starts the command with a pipe for each of its streams.
    pub fn start(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = Self::spawn(command)?;
        let pipes = child.group.stdin().take().zip(child.group.stdout().take());
        let (stdin, stdout) = pipes.expect("both streams were piped");
        Ok((child, stdin, stdout))
    }

    /// Starts the command in a process group of its own, which Ctrl-C at the terminal does not reach.
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            command.wrap(process_wrap::std::CreationFlags(CREATE_NEW_PROCESS_GROUP));
            // With this, the system ends the job when this process ends, however it ends.
            command.wrap(process_wrap::std::KillOnDrop);
            command.wrap(process_wrap::std::JobObject);
        }

        let mut group = running::start(command)?;
        let (stderr, (drained, last_words)) = (group.stderr().take(), mpsc::channel());
        let child = Self {
            #[cfg(unix)]
            _watchdog: watchdog(group.id()).ok(),
            group,
            last_words,
        };
        if let Some(stderr) = stderr {
            thread::Builder::new().spawn(move || drained.send(tail_of(stderr)))?;
        }
        Ok(child)
    }

    #[cfg(target_os = "linux")]
    pub fn id(&self) -> u32 {
        self.group.id()
    }

    /// How the process itself ended, if it has. The wrapper, on Windows, would wait for its children.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.group.inner_mut().try_wait().ok()?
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

    /// Kills the whole group. That fails only when it has gone already.
    pub fn kill(&mut self) {
        let _ = self.group.start_kill();
    }

    /// Kills it, and gives the last lines of its standard error.
    pub fn into_last_words(mut self) -> Vec<String> {
        self.kill();
        let bytes = self.last_words.recv_timeout(LAST_WORDS_WAIT).unwrap_or_default();
        String::from_utf8_lossy(&bytes).trim_end().lines().map(printable).collect()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        running::end(&mut *self.group);
    }
}

/// Joins the group, and kills it when its own input ends, as it does even if this process is killed.
/// The system's own means would reach only the child, and not a program that a script has started.
///
/// As one of the group, it is killed and waited for with the rest.
#[cfg(unix)]
fn watchdog(group: u32) -> io::Result<std::process::Child> {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(group.cast_signed());
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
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
