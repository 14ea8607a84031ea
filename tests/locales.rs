//! Holds the full screen, which names its messages by their ids, and each language to the English
//! catalogue. `web/tests/catalogue.test.ts` checks the plural forms too.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use evil_battleship::frontend::{Language, entries};

const PREFIX: &str = "terminal-";

fn ids_in(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|it| ids_in(&it.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    source.split('"').filter(|text| text.starts_with(PREFIX)).map(String::from).collect()
}

#[test]
fn the_catalogue_has_exactly_the_messages_that_the_full_screen_says() {
    let ids = entries(Language::ENGLISH).into_keys();
    let worded: BTreeSet<_> = ids.filter(|id| id.starts_with(PREFIX)).map(String::from).collect();
    assert_eq!(ids_in(Path::new("src/bin/battleship")), worded);
}

#[test]
fn every_language_has_every_message_with_its_arguments() {
    let english = entries(Language::ENGLISH);
    let mut faults = Vec::new();
    for language in Language::all() {
        let translated = entries(language);
        let ids: BTreeSet<_> = english.keys().chain(translated.keys()).collect();
        let differing = ids.into_iter().filter(|&id| english.get(id) != translated.get(id));
        faults.extend(differing.map(|id| format!("{}: {id}", language.tag())));
    }
    assert!(faults.is_empty(), "these differ from English: {faults:#?}");
}
