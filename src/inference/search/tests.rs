use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::random::Random;
use crate::rules::{Answer, Direction, Reveal, Rules, Ship, Shot, Touch, Turns, check_placement};
use crate::testing::{brute_force, explains, position, positions, seeded};

const AMPLE: usize = 1_000_000_000;
const EARLY_WORK: usize = FIRST_WORK + MORE_WORK;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn agrees_with_brute_force(position in positions()) {
        let layouts = brute_force(&position);
        match search(&position) {
            Ok(found) => prop_assert!(explains(&found, &position)),
            Err(cause) => prop_assert_eq!((cause, layouts.len()), (NoLayout::Impossible, 0)),
        }
        let by_prices = with_problem!(&position, |problem| {
            Search::new(problem).take_turn(Guide::Prices, AMPLE, &mut { AMPLE }).is_ok()
        });
        prop_assert_eq!(by_prices, !layouts.is_empty());
    }
}

#[test]
fn a_span_implies_only_the_hits_that_were_never_entered() {
    assert!(search(&position("classic", "B3 sunk P B2-B3")).is_ok());
    for log in ["B3 sunk P B2-B3; B2 hit", "B2 miss; B3 sunk P B2-B3", "B4 sunk P B2-B3"] {
        assert_eq!(search(&position("classic", log)), Err(NoLayout::Impossible), "{log}");
    }
}

/// Whether the ships from this one on can join those placed, by trying everything. It knows only
/// misses and hits under `reveal=silent`, and reaches boards whose layouts are too many to list.
fn fits(position: &Position, placed: &mut Vec<Ship>) -> bool {
    let (rules, struck) = (position.rules(), position.struck());
    let Some(&kind) = rules.fleet().ships().get(placed.len()) else {
        return struck.iter().all(|hit| placed.iter().any(|ship| ship.span().contains(hit)));
    };
    let is_miss = |cell| position.fired().contains(cell) && !struck.contains(cell);
    let ways = &[Direction::East, Direction::South][..kind.length().min(2)];
    let starts = rules.size().cells().flat_map(|cell| ways.iter().map(move |&way| (cell, way)));
    starts.filter_map(|(cell, way)| Ship::new(kind, cell, way)).any(|ship| {
        let in_order =
            placed.last().is_none_or(|last| last.kind() != kind || last.span() < ship.span());
        if !in_order
            || ship.span().cells().any(is_miss)
            || check_placement(rules, placed, ship).is_err()
        {
            return false;
        }
        placed.push(ship);
        let found = fits(position, placed);
        placed.pop();
        found
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Missing wherever possible keeps a game on the edge between a few layouts and none, where a
    /// bound that is slightly too bold would show.
    #[test]
    fn every_tactic_agrees_with_brute_force_on_crowded_boards(
        board in select(&[
            "size=6x5 fleet=3,3,2,2,1",
            "size=5x6 fleet=4,3,3,2",
            "size=5x5 fleet=2,2,2,2,1",
            "size=4x7 fleet=5,2,2,1,1",
            "size=6x6 fleet=5,4,3,3",
            "size=12x11 fleet=11,9,4",
        ][..]),
        touch in select(Touch::ALL),
        seed in any::<u64>(),
    ) {
        let mut random = Random::new(seed, "crowded", 0);
        let mut known = position(&format!("{board} touch={touch} reveal=silent"), "");
        while let Some(cell) = random.pick(&known.open_cells().collect::<Vec<_>>()) {
            let mut answers = [Answer::Miss, Answer::Hit(None)];
            answers.rotate_left(usize::from(random.below(12) == 0));
            let guess = known.after(Shot { cell, answer: answers[0] }).unwrap();
            let expected = fits(&guess, &mut Vec::new());
            for guide in Tactic::ALL.map(Guide::Tactic).into_iter().chain([Guide::Prices]) {
                with_problem!(&guess, |problem| {
                    let found = Search::new(problem).take_turn(guide, AMPLE, &mut { AMPLE });
                    let found = found.map(|solution| problem.layout(&solution));
                    let expected = if expected { Ok(true) } else { Err(NoLayout::Impossible) };
                    prop_assert_eq!(found.map(|layout| explains(&layout, &guess)), expected);
                });
            }
            known.record_unchecked(Shot { cell, answer: answers[usize::from(!expected)] }).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_brute_force_on_whether_a_fleet_fits(
        (rows, cols) in (2..=5, 3..=5),
        lengths in proptest::collection::vec(select(&["1", "2", "3", "4"][..]), 3..=6),
        touch in select(Touch::ALL),
    ) {
        let size = format!("{rows}x{cols}").parse().unwrap();
        let fleet = lengths.join(",").parse().unwrap();
        let empty = Position::empty(Rules::known(size, fleet, touch, Reveal::Cells, Turns::Alternate));
        let is_allowed = Rules::new(size, fleet, touch, Reveal::Cells).is_ok();
        let found = if is_allowed { search(&empty).map(drop) } else { Err(NoLayout::Impossible) };
        let expected = fits(&empty, &mut Vec::new()).then_some(()).ok_or(NoLayout::Impossible);
        prop_assert_eq!(found, expected);
    }
}

fn fleet_of(count: usize, length: usize) -> String {
    vec![length.to_string(); count].join(",")
}

#[test]
fn the_most_ships_that_fit_are_found_and_one_more_is_refused() {
    for (board, length, most) in [
        ("size=10x10", 4, 24),
        ("size=10x10", 6, 16),
        ("size=26x26", 26, 26),
        ("size=10x10 touch=none", 1, 25),
        ("size=7x9 touch=none", 3, 10),
        ("size=26x26 touch=none", 11, 28),
        ("size=7x7 touch=corners", 1, 25),
    ] {
        let fit = |count| {
            let rules = format!("{board} fleet={}", fleet_of(count, length)).parse();
            rules.map_or(Err(NoLayout::Impossible), |rules| {
                search(&Position::empty(rules)).map(drop)
            })
        };
        assert_eq!(
            (fit(most), fit(most + 1)),
            (Ok(()), Err(NoLayout::Impossible)),
            "{board}, {length}"
        );
    }
}

#[test]
fn tight_packings_are_found() {
    for rules in [
        format!("size=10x10 fleet={}", fleet_of(20, 5)),
        format!("size=26x26 fleet={}", fleet_of(32, 20)),
        format!("size=26x26 fleet={},{}", fleet_of(20, 26), fleet_of(12, 13)),
        format!("size=26x26 touch=none fleet={}", fleet_of(32, 9)),
        format!("size=26x26 touch=corners fleet={}", fleet_of(32, 9)),
        "size=9x10 fleet=10,9,9,8,8,7,7,6,6,5,5,4,3,2,1".to_owned(),
    ] {
        assert!(search(&position(&rules, "")).is_ok(), "{rules}");
    }
}

#[test]
fn crowded_boards_with_an_odd_side_are_decided_whichever_way_they_lie() {
    let many_short = format!("{},{}", fleet_of(11, 2), fleet_of(11, 1));
    for (rows, cols, fleet, expected) in [
        (5, 12, &*many_short, Err(NoLayout::Impossible)),
        (7, 12, "4,4,4,4,4,4,3,3,3,2,2,2,2,2,2", Err(NoLayout::Impossible)),
        (7, 12, "5,5,5,4,4,4,3,2,2,2,2,2,2,2", Ok(())),
        (9, 9, "7,7,6,5,4,3,3,3,3,2", Err(NoLayout::Impossible)),
        (9, 10, "4,4,4,4,3,3,3,3,2,2,2,2,2,2,2,1,1,1,1,1,1", Err(NoLayout::Impossible)),
    ] {
        for size in [format!("{rows}x{cols}"), format!("{cols}x{rows}")] {
            let empty = position(&format!("size={size} fleet={fleet} touch=corners"), "");
            assert_eq!(search_within(&empty, &mut { EARLY_WORK }).map(drop), expected, "{size}");
        }
    }
}

#[test]
fn the_sweep_decides_what_the_first_turns_do_not() {
    for (rules, expected) in [
        ("size=11x9 fleet=4,4,4,4,3,3,3,3,3,3,2,2,2,2,2,2,1,1,1,1,1,1", Ok(true)),
        ("size=9x9 fleet=3,3,3,3,3,3,3,3,2,2,2,2,2,1,1,1,1,1,1,1,1,1", Err(NoLayout::Impossible)),
    ] {
        let empty = position(&format!("{rules} touch=corners"), "");
        assert_eq!(search_within(&empty, &mut { EARLY_WORK }), Err(NoLayout::Undecided));
        let is_legal = |found: Layout| Layout::new(empty.rules(), found.ships()).is_ok();
        assert_eq!(search(&empty).map(is_legal), expected, "{rules}");
    }
}

/// Random answers on the largest board, with so many hits in ten.
fn scattered(touch: Touch, hits_in_ten: usize, seed: u64) -> (Rules, Vec<Shot>) {
    let fleet = "9,8,7,6,5,4,3,2,".repeat(4);
    let rules: Rules =
        format!("size=26x26 fleet={fleet} touch={touch} reveal=silent").parse().unwrap();
    let mut random = Random::new(seed, "scattered", 0);
    let mut cells: Vec<_> = rules.size().cells().collect();
    random.shuffle(&mut cells);
    let mut answer =
        || if random.below(10) < hits_in_ten { Answer::Hit(None) } else { Answer::Miss };
    (rules, cells.into_iter().map(|cell| Shot { cell, answer: answer() }).collect())
}

#[test]
fn a_large_board_of_scattered_shots_is_decided_up_to_the_edge_of_what_fits() {
    for (touch, hits_in_ten) in [(Touch::Any, 0), (Touch::None, 0), (Touch::Any, 2)] {
        let (rules, shots) = scattered(touch, hits_in_ten, 1);
        let lengths: Vec<usize> = (0..shots.len()).collect();
        let edge = lengths.partition_point(|&length| {
            let position = Position::from_shots_unchecked(rules, &shots[..length]).unwrap();
            let verdict = search(&position).map(|layout| explains(&layout, &position));
            assert!(matches!(verdict, Ok(true) | Err(NoLayout::Impossible)), "{touch}, {length}");
            verdict.is_ok()
        });
        assert!((100..400).contains(&edge), "{touch}, {edge}");
    }
}
