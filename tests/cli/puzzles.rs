//! `battleship puzzle`, through the line dialogue.

use std::fs;

use serde_json::Value;

use crate::program::{Home, run};

fn lines(cells: &[Value]) -> String {
    cells.iter().map(|cell| format!("{}\n", cell.as_str().unwrap())).collect()
}

fn solution(number: u32) -> Value {
    run(&format!("puzzle {number} --solution --json"), "").success().json()
}

#[test]
fn the_solution_scores_par_and_agrees_with_solve() {
    let puzzle = solution(7);
    let game = run("puzzle 7 --json", lines(puzzle["solution"].as_array().unwrap())).json();
    assert_eq!((&game["outcome"], &game["shots"]), (&"won".into(), &puzzle["par"]));

    let islands = lines(puzzle["islands"].as_array().unwrap());
    let islands: String = islands.lines().map(|cell| format!("island {cell}\n")).collect();
    let log = format!("rules {}\n{islands}", puzzle["rules"].as_str().unwrap());
    assert_eq!(run("solve --corner - --json", log).json()["par"], puzzle["par"]);
}

#[test]
fn enter_takes_the_certain_hits_and_a_retry_leaves_the_first_score() {
    let home = Home::new();
    // Leaving does not wipe the slate.
    home.run("puzzle intro-2", "a1\nquit\n").success();
    let sweep: String =
        "ac".chars().flat_map(|row| (1..=5).map(move |it| format!("{row}{it}\n\n"))).collect();
    let first = home.run("puzzle intro-2", sweep).success().out;
    for part in ["Fleet cornered!", "over par", "put par out of reach", "A best line", "To share"] {
        assert!(first.contains(part), "no `{part}` in:\n{first}");
    }
    let best = run("puzzle intro-2 --solution --json", "").json();
    let retry = home.run("puzzle intro-2", lines(best["solution"].as_array().unwrap())).out;
    assert!(retry.contains("Perfect!") && retry.contains("Your first score"), "{retry}");
    assert!(home.run("puzzle --list", "").out.contains("over par; later at par"));
}

#[test]
fn damaged_results_are_reported_and_left_untouched() {
    let home = Home::new();
    let results = home.join("evil-battleship/results.json");
    fs::create_dir_all(results.parent().unwrap()).unwrap();
    fs::write(&results, "{\"results\":1,").unwrap();
    let game = home.run("puzzle 7", lines(solution(7)["solution"].as_array().unwrap())).success();
    assert!(game.out.contains("Perfect!") && game.err.contains("results.json"), "{game:?}");
    assert_eq!(fs::read_to_string(results).unwrap(), "{\"results\":1,");
}

#[test]
fn a_puzzle_that_does_not_exist_is_refused_with_the_range() {
    for number in ["0", "99999", "intro-4"] {
        let refusal = run(&format!("puzzle {number}"), "");
        assert_eq!(refusal.status, 2);
        assert!(refusal.err.contains("give a number from 1 to"), "{refusal:?}");
    }
}

#[test]
fn a_puzzles_dialogue_reads_back_as_its_save_does() {
    let home = Home::new();
    let dialogue = home.run("puzzle 7", lines(&solution(7)["solution"].as_array().unwrap()[..2]));
    let of_save = home.run("advise --json evil-battleship/saves/game-1.json", "").success().json();
    assert_eq!(run("advise --json", dialogue.out).success().json(), of_save);
}

const RESULTS: &str = "evil-battleship/results.json";
const SAVE: &str = "evil-battleship/saves/game-1.json";

#[test]
fn someone_elses_finished_puzzle_never_joins_the_results() {
    let (friend, home) = (Home::new(), Home::new());
    let line = solution(7)["solution"].as_array().unwrap().clone();
    friend.run("puzzle 7", lines(&line)).success();
    fs::copy(friend.join(SAVE), home.join("theirs.json")).unwrap();

    assert_eq!(home.run("play --resume theirs.json --json", "").json()["outcome"], "won");
    assert!(!home.join(RESULTS).exists() && !home.join(SAVE).exists());
}

#[test]
fn reopening_a_finished_puzzle_changes_no_file() {
    let home = Home::new();
    home.run("puzzle 7", lines(solution(7)["solution"].as_array().unwrap())).success();
    fs::remove_file(home.join(RESULTS)).unwrap();
    let written = || fs::metadata(home.join(SAVE)).unwrap().modified().unwrap();
    let before = written();
    assert!(home.run(&format!("play --resume {SAVE}"), "").out.contains("Perfect!"));
    assert!(!home.join(RESULTS).exists() && written() == before);
}

#[test]
fn reading_the_solution_or_deleting_a_try_is_help() {
    let puzzle = solution(7);
    let line = puzzle["solution"].as_array().unwrap();
    for (command, input) in
        [("puzzle 7 --solution", String::new()), ("puzzle 7", lines(&line[..1]))]
    {
        let home = Home::new();
        home.run(command, input).success();
        let _ = fs::remove_file(home.join(SAVE));
        assert_eq!(home.run("puzzle 7 --json", lines(line)).json()["helped"], true, "{command}");
        let result = &home.run("puzzle --list --json", "").json()["puzzles"]["7"];
        assert_eq!([&result["first"], &result["helped"]], [&puzzle["par"], &true.into()]);
    }
}
