//! Any text is a link or not, and any text comes back whole from a link that holds it.

#![no_main]

use evil_battleship::frontend::link::{Link, find, pack};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = find(text);
    let link = format!("https://example.org/#open/{}", pack(text));
    assert!(link.ends_with(char::is_alphanumeric));
    assert_eq!(find(&link), Ok(Some(Link::Text(text.to_owned()))));
});
