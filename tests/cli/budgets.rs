//! Inputs that are hard to decide or to explain. What they cost is for `benches/budgets` to say.

use crate::program::run;

const ONE_WRONG_ANSWER: &str = include_str!("../data/slow/one-wrong-answer.log");
const QUARTER_FULL: &str = include_str!("../data/slow/quarter-full.log");

/// Misses on every fifth diagonal of a 20x20 board, which leave a ship of five no room.
fn no_room() -> String {
    let cells = (0..20).flat_map(|row| (1..=20).map(move |col| (row, col)));
    let misses = cells.filter(|(row, col)| (row + col) % 5 == 0);
    let lines = misses.map(|(row, col)| format!("{}{col} miss\n", char::from(b'A' + row)));
    format!("rules size=20x20 fleet=5\n{}", lines.collect::<String>())
}

#[test]
fn a_large_board_with_too_little_room_is_proven_impossible() {
    for (log, line, mend) in [
        (ONE_WRONG_ANSWER, 263, "change B7 from miss to hit"),
        (QUARTER_FULL, 259, "change A22 from miss to hit"),
    ] {
        let verified = run("verify --json", log);
        let report = verified.json();
        assert_eq!((verified.status, &report["first_impossible"]["line"]), (1, &line.into()));
        assert!(report["mends"].as_array().unwrap().contains(&mend.into()), "{}", report["mends"]);
    }
}

#[test]
fn a_conflict_fits_two_screens_and_a_flag_lists_the_rest() {
    let short = run("verify", no_room());
    let text = format!("{}{}", short.out, short.err);
    let rows: usize = text.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
    assert!(rows <= 48 && text.contains("`verify --all-mends`"), "{text}");

    let (full, report) =
        (run("verify --all-mends", no_room()), run("verify --json", no_room()).json());
    let mends = report["mends"].as_array().unwrap();
    assert!(mends.len() >= 80);
    assert!(mends.iter().all(|mend| full.out.contains(mend.as_str().unwrap())), "{}", full.out);
}

#[test]
fn a_grid_that_marks_sunk_ships_as_hits_is_told_which_rules_to_try() {
    let grid = |last_row| {
        format!("rules size=3x5 fleet=S3,P2\n  1 2 3 4 5\nA M H H H .\nB . . . . .\nC {last_row}\n")
    };
    for command in ["verify", "advise"] {
        let unclear = run(command, grid(". . . . ."));
        assert_eq!(unclear.status, 2);
        assert!(unclear.err.contains("--reveal silent"), "{}", unclear.err);
        let won = run(&format!("{command} --reveal cells"), grid("H H . . ."));
        assert_eq!(won.status, 1);
        assert!(won.out.contains("reveal=silent"), "{}", won.out);
    }
}
