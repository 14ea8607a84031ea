//! The line dialogue: questions and grids that work on any terminal and through a pipe.

mod advisor;
mod battle;
mod calls;
mod ending;
mod hand_over;
mod order;
mod placing;
mod request;

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

pub use advisor::Adviser;
pub use calls::spaced;
use hand_over::Screen;

/// The bytes of a line that are kept. No answer comes near it.
const LONGEST_LINE: usize = 200;

/// Whether the terminal can do more than print lines.
pub fn is_capable_terminal() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The two ends of the dialogue.
pub struct Console {
    input: Box<dyn BufRead>,
    output: Box<dyn Write>,
    /// Whether to write each line that is read, as a terminal would have shown it.
    echo: bool,
    /// The terminal, if a person is at one that can be wiped.
    screen: Option<Screen>,
}

/// Why the dialogue did not run its course.
#[derive(Debug)]
pub enum Stop {
    /// The player typed `quit`.
    Quit,
    /// There is no more input.
    EndOfInput,
    /// Reading or writing failed.
    Io(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Stop {
    /// The result of a dialogue that the player may leave: `None` if they did.
    pub fn allowed<T>(result: Result<T, Self>) -> io::Result<Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::Quit | Self::EndOfInput) => Ok(None),
            Err(Self::Io(error)) => Err(error),
        }
    }
}

impl Console {
    /// A dialogue on standard input and output, or on standard error if `json` has the output.
    pub fn open(json: bool) -> Self {
        let (output, on_terminal): (Box<dyn Write>, _) = if json {
            (Box::new(anstream::stderr()), io::stderr().is_terminal())
        } else {
            (Box::new(anstream::stdout()), io::stdout().is_terminal())
        };
        let echo = !(on_terminal && io::stdin().is_terminal());
        let screen = (!echo && is_capable_terminal()).then(|| Screen::new(json));
        Self { input: Box::new(io::stdin().lock()), output, echo, screen }
    }

    /// Writes a line.
    pub fn print(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }

    /// Asks `topic (y/n): `.
    pub fn confirm(&mut self, topic: &str, help: &str) -> Result<bool, Stop> {
        self.ask(&format!("{topic} (y/n): "), help, |line| {
            match line.to_ascii_lowercase().as_str() {
                "y" | "yes" => Ok(true),
                "n" | "no" => Ok(false),
                _ => Err("please answer y or n"),
            }
        })
    }

    /// Asks until `read` accepts a line, saying each time what was wrong. `help` and `quit` work
    /// at every question.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        help: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, Stop> {
        loop {
            write!(self.output, "{prompt}")?;
            self.output.flush()?;
            let line = self.read_line()?;
            match line.to_ascii_lowercase().as_str() {
                "quit" | "exit" => return Err(Stop::Quit),
                "help" | "?" => self.print(help)?,
                _ => match read(&line) {
                    Ok(value) => return Ok(value),
                    Err(cause) => self.print(cause)?,
                },
            }
        }
    }

    /// The next line, trimmed, with a stand-in for whatever is not printable text.
    fn read_line(&mut self) -> Result<String, Stop> {
        let mut bytes = Vec::new();
        if self.input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? == 0 {
            self.print("")?;
            return Err(Stop::EndOfInput);
        }
        if bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            bytes.extend(b"...");
        }
        let line = String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .trim()
            .replace('\t', " ")
            .replace(char::is_control, "\u{fffd}");
        if self.echo {
            self.print(&line)?;
        }
        Ok(line)
    }
}
