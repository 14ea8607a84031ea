//! Whether a hit or a sinking had to be conceded.

use std::fmt;

use crate::inference::{Budget, NoLayout, odds, search, search_within};
use crate::message::messages;
use crate::players::least_damaged;
use crate::position::Position;
use crate::rules::{Answer, Cell, Layout, Shot};

/// The units of search for telling whether a fleet is cornered, which is asked at every move.
const CORNERED_WORK: usize = 5_000_000;

/// A way out that a defender did not take.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dodge {
    /// The answer that it gave.
    pub shot: Shot,
    /// A miss, or for a sinking perhaps only a hit.
    pub instead: Answer,
    /// A layout that gives that, and every answer before its volley.
    pub layout: Layout,
}

messages! {
    /// Why it is not known whether some hits were forced.
    #[derive(Copy)]
    pub enum Unjudged in unjudged {
        Unordered,
        CutShort,
        Undecided,
    }
}

impl Dodge {
    /// The first answer of the volley that could have been less, in a way that lessens the whole
    /// volley's hits or sinkings.
    pub fn find(before: &Position, volley: &[Shot]) -> Result<Option<Self>, Unjudged> {
        let dodge = Self::find_among(before, volley).map_err(|_| Unjudged::Undecided)?;
        if dodge.is_some() && could_have_been_cornered(before, volley) {
            return Err(Unjudged::CutShort);
        }
        Ok(dodge)
    }

    fn find_among(before: &Position, volley: &[Shot]) -> Result<Option<Self>, NoLayout> {
        let mut found = Ok(None);
        for &shot in volley.iter().filter(|shot| shot.answer.struck()) {
            let less =
                [Answer::Miss].into_iter().chain(shot.answer.sank().then_some(Answer::Hit(None)));
            for instead in less {
                match layout_saying(before, volley, Shot { answer: instead, ..shot }) {
                    Ok(layout) => return Ok(Some(Self { shot, instead, layout })),
                    Err(NoLayout::Impossible) => {}
                    Err(undecided) => found = Err(undecided),
                }
            }
        }
        Self::find_trade(before, volley).map_or(found, |dodge| Ok(Some(dodge)))
    }

    /// A way out that takes a hit on one cell to save more on others.
    fn find_trade(before: &Position, volley: &[Shot]) -> Option<Self> {
        if volley.len() < 2 {
            return None;
        }
        let mut after = before.clone();
        volley.iter().try_for_each(|&shot| after.record_unchecked(shot)).ok()?;
        let cells: Vec<Cell> = volley.iter().map(|shot| shot.cell).collect();
        let (given, mut fired) = (search(&after).ok()?, *before.fired());
        let layout = Some(least_damaged(before, &given, &cells)).filter(|it| *it != given)?;
        let (shot, instead) = volley.iter().find_map(|&shot| {
            let instead = layout.answer(before.rules(), &fired, shot.cell);
            fired.insert(shot.cell);
            (instead.damage() < shot.answer.damage()).then_some((shot, instead))
        })?;
        Some(Self { shot, instead, layout })
    }
}

/// No answers follow the last sinking, so that volley may have had more shots than are listed. This
/// says whether they could have covered every other cell on which a ship might lie.
fn could_have_been_cornered(before: &Position, volley: &[Shot]) -> bool {
    let hits = volley.iter().filter(|shot| shot.answer.struck()).count();
    let sinks_fleet = before.struck().len() + hits >= before.rules().fleet().area();
    let unlisted = before.rules().full_volley().saturating_sub(volley.len());
    let is_way_out =
        |&(cell, chance): &(Cell, f64)| chance > 0.0 && volley.iter().all(|shot| shot.cell != cell);
    sinks_fleet
        && unlisted > 0
        && !odds(before, Budget::MOVE, 0)
            .is_ok_and(|odds| odds.ranked().into_iter().filter(is_way_out).count() > unlisted)
}

/// Whether it is proven that no layout lets a shot at the cell miss.
pub fn is_forced(before: &Position, cell: Cell) -> bool {
    let miss = Shot { cell, answer: Answer::Miss };
    layout_saying(before, &[miss], miss) == Err(NoLayout::Impossible)
}

/// Whether it is proven that the fleet has only one set of cells left, so that it can dodge no more.
pub fn is_cornered(position: &Position) -> bool {
    let mut work = CORNERED_WORK;
    let Ok(layout) = search_within(position, &mut work) else { return false };
    position.open_cells().filter(|&cell| layout.ship_at(cell).is_some()).all(|cell| {
        let missed = position.after(Shot { cell, answer: Answer::Miss });
        missed.is_ok_and(|missed| search_within(&missed, &mut work) == Err(NoLayout::Impossible))
    })
}

/// A layout that makes this one change to the volley's answers, and does no worse on the rest.
fn layout_saying(before: &Position, volley: &[Shot], change: Shot) -> Result<Layout, NoLayout> {
    let mut claim = before.clone();
    for &Shot { cell, answer } in volley {
        let answer = match answer {
            _ if cell == change.cell => change.answer,
            Answer::Miss => answer,
            Answer::Hit(_) if change.answer.struck() => Answer::Hit(None),
            _ => {
                claim.doubt(cell, true);
                continue;
            }
        };
        claim.record_unchecked(Shot { cell, answer }).map_err(|_| NoLayout::Impossible)?;
    }
    search(&claim)
}

impl fmt::Display for Dodge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shot, instead, layout } = self;
        write!(f, "`{shot}` was not forced: the fleet {layout} would have said `{instead}`")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::players::{Defender, Placer, Strategy, Waters};
    use crate::rules::Turns;
    use crate::testing::{brute_force, position, positions, seeded, shot, small_rules};

    #[test]
    fn a_volley_is_judged_as_a_whole() {
        for (rules, log, dodged) in [
            ("size=1x8 fleet=2,2,2", "A2 miss; A3 hit; A4 sunk", true),
            ("size=1x8 fleet=2,2,2", "A2 hit; A3 miss; A4 miss", false),
            ("size=5x5 fleet=1,1", "A1 sunk; C3 sunk", true),
        ] {
            let after = position(&format!("{rules} turns=salvo"), log);
            let found = Dodge::find(&Position::empty(*after.rules()), after.history()).unwrap();
            assert_eq!(found.is_some(), dodged, "{log}");
        }
    }

    #[test]
    fn a_last_volley_that_may_be_cut_short_is_judged_as_far_as_it_can_be() {
        for (size, verdict) in
            [("1x2", Ok(false)), ("1x3", Err(Unjudged::CutShort)), ("1x4", Ok(true))]
        {
            let rules = format!("size={size} fleet=1,1 turns=salvo");
            let volley = [shot("A2 sunk")];
            let found = Dodge::find(&position(&rules, "A1 sunk"), &volley);
            assert_eq!(found.map(|dodge| dodge.is_some()), verdict, "{size}");
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_dodge_is_found_just_when_some_layout_takes_less(rules in small_rules(), seed: u64) {
            let rules = rules.with_turns(Turns::Alternate);
            let Ok(mut waters) = Waters::new(rules, Defender::Fair, Placer::Uniform, seed) else {
                return Ok(());
            };
            while let Some(cell) = Strategy::Random.choose(waters.position(), seed) {
                let before = waters.position().clone();
                let said = |layout: &Layout| layout.answer(&rules, before.fired(), cell).damage();
                let shot = Shot { cell, answer: waters.fire(cell).unwrap() };
                let layouts = brute_force(&before);
                let least = layouts.iter().map(said).min().unwrap();
                let dodge = Dodge::find(&before, &[shot]).unwrap();
                prop_assert_eq!(dodge.is_some(), least < shot.answer.damage());
                if let Some(Dodge { instead, layout, .. }) = dodge {
                    prop_assert!(layout.gives(&rules, before.history()));
                    prop_assert_eq!([said(&layout), instead.damage()], [least; 2]);
                }
            }
        }

        #[test]
        fn a_fleet_is_cornered_just_when_every_layout_has_the_same_cells(position in positions()) {
            let cells = |layout: &Layout| -> Vec<Cell> {
                position.open_cells().filter(|&cell| layout.ship_at(cell).is_some()).collect()
            };
            let mut sets: Vec<_> = brute_force(&position).iter().map(cells).collect();
            sets.dedup();
            prop_assert_eq!(is_cornered(&position), sets.len() == 1);
        }

        #[test]
        fn evil_leaves_no_dodge_in_a_volley(rules in small_rules(), seed: u64) {
            let rules = rules.with_turns(Turns::Salvo);
            let Ok(mut waters) = Waters::new(rules, Defender::Evil, Placer::Uniform, seed) else {
                return Ok(());
            };
            while !waters.position().is_over() {
                let before = waters.position().clone();
                let cells = Strategy::Random.choose_volley(&before, rules.full_volley(), seed);
                let volley = waters.fire_volley(&cells);
                prop_assert_eq!(Dodge::find(&before, &volley.unwrap()), Ok(None));
            }
        }
    }
}
