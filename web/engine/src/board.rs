//! Boards, ships and shots as the page draws them.

use std::borrow::Cow;

use evil_battleship::game::Draft;
use evil_battleship::inference::Evidence;
use evil_battleship::players::{Mark, ShipState, fleet_state, own_fleet_state, target_grid};
use evil_battleship::rules::{
    Answer, Cell, Direction, Fleet, Grid, Layout, Ship, ShipKind, ShipRef, Shot,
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
struct Kind {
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
        Self::new(evidence, &fleet_state(evidence))
    }

    /// The answers over a whole fleet.
    pub fn showing(evidence: &Evidence, layout: &Layout) -> Self {
        Self::new(evidence, &own_fleet_state(layout, evidence))
    }

    /// The ships that have been placed so far.
    pub fn of_draft(draft: &Draft) -> Self {
        let evidence = Evidence::new(*draft.rules());
        let ships = fleet_state(&evidence).into_iter().zip(draft.places());
        let ships = ships.map(|(ship, place)| ShipState { span: place.map(Ship::span), ..ship });
        Self::new(&evidence, &ships.collect::<Vec<_>>())
    }

    /// Draws a hull for each of `ships` that has a span.
    fn new(evidence: &Evidence, ships: &[ShipState]) -> Self {
        let placed =
            ships.iter().enumerate().filter_map(|(index, ship)| Some((index, ship, ship.span?)));
        let marks = target_grid(evidence);

        let square = |cell: Cell| {
            let hull = placed.clone().find(|(.., span)| span.contains(cell));
            let (mark, letter) = match marks[cell] {
                _ if hull.is_some_and(|(_, ship, _)| ship.sunk) => ("sunk", None),
                Mark::Blank | Mark::Ship(_) => ("blank", None),
                Mark::Miss | Mark::Island => ("miss", None),
                Mark::Hit(letter) => ("hit", letter),
                Mark::Sunk(letter) => ("sunk", letter),
            };
            let named = letter.and_then(|letter| evidence.rules().fleet().kind(letter));
            Square {
                cell: cell.to_string(),
                row: cell.row(),
                col: cell.col(),
                mark,
                ship: hull.map(|(_, ship, _)| ship.kind).or(named).map(Kind::of),
                hull: hull.map(|(index, ..)| index),
            }
        };
        let hulls = placed.clone().map(|(index, ship, span)| Hull {
            index,
            kind: Kind::of(ship.kind),
            span: span.to_string(),
            row: span.start().row(),
            col: span.start().col(),
            vertical: span.direction() == Direction::South,
            sunk: ship.sunk,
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
    fn of(kind: ShipKind) -> Self {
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
