use proptest::prelude::*;

use super::*;
use crate::analysis::tests::{joined, log};
use crate::analysis::{Verdict, rules_change};
use crate::position::{Log, Position, Sequence};
use crate::rules::{Answer, CellSet, Layout, Span};
use crate::testing::{all_layouts, brute_force, positions, seeded, shot};

fn conflict(log: &Log) -> Conflict {
    match log.check() {
        Verdict::Conflict(conflict) => conflict,
        other => panic!("no conflict: {other:?}"),
    }
}

/// Whether the layout would give the answers that are believed, if the others' shots may or may
/// not have been fired.
fn explains_the_believed(
    layout: &Layout,
    position: &Position,
    believes: impl Fn(Shot) -> bool,
) -> bool {
    let (mut surely_fired, mut perhaps_fired) = (CellSet::default(), CellSet::default());
    position.history().iter().all(|&shot| {
        perhaps_fired.insert(shot.cell);
        if !believes(shot) {
            return true;
        }
        surely_fired.insert(shot.cell);
        surely_fired.extend(shot.answer.span().into_iter().flat_map(Span::cells));
        [surely_fired, perhaps_fired].iter().any(|fired| {
            let truth = layout.answer(position.rules(), fired, shot.cell);
            let bare = if truth.sank() { Answer::Sunk(None, None) } else { Answer::Hit(None) };
            shot.answer == truth || (truth.struck() && shot.answer == bare)
        })
    })
}

fn shown(rules: &str, entries: &str) -> Vec<String> {
    conflict(&log(rules, entries)).mends.iter().take(Conflict::SHOWN).map(Mend::to_string).collect()
}

#[test]
fn a_conflict_names_only_the_entries_to_blame_and_the_likeliest_mend() {
    for (rules, entries, blamed, mend) in [
        ("classic", "E5 miss; J1 miss; E5 hit", "E5 miss; E5 hit", "change E5 from miss to hit"),
        (
            "classic",
            "A1 hit; J1 miss; A2 miss; B1 miss; C3 miss",
            "A1 hit; A2 miss; B1 miss",
            // Few layouts have a ship in the corner.
            "change A1 from hit to miss",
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
        let conflict = conflict(&log(rules, entries));
        assert_eq!(
            (joined(&conflict.entries), conflict.mends[0].to_string()),
            (blamed.into(), mend.into())
        );
    }
}

#[test]
fn two_slips_are_mended_one_at_a_time() {
    let mut slipped = log("cubido", "A1 hit; B2 hit; H8 hit; J1 miss; I9 hit");
    for (blamed, more_to_come) in [("A1 hit; B2 hit", true), ("H8 hit; I9 hit", false)] {
        let conflict = conflict(&slipped);
        assert_eq!(
            (joined(&conflict.entries), conflict.more_to_come),
            (blamed.into(), more_to_come)
        );
        slipped.entries = conflict.mends[0].applied_to(&slipped.entries);
    }
    assert!(matches!(slipped.check(), Verdict::Fits(..)));
}

#[test]
fn the_mend_that_a_person_needs_is_among_the_first() {
    for (rules, entries, mend) in [
        ("hasbro", "E5 hit P; E6 hit P", "change E6 from hit P to sunk P"),
        ("hasbro", "E5 hit S; E6 hit C; E7 hit S", "change E5 from hit S to hit C"),
        ("hasbro", "E5 hit S; E6 hit C; E7 hit S", "change E7 from hit S to hit C"),
        ("hasbro", "E5 hit S; E7 miss; E6 sunk S", "add E4 hit before E6 sunk S"),
        ("hasbro", "E5 hit C; E7 miss; E6 sunk C", "add the missing hits: E6 sunk C E2-E6"),
        ("hasbro", "F5 hit P; E6 sunk P", "move F5 hit P to E5"),
        ("hasbro", "E5 miss; A1 miss; E4 hit S; J1 miss; E6 sunk S", "change E5 from miss to hit"),
    ] {
        let shown = shown(rules, entries);
        assert!(shown.iter().any(|it| it == mend), "{entries}: {shown:?}");
    }
}

#[test]
fn a_false_first_miss_is_mended_although_many_entries_are_to_blame() {
    // The Carrier lay on E1-E5, and every other place for it has been shot.
    let others = Rules::default().size().cells().filter(|cell| (cell.row() + cell.col()) % 5 == 1);
    let mut misses: Vec<String> = others.map(|cell| format!("{cell} miss")).collect();
    misses.sort_by_key(|line| line != "E3 miss");
    let conflict = conflict(&log("classic", &misses.join(";")));
    assert_eq!(conflict.entries.len(), 20);
    let rank = conflict.mends.iter().position(|it| it.to_string() == "change E3 from miss to hit");
    assert!(rank.is_some_and(|rank| rank < 20), "{rank:?}");
}

#[test]
fn a_board_copied_in_any_order_is_offered_to_forget_it() {
    for entries in ["E5 sunk; E6 hit", "E5 sunk; E6 sunk; A1 miss", "E4 hit; E5 sunk S; E6 hit"] {
        let copied = log("classic", entries);
        assert_eq!(conflict(&copied).mends[0], Mend::ForgetOrder, "{entries}");
        let entries = Mend::ForgetOrder.applied_to(&copied.entries);
        assert!(matches!(Log { entries, ..copied }.check(), Verdict::Fits(..)));
    }
    assert!(!conflict(&log("classic", "E5 sunk P")).mends.contains(&Mend::ForgetOrder));
}

#[test]
fn a_mend_can_name_the_ships() {
    let fleet = *Rules::default().fleet();
    let mend = Mend::Change(shot("E6 hit S"), shot("E6 sunk P").answer);
    assert_eq!(
        mend.message(&fleet).to_string(),
        "change E6 from hit Submarine to sunk Patrol Boat"
    );
    let mend = Mend::Move(shot("F5 sunk 2"), shot("E5 miss").cell);
    assert_eq!(mend.message(&fleet).to_string(), "move F5 sunk 2-cell ship to E5");
}

#[test]
fn removing_the_first_shot_of_a_volley_keeps_the_volleys_apart() {
    let mut entries = log("classic", "A1 miss; B2 miss; C3 miss").entries;
    entries[2].sequence = Sequence::SameVolley;
    let mended = Mend::Remove(shot("B2 miss")).applied_to(&entries);
    assert_eq!(mended[1], Entry { shot: shot("C3 miss"), sequence: Sequence::InOrder });
}

#[test]
fn the_rules_under_which_the_entries_fit_are_named() {
    for (rules, entries, expected) in [
        ("cubido", "A1 hit; A2 sunk P A1-A2; B3 hit", "touch=any; touch=corners"),
        ("size=1x5 fleet=2", "A1 hit; A2 hit", "reveal=silent"),
        ("size=4x4 fleet=2", "C4 miss; D3 miss; D4 hit", "size=10x10"),
        ("hasbro", "B2 hit D; B3 sunk D", "bradley; russian"),
        ("classic", "E5 miss; E5 hit", ""),
    ] {
        let slipped = log(rules, entries);
        let others = conflict(&slipped).other_rules;
        let changes: Vec<_> = others.iter().map(|it| rules_change(&slipped.rules, it)).collect();
        assert_eq!(joined(&changes), expected, "{entries}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_conflict_is_minimal_and_its_mends_work(position in positions()) {
        let rules = *position.rules();
        let log = Log::of_shots(rules, position.history());
        let Verdict::Conflict(conflict) = log.check() else {
            prop_assert!(!brute_force(&position).is_empty());
            return Ok(());
        };
        // Only the last answer of these positions can be false.
        prop_assert_eq!(conflict.entries.last(), position.history().last());
        let layouts = all_layouts(&rules);
        let fits_without = |spared: Option<Shot>| {
            let believes = |shot| conflict.entries.contains(&shot) && Some(shot) != spared;
            layouts.iter().any(|layout| explains_the_believed(layout, &position, believes))
        };
        prop_assert!(!fits_without(None));
        prop_assert!(conflict.entries.iter().all(|&shot| fits_without(Some(shot))));
        prop_assert!(!conflict.mends.is_empty());
        for mend in conflict.mends {
            let mended = Log { rules, entries: mend.applied_to(&log.entries) };
            let in_order = mend != Mend::ForgetOrder;
            prop_assert!(!in_order || !brute_force(&mended.assume_true().unwrap()).is_empty(), "{mend}");
        }
    }
}
