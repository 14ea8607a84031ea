//! Keeps two players' ships from each other on one terminal.

use std::convert::Infallible;
use std::io::{self, Write};

use evil_battleship::frontend::HandOver;
use ratatui::crossterm::cursor::MoveTo;
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

use super::{Console, Stop};
use crate::arena::interrupt;

/// A terminal, which shows secrets only on its alternate screen.
pub struct Screen {
    on_stderr: bool,
    holds_secrets: bool,
}

impl Screen {
    pub fn new(on_stderr: bool) -> Self {
        Self { on_stderr, holds_secrets: false }
    }

    fn wipe(&mut self) -> io::Result<()> {
        let on_stderr = self.on_stderr;
        if !std::mem::replace(&mut self.holds_secrets, true) {
            execute!(stream(on_stderr), EnterAlternateScreen)?;
            let _ =
                interrupt::exit_on_signal(move || drop(Self { on_stderr, holds_secrets: true }));
        }
        // Some terminals keep even the alternate screen in their scroll-back.
        execute!(stream(on_stderr), Clear(ClearType::All), Clear(ClearType::Purge), MoveTo(0, 0))
    }

    fn restore(&mut self) -> io::Result<()> {
        if self.holds_secrets {
            self.wipe()?;
            self.holds_secrets = false;
            execute!(stream(self.on_stderr), LeaveAlternateScreen)?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.restore();
    }
}

/// Not the dialogue's own stream, which strips escape codes under `NO_COLOR`.
fn stream(on_stderr: bool) -> Box<dyn Write> {
    if on_stderr { Box::new(io::stderr()) } else { Box::new(io::stdout()) }
}

impl Console {
    /// Wipes the screen, gives `news` that both players may read, and waits for the next of them.
    /// Where nothing can be wiped no ships are shown, so there is nothing to wait for.
    pub(super) fn hand_over(&mut self, news: &str, hand_over: &HandOver) -> Result<(), Stop> {
        self.screen.as_mut().map_or(Ok(()), Screen::wipe)?;
        self.print(format_args!("{news}{}", hand_over.text))?;
        if self.screen.is_some() {
            // Enter alone will not do, since the last player may have pressed it twice.
            let prompt = format!("{} (y): ", hand_over.button);
            self.ask(&prompt, "y shows your ships, and quit leaves the game.", |line| {
                let is_yes = matches!(line.to_lowercase().as_str(), "y" | "yes");
                is_yes.then_some(()).ok_or("type y when only you can see the screen")
            })?;
        }
        Ok(())
    }

    /// Wipes any secrets, and goes back to the ordinary screen.
    pub(super) fn end_secrecy(&mut self) -> io::Result<()> {
        self.screen.as_mut().map_or(Ok(()), Screen::restore)
    }

    pub(super) fn pause(&mut self, prompt: &str) -> Result<(), Stop> {
        self.ask(prompt, "Enter goes on, and quit leaves the game.", |_| Ok::<_, Infallible>(()))
    }
}
