//! Opponents' profiles, one to a file, so that a damaged one costs no other.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use evil_battleship::habits::{Habits, Profile};
use evil_battleship::session::{Advisor, Lesson};

use super::Store;

/// How the files' names begin and end, round a profile's key.
const PREFIX: &str = "profile-";
const SUFFIX: &str = ".json";

fn file_of(name: &str) -> String {
    format!("{PREFIX}{}{SUFFIX}", Profile::key_of(name))
}

impl Store {
    pub fn profile(&self, name: &str) -> anyhow::Result<Option<Profile>> {
        Ok(self.read(&file_of(name), Profile::from_text)?)
    }

    /// The profile, which must have been begun.
    pub fn known_profile(&self, name: &str) -> anyhow::Result<Profile> {
        let unknown = || match Profile::key_of(name) == Profile::PLAYER {
            true => "nothing has been learnt of you yet".to_owned(),
            false => format!(
                "no games of `{}` are known; `battleship learn` lists the opponents, and adds games",
                name.escape_debug()
            ),
        };
        self.profile(name)?.with_context(unknown)
    }

    /// Every profile, or why it cannot be read, in the order of their keys.
    pub fn profiles(&self) -> Vec<anyhow::Result<Profile>> {
        let entries = self.folder.iter().flat_map(|folder| fs::read_dir(folder.file("")));
        let names = entries.flatten().flatten().filter_map(|it| it.file_name().into_string().ok());
        let mut files: Vec<_> =
            names.filter(|file| file.starts_with(PREFIX) && file.ends_with(SUFFIX)).collect();
        files.sort();
        files
            .iter()
            .filter_map(|file| self.read(file, Profile::from_text).map_err(Into::into).transpose())
            .collect()
    }

    /// The habits that a name stands for. A friend with no games yet is any person.
    pub fn habits(&self, name: &str) -> anyhow::Result<Habits> {
        match Habits::built_in(name) {
            Some(habits) => Ok(habits),
            None => {
                Ok(Habits::Learnt(self.profile(name)?.map_or_else(|| Profile::named(name), Ok)?))
            }
        }
    }

    /// The same, for a command that will add no games, so that a slip in the name is refused.
    pub fn known_habits(&self, name: &str) -> anyhow::Result<Habits> {
        Habits::built_in(name).map_or_else(|| self.known_profile(name).map(Habits::Learnt), Ok)
    }

    /// Changes the lesson's profile, and says how many games were new to it.
    pub fn learn(&self, lesson: &Lesson) -> anyhow::Result<usize> {
        let (blank, mut new) = (Profile::named(&lesson.name)?, 0);
        self.change(&file_of(&lesson.name), Profile::from_text, |old| {
            let (is_begun, mut profile) = (old.is_some(), old.unwrap_or(blank));
            new = lesson.apply(&mut profile);
            (is_begun || new > 0).then(|| profile.to_text())
        })?;
        Ok(new)
    }

    /// Keeps the advisor's lesson, if it has one, and gives its opponent's habits. Where the profile
    /// fails, they are any person's, and it says why.
    pub fn consult(&self, advisor: &Advisor) -> (Habits, Option<String>) {
        let learnt = advisor.lesson().map(|lesson| self.learn(lesson)).transpose();
        match learnt.and_then(|_| self.habits(advisor.opponent())) {
            Ok(habits) => (habits, None),
            Err(cause) => (Habits::People, Some(format!("{cause:#}"))),
        }
    }

    /// Deletes a profile, unless it cannot be read, and so may be a newer version's.
    pub fn forget(&self, name: &str) -> anyhow::Result<Profile> {
        let (folder, file) = (self.existing_folder()?, file_of(name));
        let unwritable = || format!("cannot delete {}", folder.file(&file).display());
        let _lock = folder.lock(&file).with_context(unwritable)?;
        let profile = self.known_profile(name)?;
        fs::remove_file(folder.file(&file)).with_context(unwritable).map(|()| profile)
    }

    pub fn profile_path(&self, name: &str) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.file(&file_of(name)))
    }
}
