//! Which rules a match may have, and a duel's islands.
//!
//! A stranger asks for this work, so all of it is brief, and what cannot be done briefly is refused.

use super::Objection;
use crate::game::Level;
use crate::inference::search_within;
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Cell, Layout, Preset, Rules};

const LONGEST_SIDE: usize = 15;
const MOST_SHIPS: usize = 15;
/// The work of one search for a layout, which is some milliseconds.
const FITTING_WORK: usize = 1_000_000;
/// A preset's fleet fits round most draws of islands.
const MOST_DRAWS: usize = 64;

pub(super) fn check_rules(rules: &Rules, is_duel: bool) -> Result<(), Objection> {
    let (size, ships) = (rules.size(), rules.fleet().ships().len());
    if Preset::of(rules).is_some() {
        Ok(())
    } else if is_duel {
        Err(Objection::DuelRules)
    } else if size.rows().max(size.cols()) > LONGEST_SIDE || ships > MOST_SHIPS {
        Err(Objection::LargeRules { side: LONGEST_SIDE, ships: MOST_SHIPS })
    } else {
        fit(*rules).map(drop).ok_or(Objection::Crowded)
    }
}

/// The rules with as many islands as a race has, and the layout that the fleet starts from.
///
/// A uniform layout takes a whole count on the crowded presets, so this one is searched for. It is
/// made to avoid other cells too, many if it can, which keeps it from being packed into the top rows.
pub(super) fn draw_duel(rules: Rules, seed: u64) -> Result<(Rules, Layout), Objection> {
    let (count, mut random) = (Level::Race.islands(&rules), Random::new(seed, "islands", 0));
    let mut cells: Vec<Cell> = rules.size().cells().collect();
    let draw = |_| {
        random.shuffle(&mut cells);
        let with_islands = |count| rules.with_islands(cells.iter().copied().take(count).collect());
        let layout = [4, 2].into_iter().find_map(|times| fit(with_islands(times * count).ok()?))?;
        Some((with_islands(count).ok()?, layout))
    };
    (0..MOST_DRAWS).find_map(draw).ok_or(Objection::Crowded)
}

fn fit(rules: Rules) -> Option<Layout> {
    search_within(&Position::empty(rules), &mut { FITTING_WORK }).ok()
}
