//! What each kind of board shows in its cells. Every state has a sign of its own, not just a colour.

use evil_battleship::inference::{Evidence, Odds};
use evil_battleship::players::{Mark, target_grid};
use evil_battleship::rules::{Grid, Layout};
use evil_battleship::{Cell, Ship};

use super::board::Tile;
use super::theme::{HOTTEST, Ink};

pub const WATER: &str = "·";
pub const MISS: &str = "○";
pub const HIT: &str = "✕";
pub const UNNAMED_WRECK: &str = "*";
pub const WAKE: &str = "~";
pub const HINT: &str = "?";
pub const CERTAIN: &str = "!!";

pub fn of_mark(mark: Mark) -> Tile {
    match mark {
        Mark::Blank => Tile::new(WATER, Ink::Sea),
        Mark::Miss | Mark::Island => Tile::new(MISS, Ink::Miss),
        Mark::Hit(_) => Tile::new(HIT, Ink::Hit),
        Mark::Sunk(None) => Tile::new(UNNAMED_WRECK, Ink::Sunk),
        Mark::Sunk(Some(letter)) => Tile::new(letter, Ink::Sunk),
        Mark::Ship(letter) => Tile::new(letter, Ink::Hull),
    }
}

/// What a shooter sees.
pub fn target(evidence: &Evidence) -> Grid<Tile> {
    let mut tiles = target_grid(evidence).map(|&mark| match mark {
        Mark::Hit(Some(letter)) => Tile::new(format!("{HIT}{letter}"), Ink::Hit),
        _ => of_mark(mark),
    });
    for span in evidence.shots().iter().filter_map(|shot| shot.answer.span()) {
        span.cells().for_each(|cell| tiles[cell].hull = Some(span));
    }
    tiles
}

/// The player's own ships under fire.
pub fn ocean(marks: &Grid<Mark>, fleet: &Layout) -> Grid<Tile> {
    let mut tiles = marks.map(|&mark| of_mark(mark));
    for span in fleet.ships().iter().map(|ship| ship.span()) {
        let is_sunk = span.cells().all(|cell| matches!(marks[cell], Mark::Hit(_)));
        for cell in span.cells() {
            tiles[cell].hull = Some(span);
            if is_sunk {
                tiles[cell].ink = Ink::Sunk;
            }
        }
    }
    tiles
}

/// Draws a ship on those of its cells that have a sign.
pub fn add_ship(tiles: &mut Grid<Tile>, ship: Ship, sign: impl Fn(Cell) -> Option<char>, ink: Ink) {
    for cell in ship.span().cells() {
        if let Some(sign) = sign(cell) {
            tiles[cell] = Tile { hull: Some(ship.span()), ..Tile::new(sign, ink) };
        }
    }
}

/// Shows a hidden fleet in small letters, with a wake where the ships that have just moved lay.
pub fn add_hidden_fleet(
    tiles: &mut Grid<Tile>,
    evidence: &Evidence,
    now: &Layout,
    before: &Layout,
) {
    let is_open = |cell| !evidence.fired().contains(cell);
    let moved = before.ships().iter().filter(|ship| !now.ships().contains(ship));
    for cell in moved.flat_map(|ship| ship.span().cells()).filter(|&cell| is_open(cell)) {
        tiles[cell] = Tile::new(WAKE, Ink::Miss);
    }
    for &ship in now.ships() {
        let ink = if before.ships().contains(&ship) { Ink::Ghost } else { Ink::Dodging };
        let letter = ship.kind().letter().to_ascii_lowercase();
        add_ship(tiles, ship, |cell| is_open(cell).then_some(letter), ink);
    }
}

/// Puts its chance, in percent, on each open cell that may hold a ship.
pub fn add_heat(tiles: &mut Grid<Tile>, evidence: &Evidence, odds: &Odds) {
    let ranked = odds.ranked(evidence);
    let best = ranked.first().map_or(1.0, |&(_, chance)| chance);
    for (cell, chance) in ranked.into_iter().filter(|&(_, chance)| chance > 0.0) {
        let text = match (100.0 * chance).round() {
            _ if chance >= 1.0 && odds.is_exact() => CERTAIN.to_owned(),
            0.0 => "<1".to_owned(),
            percent => percent.min(99.0).to_string(),
        };
        // Squaring spreads the shades over the better cells, where the choice lies.
        let level = ((chance / best).powi(2) * (HOTTEST as f64 + 0.5)) as usize;
        tiles[cell] = Tile::new(text, Ink::Heat(level));
    }
}
