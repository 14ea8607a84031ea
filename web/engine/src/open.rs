//! Whatever a file, a link or the clipboard holds.

use evil_battleship::Side;
use evil_battleship::frontend::{
    Advisor, Battle, BoardView, Document, GameSummary, ImportError, ImportQuestion, Lettering,
    Message, Options, Reading, Review, RulesView, SharedLog, Unsaved, check_file, link,
};
use serde::{Deserialize, Serialize};

use crate::Result;

/// What the player has said of how to read it, in the forms that the terminal's flags take.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Answers {
    rules: Option<String>,
    legend: Option<String>,
    side: Option<String>,
}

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
        reviews: Vec<(Side, Message)>,
    },
    /// A shot log, a table or a grid.
    Log {
        /// What a link to its review holds.
        text: String,
        shared: Box<SharedLog>,
        /// The board as it was read.
        board: BoardView,
        rules: RulesView,
        entries: usize,
        /// What was passed over or assumed.
        notes: Vec<Message>,
        /// Why it cannot be reviewed.
        unreviewable: Option<Message>,
    },
    Puzzle {
        id: String,
    },
    /// It can be read once the player has answered.
    Question {
        question: ImportQuestion,
        cause: Message,
    },
}

pub fn open(text: String, start: Vec<u8>, size: usize, answers: Answers) -> Result<Opened> {
    check_file(&start, size)?;
    let options = answers.options()?;
    let (battle, is_challenge) = match Document::read(&text, &options) {
        Ok(Document::Game(save)) => (Battle::resume(*save, Unsaved::default()), false),
        Ok(Document::Challenge(challenge)) => (challenge.accept()?, true),
        Ok(Document::Puzzle(id)) => return Ok(Opened::Puzzle { id: id.to_string() }),
        Ok(other) => return Ok(open_log(other.into_shots(&options)?)),
        Err(ImportError { message, question: Some(question) }) => {
            return Ok(Opened::Question { question, cause: message.into_sentence() });
        }
        Err(ImportError { message, .. }) => return Err(message),
    };
    Ok(Opened::Game {
        text: battle.save().to_text(),
        summary: battle.summary(),
        is_challenge,
        is_secret: battle.is_secret(),
        reviews: battle.reviews(false),
    })
}

impl Answers {
    fn options(self) -> Result<Options> {
        Ok(Options {
            rules: self.rules.unwrap_or_default().parse()?,
            legend: self.legend.unwrap_or_default().parse()?,
            side: self.side,
            ..Options::default()
        })
    }
}

fn open_log(reading: Reading) -> Opened {
    let (shared, log) = (reading.shared(), &reading.log);
    let lettering = reading.lettering.unwrap_or(Lettering::usual(&log.rules));
    let sentence = |clause: Message| clause.lettered(lettering).into_sentence();
    Opened::Log {
        text: shared.to_text(),
        shared: shared.into(),
        board: Advisor::of(log.clone(), lettering).view().board,
        rules: RulesView::of(&log.rules),
        entries: log.entries.len(),
        unreviewable: Review::of(log).err().map(|cause| sentence(cause.into())),
        notes: reading.notes.into_iter().map(sentence).collect(),
    }
}

pub fn pack(text: String) -> Result<String> {
    Ok(link::pack(&text))
}
