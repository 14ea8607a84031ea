//! Any JSON is opened or refused, and a save that opens is the same when it is saved again.

#![no_main]

use evil_battleship::frontend::{Save, Document, Options};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if text.starts_with('{')
        && let Ok(Document::Game(save)) = Document::read(text, &Options::default())
    {
        let saved = save.to_text();
        assert_eq!(Save::from_text(&saved).map(|it| it.to_text()), Ok(saved));
    }
});
