//! Opponents' profiles, one to a file, so that a damaged one costs no other.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use evil_battleship::frontend::{
    Advisor, AdvisorCommand, Habits, Lesson, Message, PastGame, Profile, without_games,
};

use super::Store;
use super::folder::Folder;

/// How the files' names begin and end, round a profile's key.
const PREFIX: &str = "profile-";
const SUFFIX: &str = ".json";

/// What was taken out of a profile.
pub struct Forgotten {
    pub games: usize,
    /// Says so if a game that has begun could not be made to forget them too.
    pub warning: Option<Message>,
}

fn file_of(name: &str) -> String {
    format!("{PREFIX}{}{SUFFIX}", Profile::key_of(name))
}

impl Store {
    pub fn profile(&self, name: &str) -> Result<Option<Profile>, Message> {
        self.gather(name)?;
        self.read(&file_of(name), Profile::from_text)
    }

    /// The profile, which must have been begun.
    pub fn known_profile(&self, name: &str) -> Result<Profile, Message> {
        self.profile(name)?.ok_or_else(|| match Profile::key_of(name) == Profile::PLAYER {
            true => Message::new("terminal-profile-no-player"),
            false => Message::new("terminal-profile-unknown")
                .with("name", name.escape_debug().to_string()),
        })
    }

    /// Every profile, or why it cannot be read, in the order of their keys.
    pub fn profiles(&self) -> Vec<Result<Profile, Message>> {
        let read = |file: String| self.read(&file, Profile::from_text).transpose();
        let failures: Vec<_> =
            self.strays().filter_map(|it| self.gather(it.1.name()).err()).collect();
        self.profile_files()
            .into_iter()
            .filter_map(read)
            .chain(failures.into_iter().map(Err))
            .collect()
    }

    /// The habits that a name stands for. A friend with no games yet is any person.
    pub fn habits(&self, name: &str) -> Result<Habits, Message> {
        if let Some(habits) = Habits::built_in(name) {
            return Ok(habits);
        }
        Ok(Habits::Learnt(self.profile(name)?.map_or_else(|| Profile::named(name), Ok)?))
    }

    /// The same, for a command that will add no games, so that a slip in the name is refused.
    pub fn known_habits(&self, name: &str) -> Result<Habits, Message> {
        Habits::built_in(name).map_or_else(|| self.known_profile(name).map(Habits::Learnt), Ok)
    }

    /// Changes or begins the lesson's profile, and says how many games were new to it.
    pub fn learn(&self, lesson: &Lesson) -> Result<usize, Message> {
        self.gather(&lesson.name)?;
        self.apply(lesson)
    }

    /// Gives the advisor a command, and carries out its effect. If either fails, nothing changes.
    pub fn instruct(&self, advisor: &mut Advisor, command: AdvisorCommand) -> Result<(), Message> {
        let mut next = advisor.clone();
        next.apply(command)?.map(|lesson| self.learn(&lesson)).transpose()?;
        *advisor = next;
        Ok(())
    }

    /// Deletes a profile, unless it cannot be read, and so may be a newer version's.
    pub fn forget(&self, name: &str) -> Result<Forgotten, Message> {
        let profile = self.known_profile(name)?;
        self.delete(&file_of(name))?;
        self.forget_in_saves(name, profile.games())
    }

    /// Takes one game out of a profile, by its number.
    pub fn remove_game(&self, name: &str, number: usize) -> Result<Forgotten, Message> {
        let mut removed = self.known_profile(name)?.remove(number);
        self.change(&file_of(name), Profile::from_text, |profile| {
            let mut profile = profile.unwrap_or_default();
            removed = profile.remove(number);
            removed.is_ok().then(|| profile.to_text())
        })?;
        self.forget_in_saves(name, &[removed?])
    }

    pub fn profile_path(&self, name: &str) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.file(&file_of(name)))
    }

    fn apply(&self, lesson: &Lesson) -> Result<usize, Message> {
        let (blank, mut new) = (Profile::named(&lesson.name)?, 0);
        self.change(&file_of(&lesson.name), Profile::from_text, |old| {
            let (is_begun, mut profile) = (old.is_some(), old.unwrap_or(blank));
            new = lesson.apply(&mut profile);
            (!is_begun || new > 0).then(|| profile.to_text())
        })?;
        Ok(new)
    }

    fn profile_files(&self) -> Vec<String> {
        let mut files: Vec<_> = self
            .file_names()
            .filter(|file| file.starts_with(PREFIX) && file.ends_with(SUFFIX))
            .collect();
        files.sort();
        files
    }

    /// The profiles that an earlier version filed under a name that was not normalised. The key of
    /// such a name ends in a digest, which a person's own copy of a file does not.
    fn strays(&self) -> impl Iterator<Item = (String, Profile)> {
        self.profile_files().into_iter().filter_map(|file| {
            let (_, digest) = file.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?.split_once('-')?;
            u64::from_str_radix(digest, 16).ok().filter(|_| digest.len() == 16)?;
            let profile = self.read(&file, Profile::from_text).ok()??;
            (file != file_of(profile.name())).then_some((file, profile))
        })
    }

    /// Moves the games of any strays with this name into its one profile.
    fn gather(&self, name: &str) -> Result<(), Message> {
        for (file, stray) in self.strays().filter(|(_, it)| file_of(it.name()) == file_of(name)) {
            self.apply(&Lesson::of(stray.name(), stray.games().to_vec()))?;
            self.delete(&file)?;
        }
        Ok(())
    }

    fn forget_in_saves(&self, name: &str, games: &[PastGame]) -> Result<Forgotten, Message> {
        let folder = self.existing_folder()?;
        let has_forgotten = |&number: &u32| rewrite(folder, number, name, games).unwrap_or(false);
        let count = folder.newest_first().iter().filter(|number| !has_forgotten(number)).count();
        let warning = Message::new("terminal-profile-still-used").with("count", count);
        Ok(Forgotten { games: games.len(), warning: (count > 0).then_some(warning) })
    }
}

/// Takes the games out of what one save remembers, and says whether it is now free of them.
fn rewrite(folder: &Folder, number: u32, name: &str, games: &[PastGame]) -> io::Result<bool> {
    let path = folder.path_of(number);
    let changed = || without_games(&fs::read_to_string(&path).ok()?, name, games);
    if changed().is_none() {
        return Ok(true);
    }
    // It is read again under the claim, since a move may have been made meanwhile.
    let Some(mut claim) = folder.claim(number)? else { return Ok(false) };
    if let Some(text) = changed() {
        // The time of the last move decides which game is resumed.
        let played = fs::metadata(&path)?.modified()?;
        folder.save(&mut claim, &text)?;
        File::options().write(true).open(&path)?.set_modified(played)?;
    }
    Ok(true)
}
