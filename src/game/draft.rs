//! A fleet that is being placed.

use crate::inference::{NoLayout, sample, search};
use crate::position::{Mark, Position, fleet_grid};
use crate::random::Random;
use crate::rules::{
    Cell, Direction, Grid, Layout, PlacementError, Rules, Ship, ShipKind, Span, check_placement,
};

/// A fleet with some of its ships placed, always so that the rest can follow.
///
/// A ship is named by its index in the fleet. Like a slice, a draft takes only indices in range.
#[derive(Debug, Clone)]
pub struct Draft {
    rules: Rules,
    places: Vec<Option<Ship>>,
    random: Random,
}

impl Draft {
    /// A draft with no ship placed. The seed fixes every random placing.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let places = vec![None; rules.fleet().ships().len()];
        Self { rules, places, random: Random::new(seed, "draft", 0) }
    }

    /// A draft with its ships on these spans, in fleet order. Each stream places at random anew.
    pub fn resume(
        rules: Rules,
        seed: u64,
        stream: u64,
        spans: &[Option<Span>],
    ) -> Result<Self, PlacementError> {
        let random = Random::new(seed, "draft", stream);
        let mut draft = Self { random, ..Self::new(rules, seed) };
        for (index, (&kind, span)) in rules.fleet().ships().iter().zip(spans).enumerate() {
            let Some(span) = span else { continue };
            let ship = Ship::new(kind, span.start(), span.direction());
            let ship = ship.ok_or(PlacementError::OffBoard(kind))?;
            check_placement(&rules, &draft.placed(), ship)?;
            draft.places[index] = Some(ship);
        }
        Ok(draft)
    }

    /// The same draft under rules whose fleet has further ships at its end. Whether those can
    /// follow is for the caller to find out.
    pub(super) fn with_more_ships(&self, rules: Rules) -> Self {
        let mut places = self.places.clone();
        places.resize(rules.fleet().ships().len(), None);
        Self { rules, places, random: self.random.clone() }
    }

    /// The rules that the ships must keep.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The letter and length of a ship.
    pub fn kind(&self, index: usize) -> ShipKind {
        self.rules.fleet().ships()[index]
    }

    /// Where each ship of the fleet lies, if it has been placed.
    pub fn places(&self) -> &[Option<Ship>] {
        &self.places
    }

    /// The ships that have been placed, in fleet order.
    pub fn placed(&self) -> Vec<Ship> {
        self.places.iter().flatten().copied().collect()
    }

    /// The first ship that has no place yet.
    pub fn next_unplaced(&self) -> Option<usize> {
        self.places.iter().position(Option::is_none)
    }

    /// The ship that covers the cell.
    pub fn index_at(&self, cell: Cell) -> Option<usize> {
        self.places.iter().position(|place| place.is_some_and(|ship| ship.span().contains(cell)))
    }

    /// The placed ships' letters.
    pub fn grid(&self) -> Grid<Mark> {
        fleet_grid(&self.placed(), &Position::empty(self.rules))
    }

    /// The layout, once every ship has a place.
    pub fn layout(&self) -> Option<Layout> {
        Layout::new(&self.rules, &self.placed()).ok()
    }

    /// The ship that [`Draft::place`] would put down, or why it would refuse.
    pub fn check(
        &self,
        index: usize,
        start: Cell,
        direction: Direction,
    ) -> Result<Ship, PlacementError> {
        let kind = self.kind(index);
        let ship = Ship::new(kind, start, direction).ok_or(PlacementError::OffBoard(kind))?;
        let mut ships = self.placed_except(index);
        check_placement(&self.rules, &ships, ship)?;
        ships.push(ship);
        // A search that cannot tell counts as a dead end, so that the player is never left in one.
        search(&self.pinning(&ships)).map(|_| ship).map_err(|_| PlacementError::NoRoomLeft(kind))
    }

    /// The ship from `start`, slid back as far as it takes to be wholly on the board. `None` if the
    /// board is too short in that direction.
    pub fn slid_onto_board(&self, index: usize, start: Cell, direction: Direction) -> Option<Ship> {
        let (kind, size) = (self.kind(index), self.rules.size());
        let (height, width) = match direction {
            Direction::East => (1, kind.length()),
            Direction::South => (kind.length(), 1),
        };
        let row = start.row().min(size.rows().checked_sub(height)?);
        let col = start.col().min(size.cols().checked_sub(width)?);
        Ship::new(kind, Cell::at(row, col), direction)
    }

    /// The place nearest `near` where the ship is in no other's way, in this direction if it can be.
    /// The ships still to come are not looked at, so this is quick.
    pub fn nearest_free_place(
        &self,
        index: usize,
        near: Cell,
        direction: Direction,
    ) -> Option<Ship> {
        let others = self.placed_except(index);
        let distance = |ship: &Ship| {
            let start = ship.span().start();
            start.row().abs_diff(near.row()) + start.col().abs_diff(near.col())
        };
        [direction, direction.turned()].into_iter().find_map(|direction| {
            (self.rules.size().cells())
                .filter_map(|start| Ship::new(self.kind(index), start, direction))
                .filter(|&ship| check_placement(&self.rules, &others, ship).is_ok())
                .min_by_key(distance)
        })
    }

    /// Puts a ship down with its top or left end at `start`, moving it if it had a place.
    pub fn place(
        &mut self,
        index: usize,
        start: Cell,
        direction: Direction,
    ) -> Result<Ship, PlacementError> {
        let ship = self.check(index, start, direction)?;
        self.places[index] = Some(ship);
        Ok(ship)
    }

    /// Takes a ship off the board, and says where it was.
    pub fn lift(&mut self, index: usize) -> Option<Ship> {
        self.places[index].take()
    }

    /// Turns a placed ship about its top or left end, or failing that about the first of its other
    /// cells that works. A ship with no place stays as it is.
    pub fn rotate(&mut self, index: usize) -> Result<(), PlacementError> {
        let Some(span) = self.places[index].map(Ship::span) else { return Ok(()) };
        let direction = span.direction().turned();
        let Err(refusal) = self.place(index, span.start(), direction) else { return Ok(()) };
        let starts = span.cells().flat_map(|pivot| {
            (0..span.length() as isize).filter_map(move |back| match direction {
                Direction::East => pivot.offset(0, -back),
                Direction::South => pivot.offset(-back, 0),
            })
        });
        starts
            .skip(1)
            .any(|start| self.place(index, start, direction).is_ok())
            .then_some(())
            .ok_or(refusal)
    }

    /// Places the remaining ships at random, and gives the layout.
    pub fn fill(&mut self) -> Result<Layout, NoLayout> {
        self.complete(self.places.clone())
    }

    /// Places every ship afresh at random, and gives the layout.
    pub fn shuffle(&mut self) -> Result<Layout, NoLayout> {
        self.complete(vec![None; self.places.len()])
    }

    /// Replaces the draft with these places, their gaps filled at random.
    fn complete(&mut self, mut places: Vec<Option<Ship>>) -> Result<Layout, NoLayout> {
        let kept: Vec<Ship> = places.iter().flatten().copied().collect();
        let layout = sample(&self.pinning(&kept), &mut self.random)?;
        // The layout may hold twins in another order, and a kept ship must keep its index.
        let mut new: Vec<Ship> = layout.ships().to_vec();
        new.retain(|ship| !kept.contains(ship));
        for (index, place) in places.iter_mut().enumerate().filter(|(_, place)| place.is_none()) {
            let of_kind = new.iter().position(|ship| ship.kind() == self.kind(index));
            *place = of_kind.map(|position| new.remove(position));
        }
        self.places = places;
        self.layout().ok_or(NoLayout::Impossible)
    }

    fn placed_except(&self, index: usize) -> Vec<Ship> {
        self.placed().into_iter().filter(|&other| Some(other) != self.places[index]).collect()
    }

    fn pinning(&self, ships: &[Ship]) -> Position {
        Position::of_placed(self.rules, ships).expect("these ships have passed `check_placement`")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Direction::{East, South};
    use crate::testing::{all_layouts, seeded, small_rules};

    fn draft(rules: &str) -> Draft {
        Draft::new(rules.parse().unwrap(), 0)
    }

    fn cell(text: &str) -> Cell {
        text.parse().unwrap()
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn accepts_exactly_the_places_that_some_layout_has(rules in small_rules(), seed: u64) {
            let mut draft = Draft::new(rules, seed);
            let mut layouts = all_layouts(&rules);
            let mut random = Random::new(seed, "test", 0);
            while let Some(index) = draft.next_unplaced() {
                let mut accepted = Vec::new();
                for (start, way) in rules.size().cells().flat_map(|at| [(at, East), (at, South)]) {
                    let ship = Ship::new(draft.kind(index), start, way).unwrap();
                    let possible = !draft.placed().contains(&ship)
                        && layouts.iter().any(|layout| layout.ships().contains(&ship));
                    prop_assert_eq!(draft.check(index, start, way).is_ok(), possible, "{}", ship);
                    accepted.extend(possible.then_some((start, way)));
                }
                let (start, way) = random.pick(&accepted).unwrap();
                let ship = draft.place(index, start, way).unwrap();
                layouts.retain(|layout| layout.ships().contains(&ship));
            }
            prop_assert!(draft.layout().is_some());
        }
    }

    #[test]
    fn a_ship_may_move_across_its_own_place_and_a_refusal_leaves_it_there() {
        let mut draft = draft("classic");
        draft.place(0, cell("A1"), East).unwrap();
        let moved = draft.place(0, cell("A2"), East).unwrap();
        assert_eq!(draft.place(0, cell("A7"), East), Err(PlacementError::OffBoard(moved.kind())));
        assert_eq!(draft.index_at(cell("A6")), Some(0));
        assert_eq!(draft.lift(0), Some(moved));
        assert_eq!(draft.placed(), []);
    }

    #[test]
    fn a_ship_at_the_edge_turns_about_another_cell() {
        let mut draft = draft("size=3x4 fleet=3");
        draft.place(0, cell("C1"), East).unwrap();
        draft.rotate(0).unwrap();
        assert_eq!(draft.layout().unwrap().to_string(), "A:A1-C1");

        let mut narrow = Draft::new("size=1x4 fleet=3".parse().unwrap(), 0);
        narrow.fill().unwrap();
        assert_eq!(narrow.rotate(0), Err(PlacementError::OffBoard(narrow.kind(0))));
    }

    #[test]
    fn filling_keeps_what_was_placed_and_shuffling_does_not() {
        let mut draft = draft("size=8x8 fleet=3,3,3 touch=none");
        let kept = draft.place(0, cell("H6"), East).unwrap();
        let filled = draft.fill().unwrap();
        assert_eq!(draft.places()[0], Some(kept));
        assert_ne!(draft.shuffle().unwrap(), filled);
    }

    #[test]
    fn a_ship_slides_back_from_the_edge() {
        let draft = draft("size=2x5 fleet=3,2");
        let slid =
            |start, way| draft.slid_onto_board(0, cell(start), way).map(|ship| ship.to_string());
        assert_eq!(slid("B5", East).unwrap(), "A:B3-B5");
        assert_eq!(slid("A2", East).unwrap(), "A:A2-A4");
        assert_eq!(slid("A1", South), None);
    }

    #[test]
    fn the_nearest_free_place_keeps_the_touch_rule_and_turns_only_if_it_must() {
        let mut draft = draft("size=4x3 fleet=3,2 touch=none");
        draft.place(0, cell("A1"), South).unwrap();
        assert_eq!(draft.nearest_free_place(1, cell("A1"), South).unwrap().to_string(), "B:A3-B3");
        assert_eq!(draft.nearest_free_place(1, cell("D3"), East).unwrap().to_string(), "B:C3-D3");
    }
}
