//! The languages of the catalogue, each of which is a folder of `locales/`.

use std::cell::Cell;
use std::str::FromStr;

use include_dir::{Dir, DirEntry, include_dir};

use super::{Message, messages};

#[cfg(feature = "cli")]
static LOCALES: &[DirEntry<'_>] = include_dir!("$CARGO_MANIFEST_DIR/locales").entries();
/// Only the program words messages in other languages. The page does so for itself.
#[cfg(not(feature = "cli"))]
static LOCALES: &[DirEntry<'_>] =
    &[DirEntry::Dir(Dir::new("en", include_dir!("$CARGO_MANIFEST_DIR/locales/en").entries()))];

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

messages! {
    pub(super) enum LanguageMessage in language {
        Name,
        GroupSign,
        DecimalSign,
        PercentSign,
    }
}

/// A language that the catalogue has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(&'static str);

/// A tag that names no language of the catalogue.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("choose from {}", Vec::from_iter(Language::all().map(Language::tag)).join(", "))]
pub struct UnknownLanguage;

impl Language {
    /// The language of every message, except within [`Language::speak`].
    pub const ENGLISH: Self = Self("en");

    /// Each one, in the order of their tags.
    pub fn all() -> impl Iterator<Item = Self> {
        folders().filter_map(|folder| folder.path().to_str()).map(Self)
    }

    /// The first of these locales that the catalogue has, or else English.
    pub fn preferred(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let known = locales.into_iter().find_map(|locale| match locale.as_ref() {
            // These ask for no translation, whatever comes after them.
            "C" | "POSIX" => Some(Self::ENGLISH),
            locale => locale.parse().ok(),
        });
        known.unwrap_or(Self::ENGLISH)
    }

    /// The one in which messages print on this thread just now.
    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// Does the work with this thread's messages printing in this language.
    ///
    /// It is a scope and not an argument because a message may lie deep in a chain of errors, where
    /// only `Display` reaches it.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _restore = Restore(SPOKEN.replace(self));
        work()
    }

    /// Such as `de`.
    pub fn tag(self) -> &'static str {
        self.0
    }

    /// What it calls itself, such as `Deutsch`.
    pub fn name(self) -> String {
        self.speak(|| Message::from(LanguageMessage::Name).to_string())
    }

    /// The text of each of its files.
    pub(super) fn files(self) -> impl Iterator<Item = &'static str> {
        let files = folders().filter(move |it| it.path() == self.0).flat_map(Dir::files);
        let files = files.filter(|file| file.path().extension().is_some_and(|it| it == "ftl"));
        files.map(|file| file.contents_utf8().expect("the catalogue is in UTF-8"))
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Reads a tag or a locale: `de`, `de-AT` or `de_AT.UTF-8`.
    fn from_str(locale: &str) -> Result<Self, UnknownLanguage> {
        let tag = locale.split(['-', '_', '.', '@']).next().unwrap_or(locale);
        Self::all().find(|it| it.0.eq_ignore_ascii_case(tag)).ok_or(UnknownLanguage)
    }
}

fn folders() -> impl Iterator<Item = &'static Dir<'static>> {
    LOCALES.iter().filter_map(DirEntry::as_dir)
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;
    use crate::message::CommonMessage;

    #[test]
    fn the_first_known_locale_chooses() {
        let chosen = |locales: &str| Language::preferred(locales.split_whitespace()).tag();
        assert_eq!(
            ["de_AT.UTF-8", "xx-YY RU-ru de", "en-GB ru", "C ru", "rue", ""].map(chosen),
            ["de", "ru", "en", "en", "en", "en"]
        );
    }

    #[test]
    fn a_language_is_spoken_only_within_its_scope_and_on_its_thread() {
        let said = || CommonMessage::Shots { count: 22 }.to_string();
        let (here, elsewhere) = Language("ru").speak(|| (said(), std::thread::spawn(said).join()));
        assert_eq!([here, elsewhere.unwrap(), said()], ["22 выстрела", "22 shots", "22 shots"]);
    }
}
