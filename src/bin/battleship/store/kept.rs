//! The files beside the saves: the player's results, and the advisor's position.

use std::fs;
use std::io::ErrorKind;

use anyhow::Context;
use evil_battleship::position::Log;
use evil_battleship::puzzle::PuzzleId;
use evil_battleship::session::{Advisor, Battle, Results, Standing};
use evil_battleship::stored::StoredError;

use super::Store;
use super::folder::{Folder, write_atomically};

const RESULTS: &str = "results.json";
const ADVISOR: &str = "advisor.json";

type Parse<T> = fn(&str) -> Result<T, StoredError>;

/// The day turns at local midnight.
pub fn todays_puzzle() -> Option<PuzzleId> {
    PuzzleId::of_day(chrono::Local::now().date_naive().to_epoch_days().into())
}

impl Store {
    pub fn results(&self) -> anyhow::Result<Results> {
        Ok(self.read(RESULTS, Results::from_text)?.unwrap_or_default())
    }

    /// Adds a finished game to the results, and says how it stands. Only one that `has_just_ended`
    /// joins the player's profile, since an older one may have been forgotten on purpose.
    pub fn record(
        &self,
        battle: &Battle,
        has_just_ended: bool,
    ) -> anyhow::Result<Option<Standing>> {
        let mut standing = None;
        self.change(RESULTS, Results::from_text, |old| {
            let mut new = old.clone().unwrap_or_default();
            standing = new.record(battle, todays_puzzle());
            (new != old.unwrap_or_default()).then(|| new.to_text())
        })
        .context("the result is not recorded")?;
        if let Some(lesson) = battle.lesson().filter(|_| has_just_ended) {
            self.learn(&lesson).context("your fleet is not remembered")?;
        }
        Ok(standing)
    }

    pub fn advisor(&self) -> anyhow::Result<Option<Advisor>> {
        self.read(ADVISOR, Advisor::from_text)
    }

    /// Keeps the advisor, unless another window has changed the position that was last `seen` in
    /// the file. Then it gives that window's advisor.
    pub fn keep_advisor(
        &self,
        advisor: &Advisor,
        seen: Option<&Log>,
    ) -> anyhow::Result<Option<Advisor>> {
        let mut newer = None;
        self.change(ADVISOR, Advisor::from_text, |kept| {
            newer = kept.filter(|kept| Some(kept.position()) != seen);
            newer.is_none().then(|| advisor.to_text())
        })?;
        Ok(newer)
    }

    pub(super) fn existing_folder(&self) -> anyhow::Result<&Folder> {
        self.folder.as_ref().context("there is no data folder; set XDG_DATA_HOME")
    }

    pub(super) fn read<T>(&self, name: &str, parse: Parse<T>) -> anyhow::Result<Option<T>> {
        let Some(path) = self.folder.as_ref().map(|it| it.file(name)) else { return Ok(None) };
        let read = || match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            text => anyhow::Ok(Some(parse(&text?)?)),
        };
        read().with_context(|| format!("cannot read {}, which is left as it is", path.display()))
    }

    /// Reads and rewrites a file under its lock. One that cannot be read is never replaced.
    pub(super) fn change<T>(
        &self,
        name: &str,
        parse: Parse<T>,
        new_text: impl FnOnce(Option<T>) -> Option<String>,
    ) -> anyhow::Result<()> {
        let folder = self.existing_folder()?;
        let unwritable = || format!("cannot write {}", folder.file(name).display());
        let _lock = folder.lock(name).with_context(unwritable)?;
        let Some(text) = new_text(self.read(name, parse)?) else { return Ok(()) };
        write_atomically(&folder.file(name), &text).with_context(unwritable)
    }
}
