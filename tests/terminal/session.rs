//! The real program in a real pseudo-terminal, seen through a terminal emulator.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const ENTER: &str = "\r";
pub const TAB: &str = "\t";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
pub const DELETE: &str = "\x1b[3~";
/// In its unambiguous form: a bare escape byte could join the next key.
pub const ESC: &str = "\x1b[27u";
pub const CTRL_C: &str = "\x03";

/// The last bytes of every frame, which hide the cursor.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    received: Vec<u8>,
    /// The terminal's settings before the program began.
    settings: String,
}

/// `battleship ARGUMENTS` in English and without colour, with `home` as its data folder and
/// working folder.
pub fn battleship(home: &Path, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_battleship"));
    // Not every system takes its language from the environment.
    if !arguments.contains("--lang") {
        command.args(["--lang", "en"]);
    }
    command.args(arguments.split_whitespace());
    command.cwd(home);
    command.env("XDG_DATA_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("NO_COLOR", "1");
    command
}

impl Session {
    /// Runs [`battleship`] at 80x24.
    pub fn start(home: &Path, arguments: &str) -> Self {
        Self::spawn(battleship(home, arguments))
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = settings_of(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let emulator = vt100::Parser::new(24, 80, 0);
        Self { child, pty: pair.master, keyboard, output, emulator, received: Vec::new(), settings }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Pastes as a terminal does: bracketed only if the program has asked for that.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().bracketed_paste());
        self.press(&format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\r")))
    }

    /// Clicks the left button at a zero-based column and row.
    pub fn click(&mut self, x: u16, y: u16) -> &mut Self {
        let at = format!("{};{}", x + 1, y + 1);
        self.press(&format!("\x1b[<0;{at}M\x1b[<0;{at}m"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows, cols);
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// How often the bell has rung.
    pub fn bells(&self) -> usize {
        self.received.iter().filter(|&&byte| byte == b'\x07').count()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1);
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// The column and row at which `text` first stands.
    pub fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let place = screen
            .lines()
            .zip(0..)
            .find_map(|(line, y)| Some((line[..line.find(text)?].chars().count() as u16, y)));
        place.unwrap_or_else(|| panic!("no `{text}` in:\n{screen}"))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contains(text))
    }

    /// The same for the line dialogue, which has no frames to wait for even on the alternate screen.
    #[track_caller]
    pub fn expect_line(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.text().contains(text) {
            assert!(self.read(deadline), "ended before `{text}`:\n{}", self.text());
        }
        self
    }

    /// Waits until `text` is shown and no move or exact count is being worked out, and gives the screen.
    #[track_caller]
    pub fn settled(&mut self, text: &str) -> String {
        let is_working = |screen: &str| screen.contains("thinking") || screen.contains("(estimate");
        self.wait_until(text, |screen| screen.contains(text) && !is_working(screen)).text()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.is_mid_frame() || !holds(&self.text()) {
            assert!(self.read(deadline), "ended before `{what}`:\n{}", self.text());
        }
        self
    }

    /// Waits for the program to end, checks that it left the terminal as it found it, and gives
    /// its exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(settings_of(&*self.pty), self.settings);
        self.child.wait().unwrap().exit_code()
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let id = self.child.process_id().unwrap();
        let kill =
            std::process::Command::new("sh").args(["-c", &format!("kill -s {name} {id}")]).status();
        assert!(kill.unwrap().success());
        self
    }

    /// Ends the program without warning.
    pub fn kill(mut self) {
        self.signal("KILL").child.wait().unwrap();
    }

    fn is_mid_frame(&self) -> bool {
        self.screen().alternate_screen() && !self.received.ends_with(END_OF_FRAME)
    }

    /// Takes in the next piece of output. False if there will be no more.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(bytes) => {
                self.emulator.process(&bytes);
                self.received.extend(bytes);
            }
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("gave up waiting at:\n{}", self.text()),
        }
        true
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn settings_of(pty: &dyn MasterPty) -> String {
    format!("{:?}", pty.get_termios())
}
