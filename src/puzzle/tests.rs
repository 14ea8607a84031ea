use rustc_hash::FxHashSet;

use super::selection::{is_simple, likeness};
use super::*;
use crate::analysis::Review;
use crate::players::{Defender, Placer, Waters};
use crate::random::Random;
use crate::solver::corner;
use crate::testing::play_silently;

fn daily(number: u32) -> Puzzle {
    Puzzle::get(PuzzleId::Daily(number)).unwrap()
}

fn lessons() -> impl Iterator<Item = Puzzle> {
    (1..=LESSONS).map(|step| Puzzle::get(PuzzleId::Lesson(step)).unwrap())
}

/// People have scores for these puzzles. Never change the checksum: give new puzzles their own.
#[test]
fn no_puzzle_ever_changes() {
    let all = lessons().chain((1..=3_668).map(daily));
    let text: String =
        all.map(|Puzzle { id, rules, par }| format!("{id} {rules} {par}\n")).collect();
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv), 0x40f9_a1b3_682c_0c83);
}

#[test]
fn no_board_comes_twice_even_flipped_or_turned() {
    let boards: FxHashSet<_> = (1..=LAST).map(|number| likeness(&daily(number).rules)).collect();
    assert_eq!(boards.len(), LAST as usize);
}

#[test]
fn par_never_falls_from_monday_to_sunday() {
    for monday in (7..=LAST - 6).step_by(7) {
        assert!((monday..monday + 7).map(|number| daily(number).par).is_sorted(), "{monday}");
    }
    assert_eq!([7, 13].map(|number| daily(number).difficulty()), ["gentle", "fiendish"]);
}

#[test]
fn the_table_begins_as_the_selection_does() {
    let lines = select().map(|(draw, par)| format!("{draw} {par}"));
    assert_eq!(Vec::from_iter(lines.take(4)), Vec::from_iter(DAILY.lines().take(4)));
}

#[test]
fn a_sample_has_its_par_proven_again_and_played_out() {
    // The step is one more than a number of weeks, so that each weekday has its turn.
    for puzzle in lessons().chain((1..=LAST).step_by(526).map(daily)) {
        let (start, solution) = (Position::empty(puzzle.rules), puzzle.solution());
        assert_eq!(corner(&start).unwrap().par, puzzle.par, "{}", puzzle.id);
        assert!(solution.len() == puzzle.par && play_silently(&start, &solution).is_over());
        assert_eq!(puzzle.first_slip(&solution), None);

        let misses = puzzle.par - puzzle.rules.fleet().area();
        let is_easy = matches!(puzzle.id, PuzzleId::Lesson(1 | 2));
        assert_eq!(is_simple(&puzzle.table().unwrap(), misses), is_easy, "{}", puzzle.id);
    }
}

#[test]
fn the_first_slip_is_the_first_shot_after_which_the_best_game_is_over_par() {
    for (puzzle, seed) in lessons().flat_map(|puzzle| (0..30).map(move |seed| (puzzle, seed))) {
        let (start, mut random) = (Position::empty(puzzle.rules), Random::new(seed, "slip", 0));
        // Part of a best line, in any order, and then any cells at all.
        let (mut shots, mut rest) = (puzzle.solution(), Vec::from_iter(start.open_cells()));
        shots.truncate(random.below(puzzle.par));
        rest.retain(|cell| !shots.contains(cell));
        random.shuffle(&mut shots);
        random.shuffle(&mut rest);
        shots.extend(rest);
        let played = |count: usize| play_silently(&start, &shots[..count]);
        shots.truncate((0..).find(|&count| played(count).is_over()).unwrap());

        let keeps_par = |shots: &[Cell]| {
            shots.len() + corner(&play_silently(&start, shots)).unwrap().par == puzzle.par
        };
        let slip = puzzle.first_slip(&shots);
        let expected = (0..shots.len()).find(|&index| !keeps_par(&shots[..=index]));
        assert_eq!(slip.map(|slip| slip.index), expected, "{shots:?}");
        if let Some(Slip { index, better }) = slip {
            assert!(keeps_par(&[&shots[..index], &[better]].concat()), "{shots:?}");
        }
    }
}

#[test]
fn names_and_days_agree() {
    assert_eq!(PuzzleId::of_day(20_788), Some(PuzzleId::Daily(1)));
    assert_eq!([20_787, 20_788 + i64::from(LAST), i64::MIN].map(PuzzleId::of_day), [None; 3]);
    let dates = [1, 456, LAST].map(|number| PuzzleId::Daily(number).date().unwrap().to_string());
    assert_eq!(dates, ["2026-12-01", "2028-02-29", "2036-12-15"]);
    for name in ["intro-1", "intro-3", "25"] {
        assert_eq!(name.parse::<PuzzleId>().unwrap().to_string(), name);
    }
    for name in ["0", "intro-0", "intro-4", "99999", "-1", "today"] {
        assert!(name.parse::<PuzzleId>().unwrap_err().to_string().contains("from 1 to 3668"));
    }
    assert_eq!(Puzzle::get(PuzzleId::Daily(0)), None);
}

#[test]
fn the_log_of_a_best_line_is_reviewed_as_cornering() {
    for number in 1..=14 {
        let puzzle = Puzzle::get(PuzzleId::Daily(number)).unwrap();
        let mut waters = Waters::new(puzzle.rules, Defender::Evil, Placer::Uniform, 0).unwrap();
        for cell in puzzle.solution() {
            waters.fire(cell).unwrap();
        }
        let review = Review::of(&waters.position().log()).unwrap();
        assert!(review.is_against_dodger(), "{number}");
    }
}
