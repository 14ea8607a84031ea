//! The files beside the saves: the player's results, the advisor's position, and the mute switch.

use std::fs;
use std::io::ErrorKind;

use evil_battleship::Log;
use evil_battleship::frontend::{
    Advisor, Battle, BattleEffect, Message, Outcome, PuzzleId, Results, Standing, StoredError,
};

use super::folder::{Folder, about, no_folder, unwritable};
use super::{Autosave, Store};

const RESULTS: &str = "results.json";
const ADVISOR: &str = "advisor.json";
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

    pub fn advisor(&self) -> Result<Option<Advisor>, Message> {
        self.read(ADVISOR, Advisor::from_text)
    }

    /// Keeps the advisor, unless another window has changed the position that was last `seen` in
    /// the file. Then it gives that window's advisor.
    pub fn keep_advisor(
        &self,
        advisor: &Advisor,
        seen: Option<&Log>,
    ) -> Result<Option<Advisor>, Message> {
        let mut newer = None;
        self.change(ADVISOR, Advisor::from_text, |kept| {
            newer = kept.filter(|kept| Some(kept.log()) != seen);
            newer.is_none().then(|| advisor.to_text())
        })?;
        Ok(newer)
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
            Err(error) => Err(unreadable.with("cause", error.to_string())),
            Ok(text) => parse(&text).map(Some).map_err(|it| unreadable.with("cause", it)),
        }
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
