//! What is to be played in one game, whatever the questions turn out to be.

use evil_battleship::Direction::{self, East, South};
use evil_battleship::frontend::assignment::rules;
use evil_battleship::frontend::{Random, sample};
use evil_battleship::{Cell, Layout, Position, Ship, ShipKind};

use super::dialect::Point;

/// Clear of the edges and of each other, and legal too if the ships come smallest first or the letters
/// turn out to be the columns.
const EASY_PLACES: [Place; 5] =
    [((1, 1), East), ((3, 3), East), ((5, 5), East), ((7, 1), East), ((1, 8), South)];
/// In every corner, and touching end to end and side by side.
const AWKWARD_FLEET: &str = "C:A6-A10 B:G10-J10 S:H1-J1 D:H2-J2 P:A1-A2";
/// Missing the rest of `A1`'s colour leaves a dodging fleet only these cells, so the player wins.
const LAST_REFUGE: &str = "C:A2-A6 B:J7-J10 S:C10-E10 D:F1-H1 P:A1-B1";
/// Each keeps the first easy place's row or column, for a program that asks again for only the other.
const BAD_CELLS: [Point; 4] = [(25, 1), (1, 10), (10, 1), (1, -1)];

pub type Place = (Point, Direction);

/// Something wrong to type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// A cell off the board, for the first ship.
    Cell(Point),
    /// One for the first shot. It is typed twice, since a program may ask again only once.
    Shot(Point),
    /// A place for the ship with this index, and what is wrong with it.
    Ship(usize, Place, &'static str),
}

#[derive(Debug, Clone)]
pub struct Plan {
    pub is_debug: bool,
    pub is_evil: bool,
    /// In the order in which the program asks for them.
    pub ships: Vec<Ship>,
    pub mistake: Option<Mistake>,
    /// Every cell, once.
    pub shots: Vec<Cell>,
    /// The game is left after so many shots.
    pub length: usize,
}

impl Plan {
    /// Odd games have Evil on.
    pub fn game(number: u64, seed: u64, order: &[ShipKind]) -> Self {
        let random = &mut Random::new(seed, "grade", number);
        let in_order = |fleet: Layout| {
            let ship = |&kind| fleet.ships().iter().copied().find(|it| it.kind() == kind);
            order.iter().filter_map(ship).collect()
        };
        let easy = |(&kind, (start, direction))| Ship::new(kind, cell_at(start)?, direction);
        let ships = match number {
            0 => order.iter().zip(EASY_PLACES).filter_map(easy).collect(),
            1 => in_order(layout(AWKWARD_FLEET)),
            _ => {
                in_order(sample(&Position::empty(rules()), random).expect("the classic fleet fits"))
            }
        };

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
        let length = shots.len();
        Self { is_debug: false, is_evil: number % 2 == 1, ships, mistake: None, shots, length }
    }

    /// The opening of the first game, once with each mistake. Each ship goes wrong in only one cell.
    pub fn mistakes(seed: u64, order: &[ShipKind]) -> impl Iterator<Item = Self> {
        let ending_at = |ship: usize, (row, col): Point, direction, wrong| {
            let back = order[ship].length() as i32 - 1;
            let start = if direction == South { (row - back, col) } else { (row, col - back) };
            Mistake::Ship(ship, (start, direction), wrong)
        };
        let ships = [
            ending_at(3, (5, 7), South, "ends on another"),
            ending_at(2, (3, 3), East, "ends on another"),
            Mistake::Ship(1, ((0, 2), South), "crosses another"),
            Mistake::Ship(2, ((3, 4), South), "starts on another"),
            ending_at(0, (0, 10), East, "runs off the right edge"),
            ending_at(3, (10, 9), South, "runs off the bottom edge"),
        ];
        let cells = [Mistake::Cell, Mistake::Shot].into_iter().flat_map(|kind| BAD_CELLS.map(kind));
        let first = Self::game(0, seed, order);
        cells.chain(ships).map(move |it| Self { mistake: Some(it), length: 0, ..first.clone() })
    }

    /// The place that is typed for a ship: the wrong one, if it has one, and then the right one.
    pub fn places(&self, ship: usize) -> (Option<Place>, Place) {
        let span = self.ships[ship].span();
        let wrong = match self.mistake {
            Some(Mistake::Cell(point)) if ship == 0 => Some((point, span.direction())),
            Some(Mistake::Ship(index, place, _)) if ship == index => Some(place),
            _ => None,
        };
        (wrong, (point_of(span.start()), span.direction()))
    }

    /// The shots, after any that are off the board.
    pub fn targets(&self) -> (Vec<Point>, impl Iterator<Item = Point>) {
        let bad =
            if let Some(Mistake::Shot(point)) = self.mistake { vec![point; 2] } else { vec![] };
        (bad, self.shots.iter().copied().map(point_of))
    }
}

pub fn point_of(cell: Cell) -> Point {
    (cell.row() as i32, cell.col() as i32)
}

pub fn cell_at((row, col): Point) -> Option<Cell> {
    Cell::new(row.try_into().ok()?, col.try_into().ok()?).filter(|&it| rules().size().contains(it))
}

fn layout(text: &str) -> Layout {
    Layout::parse(&rules(), text).expect("the fleets above are legal")
}
