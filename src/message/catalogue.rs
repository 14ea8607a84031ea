//! Messages in English. `web/src/words/catalogue.ts` does the same for the page.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::numbers::grouped;
use super::{Argument, CommonMessage, Message};

/// Every file but the page's own.
const FILES: &[&str] = &[
    include_str!("../../locales/en/advisor.ftl"),
    include_str!("../../locales/en/battle.ftl"),
    include_str!("../../locales/en/common.ftl"),
    include_str!("../../locales/en/drama.ftl"),
    include_str!("../../locales/en/terminal-drama.ftl"),
    include_str!("../../locales/en/errors.ftl"),
    include_str!("../../locales/en/import.ftl"),
    include_str!("../../locales/en/match.ftl"),
    include_str!("../../locales/en/rules.ftl"),
    include_str!("../../locales/en/terminal.ftl"),
    include_str!("../../locales/en/terminal-advisor.ftl"),
    include_str!("../../locales/en/terminal-store.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // A terminal would draw the marks that isolate an argument's direction.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u128)),
        _ => None,
    }));
    for (name, change) in [("CAPITAL", capital as fn(&str) -> String), ("SENTENCE", sentence)] {
        let added = bundle.add_function(name, move |arguments, _| match arguments {
            [FluentValue::String(text)] => change(text).into(),
            _ => FluentValue::Error,
        });
        added.expect("the functions have different names");
    }
    for &file in FILES {
        let resource = FluentResource::try_new(file.into()).expect("the catalogue is well formed");
        bundle.add_resource(resource).expect("no id is in the catalogue twice");
    }
    bundle
});

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments: FluentArgs<'_> =
            self.arguments.iter().map(|(&name, argument)| (name, value(argument))).collect();
        let mut errors = Vec::new();
        let pattern = BUNDLE.get_message(&self.id).and_then(|entry| entry.value());
        let text = pattern.map(|it| BUNDLE.format_pattern(it, Some(&arguments), &mut errors));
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
        Argument::Count(count) => grouped(*count as u128),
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

fn sentence(clause: &str) -> String {
    capital(clause) + if clause.ends_with(['.', '?', '!']) { "" } else { "." }
}

/// Each id of the catalogue and the arguments that its entry uses, for tests to hold the code to.
pub fn entries() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut entries: Vec<(&str, BTreeSet<&str>)> = Vec::new();
    for line in FILES.iter().flat_map(|file| file.lines()).filter(|it| !it.starts_with('#')) {
        if let Some((id, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            entries.push((id, BTreeSet::new()));
        }
        let names = line.split('$').skip(1).filter_map(|it| it.split(|c| !is_name(c)).next());
        // An entry shares its arguments with an earlier one that it refers to.
        let parts = entries.iter().filter(|(id, _)| line.contains(&format!("{{ {id} }}")));
        let names: Vec<&str> = names.chain(parts.flat_map(|(_, used)| used.clone())).collect();
        entries.last_mut().into_iter().for_each(|(_, used)| used.extend(&names));
    }
    entries.into_iter().filter(|(id, _)| BUNDLE.has_message(id)).collect()
}
