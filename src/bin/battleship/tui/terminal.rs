//! Borrows the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::{panic, process};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::style::{Print, ResetColor};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Size;

use crate::arena::interrupt;

const PANIC_STATUS: i32 = 101;

/// The terminal in full-screen mode, until this is dropped.
pub struct FullScreen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    has_mouse: bool,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        restore_on_panic();
        restore_on_signal()?;
        let terminal = Terminal::new(CrosstermBackend::new(frame_writer()))?;
        let screen = Self { terminal, has_mouse: true };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, EnableBracketedPaste)?;
        Ok(screen)
    }

    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    pub fn ring(&mut self) -> io::Result<()> {
        execute!(io::stdout(), Print('\x07'))
    }

    pub fn capture_mouse(&mut self, captures: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, captures), captures) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        // Some terminals keep the last frame in their scroll-back, and it may show a secret layout.
        let _ = self.draw(|_| {});
        restore(&mut io::stdout());
    }
}

/// Holds a whole frame, so that it reaches the terminal in one piece and does not flicker.
fn frame_writer() -> BufWriter<Stdout> {
    BufWriter::with_capacity(1 << 16, io::stdout())
}

/// Errors are ignored: they mean that there is no terminal left to restore.
fn restore(out: &mut impl Write) {
    let _ = execute!(out, DisableBracketedPaste);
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
    interrupt::exit_on_signal(|| {
        let mut out = io::stdout().lock();
        restore(&mut out);
        out
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again in a pseudo-terminal, and that run panics.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_before_it_is_reported() {
        const IN_TERMINAL: &str = "BATTLESHIP_TEST_PANIC";
        if std::env::var_os(IN_TERMINAL).is_some() {
            let _screen = FullScreen::enter().unwrap();
            std::thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        command.env(IN_TERMINAL, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        let mut emulator = vt100::Parser::default();
        emulator.process(output.as_bytes());
        assert!(output.contains("\x1b[?1049h"), "it never left the ordinary screen");
        assert!(!emulator.screen().alternate_screen());
        assert!(emulator.screen().contents().contains("on purpose"));
        assert_eq!(pty.master.get_termios(), settings);
        assert_eq!(child.wait().unwrap().exit_code(), PANIC_STATUS as u32);
    }
}
