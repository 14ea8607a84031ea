//! The ways in which people get an entry wrong, and how common each is.
//!
//! The rates are relative, and a judgement: nobody's real slips were measured.

use rustc_hash::FxHashSet;

use super::Mend;
use crate::position::Entry;
use crate::ranking::rank_by;
use crate::rules::{Answer, Cell, CellSet, Direction, Reveal, Rules, ShipRef, Shot, Span};

const HIT_FOR_SUNK: f64 = 1.0;
const SUNK_FOR_HIT: f64 = 0.15;
const MISS_FOR_HIT: f64 = 0.5;
const MISS_FOR_SUNK: f64 = 0.3;
const HIT_FOR_MISS: f64 = 0.05;
/// Shared among the other names.
const WRONG_NAME: f64 = 0.6;
const WRONG_SPAN: f64 = 0.1;
/// For each hit that was left out.
const FORGOTTEN_HIT: f64 = 0.5;
/// For each cell that may have been meant.
const WRONG_CELL: f64 = 0.04;
/// A miss on the wrong cell is only removed, since it hardly matters where it belongs.
const STRAY_MISS: f64 = 0.1;
const STRAY_HIT: f64 = 0.02;
/// An answer that has little in common with the truth.
const GARBLED: f64 = 0.01;
/// People seldom make up details, so a slip is this much rarer if it would have had to.
const MADE_UP_NAME: f64 = 0.05;
const MADE_UP_SPAN: f64 = 0.1;

const HIT: Answer = Answer::Hit(None);
const SUNK: Answer = Answer::Sunk(None, None);

/// The mends that might undo one slip, each with the slip's rate, commonest first. Among equals the
/// latest entry comes first, since the earlier ones were once believed together.
pub(super) fn possible(rules: &Rules, entries: &[Entry], blamed: &[Shot]) -> Vec<(Mend, f64)> {
    let entered: CellSet = entries.iter().map(|entry| entry.shot.cell).collect();
    let is_free = |&cell: &Cell| !entered.contains(cell) && !rules.islands().contains(cell);
    let mut mends = Vec::new();
    for &shot in blamed.iter().rev() {
        let answers = other_answers(rules, shot.answer).into_iter();
        mends.extend(
            answers.map(|(truth, rate)| {
                (Mend::Change(shot, truth), rate * made_up(shot.answer, truth))
            }),
        );
        if shot.answer.struck() {
            let meant = mistaken_for(rules, shot.cell).filter(is_free);
            mends.extend(meant.map(|cell| (Mend::Move(shot, cell), WRONG_CELL)));
        }
        if shot.answer.sank() && shot.answer.span().is_none() {
            mends.extend(missing_hits(rules, entries, shot));
        }
        let stray = if shot.answer.struck() { STRAY_HIT } else { STRAY_MISS };
        mends.push((Mend::Remove(shot), stray * made_up(shot.answer, Answer::Miss)));
    }
    rank_by(&mut mends, |&(_, weight)| weight);
    let mut seen = FxHashSet::default();
    mends.retain(|&(mend, _)| seen.insert(mend));
    mends
}

/// The factor for the details that were given and have no counterpart in the truth.
fn made_up(given: Answer, truth: Answer) -> f64 {
    let name = if given.ship().is_some() && truth.ship().is_none() { MADE_UP_NAME } else { 1.0 };
    let span = if given.span().is_some() && !truth.sank() { MADE_UP_SPAN } else { 1.0 };
    name * span
}

/// What may have been true when `given` was entered.
fn other_answers(rules: &Rules, given: Answer) -> Vec<(Answer, f64)> {
    let kinds = rules.fleet().kinds().count() as f64;
    let names = (rules.fleet().kinds())
        .filter(|&(kind, _)| given.ship().is_some_and(|named| !named.matches(kind)))
        .map(|(kind, _)| Some(ShipRef::Letter(kind.letter())));
    let renamed = |answer| (answer, WRONG_NAME / (kinds - 1.0));
    let mut answers: Vec<(Answer, f64)> = match given {
        Answer::Miss => vec![(HIT, MISS_FOR_HIT), (SUNK, MISS_FOR_SUNK)],
        Answer::Hit(ship) => {
            let others = [
                (Answer::Sunk(ship, None), HIT_FOR_SUNK),
                (Answer::Miss, HIT_FOR_MISS),
                (SUNK, GARBLED),
            ];
            names.map(Answer::Hit).map(renamed).chain(others).collect()
        }
        Answer::Sunk(ship, span) => {
            let hit = Answer::Hit(ship.filter(|_| rules.reveal() == Reveal::Hits));
            let others = [(hit, SUNK_FOR_HIT), (Answer::Sunk(ship, None), WRONG_SPAN)];
            (names.map(|name| renamed(Answer::Sunk(name, span))).chain(others))
                .chain([SUNK, HIT, Answer::Miss].map(|answer| (answer, GARBLED)))
                .collect()
        }
    };
    let can_be_said = |answer: Answer| rules.reveal() != Reveal::Silent || !answer.sank();
    answers.retain(|&(answer, _)| answer != given && can_be_said(answer));
    answers
}

/// The cells that are easily taken for this one: those round it, and the one with its row and
/// column swapped.
fn mistaken_for(rules: &Rules, cell: Cell) -> impl Iterator<Item = Cell> {
    rules.size().cells().filter(move |&other| other != cell && are_confused(cell, other))
}

fn are_confused(one: Cell, other: Cell) -> bool {
    let is_near = one.row().abs_diff(other.row()) <= 1 && one.col().abs_diff(other.col()) <= 1;
    is_near || (one.row(), one.col()) == (other.col(), other.row())
}

/// For a ship that sank with too few hits: one was left out or put on the wrong cell, or several
/// were left out.
fn missing_hits(rules: &Rules, entries: &[Entry], sinking: Shot) -> Vec<(Mend, f64)> {
    let shots = || entries.iter().map(|entry| entry.shot);
    let hits: Vec<Shot> = shots().filter(|shot| matches!(shot.answer, Answer::Hit(_))).collect();
    let entered: CellSet = shots().map(|shot| shot.cell).collect();
    let mut mends = Vec::new();
    for span in wrecks_through(rules, sinking) {
        let gaps: Vec<Cell> = span.cells().filter(|&cell| !entered.contains(cell)).collect();
        match gaps[..] {
            [] => {}
            [cell] => {
                let hit = Shot { cell, answer: HIT };
                mends.push((Mend::Insert { hit, before: sinking }, FORGOTTEN_HIT));
                let strays = hits.iter().filter(|hit| are_confused(hit.cell, cell));
                mends.extend(strays.map(|&stray| (Mend::Move(stray, cell), WRONG_CELL)));
            }
            _ if sinking.answer.ship().is_some() => {
                let whole = Answer::Sunk(sinking.answer.ship(), Some(span));
                let rate = gaps.iter().fold(GARBLED, |rate, _| rate * FORGOTTEN_HIT);
                mends.push((Mend::Change(sinking, whole), rate));
            }
            _ => {}
        }
    }
    mends
}

/// The spans on which the ship that sank could lie, if no other shot were known.
fn wrecks_through(rules: &Rules, sinking: Shot) -> Vec<Span> {
    let size = rules.size();
    let kinds = rules.fleet().kinds().map(|(kind, _)| kind);
    let mut spans = Vec::new();
    for kind in kinds.filter(|&kind| sinking.answer.ship().is_none_or(|ship| ship.matches(kind))) {
        for direction in [Direction::East, Direction::South] {
            let all = size.cells().filter_map(|start| Span::new(start, direction, kind.length()));
            spans.extend(
                all.filter(|span| span.contains(sinking.cell) && size.contains(span.end())),
            );
        }
    }
    spans
}
