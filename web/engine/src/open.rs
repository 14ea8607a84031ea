//! Whatever a file, a link or the clipboard holds.

use evil_battleship::analysis::Review;
use evil_battleship::game::Side;
use evil_battleship::notation::{Transcript, decode_text, link};
use evil_battleship::position::Log;
use evil_battleship::rules::RulesSpec;
use evil_battleship::session::{
    Battle, Document, GameSummary, RulesView, SharedLog, Unsaved, wording,
};
use serde::Serialize;

use crate::Result;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Opened {
    /// A save. For a friend's fleet, it is that of a new game against it.
    Game {
        text: String,
        summary: GameSummary,
        is_challenge: bool,
        /// Whether `text` holds a layout that a player must not see yet.
        is_secret: bool,
        /// The sides that can be reviewed, each with a label that suits anyone's game.
        reviews: Vec<(Side, evil_battleship::message::Message)>,
    },
    /// A shot log or a grid, as a log.
    Log {
        text: String,
        shared: SharedLog,
        rules: RulesView,
        entries: usize,
        /// What was passed over or assumed.
        notes: Vec<String>,
        /// Why it cannot be reviewed.
        unreviewable: Option<String>,
    },
}

pub fn open(bytes: Vec<u8>, rules: Option<String>) -> Result<Opened> {
    let (battle, is_challenge) = match Document::read(&decode_text(&bytes)?)? {
        Document::Game(save) => (Battle::resume(*save, Unsaved::default()), false),
        Document::Challenge(challenge) => (challenge.accept()?, true),
        Document::Log(log) => return open_log(&log, rules.unwrap_or_default().parse()?),
    };
    let (text, reviews) = (battle.save().to_text(), battle.reviews(false));
    Ok(Opened::Game {
        text,
        summary: battle.summary(),
        is_challenge,
        is_secret: battle.is_secret(),
        reviews,
    })
}

fn open_log(log: &str, overrides: RulesSpec) -> Result<Opened> {
    let transcript = Transcript::read(log, overrides)?;
    let position = Log::of_transcript(&transcript);
    Ok(Opened::Log {
        text: wording::relettered(position.to_string(), transcript.lettering.unwrap_or_default()),
        shared: SharedLog { lettering: transcript.lettering, ..position.clone().into() },
        rules: RulesView::of(&position.rules),
        entries: position.entries.len(),
        notes: transcript.notes.iter().map(wording::sentence).collect(),
        unreviewable: Review::of(&position).err().map(wording::sentence),
    })
}

pub fn pack(text: String) -> Result<String> {
    Ok(link::pack(&text))
}
