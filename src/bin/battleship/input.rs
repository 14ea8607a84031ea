//! The file that `verify`, `advise`, `review` and `export` are given.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::Context;
use evil_battleship::game::Game;
use evil_battleship::notation::{MAX_INPUT_BYTES, Transcript, decode_text, shot_log};

use crate::failure::Failure;
use crate::options::{Global, ensure_fleet_fits};

/// What a file holds.
pub enum Input {
    /// A shot log or a grid.
    Text(String),
    Save(Box<Game>),
}

impl Input {
    /// Reads a file, or standard input if there is none or it is `-`.
    pub fn read(file: Option<&Path>) -> Result<Self, Failure> {
        let bytes = match file.filter(|&path| path != "-") {
            Some(path) => (File::open(path).and_then(read_to_limit))
                .with_context(|| format!("cannot read {}", path.display()))?,
            None => {
                if io::stdin().is_terminal() {
                    note("type or paste a shot log or a grid, then press Ctrl-D");
                }
                read_to_limit(io::stdin()).context("cannot read standard input")?
            }
        };
        let text = decode_text(&bytes)?;
        Ok(if Game::is_save(&text) {
            Self::Save(Game::from_save(&text)?.into())
        } else {
            Self::Text(text)
        })
    }

    /// The computer's shots in a saved game, as a shot log.
    pub fn computer_side(&self) -> Result<Self, Failure> {
        if let Self::Save(game) = self
            && let Some(evidence) = game.computer_evidence()
        {
            return Ok(Self::Text(shot_log(evidence.rules(), evidence.shots())));
        }
        Err(Failure::bad_input("--computer needs a saved game in which the computer shot back"))
    }

    /// The text, or the player's shots in a saved game as a shot log.
    pub fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Save(game) => game.shot_log(),
        }
    }

    /// The answers, under rules whose fleet fits. Those of a saved game are the player's.
    pub fn transcript(self, global: &Global) -> Result<Transcript, Failure> {
        let transcript = Transcript::read(&self.into_text(), global.rules_spec())?;
        ensure_fleet_fits(transcript.rules)?;
        transcript.notes.iter().for_each(|text| note(text));
        Ok(transcript)
    }
}

/// One byte past the limit is enough to refuse an input, however long it goes on.
pub fn read_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

fn note(text: &str) {
    // A note that cannot be shown is no reason to stop.
    let _ = writeln!(io::stderr(), "note: {text}");
}
