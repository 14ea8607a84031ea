//! Judging the answers of a program written for the assignment.
//!
//! Such a program names a ship that sinks and leaves it where it lay, but does not say where that
//! is. So its answers have several *readings*, one for each way that the wrecks could lie. An answer
//! is a lie only if it fits no reading, and unforced only if every reading had a way out.

mod first_fit;
#[cfg(test)]
mod tests;

use super::Dodge;
use crate::inference::{NoLayout, search};
use crate::position::Position;
use crate::rules::{Answer, Cell, Direction, Preset, Rules, Ship, ShipKind, ShipRef, Shot};
use first_fit::FirstFit;

/// What is wrong with one answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    /// Which shot it answered, counted from zero.
    pub index: usize,
    pub kind: FaultKind,
    /// Whether the assignment's own method could have made it.
    pub is_excused: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FaultKind {
    /// No layout gives the answer. These could have been true.
    Lie(Vec<Answer>),
    Unforced(Dodge),
}

/// The faults in a game's answers.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Judgement {
    /// In order. Only the last can be a lie.
    pub faults: Vec<Fault>,
    /// Whether it stopped short, at a lie or where first-fit loses track of which ships have sunk.
    pub is_cut_short: bool,
}

/// The rules of the assignment.
pub fn rules() -> Rules {
    Preset::Classic.rules()
}

/// Judges answers to shots at different cells of the board. A sinking may leave out the ship.
pub fn judge(shots: &[Shot], is_evil: bool) -> Judgement {
    let (mut readings, mut faults) = (vec![Position::empty(rules())], Vec::new());
    for (index, &shot) in shots.iter().enumerate() {
        let (fitting, next): (Vec<&Position>, Vec<Position>) =
            continuations(&readings, shot).unzip();
        if next.is_empty() {
            let is_excusable = |reading| could_lie(reading, shot, !faults.is_empty());
            let is_excused = is_evil && readings.iter().any(is_excusable);
            let kind = FaultKind::Lie(true_answers(&readings, shot.cell));
            faults.push(Fault { index, kind, is_excused });
            return Judgement { faults, is_cut_short: true };
        }
        if is_evil && let Some(dodge) = dodge_in_all(&fitting, shot) {
            // The method sinks any ship that it finds on hits, and never looks for another place.
            let is_excused =
                dodge.instead.struck() || fitting.iter().any(|reading| could_strike(reading, shot));
            faults.push(Fault { index, kind: FaultKind::Unforced(dodge), is_excused });
        }
        readings = next;
        if is_evil && readings.iter().any(could_sink_late) {
            return Judgement { faults, is_cut_short: true };
        }
    }
    Judgement { faults, is_cut_short: false }
}

/// The readings that the shot leaves, each with the one that it continues.
fn continuations(readings: &[Position], shot: Shot) -> impl Iterator<Item = (&Position, Position)> {
    readings.iter().flat_map(move |reading| {
        let spelt_out = |ship: Ship| {
            Answer::Sunk(Some(ShipRef::Letter(ship.kind().letter())), Some(ship.span()))
        };
        let wrecks = could_have_sunk(reading, shot).filter(|ship| ship.span().contains(shot.cell));
        let answers = wrecks.map(spelt_out).chain(Some(shot.answer).filter(|it| !it.sank()));
        let answers: Vec<Answer> = answers.collect();
        let after =
            answers.into_iter().flat_map(move |answer| reading.after(Shot { answer, ..shot }));
        after.filter(is_possible).map(move |after| (reading, after))
    })
}

fn is_possible(position: &Position) -> bool {
    search(position) != Err(NoLayout::Impossible)
}

/// Every place for the ship that the shot sinks, on its cell and on hits that no wreck explains.
fn could_have_sunk(reading: &Position, Shot { cell, answer }: Shot) -> impl Iterator<Item = Ship> {
    let is_meant = move |kind: &ShipKind| {
        answer.sank() && answer.ship().is_none_or(|ship| ship.matches(*kind))
    };
    let mut hits = first_fit::loose_hits(reading);
    hits.insert(cell);
    let places = move |kind| {
        let from =
            move |start| [Direction::East, Direction::South].map(|it| Ship::new(kind, start, it));
        hits.iter().flat_map(from).flatten().filter(move |ship| ship.lies_within(&hits))
    };
    first_fit::afloat(reading).filter(is_meant).flat_map(places)
}

fn true_answers(readings: &[Position], cell: Cell) -> Vec<Answer> {
    let sinking = |kind: &ShipKind| Answer::Sunk(Some(ShipRef::Letter(kind.letter())), None);
    let mut answers = vec![Answer::Miss, Answer::Hit(None)];
    answers.extend(rules().fleet().ships().iter().map(sinking));
    answers.retain(|&answer| continuations(readings, Shot { cell, answer }).next().is_some());
    answers
}

/// The smallest way out that every reading had.
fn dodge_in_all(readings: &[&Position], shot: Shot) -> Option<Dodge> {
    let dodges = readings.iter().map(|reading| Dodge::find(reading, &[shot]).ok().flatten());
    dodges.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(|dodge| dodge.instead.struck())
}

/// Whether first-fit finds no room, or dodges onto old hits and so has to sink the ship.
fn could_strike(reading: &Position, shot: Shot) -> bool {
    let hits = first_fit::loose_hits(reading);
    FirstFit::all().any(|method| match method.place(reading, Some(shot.cell)) {
        None => true,
        Some(ships) => shot.answer.sank() && ships.iter().any(|ship| ship.lies_within(&hits)),
    })
}

/// The method takes a hit for free water. So it may leave one uncovered, or move a ship wholly onto
/// hits. Once it `has_strayed` from best play, where it has its ships is anyone's guess.
fn could_lie(reading: &Position, shot: Shot, has_strayed: bool) -> bool {
    match shot.answer {
        Answer::Miss => {
            FirstFit::all().any(|method| method.place(reading, Some(shot.cell)).is_some())
                || fits_in_any_order(reading, shot)
        }
        Answer::Hit(_) => {
            let mut hits = first_fit::loose_hits(reading);
            hits.insert(shot.cell);
            let stays_afloat = |method: FirstFit| {
                let Some(old) = method.place(reading, None) else { return false };
                // The assignment does not say to put back the ships that moved before it gave up.
                let moved = method.place_some(reading, Some(shot.cell));
                let left = moved.iter().chain(&old[moved.len()..]).copied().collect();
                [old, left].iter().any(|ships| !ships.iter().any(|it| it.lies_within(&hits)))
            };
            could_strike(reading, shot) && (has_strayed || FirstFit::all().any(stays_afloat))
        }
        Answer::Sunk(..) => {
            could_strike(reading, shot) && could_have_sunk(reading, shot).next().is_some()
        }
    }
}

/// Whether the answers fit once it is forgotten that each hit left its ship afloat.
fn fits_in_any_order(reading: &Position, shot: Shot) -> bool {
    let mut marks = Position::empty(rules());
    reading.history().iter().chain([&shot]).all(|&mark| marks.mark(mark).is_ok())
        && is_possible(&marks)
}

/// Whether first-fit now has a ship wholly on hits, which it may call sunk at any shot or at none.
fn could_sink_late(reading: &Position) -> bool {
    let hits = first_fit::loose_hits(reading);
    let mut ships = FirstFit::all().filter_map(|method| method.place(reading, None)).flatten();
    hits.len() > 1 && ships.any(|ship| ship.lies_within(&hits))
}
