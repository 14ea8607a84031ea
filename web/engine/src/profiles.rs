//! Opponents' profiles. The empty text is one that has not been begun.

use evil_battleship::frontend::{
    Document, Habits, Lesson, LessonError, Message, Options, Profile, ProfileView, game_title,
    without_games,
};
use serde::Serialize;

use crate::{Result, from_json, to_json};

/// A change to the profile that is stored under `key`, for `learn` to make.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Teaching {
    key: String,
    lesson: String,
}

impl Teaching {
    pub fn of(lesson: &Lesson) -> Self {
        Self { key: Profile::key_of(&lesson.name), lesson: to_json(lesson) }
    }
}

/// A profile and some saves after a `forget`. A save that has not changed is null.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Forgotten {
    profile: String,
    saves: Vec<Option<String>>,
}

pub fn view(text: String, is_studied: bool) -> Result<ProfileView> {
    let view = if is_studied { ProfileView::of } else { ProfileView::unstudied };
    Ok(view(&Profile::from_text(&text)?))
}

pub fn games(text: String, count: usize) -> Result<Vec<(usize, Message)>> {
    let profile = Profile::from_text(&text)?;
    let latest = profile.games().iter().enumerate().rev().take(count);
    Ok(latest.map(|(index, game)| (index + 1, game_title(index + 1, game))).collect())
}

pub fn forget(text: String, number: Option<usize>, saves: Vec<String>) -> Result<Forgotten> {
    let mut profile = Profile::from_text(&text)?;
    let games = match number {
        Some(number) => vec![profile.remove(number)?],
        None => profile.games().to_vec(),
    };
    let saves = saves.iter().map(|save| without_games(save, profile.name(), &games)).collect();
    Ok(Forgotten { profile: profile.to_text(), saves })
}

pub fn lesson_of_profile(text: String) -> Result<Option<Teaching>> {
    let Document::Profile(profile) = Document::read(&text, &Options::default())? else {
        return Err(LessonError::NotAProfile.into());
    };
    let (name, games) = (profile.name().to_owned(), profile.games().to_vec());
    Ok(Some(Teaching::of(&Lesson::of(&name, games))))
}

pub fn learn(text: String, lesson: String) -> Result<String> {
    let lesson: Lesson = from_json(&lesson)?;
    let mut profile = load(&lesson.name, &text)?;
    lesson.apply(&mut profile);
    Ok(profile.to_text())
}

pub fn habits(name: &str, text: &str) -> Result<Habits> {
    Habits::built_in(name).map_or_else(|| load(name, text).map(Habits::Learnt), Ok)
}

fn load(name: &str, text: &str) -> Result<Profile> {
    Ok(if text.is_empty() { Profile::named(name)? } else { Profile::from_text(text)? })
}
