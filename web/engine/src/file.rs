//! Whatever a file, a link or the clipboard holds.

use evil_battleship::game::{Advisor, Game};
use evil_battleship::notation::{Transcript, decode_text};
use evil_battleship::rules::RulesSpec;
use serde::Serialize;

use crate::Result;
use crate::menu::RulesView;

#[derive(Serialize)]
pub struct Opened {
    /// The game, if it was a save and not a shot log or a grid.
    save: Option<String>,
    log: String,
    rules: RulesView,
    entries: usize,
    /// The lines that were passed over.
    titles: Vec<String>,
}

pub fn open(bytes: &[u8]) -> Result<Opened> {
    let text = decode_text(bytes)?;
    let game = Game::is_save(&text).then(|| Game::from_save(&text)).transpose()?;
    let transcript = transcript(&game.as_ref().map_or(text, Game::shot_log))?;
    let advisor = Advisor::of_transcript(&transcript);
    Ok(Opened {
        save: game.as_ref().map(Game::to_save),
        log: advisor.to_text(),
        rules: RulesView::of(advisor.rules()),
        entries: advisor.entries().len(),
        titles: transcript.titles.iter().map(ToString::to_string).collect(),
    })
}

pub fn transcript(log: &str) -> Result<Transcript> {
    Ok(Transcript::read(log, RulesSpec::default())?)
}
