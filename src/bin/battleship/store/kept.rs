//! The files beside the saves: how they are read and changed, the results, and the mute switch.

use std::fs;
use std::io::ErrorKind;

use evil_battleship::frontend::{
    Battle, BattleEffect, Message, Outcome, PuzzleId, Results, Standing, StoredError,
};

use super::folder::{Folder, about, no_folder, system_error, unwritable};
use super::{Autosave, Store};

const RESULTS: &str = "results.json";
/// An empty file, which is there while the bell is off.
const MUTED: &str = "muted";

type Parse<T> = fn(&str) -> Result<T, StoredError>;

/// The day turns at local midnight.
pub fn todays_puzzle() -> Option<PuzzleId> {
    PuzzleId::of_day(chrono::Local::now().date_naive().to_epoch_days().into())
}

impl Store {
    pub fn results(&self) -> Result<Results, Message> {
        Ok(self.read(RESULTS, Results::from_text)?.unwrap_or_default())
    }

    pub fn record(&self, outcome: Outcome) -> Result<(), Message> {
        self.change(RESULTS, Results::from_text, |old| {
            let mut results = old.unwrap_or_default();
            results.record(outcome, todays_puzzle());
            Some(results.to_text())
        })
    }

    /// How a finished game stands in the results.
    pub fn standing(&self, battle: &Battle) -> Option<Standing> {
        self.results().ok()?.standing(battle, todays_puzzle())
    }

    /// Carries out a command's effects, and gives a warning for each that failed.
    pub fn carry_out(
        &self,
        effects: Vec<BattleEffect>,
        battle: &Battle,
        autosave: &mut Autosave,
    ) -> Vec<Message> {
        let carry_out = |effect| match effect {
            BattleEffect::Save => autosave.save(battle.save()),
            BattleEffect::Record(outcome) => self
                .record(outcome)
                .err()
                .map(|it| Message::new("terminal-store-unrecorded").with("cause", it)),
            BattleEffect::Learn(lesson) => self
                .learn(&lesson)
                .err()
                .map(|it| Message::new("terminal-store-unremembered").with("cause", it)),
        };
        effects.into_iter().filter_map(carry_out).collect()
    }

    pub fn is_muted(&self) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.file(MUTED).exists())
    }

    pub fn keep_muted(&self, is_muted: bool) -> Result<(), Message> {
        let folder = self.existing_folder()?;
        let path = folder.file(MUTED);
        let kept = folder.lock(MUTED).and_then(|_lock| match (is_muted, path.exists()) {
            (true, false) => folder.write(&path, ""),
            (false, true) => fs::remove_file(&path),
            _ => Ok(()),
        });
        kept.map_err(|cause| unwritable(&path, cause))
    }

    pub(super) fn existing_folder(&self) -> Result<&Folder, Message> {
        self.folder.as_ref().ok_or_else(no_folder)
    }

    pub(super) fn read<T>(&self, name: &str, parse: Parse<T>) -> Result<Option<T>, Message> {
        let Some(path) = self.folder.as_ref().map(|it| it.file(name)) else { return Ok(None) };
        let unreadable = about(&path, "terminal-store-unreadable");
        match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(unreadable.with("cause", system_error(&error))),
            Ok(text) => parse(&text).map(Some).map_err(|it| unreadable.with("cause", it)),
        }
    }

    /// The names of the files beside the saves.
    pub(super) fn file_names(&self) -> impl Iterator<Item = String> {
        let entries = self.folder.iter().flat_map(|folder| fs::read_dir(folder.file("")));
        entries.flatten().flatten().filter_map(|it| it.file_name().into_string().ok())
    }

    pub(super) fn delete(&self, name: &str) -> Result<(), Message> {
        let (folder, path) = (self.existing_folder()?, self.existing_folder()?.file(name));
        let _lock = folder.lock(name).map_err(|cause| unwritable(&path, cause))?;
        fs::remove_file(&path).map_err(|cause| {
            about(&path, "terminal-profile-undeletable").with("cause", system_error(&cause))
        })
    }

    /// Reads and rewrites a file under its lock. One that cannot be read is never replaced.
    pub(super) fn change<T>(
        &self,
        name: &str,
        parse: Parse<T>,
        new_text: impl FnOnce(Option<T>) -> Option<String>,
    ) -> Result<(), Message> {
        let folder = self.existing_folder()?;
        let failure = |cause| unwritable(&folder.file(name), cause);
        let _lock = folder.lock(name).map_err(failure)?;
        let Some(text) = new_text(self.read(name, parse)?) else { return Ok(()) };
        folder.write(&folder.file(name), &text).map_err(failure)
    }
}
