//! A whole fleet, legally placed.

use std::fmt;

use super::{Answer, Cell, CellSet, Rules, Ship, ShipKind, Shot, Span, SpanError, Touch};

/// A legal place for every ship of a fleet, in fleet order, written `C:A1-A5 B:C1-F1 ...`.
///
/// ```
/// use evil_battleship::Layout;
///
/// let rules = "size=5x5 fleet=S3,P2".parse()?;
/// let layout = Layout::parse(&rules, "S:A1-A3 P:D5-E5")?;
/// assert_eq!(layout.ship_at("E5".parse()?), Some(layout.ships()[1]));
/// assert!(Layout::parse(&rules, "S:A1-A3 P:A3-B3").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Layout {
    ships: Vec<Ship>,
}

/// Why a ship cannot go where it was put.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlacementError {
    /// The fleet has no such ship, or all of them are placed.
    #[error("the fleet has no {name} of length {length} left to place", name = .0.noun(), length = .0.length())]
    NotInFleet(ShipKind),
    /// Part of the ship is off the board.
    #[error("the {name} would run off the board", name = .0.noun())]
    OffBoard(ShipKind),
    /// The first ship shares a cell with the second.
    #[error("the {name} would overlap the {other} at {at}", name = .0.noun(), other = .1.kind().noun(), at = .1.span())]
    Overlaps(ShipKind, Ship),
    /// The first ship lies closer to the second than the touch rule allows.
    #[error("the {name} would touch the {other} at {at}", name = .0.noun(), other = .1.kind().noun(), at = .1.span())]
    Touches(ShipKind, Ship),
    /// The ships still to be placed could not all follow.
    #[error("the {name} would leave no room for the remaining ships", name = .0.noun())]
    NoRoomLeft(ShipKind),
    /// The ship would cover an island.
    #[error("the {name} would run aground on the island at {1}", name = .0.noun())]
    OnIsland(ShipKind, Cell),
}

/// Why some ships, or some text, do not make a layout.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// One ship is badly placed.
    #[error(transparent)]
    Placement(#[from] PlacementError),
    /// A ship of the fleet has no place.
    #[error("the {name} is missing", name = .0.noun())]
    Missing(ShipKind),
    /// An entry is not a letter of the fleet and a span.
    #[error("`{}` is not a ship of this fleet; write its letter and span, such as C:A1-A5", .0.escape_debug())]
    Malformed(String),
    /// An entry's span is wrong.
    #[error(transparent)]
    Span(#[from] SpanError),
    /// An entry's span does not have its ship's length.
    #[error("the {name} is {length} cells long, so it cannot lie on {1}", name = .0.noun(), length = .0.length())]
    WrongLength(ShipKind, Span),
}

/// Checks that `ship` may join the ships already `placed`, without looking at those still to come.
pub fn check_placement(rules: &Rules, placed: &[Ship], ship: Ship) -> Result<(), PlacementError> {
    let kind = ship.kind();
    let in_fleet = rules.fleet().ships().iter().filter(|&&other| other == kind).count();
    if placed.iter().filter(|other| other.kind() == kind).count() >= in_fleet {
        return Err(PlacementError::NotInFleet(kind));
    }
    if !rules.size().contains(ship.span().end()) {
        return Err(PlacementError::OffBoard(kind));
    }
    if let Some(island) = ship.span().cells().find(|&cell| rules.islands().contains(cell)) {
        return Err(PlacementError::OnIsland(kind, island));
    }
    let collision = |touch| placed.iter().find(|other| other.span().collides(ship.span(), touch));
    match (collision(Touch::Any), collision(rules.touch())) {
        (Some(&other), _) => Err(PlacementError::Overlaps(kind, other)),
        (_, Some(&other)) => Err(PlacementError::Touches(kind, other)),
        (None, None) => Ok(()),
    }
}

/// Whether no two of the ships lie closer than the touch rule allows.
pub(crate) fn keep_to(touch: Touch, ships: &[Ship]) -> bool {
    let mut rest = ships;
    std::iter::from_fn(|| Some((rest.split_off_first()?, rest)))
        .all(|(ship, later)| later.iter().all(|other| !ship.span().collides(other.span(), touch)))
}

impl Layout {
    /// Checks some ships, given in any order, against the rules.
    pub fn new(rules: &Rules, ships: &[Ship]) -> Result<Self, LayoutError> {
        for (index, &ship) in ships.iter().enumerate() {
            check_placement(rules, &ships[..index], ship)?;
        }
        let mut unclaimed = ships.to_vec();
        let in_fleet_order = rules.fleet().ships().iter().map(|&kind| {
            let index = unclaimed.iter().position(|ship| ship.kind() == kind);
            index.map(|index| unclaimed.remove(index)).ok_or(LayoutError::Missing(kind))
        });
        Ok(Self { ships: in_fleet_order.collect::<Result<_, _>>()? })
    }

    /// Ships that are known to be legal and in fleet order.
    pub(crate) fn known(rules: &Rules, ships: Vec<Ship>) -> Self {
        let layout = Self { ships };
        debug_assert_eq!(Self::new(rules, &layout.ships).as_ref(), Ok(&layout));
        layout
    }

    /// Reads the form that `Display` writes.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, LayoutError> {
        let parse_ship = |entry: &str| {
            let malformed = || LayoutError::Malformed(entry.to_owned());
            let (letter, span) = entry.split_once(':').ok_or_else(malformed)?;
            let kind = letter.parse().ok().and_then(|letter| rules.fleet().kind(letter));
            let kind = kind.ok_or_else(malformed)?;
            let span: Span = match span.parse::<Cell>() {
                Ok(cell) if kind.length() == 1 => cell.into(),
                _ => span.parse()?,
            };
            if span.length() != kind.length() {
                return Err(LayoutError::WrongLength(kind, span));
            }
            Ok(Ship::on(kind, span))
        };
        let entries = text.split([',', ';']).flat_map(str::split_whitespace);
        Self::new(rules, &entries.map(parse_ship).collect::<Result<Vec<_>, _>>()?)
    }

    /// The ships, in fleet order.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The cells that its ships lie on.
    pub(crate) fn cells(&self) -> CellSet {
        self.ships.iter().flat_map(|ship| ship.span().cells()).collect()
    }

    /// The ship that covers the cell.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.ships.iter().copied().find(|ship| ship.span().contains(cell))
    }

    /// The true answer to a shot at `cell`, after the shots at `fired`.
    pub fn answer(&self, rules: &Rules, fired: &CellSet, cell: Cell) -> Answer {
        self.ship_at(cell).map_or(Answer::Miss, |ship| {
            let sinks = ship.span().cells().all(|part| part == cell || fired.contains(part));
            Answer::for_strike(ship, sinks, rules.reveal())
        })
    }

    /// Whether this layout gives exactly these answers, to these shots in this order.
    pub fn gives(&self, rules: &Rules, shots: &[Shot]) -> bool {
        let mut fired = CellSet::default();
        shots.iter().all(|&Shot { cell, answer }| {
            self.answer(rules, &fired, cell) == answer && fired.insert(cell)
        })
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships: Vec<String> = self.ships.iter().map(Ship::to_string).collect();
        f.pad(&ships.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        let rules = "size=5x5 fleet=S3,P2 touch=none".parse().unwrap();
        Layout::parse(&rules, text).map(|layout| layout.to_string()).map_err(|e| e.to_string())
    }

    #[test]
    fn ships_come_back_in_fleet_order() {
        assert_eq!(read("p:e1-e2 S:A1-C1").unwrap(), "S:A1-C1 P:E1-E2");
    }

    #[test]
    fn an_illegal_layout_names_the_ship_and_the_cause() {
        for (text, cause) in [
            ("S:A1-A3", "the Patrol Boat is missing"),
            ("S:A1-A3 P:A3-B3", "the Patrol Boat would overlap the Submarine at A1-A3"),
            ("S:A1-A3 P:B4-B5", "the Patrol Boat would touch the Submarine at A1-A3"),
            ("S:A4-A6 P:E1-E2", "the Submarine would run off the board"),
            ("S:A1-A2", "the Submarine is 3 cells long, so it cannot lie on A1-A2"),
            ("S:A1-A3 S:C1-C3", "the fleet has no Submarine of length 3 left to place"),
        ] {
            assert_eq!(read(text).unwrap_err(), cause);
        }
    }

    #[test]
    fn answers_give_away_what_the_reveal_rule_says() {
        for (reveal, hit, sunk) in [
            ("silent", "hit", "hit"),
            ("sunk", "hit", "sunk"),
            ("name", "hit", "sunk P"),
            ("cells", "hit", "sunk P B2-B3"),
            ("hits", "hit P", "sunk P"),
        ] {
            let rules = format!("fleet=P2 reveal={reveal}").parse().unwrap();
            let layout = Layout::parse(&rules, "P:B2-B3").unwrap();
            let (first, second) = (Cell::at(1, 1), Cell::at(1, 2));
            assert_eq!(layout.answer(&rules, &CellSet::default(), first).to_string(), hit);
            assert_eq!(
                layout.answer(&rules, &CellSet::from_iter([first]), second).to_string(),
                sunk
            );
        }
    }
}
