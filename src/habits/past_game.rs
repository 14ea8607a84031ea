//! The layout of one past game, and what tells that game from others.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::inference::search;
use crate::message::messages;
use crate::position::{Log, Position};
use crate::random::Random;
use crate::rules::{Layout, LayoutError, Rules, Ship, Shot, Size, Touch};

/// Parts the marks in an id.
const MARK_SEPARATOR: char = '+';

/// The layout of one game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Record", try_from = "Record")]
pub struct PastGame {
    /// One or more marks. Two games that share any are the same game, met again.
    id: String,
    rules: Rules,
    layout: Layout,
}

#[derive(Serialize, Deserialize)]
struct Record {
    id: String,
    rules: Rules,
    layout: String,
}

messages! {
    /// Why some answers teach nothing.
    pub enum PastGameError in past {
        Unfinished,
        Impossible,
    }
}

/// All that two sets of rules must share for habits to carry over: the board, the touch rule and
/// the ships' lengths.
pub(super) type Kind = (Size, Touch, Vec<usize>);

pub(super) fn kind_of(rules: &Rules) -> Kind {
    let mut lengths: Vec<usize> = rules.fleet().ships().iter().map(|it| it.length()).collect();
    lengths.sort_unstable();
    (rules.size(), rules.touch(), lengths)
}

impl PastGame {
    /// A game in which the whole fleet was sunk. Where ships touch and the answers do not say which
    /// lay where, it takes one layout that fits.
    pub fn of_position(position: &Position) -> Result<Self, PastGameError> {
        if !position.is_over() {
            return Err(PastGameError::Unfinished);
        }
        let layout = search(position).map_err(|_| PastGameError::Impossible)?;
        Ok(Self::of_fleet_under_fire(layout, position))
    }

    pub fn of_log(log: &Log) -> Result<Self, PastGameError> {
        Self::of_position(&log.assume_true().map_err(|_| PastGameError::Impossible)?)
    }

    /// A game whose layout is known. Its shots mark it.
    pub fn of_fleet_under_fire(layout: Layout, position: &Position) -> Self {
        let shot = |shot: &Shot| format!("{}{}", shot.cell, u8::from(shot.answer.struck()));
        let shots: String = position.history().iter().map(shot).collect();
        // A log of a finished game has the same shots as its save, but perhaps not the same layout.
        let story = if position.is_over() { shots } else { format!("{layout}{shots}") };
        let rules = position.rules().without_islands();
        Self { id: digest(&format!("{}{story}", rules.size())), rules, layout }
    }

    /// The layouts that a file lists, each with the number of its line.
    ///
    /// Only the file can tell such games apart, so each has two marks. Its place in the whole text
    /// finds it in a copy of the file. The file's name, with the text as far as its line, finds it
    /// once more games have been added below.
    pub fn of_list(
        rules: Rules,
        layouts: Vec<(usize, Layout)>,
        file_name: &str,
        text: &str,
    ) -> Vec<Self> {
        let (rules, mut so_far) = (rules.without_islands(), 0);
        let stir_in = |line: &str| {
            line.split_whitespace().for_each(|word| so_far = stir(so_far, word));
            so_far
        };
        let beginnings: Vec<u64> =
            text.replace("\r\n", "\n").split(['\n', '\r']).map(stir_in).collect();
        let board = rules.size().to_string();
        let (whole, name) = (stir(so_far, &board), stir(stir(0, &board), file_name));
        let game = |(index, (line, layout)): (usize, (usize, Layout))| {
            let beginning = beginnings.get(line.wrapping_sub(1)).unwrap_or(&so_far) ^ name;
            let id = format!("{whole:016x}.{index}{MARK_SEPARATOR}{beginning:016x}.{index}");
            Self { id, rules, layout }
        };
        layouts.into_iter().enumerate().map(game).collect()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = &str> {
        self.id.split(MARK_SEPARATOR)
    }

    /// Another game with the same shots, numbered so that its mark is none of those taken.
    pub(super) fn numbered_past(self, taken: &FxHashSet<&str>) -> Self {
        let numbered = (2..).map(|number| format!("{}-{number}", self.id));
        let mut ids = [self.id.clone()].into_iter().chain(numbered);
        let id = ids.find(|id| !taken.contains(id.as_str())).expect("the numbers never end");
        Self { id, ..self }
    }

    /// The layout with the letters of these rules, if they are of the same [`Kind`].
    pub fn layout_under(&self, rules: &Rules) -> Option<Layout> {
        if kind_of(&self.rules) != kind_of(rules) {
            return None;
        }
        let (mut kinds, mut ships) = (rules.fleet().ships().to_vec(), self.layout.ships().to_vec());
        kinds.sort_by_cached_key(|kind| kind.length());
        ships.sort_by_cached_key(|ship| ship.kind().length());
        let ships = kinds.into_iter().zip(ships).map(|(kind, ship)| Ship::on(kind, ship.span()));
        Layout::new(&rules.without_islands(), &ships.collect::<Vec<_>>()).ok()
    }
}

/// It is stored, so it must never change.
pub(super) fn digest(text: &str) -> String {
    format!("{:016x}", stir(0, text))
}

fn stir(digest: u64, text: &str) -> u64 {
    text.bytes().fold(digest, |digest, byte| Random::new(digest, "digest", byte.into()).bits())
}

impl From<PastGame> for Record {
    fn from(PastGame { id, rules, layout }: PastGame) -> Self {
        Self { id, rules, layout: layout.to_string() }
    }
}

impl TryFrom<Record> for PastGame {
    type Error = LayoutError;

    fn try_from(Record { id, rules, layout }: Record) -> Result<Self, Self::Error> {
        Ok(Self { id, layout: Layout::parse(&rules, &layout)?, rules })
    }
}
