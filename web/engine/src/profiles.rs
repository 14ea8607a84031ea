//! Opponents' profiles. The empty text is one that has not been begun.

use evil_battleship::habits::{Habits, Profile};
use evil_battleship::notation::decode_text;
use evil_battleship::session::{Lesson, ProfileView};
use serde::Serialize;

use crate::Result;

/// A change to the profile that is stored under `key`, for `learn` to make.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Teaching {
    key: String,
    lesson: String,
}

impl Teaching {
    pub fn of(lesson: Option<&Lesson>) -> Result<Option<Self>> {
        let Some(lesson) = lesson else { return Ok(None) };
        Ok(Some(Self {
            key: Profile::key_of(&lesson.name),
            lesson: serde_json::to_string(lesson)?,
        }))
    }
}

pub fn view(text: String) -> Result<ProfileView> {
    Ok(ProfileView::of(&Profile::from_text(&text)?))
}

pub fn lesson_of_profile(bytes: Vec<u8>) -> Result<Option<Teaching>> {
    let text = decode_text(&bytes)?;
    if !Profile::is_described_by(&text) {
        return Err("that is not an opponent's profile, or not the whole of one".into());
    }
    let profile = Profile::from_text(&text)?;
    let (name, games) = (profile.name().to_owned(), profile.games().to_vec());
    Teaching::of(Some(&Lesson::of(&name, games)))
}

pub fn learn(text: String, lesson: String) -> Result<String> {
    let lesson: Lesson = serde_json::from_str(&lesson)?;
    let mut profile = load(&lesson.name, &text)?;
    let is_begun = lesson.apply(&mut profile) > 0 || !text.is_empty();
    Ok(if is_begun { profile.to_text() } else { text })
}

pub fn habits(name: &str, text: &str) -> Result<Habits> {
    Habits::built_in(name).map_or_else(|| load(name, text).map(Habits::Learnt), Ok)
}

fn load(name: &str, text: &str) -> Result<Profile> {
    Ok(if text.is_empty() { Profile::named(name)? } else { Profile::from_text(text)? })
}
