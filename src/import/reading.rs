//! One side's shots, put together from a grid, a list or a dialogue.

use rustc_hash::FxHashSet;

use super::error::{Fault, ImportError, Note};
use super::grid::{self, Block, Marks, Part};
use super::line::Line;
use super::list::{self, List};
use super::order::{self, Logged};
use super::prose::{self, Heading};
use super::settings::{Settings, with_islands};
use super::shared::SharedLog;
use super::table::Table;
use super::{dialogue, sides};
use crate::message::Message;
use crate::position::{Entry, Log, Sequence};
use crate::rules::{Lettering, Rules, Shot, Span, Turns};

/// Shots that have been read. They are on the board and name ships of the fleet, but their answers
/// may not all be true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// The rules in force, and the answers.
    pub log: Log,
    /// The number of the line that gave each entry.
    pub lines: Vec<usize>,
    /// What was passed over or assumed, each as a clause.
    pub notes: Vec<Message>,
    /// How the cells were lettered, if the input shows that.
    pub lettering: Option<Lettering>,
    /// The opponent whose habits an advisor's link assumes.
    pub opponent: Option<String>,
}

impl Reading {
    /// What an advisor takes of it.
    pub fn shared(&self) -> SharedLog {
        SharedLog {
            log: self.log.clone(),
            lettering: self.lettering,
            opponent: self.opponent.clone(),
        }
    }

    pub(super) fn of_dialogue(
        lines: &[Line<'_>],
        settings: &Settings<'_>,
    ) -> Result<Self, ImportError> {
        let (marks, shots) = dialogue::read(lines, settings)?;
        let is_partial = !marks.entries.is_empty();
        let notes = is_partial.then(|| Note::FromGrid.into()).into_iter().collect();
        let marks = Marks { lettering: None, ..marks };
        Self::new(settings.rules, marks, List { shots, notes, ..List::default() })
    }

    pub(super) fn of_list(
        lines: &[Line<'_>],
        table: Option<&Table>,
        settings: &Settings<'_>,
    ) -> Result<Self, ImportError> {
        let mut list = list::read(lines, table, settings)?;
        if list.shots.is_empty() && table.is_none() {
            // The empty board is no answer to text of which nothing was understood.
            if let Some(line) = list.remarks.first() {
                return Err(line.refuse(Fault::NotAShot));
            }
            let has_comments = lines.iter().any(|line| line.content() != line.text);
            list.notes.extend(has_comments.then(|| Note::OnlyComments.into()));
        }
        Self::new(settings.rules, Marks::default(), list)
    }

    pub(super) fn of_grid_or_list(
        lines: &[Line<'_>],
        settings: &Settings<'_>,
    ) -> Result<Self, ImportError> {
        let (mut grids, mut others, mut heading) = (Vec::new(), Vec::new(), None);
        for part in grid::parts(lines, &settings.rules) {
            match part {
                Part::Grid(block) => grids.push((heading.take(), block)),
                Part::Text(line) => {
                    heading = Heading::of(line).or(heading);
                    others.push(line);
                }
            }
        }
        let Some(last_line) = grids.last().map(|(_, block)| block.first.number) else {
            return Self::of_list(lines, None, settings);
        };
        let marks = settings.marks(&target_grid(grids, settings)?)?;
        let mut list = list::read(&others, None, settings)?;
        if let Some(early) = list.shots.iter().find(|shot| shot.line.number < last_line) {
            return Err(early.line.refuse(Fault::ShotBeforeGrid));
        }
        list.notes.retain(|note| *note != Note::NoSides.into());
        Self::new(settings.rules, marks, list)
    }

    fn new(rules: Rules, marks: Marks<'_>, list: List<'_>) -> Result<Self, ImportError> {
        let rules = with_islands(rules, marks.islands)?;
        let first_line = list.shots.iter().map(|shot| shot.line.number).min();
        let remarks = prose::notes(&list.remarks, first_line.unwrap_or(usize::MAX));
        let mut notes: Vec<Message> = remarks.chain(marks.notes).chain(list.notes).collect();

        let is_mark = |shot: &Logged<'_>| shot.entry.sequence == Sequence::Unordered;
        let (listed_marks, mut shots): (Vec<_>, Vec<_>) = list.shots.into_iter().partition(is_mark);
        // A miss at an island says nothing new, and cost no shot.
        let is_news = |shot: Shot| shot.answer.struck() || !rules.islands().contains(shot.cell);
        shots.retain(|it| is_news(it.entry.shot));
        let ships = rules.fleet().ships().len();
        if rules.turns() == Turns::Salvo && !order::join_volleys(&mut shots, ships)? {
            notes.push(Note::FullVolleys { shots: ships }.into());
        }

        let listed = listed_marks.into_iter().chain(shots).map(|it| (it.entry, it.line));
        let (mut entries, mut lines, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
        for (entry, line) in marks.entries.into_iter().chain(listed) {
            check_afloat(entry, &rules).map_err(|fault| line.refuse(fault))?;
            if is_news(entry.shot) && seen.insert(entry) {
                entries.push(entry);
                lines.push(line.number);
            }
        }
        let lettering = list.is_cyrillic.then_some(Lettering::Cyrillic).or(marks.lettering);
        let lettering =
            lettering.map(|it| if it.suits(rules.size()) { it } else { Lettering::Top });
        Ok(Self { log: Log { rules, entries }, lines, notes, lettering, opponent: None })
    }
}

/// The grid of the shots. The player's own ships may be drawn before it, and two sides need a choice.
fn target_grid<'a>(
    mut grids: Vec<(Option<Heading<'_>>, Block<'a>)>,
    settings: &Settings<'_>,
) -> Result<Block<'a>, ImportError> {
    if grids.len() == 2 && settings.marks(&grids[0].1).is_ok_and(|it| it.is_ocean(&settings.rules))
    {
        grids.remove(0);
    }
    if grids.len() > 1 && grids.iter().all(|(heading, _)| heading.is_some()) {
        let name = |(heading, _): &(Option<Heading<'_>>, _)| {
            heading.map(Heading::name).unwrap_or_default()
        };
        sides::choose(&mut grids, name, settings.options.side.as_deref())?;
    }
    let (_, first) = grids.remove(0);
    match grids.first() {
        // One unreadable row splits a grid in two, and the first part then has the better message.
        Some((_, second)) => {
            settings.marks(&first).and(Err(second.first.refuse(Fault::SecondGrid)))
        }
        None => Ok(first),
    }
}

/// Refuses an entry that puts a ship on an island.
fn check_afloat(Entry { shot, .. }: Entry, rules: &Rules) -> Result<(), Fault> {
    let wreck = shot.answer.span().into_iter().flat_map(Span::cells);
    let mut cells = shot.answer.struck().then_some(shot.cell).into_iter().chain(wreck);
    cells
        .find(|&it| rules.islands().contains(it))
        .map_or(Ok(()), |cell| Err(Fault::OnIsland { cell }))
}
