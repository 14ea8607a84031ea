//! Any bytes are read or refused, and what is read survives its own strict form.

#![no_main]

use evil_battleship::{Log};
use evil_battleship::frontend::{Document, Options, Reading};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let side = (bytes.len() % 4 == 0).then(|| "red".to_owned());
    match Document::decode(bytes, &Options { side, ..Options::default() }) {
        Ok(Document::Shots(Reading { log, lines, .. })) => {
            assert_eq!(lines.len(), log.entries.len());
            let text = log.to_string();
            assert_eq!(text.parse::<Log>().as_ref(), Ok(&log));
            let again = Reading::of(&text, &Options::default());
            assert_eq!(again.map(|it| it.log), Ok(log));
        }
        Ok(_) => {}
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
});
