//! A match as text. Its games are saves, which are checked shot by shot as they are read.

use serde::{Deserialize, Serialize};

use super::round::{Fleets, Play, Round};
use super::{Match, Seat, Tally};
use crate::game::{Name, Save};
use crate::rules::{Layout, Rules, as_text};
use crate::session::Battle;
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { key: "match", latest: 1 };

#[derive(Serialize, Deserialize)]
struct File {
    rules: Rules,
    #[serde(with = "as_text")]
    seed: u64,
    host: Name,
    guest: Option<Name>,
    round: usize,
    first_turn: usize,
    earlier: Tally,
    resigned: Option<Seat>,
    rematch: Option<Seat>,
    revisions: [usize; 2],
    play: PlayText,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PlayText {
    Placing([Option<String>; 2]),
    Battle(String),
    Duel([String; 2]),
}

impl Match {
    /// The whole match, secrets included, as one line of JSON.
    pub fn to_text(&self) -> String {
        let save = |battle: &Battle| battle.save().to_text();
        let play = match &self.round.play {
            Play::Placing(fleets) => PlayText::Placing(
                fleets.layouts.each_ref().map(|it| Some(it.as_ref()?.to_string())),
            ),
            Play::Battle(battle) => PlayText::Battle(save(battle)),
            Play::Duel(battles) => PlayText::Duel(battles.each_ref().map(save)),
        };
        FORMAT.write(&File {
            rules: self.rules,
            seed: self.seed,
            host: self.host.clone(),
            guest: self.guest.clone(),
            round: self.round.number,
            first_turn: self.round.first_turn,
            earlier: self.earlier,
            resigned: self.round.resigned,
            rematch: self.rematch,
            revisions: self.revisions,
            play,
        })
    }

    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        let file: File = FORMAT.read(text)?;
        let File { rules, seed, host, guest, first_turn, earlier, resigned, rematch, .. } = file;
        let battle = |text: &str| Save::from_text(text).map(Battle::open);
        let layout = |text: Option<String>| {
            let layout = text.map(|text| Layout::parse(&rules, &text));
            layout.transpose().map_err(|cause| FORMAT.damaged(cause))
        };
        let play = match file.play {
            PlayText::Placing([host, guest]) => {
                Play::Placing(Fleets { rules, layouts: [layout(host)?, layout(guest)?] }.into())
            }
            PlayText::Battle(save) => Play::Battle(battle(&save)?.into()),
            PlayText::Duel([host, guest]) => Play::Duel([battle(&host)?, battle(&guest)?].into()),
        };
        let round = Round { number: file.round, first_turn, play, resigned };
        Ok(Self { rules, seed, host, guest, round, earlier, rematch, revisions: file.revisions })
    }
}
