use std::collections::BTreeSet;

use proptest::prelude::*;

use super::other_rules::Caution;
use super::*;
use crate::inference::{Budget, Layouts, Odds, Prior, odds};
use crate::players::Strategy;
use crate::position::{Entry, Log, Sequence};
use crate::random::Random;
use crate::rules::{Answer, Cell, Layout, Reveal, Ship, Shot};
use crate::testing::{all_layouts, seeded, shot, small_rules};

pub(super) fn log(rules: &str, entries: &str) -> Log {
    let lines: Vec<&str> = entries.split(';').map(str::trim).collect();
    format!("rules {rules}\n{}", lines.join("\n")).parse().unwrap()
}

fn advise(log: &Log, shooter: Strategy, budget: Budget, seed: u64) -> Advice {
    Advice::new(&log.assume_true().unwrap(), &Prior::UNIFORM, shooter, budget, seed).unwrap()
}

pub(super) fn joined<T: ToString>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join("; ")
}

#[test]
fn a_volley_whose_first_shot_is_a_repeat_stays_apart_from_the_one_before() {
    let rules = "size=1x8 fleet=2,2 turns=salvo";
    let log = log(rules, "volley; A1 miss; volley; A1 miss; A5 hit");
    let (dodge, before) = log.first_dodge().unwrap().unwrap();
    assert_eq!((dodge.shot, before.history()), (shot("A5 hit"), &[shot("A1 miss")][..]));
    assert_eq!(Review::of(&log).unwrap().position_before(1), before);
}

#[test]
fn certain_cells_are_listed_only_when_counted() {
    let counted = log("size=1x6 fleet=3", "A2 miss");
    let advice = advise(&counted, Strategy::Exact, Budget::DESKTOP, 0);
    assert_eq!(
        (joined(&advice.certain_ships), joined(&advice.certain_water)),
        ("A4; A5".into(), "A1".into())
    );
    assert_eq!(advice.shots[0], (advice.best.unwrap(), 1.0));

    let no_counting = Budget { count_work: 0, memory: 0, ..Budget::MOVE };
    let advice = advise(&log("sea8", "A1 hit; A2 miss"), Strategy::Density, no_counting, 0);
    assert!(!advice.odds.is_exact());
    assert_eq!((advice.certain_ships, advice.certain_water), (vec![], vec![]));
}

#[test]
fn advice_has_the_same_odds_whichever_way_the_shooter_turns_the_board() {
    for rules in ["size=6x6 fleet=4,3,2", "size=5x7 fleet=3,2,2 touch=none"] {
        let log = log(rules, "island E1; A2 miss; B4 hit; D5 miss");
        let position = log.assume_true().unwrap();
        let counted = odds(&position, Budget::DESKTOP, 0).unwrap();
        let spans = |odds: &Odds| -> BTreeSet<_> {
            odds.spans.iter().map(|&(span, chance)| (span, chance.to_bits())).collect()
        };
        for seed in 0..40 {
            let advice = advise(&log, Strategy::Master, Budget::DESKTOP, seed);
            assert_eq!(advice.odds.layouts, counted.layouts);
            assert_eq!(advice.odds.probability, counted.probability);
            assert_eq!(spans(&advice.odds), spans(&counted));
            assert_eq!(advice.best, Strategy::Master.choose(&position, seed));
        }
    }
}

#[test]
fn a_board_too_tight_to_draw_from_gets_a_bound_and_no_certainty() {
    let rules = "size=12x12 fleet=5,5,5,5,4,4,4,4,4,3,3,3,3,3,3,2,2,2,2,2 touch=corners";
    let tight = log(rules, "E5 miss; F6 miss; G7 miss");
    let advice = advise(&tight, Strategy::Master, Budget::MOVE, 1);
    assert!(matches!(advice.odds.layouts, Layouts::AtLeast { .. }), "{:?}", advice.odds.layouts);
    assert!(!advice.odds.is_known());
    assert!(advice.shots.iter().all(|&(_, chance)| 0.0 < chance && chance < 1.0));
    assert_eq!((advice.certain_ships, advice.certain_water), (vec![], vec![]));
}

#[test]
fn plain_hits_that_very_likely_are_a_sunk_ship_get_a_caution() {
    let caution = |rules, marks: &str| {
        log(rules, &format!("mark {}", marks.replace("; ", "; mark "))).caution()
    };
    let five = "C2 hit; C3 hit; C4 hit; C5 hit; C6 hit";
    assert_eq!(caution("classic", five), Some(Caution::SunkShipsAsHits));
    assert_eq!(caution("classic", "A1 hit; A2 hit; A3 miss"), Some(Caution::SunkShipsAsHits));
    assert_eq!(caution("classic reveal=silent", five), None);
    assert_eq!(caution("classic", "C4 hit; C5 hit; C6 hit"), None);
    assert_eq!(caution("classic", &format!("{five}; J1 sunk; J2 sunk")), None);
    assert_eq!(log("classic", five).caution(), None, "each shot of a log was answered so");
}

#[test]
fn a_finished_game_has_no_best_shot() {
    let finished = log("size=3x3 fleet=2", "A1 hit; A2 sunk");
    let advice = advise(&finished, Strategy::Master, Budget::DESKTOP, 0);
    assert_eq!((advice.best, advice.shots), (None, vec![]));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn marks_count_every_reading_that_fits(rules in small_rules(), seed in any::<u64>()) {
        let mut random = Random::new(seed, "marks", 0);
        let layouts = all_layouts(&rules);
        let truth = &layouts[random.below(layouts.len())];
        let fired: Vec<Cell> = rules.size().cells().filter(|_| random.below(3) > 0).collect();
        let is_sunk = |ship: Ship| ship.span().cells().all(|cell| fired.contains(&cell));
        let is_silent = rules.reveal() == Reveal::Silent;

        let mut marks = Log::new(rules);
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
            marks.entries.push(Entry { shot: Shot { cell, answer }, sequence: Sequence::Unordered });
        }
        let fits = |layout: &&Layout| {
            fired.iter().all(|&cell| layout.ship_at(cell).is_some() == truth.ship_at(cell).is_some())
                && layout.ships().iter().all(|&ship| {
                    is_silent || is_sunk(ship) == called.iter().any(|&cell| ship.span().contains(cell))
                })
        };
        let counted = advise(&marks, Strategy::Random, Budget::DESKTOP, 0).odds.layouts;
        let expected = layouts.iter().filter(fits).count() as u128;
        prop_assert!(matches!(counted, Layouts::Exact { total, .. } if total == expected), "{expected}");
    }
}
