mod documents;
mod forms;
mod grids;
mod lists;
mod tables;

use super::{ImportError, Options, Reading};

fn reading(text: &str) -> Result<Reading, ImportError> {
    Reading::of(text, &Options::default())
}

/// The entries with semicolons between them, or the error.
fn read_with(text: &str, options: &Options) -> String {
    match Reading::of(text, options) {
        Ok(read) => read.log.entries.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "),
        Err(error) => error.to_string(),
    }
}

fn read(text: &str) -> String {
    read_with(text, &Options::default())
}

fn notes(text: &str) -> String {
    reading(text).unwrap().notes.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn side(name: &str) -> Options {
    Options { side: Some(name.into()), ..Options::default() }
}

/// Fails with every case whose result is not the expected one, or lacks the expected words.
#[track_caller]
fn check<'a>(
    cases: impl IntoIterator<Item = (&'a str, &'a str)>,
    is_right: impl Fn(&str, &str) -> bool,
) {
    let results = cases.into_iter().map(|(text, expected)| (text, expected, read(text)));
    let wrong: Vec<_> = results.filter(|(_, expected, said)| !is_right(said, expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
fn assert_all_read<'a>(texts: impl IntoIterator<Item = &'a str>, entries: &'a str) {
    check(texts.into_iter().map(|text| (text, entries)), |said, entries| said == entries);
}

#[track_caller]
fn assert_all_refused<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    check(cases, |said, cause| said.contains(cause));
}
