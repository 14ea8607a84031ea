//! What a board shows in its cells. Every state has a sign of its own, not just a colour.

use evil_battleship::Cell;
use evil_battleship::frontend::{BoardView, CellState, CellView, HeatView, Place};

use super::theme::{HOTTEST, Role};
use crate::tui::screens::Motion;

pub const OPEN: &str = "·";
pub const ISLAND: &str = "▲";
pub const WATER: &str = "~";
pub const MISS: &str = "○";
pub const DODGE: &str = "≈";
pub const HIT: &str = "✕";
pub const UNNAMED_WRECK: &str = "*";
pub const WAKE: &str = "░";
pub const HINT: &str = "?";
pub const MARKED: &str = "+";

/// How one cell looks.
#[derive(Debug, Clone)]
pub struct Tile {
    /// One or two characters.
    pub text: String,
    pub role: Role,
    /// The ship that the cell is seen to be part of, so that it can be drawn in one piece.
    pub ship: Option<usize>,
}

/// A board's cells, line by line as they are shown.
pub struct Tiles<'a> {
    pub view: &'a BoardView,
    pub lines: Vec<Vec<Tile>>,
}

impl<'a> Tiles<'a> {
    /// The answers alone.
    pub fn new(view: &'a BoardView) -> Self {
        Self { view, lines: view.cells.iter().map(|it| it.iter().map(answer).collect()).collect() }
    }

    /// The viewer's own ships, but for one that is `lifted`.
    pub fn own(view: &'a BoardView, lifted: Option<usize>) -> Self {
        let mut tiles = Self::new(view);
        for (index, ship) in view.ships.iter().enumerate().filter(|it| Some(it.0) != lifted) {
            ship.place.iter().for_each(|it| tiles.add_ship(index, it, ship.letter, Role::Hull));
        }
        let is_struck = |tile: &&mut Tile| matches!(tile.role, Role::Hit | Role::Sunk);
        tiles.lines.iter_mut().flatten().filter(is_struck).for_each(|it| it.text = HIT.into());
        tiles
    }

    /// The other side's waters. Any ship that is on show is in small letters, with a wake where it
    /// lay `before` it dodged.
    pub fn target(view: &'a BoardView, before: Option<&BoardView>) -> Self {
        let mut tiles = Self::new(view);
        for wake in &view.wakes {
            tiles.cover(wake, &Tile { text: WAKE.into(), role: Role::Wake, ship: None });
        }
        for (index, ship) in view.ships.iter().enumerate() {
            let has_moved = before.is_some_and(|before| before.ships[index].place != ship.place);
            let role =
                if has_moved && !view.wakes.is_empty() { Role::Dodging } else { Role::Ghost };
            let letter = ship.letter.to_ascii_lowercase();
            ship.place.iter().for_each(|place| tiles.add_ship(index, place, letter, role));
        }
        tiles
    }

    /// The same, but until the shot lands, the board before it with the ships on their way.
    pub fn moving(view: &'a BoardView, motion: &'a Motion) -> Self {
        let Some((before, progress)) = motion.before.as_ref().zip(motion.progress()) else {
            return Self::target(view, motion.before.as_ref());
        };
        let mut tiles = Self::new(before);
        for (index, (old, new)) in before.ships.iter().zip(&view.ships).enumerate() {
            let Some((from, to)) = old.place.as_ref().zip(new.place.as_ref()) else { continue };
            let between = |from: usize, to: usize| {
                (from as f64 + (to as f64 - from as f64) * progress).round() as usize
            };
            let facing = if progress < 0.5 { from } else { to }.clone();
            let place = Place { x: between(from.x, to.x), y: between(from.y, to.y), ..facing };
            let role = if from == to { Role::Ghost } else { Role::Dodging };
            tiles.add_ship(index, &place, new.letter.to_ascii_lowercase(), role);
        }
        tiles
    }

    pub fn at(&mut self, cell: Cell) -> &mut Tile {
        let (x, y) = self.view.lettering.place(cell);
        &mut self.lines[y][x]
    }

    pub fn set(&mut self, cell: Cell, text: &str, role: Role) {
        *self.at(cell) = Tile { text: text.to_owned(), role, ship: None };
    }

    /// Draws a ship on those of its cells that have not been shot.
    pub fn add_ship(&mut self, index: usize, place: &Place, sign: char, role: Role) {
        self.cover(place, &Tile { text: sign.into(), role, ship: Some(index) });
    }

    /// Stirs the open water on every side of a shot that was dodged, so as to point nowhere.
    pub fn add_wash(&mut self, cell: Cell) {
        let view = self.view;
        let is_dodged = view.at(cell).is_some_and(|it| it.dodged);
        let is_beside = |it: &&CellView| {
            it.cell.row().abs_diff(cell.row()) + it.cell.col().abs_diff(cell.col()) == 1
        };
        for beside in view.cells.iter().flatten().filter(|_| is_dodged).filter(is_beside) {
            let tile = self.at(beside.cell);
            if tile.role == Role::Sea {
                tile.role = Role::Dodging;
            }
        }
    }

    /// Puts its chance on each open cell that may hold a ship.
    pub fn add_heat(&mut self, map: &HeatView) {
        for heat in map.cells.iter().filter(|heat| heat.warmth > 0.0 || !map.exact) {
            // Squaring spreads the shades over the better cells, where the choice lies.
            let level = (heat.warmth.powi(2) * (HOTTEST as f64 + 0.5)) as usize;
            self.set(heat.cell, &heat.figure, Role::Heat(level));
        }
    }

    fn cover(&mut self, place: &Place, tile: &Tile) {
        for step in 0..place.length {
            let (x, y) =
                if place.vertical { (place.x, place.y + step) } else { (place.x + step, place.y) };
            let state = self.view.cells.get(y).and_then(|line| line.get(x)).map(|it| it.state);
            if state == Some(CellState::Open) || (state.is_some() && tile.role == Role::Clashes) {
                self.lines[y][x] = tile.clone();
            }
        }
    }
}

fn answer(cell: &CellView) -> Tile {
    let letter = cell.letter.map(String::from);
    let (text, role) = match cell.state {
        CellState::Open => (OPEN.into(), Role::Sea),
        CellState::Water => (WATER.into(), Role::Sea),
        CellState::Island => (ISLAND.into(), Role::Island),
        CellState::Miss if cell.dodged => (DODGE.into(), Role::Miss),
        CellState::Miss => (MISS.into(), Role::Miss),
        CellState::Hit => (HIT.to_owned() + &letter.unwrap_or_default(), Role::Hit),
        CellState::Sunk => (letter.unwrap_or(UNNAMED_WRECK.into()), Role::Sunk),
    };
    Tile { text, role, ship: cell.ship.filter(|_| role != Role::Sea) }
}
