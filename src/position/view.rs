//! What each side may see: the grids, and the state of a fleet.

use std::fmt;

use super::Position;
use crate::rules::{
    Answer, Cell, CellSet, Fleet, Grid, Layout, Rules, Ship, ShipKind, ShipRef, Span,
};

/// What a grid shows in one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Nothing: a cell not yet shot.
    Blank,
    /// A cell that no ship can cover and no shot is spent on.
    Island,
    /// A shot that found water.
    Miss,
    /// A shot that struck a ship, with the ship's letter if that is known.
    Hit(Option<char>),
    /// Part of a sunk ship, with the ship's letter if that is known.
    Sunk(Option<char>),
    /// Part of a ship with this letter, as its owner sees it.
    Ship(char),
}

impl Mark {
    /// A space, `^` for an island, `M`, `H`, a ship's letter, or `*` where a ship sank without being named.
    pub fn symbol(self) -> char {
        match self {
            Self::Blank => ' ',
            Self::Island => '^',
            Self::Miss => 'M',
            Self::Hit(_) => 'H',
            Self::Sunk(None) => '*',
            Self::Sunk(Some(letter)) | Self::Ship(letter) => letter,
        }
    }
}

/// One ship of a fleet under fire, as far as the answers reveal it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShipState {
    /// The ship's letter and length.
    pub kind: ShipKind,
    /// Whether it is known to have sunk.
    pub sunk: bool,
    /// The hits that it is known to have taken.
    pub hits: usize,
    /// Where it lay, if that was revealed.
    pub span: Option<Span>,
}

/// Each ship in fleet order. A sinking that names no ship marks none of them, until the game is over.
pub fn fleet_state(position: &Position) -> Vec<ShipState> {
    let fleet = position.rules().fleet();
    let ships = fleet.ships();
    let state = |(index, &kind): (usize, &ShipKind)| {
        let answers = position.history().iter().map(|shot| shot.answer);
        let named = answers.filter(|&answer| named_kind(fleet, answer) == Some(kind));
        // Twins are interchangeable, so they sink in fleet order, and a hit belongs to none of them.
        let earlier_twins = ships[..index].iter().filter(|&&other| other == kind).count();
        let has_twin = earlier_twins > 0 || ships[index + 1..].contains(&kind);
        // On a copied board, every cell of a wreck may say where it lies.
        let mut wrecks = CellSet::default();
        let is_new = |answer: &Answer| answer.span().is_none_or(|span| wrecks.insert(span.start()));
        let sinking = named.clone().filter(|it| it.sank()).filter(is_new).nth(earlier_twins);
        let sunk = sinking.is_some() || position.is_over();
        let hits = match (sunk, has_twin) {
            (true, _) => kind.length(),
            (false, true) => 0,
            (false, false) => named.count(),
        };
        ShipState { kind, sunk, hits, span: sinking.and_then(Answer::span) }
    };
    ships.iter().enumerate().map(state).collect()
}

/// Each ship of a fleet under fire as its owner knows it, whatever the answers gave away.
pub fn own_fleet_state(layout: &Layout, position: &Position) -> Vec<ShipState> {
    let state = |ship: &Ship| {
        let (kind, span) = (ship.kind(), ship.span());
        let hits = span.cells().filter(|&cell| position.fired().contains(cell)).count();
        ShipState { kind, sunk: hits == kind.length(), hits, span: Some(span) }
    };
    layout.ships().iter().map(state).collect()
}

/// The one kind of ship that the answer can mean.
fn named_kind(fleet: &Fleet, answer: Answer) -> Option<ShipKind> {
    let name = answer.ship().or(answer.span().map(|span| ShipRef::Length(span.length())))?;
    let mut meant = fleet.ships().iter().copied().filter(|&kind| name.matches(kind));
    let first = meant.next()?;
    meant.all(|other| other == first).then_some(first)
}

fn empty_grid(rules: &Rules) -> Grid<Mark> {
    let mark = |cell| if rules.islands().contains(cell) { Mark::Island } else { Mark::Blank };
    Grid::from_fn(rules.size(), mark)
}

/// The shooter's grid, which shows no more than the answers do.
///
/// A sunk ship is marked on the cell that sank it, on its span if that was revealed, and on the
/// hits that named it.
pub fn target_grid(position: &Position) -> Grid<Mark> {
    let rules = position.rules();
    let states = fleet_state(position);
    let all_sunk = |kind| states.iter().all(|ship| ship.kind != kind || ship.sunk);
    let mut grid = empty_grid(rules);
    for shot in position.history() {
        let kind = named_kind(rules.fleet(), shot.answer);
        let letter = kind.map(ShipKind::letter);
        grid[shot.cell] = match shot.answer {
            Answer::Miss => Mark::Miss,
            Answer::Hit(_) if !kind.is_some_and(all_sunk) => Mark::Hit(letter),
            Answer::Hit(_) | Answer::Sunk(..) => Mark::Sunk(letter),
        };
        for cell in shot.answer.span().into_iter().flat_map(Span::cells) {
            grid[cell] = Mark::Sunk(letter);
        }
    }
    grid
}

/// The defender's grid: its ships, with the shots at them on top. A ship that has sunk shows its
/// hits like any other.
pub fn ocean_grid(layout: &Layout, position: &Position) -> Grid<Mark> {
    let mut grid = fleet_grid(layout.ships(), position);
    for cell in position.fired().iter() {
        if let Mark::Ship(letter) = grid[cell] {
            grid[cell] = Mark::Hit(Some(letter));
        }
    }
    grid
}

/// The shots with the ships on top, which shows where each ship lies even once it has been hit.
pub fn fleet_grid(ships: &[Ship], position: &Position) -> Grid<Mark> {
    let mut grid = empty_grid(position.rules());
    for shot in position.history() {
        grid[shot.cell] = if shot.answer.struck() { Mark::Hit(None) } else { Mark::Miss };
    }
    for ship in ships {
        ship.span().cells().for_each(|cell| grid[cell] = Mark::Ship(ship.kind().letter()));
    }
    grid
}

impl fmt::Display for Grid<Mark> {
    /// Draws the grid between two rules, with each mark under the first digit of its column.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cols = self.size().cols();
        // Column 10 may overhang, as long as it is the last.
        let width = if cols > 10 { 2 } else { 1 };
        let header: String = (1..=cols).map(|col| format!(" {col:<width$}")).collect();
        let rule = "_".repeat(1 + header.len());
        writeln!(f, "{rule}\n {}", header.trim_end())?;
        for (row, marks) in self.rows().enumerate() {
            let label = Cell::at(row, 0).row_letter().to_ascii_lowercase();
            let marks: String =
                marks.iter().map(|mark| format!(" {:<width$}", mark.symbol())).collect();
            writeln!(f, "{label}{}", marks.trim_end())?;
        }
        f.write_str(&rule)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    fn top_row(grid: &Grid<Mark>) -> String {
        grid.rows().next().unwrap().iter().map(|mark| mark.symbol()).collect()
    }

    #[test]
    fn the_target_grid_shows_no_more_than_the_answers() {
        for (reveal, log, shown) in [
            ("silent", "A1 miss; A2 hit; A3 hit; A5 hit", "MHH H"),
            ("sunk", "A1 miss; A2 hit; A3 sunk; A5 hit", "MH* H"),
            ("name", "A1 miss; A2 hit; A3 sunk P; A5 hit", "MHP H"),
            ("cells", "A1 miss; A2 hit; A3 sunk P A2-A3; A5 hit", "MPP H"),
            ("hits", "A1 miss; A2 hit P; A3 sunk P; A5 hit S", "MPP H"),
        ] {
            let position = position(&format!("size=5x5 fleet=S3,P2 reveal={reveal}"), log);
            assert_eq!(top_row(&target_grid(&position)), shown, "{reveal}");
        }
    }

    #[test]
    fn a_hit_on_one_of_two_twins_is_credited_to_neither() {
        let log = "A1 hit D; A2 sunk D; A4 hit D; C1 hit S";
        let position = position("size=5x5 fleet=S3,D2,D2 reveal=hits", log);
        let states: Vec<_> = fleet_state(&position).iter().map(|s| (s.sunk, s.hits)).collect();
        assert_eq!(states, [(false, 1), (true, 2), (false, 0)]);
        assert_eq!(top_row(&target_grid(&position)), "HD H ");
    }

    #[test]
    fn the_ocean_grid_puts_hits_over_ships_and_the_fleet_grid_ships_over_hits() {
        let position = position("size=1x5 fleet=S3", "A1 miss; A3 hit");
        let layout = Layout::parse(position.rules(), "S:A2-A4").unwrap();
        assert_eq!(top_row(&ocean_grid(&layout, &position)), "MSHS ");
        assert_eq!(top_row(&fleet_grid(layout.ships(), &position)), "MSSS ");
    }

    #[test]
    fn marks_stand_under_their_columns_on_any_board() {
        let drawn = |rules, log| target_grid(&position(rules, log)).to_string();
        assert_eq!(
            drawn("size=2x10 fleet=2", "A1 miss; A10 hit"),
            "______________________\n  1 2 3 4 5 6 7 8 9 10\na M                 H\nb\n______________________"
        );
        let wide = drawn("size=1x26 fleet=2", "A11 miss; A26 hit");
        let lines: Vec<&str> = wide.lines().collect();
        assert_eq!(lines[1].find("11"), lines[2].find('M'));
        assert_eq!(lines[1].find("26"), lines[2].find('H'));
    }
}
