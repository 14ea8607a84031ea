//! Whatever a file, a link or the clipboard holds.

use super::bytes::{check_file, check_text, decode};
use super::error::{Fault, Note, Result};
use super::line::{Line, normalise};
use super::link::{self, Link};
use super::reading::Reading;
use super::settings::{Options, Settings};
use super::shared::SharedLog;
use super::table::Table;
use super::words::{Token, tokenise};
use super::{dialogue, layouts, screen, sides};
use crate::game::{Challenge, Save, Side};
use crate::habits::Profile;
use crate::position::Log;
use crate::puzzle::PuzzleId;
use crate::rules::{Layout, Rules};
use crate::stored::{self, Object};

/// Words of the program's own reports.
const REPORTS: [&str; 4] =
    ["hance of a ship in percent", "Best shot:", "Best on offer", "that cannot be true:"];
/// Keys of the program's reports in JSON.
const REPORT_KEYS: [&str; 5] = ["outcome", "probability", "finished", "fleet", "error"];

/// Something that a person has brought.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Document {
    /// A saved game.
    Game(Box<Save>),
    /// A friend's fleet to shoot at.
    Challenge(Box<Challenge>),
    /// A link to a puzzle.
    Puzzle(PuzzleId),
    /// What has been learnt of an opponent.
    Profile(Profile),
    /// A list of layouts, each with the number of its line.
    Layouts(Rules, Vec<(usize, Layout)>),
    /// A shot log, a table, a grid, or a copy of the line dialogue or the full screen.
    Shots(Reading),
}

impl Document {
    /// Reads the bytes of a file.
    pub fn decode(bytes: &[u8], options: &Options) -> Result<Self> {
        Self::read(&decode(bytes, options.encoding)?, options)
    }

    /// Reads text, or the text that a link holds.
    pub fn read(text: &str, options: &Options) -> Result<Self> {
        // Decoding can triple the bytes of a text, so the limit here is on its characters.
        check_file(text.as_bytes(), text.chars().count())?;
        check_text(text)?;
        match if is_json(text) { None } else { link::find(text)? } {
            Some(Link::Puzzle(id)) => Ok(Self::Puzzle(id)),
            Some(Link::Text(text)) => Self::of_contents(&text, options),
            None => Self::of_contents(text, options),
        }
    }

    /// The shots that it holds. Those of a saved game are the first side's, unless another is named.
    pub fn into_shots(self, options: &Options) -> Result<Reading> {
        match self {
            Self::Shots(reading) => Ok(reading),
            Self::Game(save) => {
                Reading::of_log(&save.game.log(Self::side_of(&save, options)?), options)
            }
            Self::Challenge(_) => Err(Fault::Challenge.into()),
            Self::Puzzle(_) => Err(Fault::Puzzle.into()),
            Self::Profile(_) => Err(Fault::Profile.into()),
            Self::Layouts(..) => Err(Fault::Layout.into()),
        }
    }

    /// The side of a game between two people that the options name, and otherwise the first.
    pub fn side_of(save: &Save, options: &Options) -> Result<Side> {
        let Some(wanted) = &options.side else { return Ok(Side::First) };
        let name = |&side: &Side| {
            let unnamed = if side == Side::First { "player" } else { "computer" };
            save.setup.mode.friend(side).unwrap_or(unnamed).to_owned()
        };
        let mut both = Side::BOTH[..if save.setup.is_solo() { 1 } else { 2 }].to_vec();
        sides::choose(&mut both, name, Some(wanted)).map(|()| both[0])
    }

    fn of_contents(text: &str, options: &Options) -> Result<Self> {
        if !is_json(text) {
            return Self::of_text(text, options);
        }
        let object = Object::read(text)?;
        match object.kind() {
            Some("format") => Ok(Self::Game(Save::from_text(text)?.into())),
            Some("challenge") => Ok(Self::Challenge(Challenge::from_text(text)?.into())),
            Some("profile") => Ok(Self::Profile(Profile::from_text(text)?)),
            Some("position") => {
                let SharedLog { log, lettering, opponent } = SharedLog::from_text(text)?;
                Ok(Self::Shots(Reading { lettering, opponent, ..Reading::of_log(&log, options)? }))
            }
            // An export and the advisor's file each hold a log.
            Some("advisor") | None if let Some(log) = object.text("log") => {
                Self::of_text(log, options)
            }
            Some(key) => Err(Fault::Stored { name: stored::name(key) }.into()),
            None if REPORT_KEYS.iter().any(|key| object.has(key)) => Err(Fault::JsonReport.into()),
            None => Err(Fault::ForeignJson.into()),
        }
    }

    /// Classifies what a person wrote or copied, and gives it to the one parser for its form.
    fn of_text(text: &str, options: &Options) -> Result<Self> {
        let text = normalise(text);
        let screen = screen::unframed(&text, options)?;
        let shown = screen.as_ref().unwrap_or(&text);
        let is_dialogue = Line::split(shown).any(dialogue::is_cue);
        let (table, mut lines) = Table::find(shown, !is_dialogue, options.side.as_deref())?;
        let settings = Settings::take(&mut lines, options)?;

        let mut reading = if is_dialogue {
            Reading::of_dialogue(&lines, &settings)?
        } else if let Some(line) = lines.iter().find(|line| is_of_a_report(**line)) {
            return Err(line.refuse(Fault::Report));
        } else if let Some(table) = &table {
            Reading::of_table(&lines, table, &settings)?
        } else if lines.iter().any(|line| layouts::has_ships(line.content())) {
            let layouts = layouts::read(&lines, &settings.rules, options.side.as_deref())?;
            return Ok(Self::Layouts(settings.rules, layouts));
        } else {
            Reading::of_lines(&lines, &settings)?
        };
        if screen.is_some() && screen::hides_answers(&text) {
            reading.notes.push(Note::AdvisorsScreen.into());
        }
        if (is_dialogue || screen.is_some()) && !settings.has_rules {
            reading.notes.push(Note::ClassicAssumed.into());
        }
        Ok(Self::Shots(reading))
    }
}

impl Reading {
    /// The shots in any text that holds some.
    pub fn of(text: &str, options: &Options) -> Result<Self> {
        Document::read(text, options)?.into_shots(options)
    }

    /// A log of the program's own, under any rules that the options give.
    pub fn of_log(log: &Log, options: &Options) -> Result<Self> {
        let options = Options { rules: options.rules, ..Options::default() };
        Self::of(&log.to_string(), &options)
    }
}

/// Whether the text is meant as JSON, sound or not.
fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|&c| !c.is_whitespace() && c != '\u{feff}').peekable();
    signs.next_if_eq(&'[');
    signs.next() == Some('{') && signs.next().is_none_or(|c| "\"}".contains(c))
}

/// Whether the line is of what `advise`, `review` or `verify` prints, such as a row of chances.
fn is_of_a_report(line: Line<'_>) -> bool {
    // The heading of a review starts with `#`, but is indented.
    let text = if line.text.starts_with(' ') { line.text } else { line.content() };
    let tokens = tokenise(text);
    let is_chance = |it: &&Token<'_>| it.is_number() && it.text.len() == 2 && it.gap.contains(' ');
    let is_row = tokens.first().is_some_and(|label| label.letter().is_some())
        && tokens.iter().all(|it| it.text.len() <= 2)
        && tokens.get(1).is_some_and(|first| first.text != "1");
    REPORTS.iter().any(|words| text.contains(words))
        || (is_row && tokens.iter().filter(is_chance).count() >= 3)
}
