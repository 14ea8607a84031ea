//! Messages as words. `web/src/words/catalogue.ts` does the same for the page.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::numbers::Numeral;
use super::{Argument, CommonMessage, Language, Message};

type Bundle = FluentBundle<FluentResource>;

/// Each language is parsed when it is first spoken.
static BUNDLES: LazyLock<BTreeMap<Language, OnceLock<Bundle>>> =
    LazyLock::new(|| Language::all().map(|language| (language, OnceLock::new())).collect());

fn bundle(language: Language) -> &'static Bundle {
    BUNDLES[&language].get_or_init(|| {
        let tag = language.tag().parse().expect("each folder is named by a language's tag");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // A terminal would draw the marks that isolate an argument's direction.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(Numeral::whole(number.value as u128).to_string()),
            _ => None,
        }));
        let changes = [capital as fn(&str) -> String, small, sentence];
        for (name, change) in ["CAPITAL", "SMALL", "SENTENCE"].into_iter().zip(changes) {
            let added = bundle.add_function(name, move |arguments, _| match arguments {
                [FluentValue::String(text)] => change(text).into(),
                _ => FluentValue::Error,
            });
            added.expect("the functions have different names");
        }
        for file in language.files() {
            let file = FluentResource::try_new(file.into()).expect("the catalogue is well formed");
            bundle.add_resource(file).expect("no id is in the catalogue twice");
        }
        bundle
    })
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments: FluentArgs<'_> =
            self.arguments.iter().map(|(&name, argument)| (name, value(argument))).collect();
        let mut errors = Vec::new();
        // English stands in while a translation is being written.
        let text = [Language::spoken(), Language::ENGLISH].into_iter().map(bundle).find_map(|it| {
            let pattern = it.get_message(&self.id)?.value()?;
            Some(it.format_pattern(pattern, Some(&arguments), &mut errors))
        });
        debug_assert!(text.is_some() && errors.is_empty(), "{self:?} has no words: {errors:?}");
        f.pad(text.as_deref().unwrap_or(&self.id))
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&text(self))
    }
}

fn value(argument: &Argument) -> FluentValue<'_> {
    match argument {
        Argument::Count(count) => count.into(),
        _ => text(argument).into(),
    }
}

fn text(argument: &Argument) -> String {
    match argument {
        Argument::Count(count) => Numeral::whole(*count as u128).to_string(),
        Argument::Numeral(numeral) => numeral.to_string(),
        Argument::Text(text) => text.clone(),
        Argument::Cell((cell, lettering)) => lettering.name(*cell),
        Argument::Message(message) => message.to_string(),
        Argument::List(items) => match &items.iter().map(text).collect::<Vec<_>>()[..] {
            [most @ .., last] if !most.is_empty() => {
                CommonMessage::List { most: most.join(", "), last: last.clone() }.to_string()
            }
            few => few.concat(),
        },
    }
}

fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn small(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

fn sentence(clause: &str) -> String {
    capital(clause) + if clause.ends_with(['.', '?', '!']) { "" } else { "." }
}

/// Each id of a language and the arguments that its entry uses, for tests to hold the code to.
pub fn entries(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut entries: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in language.files().flat_map(str::lines).filter(|it| !it.starts_with('#')) {
        if let Some((id, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            entries.push((id, Vec::new()));
        }
        entries.last_mut().into_iter().for_each(|(_, lines)| lines.push(line));
    }
    let entries = BTreeMap::from_iter(entries);
    let ids = entries.keys().filter(|id| bundle(language).has_message(id));
    ids.map(|&id| (id, arguments(id, &entries))).collect()
}

/// An entry shares its arguments with those that it refers to.
fn arguments<'a>(id: &str, entries: &BTreeMap<&str, Vec<&'a str>>) -> BTreeSet<&'a str> {
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    let names_after = |sign: &'static str| {
        let rests =
            entries.get(id).into_iter().flatten().flat_map(move |it| it.split(sign).skip(1));
        rests.filter_map(move |rest| rest.split(|letter| !is_name(letter)).next())
    };
    names_after("$").chain(names_after("{ ").flat_map(|part| arguments(part, entries))).collect()
}
