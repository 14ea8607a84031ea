use proptest::prelude::*;

use super::*;
use crate::inference::Layouts;
use crate::inference::{Budget, Evidence};
use crate::notation::{Entry, Sequence, shot_log};
use crate::players::Shooter;
use crate::random::Random;
use crate::rules::{Answer, CellSet, Reveal, Ship, Span};
use crate::rules::{Cell, Layout, Shot};
use crate::testing::{all_layouts, brute_force, positions, seeded, shot, small_rules};

fn position(rules: &str, log: &str) -> Position {
    Position::from_text(&format!("rules {rules}\n{}", log.replace(';', "\n"))).unwrap()
}

fn joined<T: ToString>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join("; ")
}

fn conflict(position: &Position) -> Conflict {
    match position.check() {
        Verdict::Conflict(conflict) => conflict,
        other => panic!("no conflict: {other:?}"),
    }
}

/// Whether the layout would give the answers that are believed, if the others' shots may or may
/// not have been fired.
fn explains_the_believed(
    layout: &Layout,
    evidence: &Evidence,
    believes: impl Fn(Shot) -> bool,
) -> bool {
    let (mut surely_fired, mut perhaps_fired) = (CellSet::default(), CellSet::default());
    evidence.shots().iter().all(|&shot| {
        perhaps_fired.insert(shot.cell);
        if !believes(shot) {
            return true;
        }
        surely_fired.insert(shot.cell);
        surely_fired.extend(shot.answer.span().into_iter().flat_map(Span::cells));
        [surely_fired, perhaps_fired].iter().any(|fired| {
            let truth = layout.answer(evidence.rules(), fired, shot.cell);
            let bare = if truth.sank() { Answer::Sunk(None, None) } else { Answer::Hit(None) };
            shot.answer == truth || (truth.struck() && shot.answer == bare)
        })
    })
}

#[test]
fn a_position_travels_as_text() {
    let position = position("hasbro turns=again", "mark B2 hit C; D4 sunk 2 D3-D4");
    assert_eq!(
        position.entries[0],
        Entry { shot: shot("B2 hit C"), sequence: Sequence::Unordered }
    );
    assert_eq!(Position::from_text(&position.to_text()).unwrap(), position);
}

#[test]
fn a_conflict_names_only_the_entries_to_blame_and_the_likeliest_mend() {
    for (rules, log, blamed, mend) in [
        ("classic", "E5 miss; J1 miss; E5 hit", "E5 miss; E5 hit", "change E5 from hit to miss"),
        (
            "classic",
            "A1 hit; J1 miss; A2 miss; B1 miss; C3 miss",
            "A1 hit; A2 miss; B1 miss",
            "change B1 from miss to hit",
        ),
        (
            "russian",
            "A1 hit; A2 miss; B1 miss",
            "A1 hit; A2 miss; B1 miss",
            "change A1 from hit to sunk",
        ),
        (
            "classic",
            "B2 miss; J1 hit; B3 sunk P B2-B3",
            "B2 miss; B3 sunk P B2-B3",
            "change B2 from miss to hit",
        ),
        ("classic", "B2 hit; B3 sunk C", "B3 sunk C", "change B3 from sunk C to sunk P"),
        ("classic", "A2 miss; A1 sunk P", "A2 miss; A1 sunk P", "change A2 from miss to hit"),
        ("classic", "A1 sunk P", "A1 sunk P", "add A2 hit before A1 sunk P"),
        (
            "cubido",
            "mark C3 hit; mark J1 miss; mark D4 hit",
            "C3 hit; D4 hit",
            "change D4 from hit to miss",
        ),
    ] {
        let conflict = conflict(&position(rules, log));
        assert_eq!(
            (joined(&conflict.entries), conflict.mends[0].to_string()),
            (blamed.into(), mend.into())
        );
    }
}

#[test]
fn two_slips_are_mended_one_at_a_time() {
    let mut position = position("cubido", "A1 hit; B2 hit; H8 hit; J1 miss; I9 hit");
    for (blamed, more_to_come) in [("A1 hit; B2 hit", true), ("H8 hit; I9 hit", false)] {
        let conflict = conflict(&position);
        assert_eq!(
            (joined(&conflict.entries), conflict.more_to_come),
            (blamed.into(), more_to_come)
        );
        position.entries = conflict.mends[0].applied_to(&position.entries);
    }
    assert!(matches!(position.check(), Verdict::Fits(_)));
}

#[test]
fn certain_cells_are_listed_only_when_counted() {
    let counted = position("size=1x6 fleet=3", "A2 miss");
    let advice = counted.advise(Shooter::Exact, Budget::DESKTOP, 0).unwrap();
    assert_eq!(
        (joined(&advice.certain_ships), joined(&advice.certain_water)),
        ("A4; A5".into(), "A1".into())
    );
    assert_eq!(advice.shots[0], (advice.best.unwrap(), 1.0));

    let no_counting = Budget { count_work: 0, memory: 0, ..Budget::MOVE };
    let advice =
        position("sea8", "A1 hit; A2 miss").advise(Shooter::Density, no_counting, 0).unwrap();
    assert!(!advice.odds.is_exact());
    assert_eq!((advice.certain_ships, advice.certain_water), (vec![], vec![]));
}

#[test]
fn a_finished_game_has_no_best_shot() {
    let finished = position("size=3x3 fleet=2", "A1 hit; A2 sunk");
    let advice = finished.advise(Shooter::Master, Budget::DESKTOP, 0).unwrap();
    assert_eq!((advice.best, advice.shots), (None, vec![]));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_conflict_is_minimal_and_its_mends_work(evidence in positions()) {
        let rules = *evidence.rules();
        let position = Position::from_text(&shot_log(&rules, evidence.shots())).unwrap();
        let Verdict::Conflict(conflict) = position.check() else {
            prop_assert!(!brute_force(&evidence).is_empty());
            return Ok(());
        };
        // Only the last answer of these positions can be false.
        prop_assert_eq!(conflict.entries.last(), evidence.shots().last());
        let layouts = all_layouts(&rules);
        let fits_without = |spared: Option<Shot>| {
            let believes = |shot| conflict.entries.contains(&shot) && Some(shot) != spared;
            layouts.iter().any(|layout| explains_the_believed(layout, &evidence, believes))
        };
        prop_assert!(!fits_without(None));
        prop_assert!(conflict.entries.iter().all(|&shot| fits_without(Some(shot))));
        prop_assert!(!conflict.mends.is_empty());
        for mend in conflict.mends {
            let mended = Position { rules, entries: mend.applied_to(&position.entries) };
            let in_order = mend != Mend::ForgetOrder;
            prop_assert!(!in_order || !brute_force(&mended.evidence()).is_empty(), "{mend}");
        }
    }

    #[test]
    fn marks_count_every_reading_that_fits(rules in small_rules(), seed in any::<u64>()) {
        let mut random = Random::new(seed, "marks", 0);
        let layouts = all_layouts(&rules);
        let truth = &layouts[random.below(layouts.len())];
        let fired: Vec<Cell> = rules.size().cells().filter(|_| random.below(3) > 0).collect();
        let is_sunk = |ship: Ship| ship.span().cells().all(|cell| fired.contains(&cell));
        let is_silent = rules.reveal() == Reveal::Silent;

        let mut position = Position::new(rules);
        let mut called = Vec::new();
        for &cell in &fired {
            let answer = match truth.ship_at(cell) {
                None => Answer::Miss,
                Some(ship) if is_sunk(ship) && !is_silent && ship.span().start() == cell => {
                    called.push(cell);
                    Answer::Sunk(None, None)
                }
                Some(_) => Answer::Hit(None),
            };
            position.entries.push(Entry { shot: Shot { cell, answer }, sequence: Sequence::Unordered });
        }
        let fits = |layout: &&Layout| {
            fired.iter().all(|&cell| layout.ship_at(cell).is_some() == truth.ship_at(cell).is_some())
                && layout.ships().iter().all(|&ship| {
                    is_silent || is_sunk(ship) == called.iter().any(|&cell| ship.span().contains(cell))
                })
        };
        let counted = position.advise(Shooter::Random, Budget::DESKTOP, 0).unwrap().odds.layouts;
        let expected = layouts.iter().filter(fits).count() as u128;
        prop_assert!(matches!(counted, Layouts::Exact { total, .. } if total == expected), "{expected}");
    }
}
