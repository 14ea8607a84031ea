//! Saved games: one plain file each, in the platform's data folder.
//!
//! A running game writes only to a file that it has claimed, so no game can overwrite another.

mod autosave;
mod folder;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use evil_battleship::game::Game;
use evil_battleship::notation::decode_text;

pub use autosave::Autosave;
use folder::Folder;

use crate::input::read_to_limit;

/// The saves. The default has no folder, so it finds nothing and can keep nothing.
#[derive(Debug, Clone, Default)]
pub struct Store {
    /// `None` if the system names no data folder.
    folder: Option<Folder>,
}

/// A game with the means to go on saving it.
#[derive(Debug)]
pub struct Opened {
    pub game: Game,
    pub autosave: Autosave,
    /// What the player should be told about the saves.
    pub warnings: Vec<String>,
}

/// What there is to continue.
#[derive(Debug, Default)]
pub struct Unfinished {
    pub latest: Option<(PathBuf, Game)>,
    /// Why each later save could not be read.
    pub warnings: Vec<String>,
}

impl Store {
    pub fn locate() -> Self {
        Self { folder: Folder::locate() }
    }

    /// The means to save a new game. No file is made until there is something to write.
    pub fn autosave(&self) -> Autosave {
        Autosave::new(self.folder.clone(), None)
    }

    /// Continues the game in `file`, or else the latest unfinished one.
    ///
    /// A save from outside the data folder, or one that is being played, continues in a new file.
    pub fn resume(&self, file: Option<&Path>) -> anyhow::Result<Opened> {
        let (path, mut warnings) = match file {
            Some(path) => (path.to_owned(), Vec::new()),
            None => match self.unfinished() {
                Unfinished { latest: Some((path, _)), warnings } => (path, warnings),
                Unfinished { warnings, .. } => return Err(self.nothing_to_resume(&warnings)),
            },
        };
        // The claim comes before the reading, so that no move can be made between the two.
        let claimed =
            self.folder.as_ref().and_then(|folder| folder.claim(folder.number_of(&path)?).ok());
        let game = load(&path)?;
        if let Some(None) = claimed {
            warnings
                .push("that game is running elsewhere, so this one goes on as a copy".to_owned());
        }
        Ok(Opened {
            game,
            autosave: Autosave::new(self.folder.clone(), claimed.flatten()),
            warnings,
        })
    }

    /// Finds the latest unfinished game, preferring one that is not being played.
    pub fn unfinished(&self) -> Unfinished {
        let mut found = Unfinished::default();
        let Some(folder) = &self.folder else { return found };
        for number in folder.newest_first() {
            let path = folder.path_of(number);
            match load(&path) {
                Ok(game) if game.outcome().is_some() => {}
                Ok(game) if folder.is_claimed(number) => {
                    found.latest.get_or_insert((path, game));
                }
                Ok(game) => return Unfinished { latest: Some((path, game)), ..found },
                Err(error) => found.warnings.push(format!("{error:#}")),
            }
        }
        found
    }

    fn nothing_to_resume(&self, warnings: &[String]) -> anyhow::Error {
        match (&self.folder, warnings) {
            (_, [_, ..]) => anyhow!("{}", warnings.join("\n")),
            (Some(folder), []) => {
                anyhow!("there is no unfinished game to resume in {}", folder.saves().display())
            }
            (None, []) => anyhow!("there is no data folder to resume from; set XDG_DATA_HOME"),
        }
    }
}

fn load(path: &Path) -> anyhow::Result<Game> {
    let read = || -> anyhow::Result<Game> {
        let bytes = File::open(path).and_then(read_to_limit)?;
        Ok(Game::from_save(&decode_text(&bytes)?)?)
    };
    read().with_context(|| format!("cannot resume {}", path.display()))
}

/// Tells the player where a game was saved, and what to do with it.
pub fn whereabouts(path: &Path, is_over: bool) -> String {
    let next = if is_over {
        "Give that file to `battleship review`, or to `battleship export` for a shot log."
    } else {
        "Continue it with `battleship play --resume`."
    };
    format!("The game is saved in {}\n{next}", path.display())
}

/// Writes a shot log to a new file in the working folder, and gives its name.
pub fn export(log: &str) -> io::Result<String> {
    let mut number = 1_u32;
    loop {
        let name = format!("battleship-{number}.log");
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => return file?.write_all(log.as_bytes()).map(|()| name),
        }
    }
}
