//! What is kept in the platform's data folder: one plain file for each game, one for each
//! profile, one for each game that the advisor follows, and one for the results.
//!
//! A running game writes only to a file that it has claimed, so no game can overwrite another.

mod advised;
mod autosave;
mod folder;
mod kept;
mod profiles;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use evil_battleship::frontend::{
    Argument, Battle, Challenge, Document, GameSummary, Habits, LadderStage, Message, Mode,
    Options, Outline, Profile, PuzzleId, Save,
};

pub use autosave::Autosave;
pub use folder::Folder;
use folder::{about, no_folder};
pub use kept::todays_puzzle;
pub use profiles::Forgotten;

use crate::input::{is_link, read_text};
use crate::text::joined;

/// The saves. The default has no folder, so it finds nothing and can keep nothing.
#[derive(Debug, Clone, Default)]
pub struct Store {
    /// `None` if the system names no data folder.
    folder: Option<Folder>,
    /// Whose habits the computer is told in a new game, if a flag names someone.
    opponent: Option<String>,
    /// Whether new games must repeat, and so use no history unless they are told to.
    is_seeded: bool,
}

/// A game with the means to go on saving it.
#[derive(Debug)]
pub struct Opened {
    pub battle: Battle,
    pub autosave: Autosave,
    /// What the player should be told about the saves.
    pub warnings: Vec<Message>,
}

/// The latest save of some kind.
#[derive(Debug, Default)]
pub struct Found {
    pub latest: Option<(PathBuf, Battle)>,
    /// Why each later save could not be read.
    pub warnings: Vec<Message>,
}

impl Store {
    pub fn locate() -> Self {
        Self { folder: Folder::locate(), ..Self::default() }
    }

    #[cfg(test)]
    pub fn within(data: &Path) -> Self {
        Self { folder: Some(Folder::within(data)), ..Self::default() }
    }

    /// The same store, for games against this opponent, and with a given seed or without.
    pub fn for_games(self, opponent: Option<String>, is_seeded: bool) -> Self {
        Self { opponent, is_seeded, ..self }
    }

    /// A game that the player starts, in a new file.
    pub fn open(&self, mut battle: Battle) -> Opened {
        let player = (battle.learns() && !self.is_seeded).then_some(Profile::PLAYER);
        let mut warnings = Vec::new();
        match self.opponent.as_deref().or(player).map(|name| self.habits(name)) {
            Some(Ok(habits)) => battle.recall(&habits, !self.is_seeded),
            Some(Err(cause)) => {
                battle.recall(&Habits::People, false);
                warnings.push(cause);
            }
            None => {}
        }
        let mut autosave = Autosave::new(self.folder.clone(), None);
        warnings.extend(autosave.save(battle.save()));
        Opened { battle, autosave, warnings }
    }

    /// The unfinished try at a puzzle, since leaving one must not wipe its slate, or else a new one.
    pub fn open_puzzle(&self, puzzle: PuzzleId) -> anyhow::Result<Opened> {
        let is_a_try =
            |save: &Save| save.finish.is_none() && save.setup.mode == Mode::Puzzle { puzzle };
        // A record that cannot be read is reported when something is to be added to it.
        let start =
            || Battle::of_puzzle(puzzle, &self.results().unwrap_or_default(), todays_puzzle());
        self.resume_or_start(self.find(may_be_unfinished, is_a_try), start)
    }

    /// The file of the latest unfinished game at a stage.
    pub fn unfinished_at(&self, stage: LadderStage) -> Option<PathBuf> {
        let is_at_stage = |save: &Save| save.finish.is_none() && save.setup.stage() == Some(stage);
        Some(self.find(may_be_unfinished, is_at_stage).latest?.0)
    }

    /// The game at a friend's fleet, even a finished one, since that has shown the layout.
    pub fn open_challenge(&self, challenge: &Challenge) -> anyhow::Result<Opened> {
        let is_a_challenge = |save: &Outline| matches!(save.setup.mode, Mode::Challenge { .. });
        let tried = self.find(is_a_challenge, |save| challenge.is_tried_in(save));
        self.resume_or_start(tried, || challenge.clone().accept())
    }

    fn resume_or_start(
        &self,
        tried: Found,
        start: impl FnOnce() -> Result<Battle, Message>,
    ) -> anyhow::Result<Opened> {
        match tried.latest {
            Some((path, _)) => self.resume(Some(&path)),
            None => Ok(self.open(start()?)),
        }
    }

    /// Continues the game in `file`, which may be a link, or else the latest unfinished one.
    ///
    /// A save from outside the data folder, or one that is being played, continues in a new file.
    pub fn resume(&self, file: Option<&Path>) -> anyhow::Result<Opened> {
        let (path, mut warnings) = match file {
            Some(path) => (path.to_owned(), Vec::new()),
            None => match self.unfinished() {
                Found { latest: Some((path, _)), warnings } => (path, warnings),
                Found { warnings, .. } => return Err(self.nothing_to_resume(&warnings)),
            },
        };
        // The claim comes before the reading, so that no move can be made between the two.
        let claimed =
            self.folder.as_ref().and_then(|folder| folder.claim(folder.number_of(&path)?).ok());
        let read =
            || anyhow::Ok(Document::read(&read_text(Some(&path), None)?, &Options::default())?);
        let is_own = self.folder.as_ref().is_some_and(|it| it.number_of(&path).is_some());
        let battle = match read().map_err(|cause| cannot_resume(&path, format!("{cause:#}")))? {
            Document::Game(save) if is_own => Battle::open(*save),
            Document::Game(save) => return Ok(self.receive(*save)),
            Document::Challenge(challenge) => return self.open_challenge(&challenge),
            Document::Puzzle(id) => return self.open_puzzle(id),
            _ => {
                return Err(cannot_resume(&path, Message::new("terminal-store-not-a-game")).into());
            }
        };
        if let Some(None) = claimed {
            warnings.push(Message::new("terminal-store-running-elsewhere"));
        }
        Ok(Opened {
            battle,
            autosave: Autosave::new(self.folder.clone(), claimed.flatten()),
            warnings,
        })
    }

    /// A game from a file or a link. One that is over is only looked at, until it is changed.
    pub fn receive(&self, save: Save) -> Opened {
        let (battle, mut autosave) =
            (Battle::receive(save), Autosave::new(self.folder.clone(), None));
        let warning = (!battle.is_over()).then(|| autosave.save(battle.save())).flatten();
        Opened { battle, autosave, warnings: warning.into_iter().collect() }
    }

    /// Every unfinished game that can be read, newest first.
    pub fn unfinished_games(&self) -> Vec<(PathBuf, GameSummary)> {
        let paths =
            self.folder.iter().flat_map(|it| it.newest_first().into_iter().map(|n| it.path_of(n)));
        let listed = |path: PathBuf| {
            let save = load_if(&path, may_be_unfinished)?.ok().filter(is_unfinished)?;
            Some((path, Battle::open(save).summary()))
        };
        paths.filter_map(listed).collect()
    }

    /// Finds the latest unfinished game, preferring one that is not being played.
    pub fn unfinished(&self) -> Found {
        self.find(may_be_unfinished, is_unfinished)
    }

    /// No game is ever deleted, so there may be thousands. Most are passed over by their outlines.
    fn find(
        &self,
        may_be_wanted: impl Fn(&Outline) -> bool,
        is_wanted: impl Fn(&Save) -> bool,
    ) -> Found {
        let mut found = Found::default();
        let Some(folder) = &self.folder else { return found };
        for number in folder.newest_first() {
            let path = folder.path_of(number);
            let Some(loaded) = load_if(&path, &may_be_wanted) else { continue };
            match loaded {
                Ok(save) if !is_wanted(&save) => {}
                Ok(save) => {
                    let latest = (path, Battle::open(save));
                    if !folder.is_claimed(number) {
                        return Found { latest: Some(latest), ..found };
                    }
                    found.latest.get_or_insert(latest);
                }
                Err(error) => found.warnings.push(error),
            }
        }
        found
    }

    fn nothing_to_resume(&self, warnings: &[Message]) -> anyhow::Error {
        match (&self.folder, warnings) {
            (_, [_, ..]) => anyhow!(joined(warnings, "\n")),
            (Some(folder), []) => about(&folder.saves(), "terminal-store-nothing-to-resume").into(),
            (None, []) => no_folder().into(),
        }
    }
}

fn may_be_unfinished(save: &Outline) -> bool {
    !save.is_finished()
}

fn is_unfinished(save: &Save) -> bool {
    save.game.winner().is_none()
}

/// The save, unless its outline shows that it is not wanted.
fn load_if(path: &Path, may_be_wanted: impl Fn(&Outline) -> bool) -> Option<Result<Save, Message>> {
    let outline = fs::read_to_string(path).ok().and_then(|text| Outline::of(&text));
    outline.is_none_or(|outline| may_be_wanted(&outline)).then(|| load(path))
}

fn load(path: &Path) -> Result<Save, Message> {
    let text = read_text(Some(path), None).map_err(|it| cannot_resume(path, format!("{it:#}")))?;
    Save::from_text(&text).map_err(|cause| cannot_resume(path, cause))
}

fn cannot_resume(path: &Path, cause: impl Into<Argument>) -> Message {
    let failure = match is_link(path) {
        true => Message::new("terminal-store-cannot-open-link"),
        false => about(path, "terminal-store-cannot-resume"),
    };
    failure.with("cause", cause)
}

/// Tells the player where a game was saved, and what to do with it.
pub fn whereabouts(path: &Path, battle: &Battle) -> Message {
    let id = if battle.is_over() {
        "terminal-store-saved-finished"
    } else if battle.setup().bots().is_none() {
        "terminal-store-saved"
    } else {
        "terminal-store-saved-with-bots"
    };
    about(path, id)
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
