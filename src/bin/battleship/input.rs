//! The file or link that a command is given.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use evil_battleship::game::{Save, Side};
use evil_battleship::notation::{MAX_INPUT_BYTES, Transcript, decode_text};
use evil_battleship::session::Document;

use crate::failure::Failure;
use crate::options::{Global, ensure_fleet_fits};

/// What a file holds.
pub enum Input {
    /// A shot log or a grid.
    Text(String),
    /// A saved game, and the side whose shots are meant.
    Save(Box<Save>, Side),
}

impl Input {
    /// Reads a file or a link, or standard input if there is none or it is `-`.
    pub fn read(file: Option<&Path>) -> Result<Self, Failure> {
        match Document::read(&read_text(file)?)? {
            Document::Log(text) => Ok(Self::Text(text)),
            Document::Game(save) => Ok(Self::Save(save, Side::First)),
            Document::Challenge(_) => Err(Failure::bad_input(
                "that is a friend's fleet to shoot at; give it to `battleship play`",
            )),
        }
    }

    /// The second side's shots in a saved game if they are asked for, and otherwise this input.
    pub fn of_second_side(self, is_asked_for: bool) -> Result<Self, Failure> {
        match self {
            _ if !is_asked_for => Ok(self),
            Self::Save(save, _) if !save.setup.is_solo() => Ok(Self::Save(save, Side::Second)),
            _ => Err(Failure::bad_input(
                "--computer or --second needs a saved game in which the other side shot back",
            )),
        }
    }

    /// The text, or a saved game's shots as a shot log.
    pub fn log(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Save(save, side) => save.game.log(*side).to_string(),
        }
    }

    /// The answers, under rules whose fleet fits.
    pub fn transcript(&self, global: &Global) -> Result<Transcript, Failure> {
        global.refuse_islands()?;
        let transcript = Transcript::read(&self.log(), global.rules_spec())?;
        ensure_fleet_fits(transcript.rules)?;
        transcript.notes.iter().for_each(|text| note(text));
        Ok(transcript)
    }
}

/// The text of a file or of standard input. A link in place of a file stands for itself.
pub fn read_text(file: Option<&Path>) -> anyhow::Result<String> {
    let bytes = match file.filter(|&path| path != "-") {
        Some(path) if is_link(path) => {
            let link = path.to_string_lossy();
            ensure!(link.contains('#'), "the link has lost the part from its #; put it in quotes");
            return Ok(link.into_owned());
        }
        Some(path) => (File::open(path).and_then(read_to_limit))
            .with_context(|| format!("cannot read {}", path.display()))?,
        None => {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                note(&format!("type or paste a shot log or a grid, then press {end}"));
            }
            read_to_limit(io::stdin()).context("cannot read standard input")?
        }
    };
    Ok(decode_text(&bytes)?)
}

/// What to call a file or a link in a message.
pub fn shown(file: &Path) -> String {
    if is_link(file) { "that link".into() } else { file.display().to_string() }
}

pub fn is_link(path: &Path) -> bool {
    ["#open", "#review", "://"].iter().any(|part| path.to_string_lossy().contains(part))
        && !path.exists()
}

/// One byte past the limit is enough to refuse an input, however long it goes on.
fn read_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

pub fn note(text: &str) {
    // A note that cannot be shown is no reason to stop.
    let _ = writeln!(io::stderr(), "note: {text}");
}
