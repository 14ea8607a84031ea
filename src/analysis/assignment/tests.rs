use super::*;
use crate::players::{Defender, Placer, Strategy, Waters};
use crate::testing::shot;

/// A whole game, with the answers as the assignment gives them.
fn game(defender: Defender, seed: u64) -> Vec<Shot> {
    let mut waters = Waters::new(rules(), defender, Placer::Uniform, seed).unwrap();
    while let Some(cell) = Strategy::Random.choose(waters.position(), seed) {
        waters.fire(cell).unwrap();
    }
    let without_span = |&Shot { cell, answer }: &Shot| match answer {
        Answer::Sunk(ship, _) => Shot { cell, answer: Answer::Sunk(ship, None) },
        _ => Shot { cell, answer },
    };
    waters.position().history().iter().map(without_span).collect()
}

fn faults(defender: Defender, is_evil: bool) -> Vec<Fault> {
    (0..30).flat_map(|seed| judge(&game(defender, seed), is_evil).faults).collect()
}

#[test]
fn right_play_has_no_fault() {
    assert_eq!(faults(Defender::Evil, true), []);
    assert_eq!(faults(Defender::Fair, false), []);
}

#[test]
fn only_the_hits_that_first_fit_concedes_are_excused() {
    let greedy = faults(Defender::Greedy, true);
    assert!(!greedy.is_empty() && greedy.iter().all(|fault| fault.is_excused), "{greedy:?}");
    assert!(!faults(Defender::Fair, true)[0].is_excused);
}

#[test]
fn a_fleet_that_is_never_hit_lies_without_excuse() {
    let misses = rules().size().cells().map(|cell| Shot { cell, answer: Answer::Miss });
    let [fault] = &judge(&misses.collect::<Vec<_>>(), true).faults[..] else { panic!() };
    // The last two rows have room for 17 cells until the second has been shot at four times.
    assert_eq!((fault.index, fault.is_excused), (83, false));
}

#[test]
fn a_wreck_may_lie_either_way_until_a_later_answer_settles_it() {
    let judged = |log: &str| judge(&log.split("; ").map(shot).collect::<Vec<_>>(), false).faults;
    let opening = "A1 hit; A3 hit; A2 sunk P";
    assert_eq!(judged(&format!("{opening}; B1 miss")), []);
    assert_eq!(judged(&format!("{opening}; A4 miss; B3 miss")), []);
    let [fault] = &judged(&format!("{opening}; B1 miss; A4 miss; B3 miss"))[..] else { panic!() };
    assert_eq!((fault.index, &fault.kind), (5, &FaultKind::Lie(vec![Answer::Hit(None)])));
}
