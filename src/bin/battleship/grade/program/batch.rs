//! A program that cannot be answered prompt by prompt, because it holds its output back or because
//! the system does not tell when it waits.
//!
//! It gets a whole game's input at once. Its output is then cut at its questions and played back,
//! for as long as the lines that the player would type are those that it got.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::ChildStdout;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::{End, MOST_OUTPUT, Program, Subject};
use crate::arena::child::{Child, GLANCE, GRACE};
use crate::arena::interrupt;
use crate::grade::read::cues::{Cue, Cues};
use crate::grade::read::pattern;
use crate::grade::read::question::{self, Topic};

/// A whole game has as long as this many silences may last.
const SILENCES_IN_GAME: u32 = 30;

pub struct Batch {
    lines: VecDeque<String>,
    replies: VecDeque<String>,
    end: End,
}

impl Batch {
    pub fn run(subject: &Subject, lines: &[String], cues: &Cues) -> io::Result<Self> {
        let (command, _scratch) = subject.command()?;
        let (mut child, mut stdin, stdout) = Child::start(command)?;
        // A game fits in any pipe, and a program that will not read it shows that in its output.
        let _ = stdin.write_all((lines.join("\n") + "\n").as_bytes());
        drop(stdin);
        let mut output = Vec::new();
        let end = gather(&mut child, stdout, subject.move_time, &mut output)?;
        output.truncate(if end == End::Flooded { MOST_OUTPUT / 8 } else { output.len() });
        let mut replies = cut(&String::from_utf8_lossy(&output), lines.len(), cues);
        if let Some(last) = replies.back_mut().filter(|_| !end.is_clean()) {
            last.push_str(&child.into_last_words().join("\n"));
        }
        Ok(Self { lines: lines.iter().cloned().collect(), replies, end })
    }
}

impl Program for Batch {
    fn listen(&mut self) -> (String, Option<End>) {
        (self.replies.pop_front().unwrap_or_default(), self.replies.is_empty().then_some(self.end))
    }

    fn enter(&mut self, line: &str) -> bool {
        self.lines.pop_front().is_some_and(|typed| typed == line)
    }
}

fn gather(
    child: &mut Child,
    mut stdout: ChildStdout,
    move_time: Duration,
    output: &mut Vec<u8>,
) -> io::Result<End> {
    // Pipes have no timeouts, so a thread does the reading. It ends when either end is closed.
    let (sender, chunks) = mpsc::sync_channel(64);
    thread::Builder::new().spawn(move || {
        let mut chunk = vec![0; 1 << 16];
        while let Ok(length @ 1..) = stdout.read(&mut chunk)
            && sender.send(chunk[..length].to_vec()).is_ok()
        {}
    })?;
    // Output that is held back says nothing of how long one move took.
    let (started, game_time) = (Instant::now(), move_time.saturating_mul(SILENCES_IN_GAME));
    let mut last_heard = started;
    while !interrupt::is_raised() && started.elapsed() < game_time {
        match chunks.recv_timeout(GLANCE) {
            Ok(_) if output.len() > MOST_OUTPUT => return Ok(End::Flooded),
            Ok(chunk) => {
                output.extend(chunk);
                last_heard = Instant::now();
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Ok(child.exit_status(move_time.max(GRACE)).map_or(End::Hung, End::Exited));
            }
            // A child of its own may be holding the pipe open.
            Err(_) if child.status().is_some() => child.kill(),
            Err(_) if last_heard.elapsed() > move_time => break,
            Err(_) => {}
        }
    }
    Ok(End::Overran)
}

/// Cuts after each of the first so many questions, and one more. Input is not echoed, so what
/// follows a question is often on its line.
fn cut(output: &str, questions: usize, cues: &Cues) -> VecDeque<String> {
    let phrase =
        pattern!(r"(?m)(?:\([^)\n]*\)|[^:?>\n])+(?:[:?>]+ *(?:[(\[][^)\]\n]*[)\]]:? *)?|$)");
    let is_question = |found: &regex::Match| {
        let (text, rest) = (found.as_str(), &output[found.end()..]);
        match question::topic(text, cues) {
            None => false,
            Some(Topic::Pause) => true,
            // A title has no space at its end, and nor has a question that only leads up to the prompt.
            Some(_) => {
                let is_open = text.ends_with(' ') || !rest.starts_with(['\r', '\n']);
                let is_guess =
                    cues.has(Cue::Computer, text) && pattern!(r"^\W*\w\W*\d").is_match(rest);
                text.contains([':', '?', '>']) && is_open && !is_guess
            }
        }
    };
    let ends = phrase.find_iter(output).filter(is_question).take(questions + 1).map(|it| it.end());
    let mut start = 0;
    let piece = |end| output[std::mem::replace(&mut start, end)..end].to_owned();
    ends.chain([output.len()]).map(piece).collect()
}
