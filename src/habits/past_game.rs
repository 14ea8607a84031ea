//! What one past game showed of an opponent, and what tells that game from others.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::inference::search;
use crate::message::messages;
use crate::position::{Log, Position, Sequence};
use crate::random::Random;
use crate::rules::{Cell, CellSet, Layout, Rules, Ship, Shot, Size, Touch};

/// Parts the marks in an id.
const MARK_SEPARATOR: char = '+';

/// What one game showed of an opponent.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Record", try_from = "Record")]
pub struct PastGame {
    /// One or more marks. Two games that share any are the same game, met again.
    id: String,
    rules: Rules,
    fleet: TheirFleet,
    /// The cells that they shot, in order, as far as those are known.
    their_shots: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum TheirFleet {
    /// With the cells that were shot at it, in order, as far as those are known.
    Known { layout: Layout, shots: Vec<Cell> },
    /// It was not sunk, so only these answers tell of it.
    Afloat(Box<Log>),
}

/// Format 1 has only the first three, and always a layout.
#[derive(Serialize, Deserialize)]
struct Record {
    id: String,
    rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    shots: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<Log>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    their_shots: String,
}

messages! {
    /// Why some answers teach nothing.
    pub enum PastGameError in past {
        Unfinished,
        Impossible,
        NoShots,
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

    /// A game at any stage, from our answers and the cells that they shot.
    pub fn of_both_sides(target: &Position, their_shots: Vec<Cell>) -> Result<Self, PastGameError> {
        if target.is_over() {
            return Ok(Self::of_position(target)?.with_their_shots(their_shots));
        }
        if target.history().is_empty() && their_shots.is_empty() {
            return Err(PastGameError::NoShots);
        }
        search(target).map_err(|_| PastGameError::Impossible)?;
        let (rules, log) = (target.rules().without_islands(), target.log());
        let id = digest(&format!("{log}{}", written(&their_shots)));
        Ok(Self { id, rules, fleet: TheirFleet::Afloat(log.into()), their_shots })
    }

    /// The same game, in which they shot these different cells of the board.
    #[must_use]
    pub fn with_their_shots(self, their_shots: Vec<Cell>) -> Self {
        Self { their_shots, ..self }
    }

    /// A game whose layout is known. Its shots mark it.
    pub fn of_fleet_under_fire(layout: Layout, position: &Position) -> Self {
        let shot = |shot: &Shot| format!("{}{}", shot.cell, u8::from(shot.answer.struck()));
        let shots: String = position.history().iter().map(shot).collect();
        // A log of a finished game has the same shots as its save, but perhaps not the same layout.
        let story = if position.is_over() { shots } else { format!("{layout}{shots}") };
        let rules = position.rules().without_islands();
        let fleet = TheirFleet::Known { layout, shots: cells_in_order(&position.log()) };
        let id = digest(&format!("{}{story}", rules.size()));
        Self { id, rules, fleet, their_shots: Vec::new() }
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
            let fleet = TheirFleet::Known { layout, shots: Vec::new() };
            Self { id, rules, fleet, their_shots: Vec::new() }
        };
        layouts.into_iter().enumerate().map(game).collect()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// `None` if their fleet was not sunk or shown.
    pub fn layout(&self) -> Option<&Layout> {
        match &self.fleet {
            TheirFleet::Known { layout, .. } => Some(layout),
            TheirFleet::Afloat(_) => None,
        }
    }

    /// The cells that were shot at their fleet, as far as the order is known.
    pub fn our_shots(&self) -> Vec<Cell> {
        match &self.fleet {
            TheirFleet::Known { shots, .. } => shots.clone(),
            TheirFleet::Afloat(log) => cells_in_order(log),
        }
    }

    /// The cells on which a ship is known to have lain.
    pub(super) fn found(&self) -> CellSet {
        match &self.fleet {
            TheirFleet::Known { layout, .. } => layout.cells(),
            TheirFleet::Afloat(log) => {
                let shots = log.entries.iter().map(|entry| entry.shot);
                shots.filter(|shot| shot.answer.struck()).map(|shot| shot.cell).collect()
            }
        }
    }

    pub fn their_shots(&self) -> &[Cell] {
        &self.their_shots
    }

    /// The answers that we got, if they are all that is known of the layout.
    pub(super) fn answers(&self) -> Option<Position> {
        match &self.fleet {
            TheirFleet::Known { .. } => None,
            TheirFleet::Afloat(log) => log.assume_true().ok(),
        }
    }

    pub(super) fn tells_of_their_fleet(&self) -> bool {
        !matches!(&self.fleet, TheirFleet::Afloat(log) if log.entries.is_empty())
    }

    /// Whether the two differ in nothing but their marks.
    pub fn went_like(&self, other: &Self) -> bool {
        (self.rules, &self.fleet, &self.their_shots)
            == (other.rules, &other.fleet, &other.their_shots)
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

    /// The layout with the letters of these rules, if it is known and they are of the same [`Kind`].
    pub fn layout_under(&self, rules: &Rules) -> Option<Layout> {
        relettered(self.layout().filter(|_| kind_of(&self.rules) == kind_of(rules))?, rules)
    }
}

/// A layout of the same [`Kind`], with the letters of these rules.
pub(super) fn relettered(layout: &Layout, rules: &Rules) -> Option<Layout> {
    let (mut kinds, mut ships) = (rules.fleet().ships().to_vec(), layout.ships().to_vec());
    kinds.sort_by_cached_key(|kind| kind.length());
    ships.sort_by_cached_key(|ship| ship.kind().length());
    let ships = kinds.into_iter().zip(ships).map(|(kind, ship)| Ship::on(kind, ship.span()));
    Layout::new(&rules.without_islands(), &ships.collect::<Vec<_>>()).ok()
}

fn cells_in_order(log: &Log) -> Vec<Cell> {
    let ordered = log.entries.iter().filter(|entry| entry.sequence != Sequence::Unordered);
    let mut seen = CellSet::default();
    ordered.map(|entry| entry.shot.cell).filter(|&cell| seen.insert(cell)).collect()
}

fn written(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// `None` unless they are different cells of the board.
fn read(size: Size, text: &str) -> Option<Vec<Cell>> {
    let mut seen = CellSet::default();
    let cell = |word| size.parse_cell(word).ok().filter(|&cell| seen.insert(cell));
    text.split_whitespace().map(cell).collect()
}

/// It is stored, so it must never change.
pub(super) fn digest(text: &str) -> String {
    format!("{:016x}", stir(0, text))
}

fn stir(digest: u64, text: &str) -> u64 {
    text.bytes().fold(digest, |digest, byte| Random::new(digest, "digest", byte.into()).bits())
}

impl From<PastGame> for Record {
    fn from(PastGame { id, rules, fleet, their_shots }: PastGame) -> Self {
        let (layout, shots, log) = match fleet {
            TheirFleet::Known { layout, shots } => (Some(layout.to_string()), shots, None),
            TheirFleet::Afloat(log) => (None, Vec::new(), Some(*log)),
        };
        Self { id, rules, layout, shots: written(&shots), log, their_shots: written(&their_shots) }
    }
}

impl TryFrom<Record> for PastGame {
    type Error = &'static str;

    fn try_from(record: Record) -> Result<Self, Self::Error> {
        let Record { id, rules, layout, shots, log, their_shots } = record;
        let cells = |text| read(rules.size(), text).ok_or("a list of shots is wrong");
        let fleet = match (layout, log) {
            (Some(layout), None) => TheirFleet::Known {
                layout: Layout::parse(&rules, &layout).map_err(|_| "a layout is wrong")?,
                shots: cells(&shots)?,
            },
            (None, Some(log)) if log.rules.without_islands() == rules => {
                TheirFleet::Afloat(log.into())
            }
            _ => return Err("a game needs a layout, or else a log with its rules"),
        };
        Ok(Self { id, rules, fleet, their_shots: cells(&their_shots)? })
    }
}
