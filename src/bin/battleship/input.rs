//! The file or link that a command is given.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use evil_battleship::Side;
use evil_battleship::frontend::{
    Document, Encoding, MAX_BYTES, Options, Reading, Save, decode, size_limit,
};

use crate::failure::Failure;
use crate::options::{Global, ensure_fleet_fits};

/// What a file holds.
pub enum Input {
    /// A shot log, a table or a grid.
    Shots(Box<Reading>),
    /// A saved game, and the side whose shots are meant.
    Save(Box<Save>, Side),
}

impl Input {
    /// Reads a file or a link, or standard input if there is none or it is `-`.
    pub fn read(file: Option<&Path>, global: &Global) -> Result<Self, Failure> {
        let options = global.reading();
        Self::of(&read_text(file, options.encoding)?, &options)
    }

    pub fn of(text: &str, options: &Options) -> Result<Self, Failure> {
        Ok(match Document::read(text, options)? {
            Document::Game(save) => {
                let side = Document::side_of(&save, options)?;
                Self::Save(save, side)
            }
            document => Self::Shots(document.into_shots(options)?.into()),
        })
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

    /// The answers, under rules whose fleet fits.
    pub fn reading(&self, global: &Global) -> Result<Reading, Failure> {
        global.refuse_islands()?;
        let reading = match self {
            Self::Shots(reading) => Reading::clone(reading),
            Self::Save(save, side) => Reading::of_log(&save.game.log(*side), &global.reading())?,
        };
        ensure_fleet_fits(reading.log.rules)?;
        reading.notes.iter().for_each(|it| note(&it.to_string()));
        Ok(reading)
    }
}

/// The text of a file or of standard input. A link in place of a file stands for itself.
pub fn read_text(file: Option<&Path>, encoding: Option<Encoding>) -> anyhow::Result<String> {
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
    Ok(decode(&bytes, encoding)?)
}

/// What to call a file or a link in a message.
pub fn shown(file: &Path) -> String {
    if is_link(file) { "that link".into() } else { file.display().to_string() }
}

pub fn is_link(path: &Path) -> bool {
    ["#open", "#review", "#puzzle", "#game", "://"]
        .iter()
        .any(|part| path.to_string_lossy().contains(part))
        && !path.exists()
}

/// One byte past the limit is enough to refuse an input, however long it goes on.
fn read_to_limit(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.by_ref().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        let more = size_limit(&bytes) - MAX_BYTES;
        source.take(more as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

pub fn note(text: &str) {
    // A note that cannot be shown is no reason to stop.
    let _ = writeln!(io::stderr(), "note: {text}");
}
