use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::random::Random;
use crate::rules::{Answer, Cell, CellSet, Layout, Reveal, Touch};
use crate::testing::{all_layouts, brute_force, position, positions, seeded};

#[test]
fn the_published_values_are_proven() {
    for (size, fleet, worst_case, expected) in [
        ("3x3", "2", 7, "4.5000"),
        ("4x3", "2", 8, "5.1176"),
        ("4x4", "2", 10, "6.0833"),
        ("4x4", "3", 8, "5.6250"),
        ("5x4", "3", 9, "6.2273"),
        ("4x4", "2,2", 12, "8.6696"),
        ("4x4", "3,2", 12, "8.7538"),
    ] {
        let solution =
            solve(format!("size={size} fleet={fleet} reveal=name").parse().unwrap()).unwrap();
        assert_eq!(solution.worst_case, worst_case, "{size} {fleet}");
        assert_eq!(format!("{:.4}", solution.expected), expected, "{size} {fleet}");
    }
}

/// The least worst case and the least total of shots, by trying every shot after every history.
fn every_strategy(rules: &Rules, layouts: &[&Layout], fired: CellSet, hits: usize) -> [usize; 2] {
    if hits == rules.fleet().area() {
        return [0, 0];
    }
    let mut best = [usize::MAX; 2];
    for cell in rules.size().cells().filter(|&cell| !fired.contains(cell)) {
        let mut groups = HashMap::<Answer, Vec<&Layout>>::new();
        for layout in layouts {
            groups.entry(layout.answer(rules, &fired, cell)).or_default().push(layout);
        }
        if groups.keys().any(|answer| answer.struck()) {
            let (mut worst, mut total) = (1, layouts.len());
            for (answer, group) in groups {
                let fired = fired.iter().chain([cell]).collect();
                let rest =
                    every_strategy(rules, &group, fired, hits + usize::from(answer.struck()));
                (worst, total) = (worst.max(1 + rest[0]), total + rest[1]);
            }
            best = [best[0].min(worst), best[1].min(total)];
        }
    }
    best
}

#[test]
fn pruning_changes_no_value_under_any_rule() {
    for board in [
        "size=2x3 fleet=2,1",
        "size=1x7 fleet=2,2",
        "size=1x7 fleet=3,1,1",
        "size=2x3 fleet=2,2",
        "size=3x3 fleet=2,1 islands=A1,B2",
        "size=2x4 fleet=2,1 islands=A2",
    ] {
        for (touch, reveal) in
            Touch::ALL.iter().flat_map(|t| Reveal::ALL.iter().map(move |r| (t, r)))
        {
            let rules: Rules = format!("{board} touch={touch} reveal={reveal}").parse().unwrap();
            let layouts = all_layouts(&rules);
            let [worst, total] =
                every_strategy(&rules, &Vec::from_iter(&layouts), *rules.islands(), 0);
            let solution = solve(rules).unwrap();
            let expected = total as f64 / layouts.len() as f64;
            assert_eq!((solution.worst_case, solution.expected), (worst, expected), "{rules}");
        }
    }
}

#[test]
fn a_playout_counts_the_misses_against_every_layout() {
    // Opening at A2 misses one layout and takes one guess between the others. A1 misses two.
    let empty = position("size=1x4 fleet=2", "");
    let table = Table::new(&empty, &odds(&empty, Budget::MOVE, 0).unwrap(), 3).unwrap();
    let playout = Playout::new(&table, 0, 3.0, 1.5);
    assert_eq!(playout.run(Some(1)), (2, 1));
    assert_eq!(playout.run(Some(0)), (3, 0));
}

/// The misses of a shooter that takes the first likeliest cell, from an odd row if it can.
fn greedy_misses(
    rules: &Rules,
    layouts: &[&Layout],
    fired: CellSet,
    opening: Option<Cell>,
) -> usize {
    let covering = |cell| layouts.iter().filter(|layout| layout.ship_at(cell).is_some()).count();
    let live = rules.size().cells().filter(|&cell| !fired.contains(cell) && covering(cell) > 0);
    let rank = |&cell: &Cell| std::cmp::Reverse((covering(cell), cell.row() % 2));
    let Some(cell) = opening.or(live.min_by_key(rank)).filter(|_| layouts.len() > 1) else {
        return 0;
    };
    let (mut groups, mut after) = (HashMap::<Answer, Vec<&Layout>>::new(), fired);
    after.insert(cell);
    for &layout in layouts {
        groups.entry(layout.answer(rules, &fired, cell)).or_default().push(layout);
    }
    let later: usize = groups.values().map(|group| greedy_misses(rules, group, after, None)).sum();
    layouts.len() - covering(cell) + later
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_playout_agrees_with_playing_every_shot(position in positions()) {
        let layouts = brute_force(&position);
        prop_assume!(layouts.len() > 1 && !position.is_over());
        let odds = odds(&position, Budget::MOVE, 0).unwrap();
        let table = Table::new(&position, &odds, usize::MAX).unwrap();
        prop_assume!(!table.cells().is_empty());
        let lattice = table.mask_of(|cell| cell.row() % 2 == 1);
        let playout = Playout::new(&table, lattice, 3.0, 0.0);
        // The later openings meet groups that the earlier ones left remembered.
        for opening in [None, Some(0), Some(table.cells().len() / 2), None] {
            let (cell, all) = (opening.map(|shot| table.cells()[shot]), Vec::from_iter(&layouts));
            let expected = greedy_misses(position.rules(), &all, *position.fired(), cell);
            prop_assert_eq!(playout.run(opening).0 as usize, expected);
        }
    }
}

#[test]
fn a_sampled_table_covers_each_cell_as_the_odds_do() {
    let position = position("sea8", "A3 hit; D4 miss");
    let odds = odds(&position, Budget::MOVE, 0).unwrap();
    let table = Table::sampled(&position, &odds, 10_000, &mut Random::new(0, "test", 0)).unwrap();
    let coverage = coverage::Coverage::of(table.entries(), 0);
    for (index, &cell) in table.cells().iter().enumerate() {
        let share = f64::from(coverage.count(index)) / 10_000.0;
        // Four standard errors, had the layouts been drawn apart.
        assert!((share - odds.probability[cell]).abs() < 0.02, "{cell}: {share}");
    }
}

#[test]
fn a_large_game_is_refused_with_the_limit() {
    for rules in ["classic", "size=5x5 fleet=3,2"] {
        let refusal = solve(rules.parse().unwrap()).unwrap_err().to_string();
        assert!(refusal.contains("170 layouts on up to 25 cells"), "{refusal}");
    }
}
