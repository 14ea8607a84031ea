//! All that is typed in one game.

use evil_battleship::analysis::assignment::rules;
use evil_battleship::inference::sample;
use evil_battleship::random::Random;
use evil_battleship::rules::Layout;
use evil_battleship::{Cell, Direction, Position};

use crate::console::spaced;

/// Clear of the edges and of each other, so that the first game asks as little as it can.
const EASY_FLEET: &str = "C:D2-D6 B:B9-E9 S:F2-F4 D:H2-H4 P:H7-I7";
/// In every corner, and touching end to end and side by side.
const AWKWARD_FLEET: &str = "C:A6-A10 B:G10-J10 S:H1-J1 D:H2-J2 P:A1-A2";
/// Missing the rest of `A1`'s colour leaves a dodging fleet only these cells, so the player wins.
const LAST_REFUGE: &str = "C:A2-A6 B:J7-J10 S:C10-E10 D:F1-H1 P:A1-B1";

/// It goes on to the last cell, so that a program ends before its input does.
#[derive(Debug, Clone)]
pub struct Script {
    /// The lines before the first shot.
    pub opening: Vec<String>,
    pub is_evil: bool,
    pub fleet: Layout,
    /// Every cell, once.
    pub shots: Vec<Cell>,
}

impl Script {
    /// Odd games have Evil on.
    pub fn game(number: u64, seed: u64) -> Self {
        let random = &mut Random::new(seed, "grade", number);
        let fleet = match number {
            0 => layout(EASY_FLEET),
            1 => layout(AWKWARD_FLEET),
            _ => sample(&Position::empty(rules()), random).expect("the classic fleet fits"),
        };
        let is_evil = number % 2 == 1;
        let mut opening = vec!["n".to_owned(), if is_evil { "y" } else { "n" }.to_owned()];
        for span in fleet.ships().iter().map(|ship| ship.span()) {
            let direction = if span.direction() == Direction::South { "s" } else { "e" };
            opening.extend([spaced(span.start()), direction.to_owned()]);
        }

        let mut shots: Vec<Cell> = rules().size().cells().collect();
        random.shuffle(&mut shots);
        let colour = |cell: &Cell| (cell.row() + cell.col()) % 2;
        let refuge = layout(LAST_REFUGE);
        match number % 10 {
            1 => shots.sort_by_key(|it| refuge.ship_at(*it).map_or(2 * colour(it), |_| 1)),
            5 => shots.sort_by_key(colour),
            7 => shots.sort_by_key(|cell| cell.row()),
            _ => {}
        }
        Self { opening, is_evil, fleet, shots }
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.opening.iter().cloned().chain(self.shots.iter().copied().map(spaced))
    }

    /// How many lines come before those that place a ship, counted from zero.
    pub fn lines_before_ship(ship: usize) -> usize {
        2 + 2 * ship
    }

    pub fn with_debug(&self) -> Self {
        let mut script = self.clone();
        script.opening[0] = "y".to_owned();
        script
    }

    /// The same game, with these lines typed after the first so many.
    pub fn with_extra(&self, after: usize, lines: &[&str]) -> Self {
        let mut script = self.clone();
        script.opening.splice(after..after, lines.iter().map(ToString::to_string));
        script
    }

    /// The same game, with these shots first.
    pub fn starting_with(&self, first: &[Cell]) -> Self {
        let rest = self.shots.iter().filter(|cell| !first.contains(cell));
        Self { shots: first.iter().chain(rest).copied().collect(), ..self.clone() }
    }
}

fn layout(text: &str) -> Layout {
    Layout::parse(&rules(), text).expect("the fleets above are legal")
}
