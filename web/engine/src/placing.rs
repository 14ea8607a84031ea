//! The choices before a game, and the fleet as the player lays it out.

use evil_battleship::game::{Draft, Game, Level, Setup};
use evil_battleship::rules::{Cell, Direction, PlacementError};
use serde::Deserialize;

use crate::Result;
use crate::board::BoardView;

#[derive(Deserialize)]
pub struct Plan {
    level: String,
    rules: String,
    seed: String,
    debug: bool,
    /// The ships that have a place so far.
    places: Vec<Place>,
}

#[derive(Deserialize, Clone, Copy)]
pub struct Place {
    index: usize,
    row: usize,
    col: usize,
    vertical: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Place(Place),
    Rotate(usize),
    /// Counts the shuffles before this one. The first matches the terminal's for the same seed.
    Shuffle(u64),
}

impl Plan {
    /// The player's board after the change.
    pub fn arrange(&self, change: Option<Change>) -> Result<BoardView> {
        let earlier_shuffles = if let Some(Change::Shuffle(count)) = change { count } else { 0 };
        let mut draft = self.draft(earlier_shuffles)?;
        match change {
            Some(Change::Place(place)) => put(&mut draft, place)?,
            Some(Change::Rotate(index)) => draft.rotate(in_fleet(&draft, index)?)?,
            Some(Change::Shuffle(_)) => drop(draft.shuffle()?),
            None => {}
        }
        Ok(BoardView::of_draft(&draft))
    }

    /// The game, with any ships that have no place put down at random.
    pub fn start(&self) -> Result<Game> {
        let setup = self.setup()?;
        let fleet = if setup.is_solo() { None } else { Some(self.draft(0)?.fill()?) };
        Ok(Game::new(setup, fleet)?)
    }

    fn setup(&self) -> Result<Setup> {
        let bad_seed = |_| format!("a seed is a whole number from 0 to {}", u64::MAX);
        let seed = self.seed.trim().parse().map_err(bad_seed)?;
        let setup = self.level.parse::<Level>()?.setup(self.rules.parse()?, seed);
        Ok(Setup { debug: self.debug, ..setup })
    }

    fn draft(&self, earlier_shuffles: u64) -> Result<Draft> {
        let Setup { rules, seed, .. } = self.setup()?;
        let mut draft = Draft::new(rules, seed.wrapping_add(earlier_shuffles));
        self.places.iter().try_for_each(|&place| put(&mut draft, place))?;
        Ok(draft)
    }
}

fn put(draft: &mut Draft, Place { index, row, col, vertical }: Place) -> Result<()> {
    let kind = draft.kind(in_fleet(draft, index)?);
    let start = Cell::new(row, col).ok_or(PlacementError::OffBoard(kind))?;
    draft.place(index, start, if vertical { Direction::South } else { Direction::East })?;
    Ok(())
}

fn in_fleet(draft: &Draft, index: usize) -> Result<usize> {
    draft.places().get(index).ok_or("the fleet has no such ship")?;
    Ok(index)
}
