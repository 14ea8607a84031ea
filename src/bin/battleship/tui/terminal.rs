//! Borrows the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::{panic, process};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

const PANIC_STATUS: i32 = 101;
const SIGNAL_STATUS: i32 = 130;

/// The terminal in full-screen mode, until this is dropped.
pub struct FullScreen {
    pub terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        restore_on_panic();
        restore_on_signal()?;
        let screen = Self { terminal: Terminal::new(CrosstermBackend::new(frame_writer()))? };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(screen)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore(&mut io::stdout());
    }
}

/// Holds a whole frame, so that it reaches the terminal in one piece and does not flicker.
fn frame_writer() -> BufWriter<Stdout> {
    BufWriter::with_capacity(1 << 16, io::stdout())
}

/// Errors are ignored: they mean that there is no terminal left to restore.
fn restore(out: &mut impl Write) {
    let _ = execute!(out, DisableMouseCapture, ResetColor, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// A panic on any thread ends the program, with its message on the ordinary screen.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // The lock is held to the end, so that no other thread draws over the message.
        let mut out = io::stdout().lock();
        restore(&mut out);
        report(panic);
        process::exit(PANIC_STATUS);
    }));
}

/// Exits from the handler itself, because reading a terminal that has hung up may never return.
/// Saves are atomic, so any moment will do.
fn restore_on_signal() -> io::Result<()> {
    ctrlc::set_handler(|| {
        let mut out = io::stdout().lock();
        restore(&mut out);
        process::exit(SIGNAL_STATUS);
    })
    .map_err(io::Error::other)
}
