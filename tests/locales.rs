//! The full screen names its messages by their ids, which this holds to the catalogue.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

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
    let ids = evil_battleship::frontend::entries().into_keys();
    let worded: BTreeSet<_> = ids.filter(|id| id.starts_with(PREFIX)).map(String::from).collect();
    assert_eq!(ids_in(Path::new("src/bin/battleship")), worded);
}
