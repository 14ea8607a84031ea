//! One side's shots, put together from a grid, a list or a dialogue.

use rustc_hash::FxHashSet;

use super::error::{Fault, Note, Result};
use super::grid::{self, Block, Marks, Part};
use super::line::Line;
use super::list::{self, List};
use super::settings::{Settings, with_islands};
use super::shared::SharedLog;
use super::shot::Logged;
use super::table::Table;
use super::{dialogue, order, prose, sides};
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
        let Self { log, lettering, opponent, .. } = self.clone();
        SharedLog { log, lettering, opponent }
    }

    pub(super) fn of_dialogue(lines: &[Line<'_>], settings: &Settings) -> Result<Self> {
        let (marks, shots) = dialogue::read(lines, settings)?;
        let is_partial = !marks.entries.is_empty();
        let notes = is_partial.then(|| Note::FromGrid.into()).into_iter().collect();
        let marks = Marks { lettering: None, ..marks };
        Self::new(settings.rules, marks, List { shots, notes, ..List::default() })
    }

    pub(super) fn of_table(lines: &[Line<'_>], table: &Table, settings: &Settings) -> Result<Self> {
        Self::new(settings.rules, Marks::default(), list::read(lines, Some(table), settings)?)
    }

    /// A grid, a list, or a grid and then a list.
    pub(super) fn of_lines(lines: &[Line<'_>], settings: &Settings) -> Result<Self> {
        let (mut grids, mut others, mut heading) = (Vec::new(), Vec::new(), None);
        for part in grid::parts(lines, &settings.rules) {
            match part {
                Part::Grid(block) => grids.push((heading.take(), block)),
                Part::Text(line) => {
                    heading = Some(line).filter(|&it| prose::is_heading(it)).or(heading);
                    others.push(line);
                }
            }
        }
        let last_grid = grids.last().map_or(0, |(_, block)| block.first.number);
        let marks = target_marks(grids, settings)?;
        let mut list = list::read(&others, None, settings)?;
        if let Some(early) = list.shots.iter().find(|shot| shot.line.number < last_grid) {
            return Err(early.line.refuse(Fault::ShotBeforeGrid));
        } else if list.shots.is_empty() && last_grid == 0 {
            // The empty board is no answer to text of which nothing was understood.
            list.remarks.iter().try_for_each(|line| Err(line.refuse(Fault::NotAShot)))?;
            let has_comments = lines.iter().any(|line| line.content() != line.text);
            list.notes.extend(has_comments.then(|| Note::OnlyComments.into()));
        }
        Self::new(settings.rules, marks, list)
    }

    fn new(rules: Rules, marks: Marks<'_>, list: List<'_>) -> Result<Self> {
        let rules = with_islands(rules, marks.islands)?;
        let first = list.shots.iter().map(|it| it.line.number).min().unwrap_or(usize::MAX);
        let mut notes: Vec<Message> =
            prose::notes(&list.remarks, first).chain(list.notes).collect();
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

/// The marks of the shots. The player's own ships may be drawn first, and two sides need a choice.
fn target_marks<'a>(
    mut grids: Vec<(Option<Line<'_>>, Block<'a>)>,
    settings: &Settings,
) -> Result<Marks<'a>> {
    let is_ocean = |marks: Marks<'_>| marks.is_ocean(&settings.rules);
    if grids.len() == 2 && settings.marks(&grids[0].1).is_ok_and(is_ocean) {
        grids.remove(0);
    }
    if grids.len() > 1 && grids.iter().all(|(heading, _)| heading.is_some()) {
        sides::choose(&mut grids, |it| prose::name(it.0), settings.side.as_deref())?;
    }
    // One unreadable row splits a grid in two, and the first part then has the better message.
    let marks = grids.first().map_or(Ok(Marks::default()), |(_, first)| settings.marks(first))?;
    grids.get(1).map_or(Ok(marks), |(_, second)| Err(second.first.refuse(Fault::SecondGrid)))
}

/// Refuses an entry that puts a ship on an island.
fn check_afloat(Entry { shot, .. }: Entry, rules: &Rules) -> Result<(), Fault> {
    let wreck = shot.answer.span().into_iter().flat_map(Span::cells);
    let mut cells = shot.answer.struck().then_some(shot.cell).into_iter().chain(wreck);
    cells
        .find(|&it| rules.islands().contains(it))
        .map_or(Ok(()), |cell| Err(Fault::OnIsland { cell }))
}
