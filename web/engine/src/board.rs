//! Boards, ships and shots as the page draws them.

use std::borrow::Cow;

use evil_battleship::internal::{
    Answer, Cell, Direction, Evidence, Fleet, Grid, Mark, Ship, ShipKind, ShipRef, Shot, Span,
    fleet_state, target_grid,
};
use serde::Serialize;

#[derive(Serialize)]
pub struct BoardView {
    squares: Grid<Square>,
    hulls: Vec<Hull>,
    fleet: Vec<FleetEntry>,
}

#[derive(Serialize)]
struct Square {
    cell: String,
    row: usize,
    col: usize,
    mark: &'static str,
    /// The ship that is known to be here.
    ship: Option<Kind>,
    /// The index of the hull that is drawn here.
    hull: Option<usize>,
}

#[derive(Serialize)]
pub struct Kind {
    letter: char,
    name: Cow<'static, str>,
    length: usize,
}

/// A ship whose place is shown.
#[derive(Serialize)]
struct Hull {
    index: usize,
    #[serde(flatten)]
    kind: Kind,
    span: String,
    row: usize,
    col: usize,
    vertical: bool,
    sunk: bool,
}

/// A ship of the fleet, as far as the answers reveal it.
#[derive(Serialize)]
struct FleetEntry {
    index: usize,
    #[serde(flatten)]
    kind: Kind,
    sunk: bool,
    hits: usize,
}

#[derive(Serialize)]
pub struct ShotView {
    cell: String,
    mark: &'static str,
    ship: Option<Kind>,
    /// The answer as a shot log has it.
    answer: String,
}

impl BoardView {
    /// What the shooter knows: the answers, and the ships that they gave away.
    pub fn hidden(evidence: &Evidence) -> Self {
        let revealed = fleet_state(evidence).into_iter().map(|ship| Some((ship.kind, ship.span?)));
        Self::new(evidence, &revealed.collect::<Vec<_>>())
    }

    /// The answers over these ships, given in fleet order with a gap for any that has no place.
    pub fn showing(evidence: &Evidence, ships: impl IntoIterator<Item = Option<Ship>>) -> Self {
        let places = ships.into_iter().map(|ship| ship.map(|ship| (ship.kind(), ship.span())));
        Self::new(evidence, &places.collect::<Vec<_>>())
    }

    fn new(evidence: &Evidence, places: &[Option<(ShipKind, Span)>]) -> Self {
        let placed = places.iter().enumerate().filter_map(|(index, &place)| Some((index, place?)));
        let is_sunk = |span: Span| span.cells().all(|cell| evidence.fired().contains(cell));
        let marks = target_grid(evidence);

        let square = |cell: Cell| {
            let hull = placed.clone().find(|(_, (_, span))| span.contains(cell));
            let (mark, letter) = match marks[cell] {
                _ if hull.is_some_and(|(_, (_, span))| is_sunk(span)) => ("sunk", None),
                Mark::Blank | Mark::Ship(_) => ("blank", None),
                Mark::Miss => ("miss", None),
                Mark::Hit(letter) => ("hit", letter),
                Mark::Sunk(letter) => ("sunk", letter),
            };
            let named = letter.and_then(|letter| evidence.rules().fleet().kind(letter));
            Square {
                cell: cell.to_string(),
                row: cell.row(),
                col: cell.col(),
                mark,
                ship: hull.map(|(_, (kind, _))| kind).or(named).map(Kind::of),
                hull: hull.map(|(index, _)| index),
            }
        };
        let hulls = placed.clone().map(|(index, (kind, span))| Hull {
            index,
            kind: Kind::of(kind),
            span: span.to_string(),
            row: span.start().row(),
            col: span.start().col(),
            vertical: span.direction() == Direction::South,
            sunk: is_sunk(span),
        });
        let fleet = fleet_state(evidence).into_iter().enumerate().map(|(index, ship)| FleetEntry {
            index,
            kind: Kind::of(ship.kind),
            sunk: ship.sunk,
            hits: ship.hits,
        });
        Self {
            squares: Grid::from_fn(marks.size(), square),
            hulls: hulls.collect(),
            fleet: fleet.collect(),
        }
    }
}

impl Kind {
    pub fn of(kind: ShipKind) -> Self {
        Self { letter: kind.letter(), name: kind.name(), length: kind.length() }
    }
}

impl ShotView {
    pub fn of(fleet: &Fleet, Shot { cell, answer }: Shot) -> Self {
        let mark = match answer {
            Answer::Miss => "miss",
            Answer::Hit(_) => "hit",
            Answer::Sunk(..) => "sunk",
        };
        let ship = match answer.ship() {
            Some(ShipRef::Letter(letter)) => fleet.kind(letter).map(Kind::of),
            _ => None,
        };
        Self { cell: cell.to_string(), mark, ship, answer: answer.to_string() }
    }
}
