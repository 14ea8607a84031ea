//! A program at a terminal of its own, where it prints its prompts as it would for a person.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::OpenOptionsExt;
use std::time::{Duration, Instant};

use nix::fcntl::OFlag;
use nix::poll::{PollFd, PollFlags, poll};
use nix::pty::{self, PtyMaster};
use nix::sys::termios::{self, LocalFlags, OutputFlags, SetArg};
use tempfile::TempDir;

use super::{End, MOST_OUTPUT, Program, Subject, waiting};
use crate::arena::child::Child;
use crate::arena::interrupt;

/// The reply to one line has as long as this many silences may last.
const SILENCES_IN_REPLY: u32 = 6;
/// Starting takes an interpreter far longer than a move does.
const SILENCES_AT_START: u32 = 3;
/// In bytes, which is room for hundreds of boards.
const LONGEST_REPLY: usize = 256 << 10;
/// In milliseconds. Most replies take less than one, so the naps start short and grow.
const LONGEST_NAP: u16 = 32;

pub struct Terminal {
    child: Child,
    ours: PtyMaster,
    theirs: File,
    move_time: Duration,
    bytes_heard: usize,
    _scratch: TempDir,
}

impl Terminal {
    pub fn start(subject: &Subject) -> io::Result<Self> {
        let ours = pty::posix_openpt(OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC)?;
        pty::grantpt(&ours)?;
        pty::unlockpt(&ours)?;
        let mut options = File::options();
        options.read(true).write(true).custom_flags(OFlag::O_NOCTTY.bits());
        let theirs = options.open(pty::ptsname_r(&ours)?)?;
        let mut settings = termios::tcgetattr(&theirs)?;
        settings.local_flags.remove(LocalFlags::ECHO);
        settings.output_flags.remove(OutputFlags::OPOST);
        termios::tcsetattr(&theirs, SetArg::TCSANOW, &settings)?;

        let (mut command, _scratch) = subject.command()?;
        command.stdin(theirs.try_clone()?).stdout(theirs.try_clone()?).stderr(theirs.try_clone()?);
        let child = Child::spawn(command)?;
        Ok(Self { child, ours, theirs, move_time: subject.move_time, bytes_heard: 0, _scratch })
    }

    fn gather(&mut self, reply: &mut Vec<u8>) -> Option<End> {
        let (asked, mut nap, mut silence) = (Instant::now(), 1, None);
        let mut chunk = [0; 1 << 14];
        while !interrupt::is_raised() {
            if has_bytes(&self.ours, nap) {
                let length = self.ours.read(&mut chunk).unwrap_or(0);
                reply.extend(&chunk[..length]);
                (self.bytes_heard, nap, silence) = (self.bytes_heard + length, 1, None);
                let is_late = asked.elapsed() > self.move_time.saturating_mul(SILENCES_IN_REPLY);
                if reply.len() > LONGEST_REPLY || is_late && reply.len() > length {
                    return Some(End::Flooded);
                } else if self.bytes_heard > MOST_OUTPUT {
                    return Some(End::Overran);
                }
                continue;
            }
            // In this order: it has taken all its input, it wants more, and all that it said is read.
            let (id, end) = (self.child.id(), self.child.status().map(End::Exited));
            if end.is_some() || !has_bytes(&self.theirs, 0) && waiting::wants_input(id) {
                match has_bytes(&self.ours, 0) {
                    true => continue,
                    false => return end,
                }
            }
            nap = LONGEST_NAP.min(2 * nap);
            if nap == LONGEST_NAP {
                // The time that it spends in the queue of a busy machine is not its own.
                let queued = waiting::time_queued(id);
                let (since, queued_before) = *silence.get_or_insert((Instant::now(), queued));
                let excused = queued.saturating_sub(queued_before);
                let silences = if self.bytes_heard == 0 { SILENCES_AT_START } else { 1 };
                if since.elapsed().saturating_sub(excused) > self.move_time.saturating_mul(silences)
                {
                    break;
                }
            }
        }
        Some(End::Hung)
    }
}

impl Program for Terminal {
    fn listen(&mut self) -> (String, Option<End>) {
        let mut reply = Vec::new();
        let end = self.gather(&mut reply);
        (String::from_utf8_lossy(&reply).into_owned(), end)
    }

    fn enter(&mut self, line: &str) -> bool {
        self.ours.write_all(format!("{line}\n").as_bytes()).is_ok()
    }
}

/// Polling also makes the kernel deliver the bytes that are on their way through the terminal.
fn has_bytes(side: &impl AsFd, milliseconds: u16) -> bool {
    poll(&mut [PollFd::new(side.as_fd(), PollFlags::POLLIN)], milliseconds) == Ok(1)
}
