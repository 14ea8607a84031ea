//! The line dialogue.

use std::io::{Read, Write};
use std::process::Stdio;

use evil_battleship::{Layout, Preset, Rules, Shot};
use serde_json::Value;

use crate::program::{Home, run};

fn dialogue(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    run(&format!("play --seed 1 {arguments}"), input).success().out
}

fn summary(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&dialogue(&format!("--json {arguments}"), input)).unwrap()
}

/// A shot at every cell, row by row.
fn sweep(rules: &Rules) -> String {
    rules.size().cells().map(|cell| format!("{cell}\n")).collect()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in:\n{rest}")).1
    });
}

#[test]
fn the_opening_reads_like_the_sample() {
    let input = "n\ny\na 1\ne\nz 1\nb 11\nb 1\ns\nf 1\ne\ng 1\ne\nh 1\ne\na 1\nquit\n";
    insta::assert_snapshot!(dialogue("--plain", input).split("quit").next().unwrap());
}

#[test]
fn whole_games_end_with_a_fleet_that_gives_every_answer() {
    let defenders = ["fair", "greedy", "evil"].iter().cycle();
    for (preset, defender) in Preset::ALL.iter().zip(defenders) {
        let rules = preset.rules();
        let arguments = format!("--rules {preset} --defender {defender} --no-debug");
        let game = summary(&arguments, &format!("random\n{}", sweep(&rules)));
        assert_ne!(game["outcome"], "unfinished");
        for (fleet, log) in [("computer_fleet", "player_log"), ("player_fleet", "computer_log")] {
            let shots = game[log].as_array().unwrap().iter().map(|line| {
                let (cell, answer) = line.as_str().unwrap().split_once(' ').unwrap();
                Shot { cell: cell.parse().unwrap(), answer: answer.parse().unwrap() }
            });
            let fleet = Layout::parse(&rules, game[fleet].as_str().unwrap()).unwrap();
            assert!(fleet.gives(&rules, &shots.collect::<Vec<_>>()), "{game}");
        }
    }
}

#[test]
fn a_win_shows_the_sunk_ship_and_then_the_fleet() {
    let text = dialogue("--solo --evil --no-debug --size 1x3 --fleet P2", "a1\na2\na3\n");
    let calls = ["MISS!!!\n", "HIT!!!\n", "a M H\n", "YOU SUNK MY Patrol Boat!!!\n", "a M P P\n"];
    let ending = ["YOU WON!!!!\n", "The computer's fleet: P:A2-A3\n", "Your shots: 3.", "Par: 3,"];
    assert_in_order(&text, &[&calls[..], &ending].concat());
    assert!(!text.contains("Place") && !text.contains("Computer Guess"));
}

#[test]
fn a_loss_shows_the_sunk_fleet_and_then_the_computers() {
    let input = format!("random\n{}", sweep(&Rules::default()));
    let text = dialogue("--evil --no-debug --shooter density", input);
    let (game, ending) = text.split_once("YOU LOST!!!!\n").unwrap();
    let last_grid = game.rsplit_once("!\n").unwrap().1;
    assert_eq!(last_grid.matches('H').count(), 17);
    assert!(ending.starts_with("The computer's fleet: C:"));
}

#[test]
fn no_call_says_more_than_the_reveal_rule() {
    for (reveal, calls) in [
        ("silent", ["HIT!!!\n", "HIT!!!\n", "a H H\n"]),
        ("sunk", ["HIT!!!\n", "YOU SUNK MY ship!!!\n", "a H *\n"]),
        ("name", ["HIT!!!\n", "YOU SUNK MY Patrol Boat!!!\n", "a H P\n"]),
        ("hits", ["HIT!!! (Patrol Boat)\n", "YOU SUNK MY Patrol Boat!!!\n", "a P P\n"]),
    ] {
        let arguments = format!("--solo --size 1x2 --fleet P2 --reveal {reveal}");
        assert_in_order(&dialogue(&arguments, "n\nn\na1\na2\n"), &calls);
    }
}

#[test]
fn mistakes_are_explained_and_cost_no_turn() {
    let input = b"maybe\nn\ny\na 9\ne\na 1\nup\n\ne\na 2 s\nrandom\n\
                  a 1\nA1\n\n\xff\xfe\x1b\nk 1\nhelp\nquit\n";
    let text = dialogue("", input);
    let causes = [
        "please answer y or n",
        "the Carrier would run off the board",
        "up is not a valid direction",
        "no direction was given",
        "the Battleship would overlap the Carrier",
        "you have already shot at a 1",
        "no cell was given",
        "is not a cell",
        "k is not a valid row",
        "take back your last shot",
        "Your shots: 1.",
    ];
    assert_in_order(&text, &causes);
    assert_eq!(text.matches("Computer Guess: ").count(), 1);
}

#[test]
fn a_placement_that_leaves_no_room_is_refused() {
    let text = dialogue("--size 1x5 --fleet S3,P2", "n\nn\na 2\ne\na 1\ne\n");
    assert_in_order(&text, &["no room for the remaining ships", "a S S S\n", "Place Patrol Boat"]);
}

#[test]
fn a_hint_costs_no_turn_and_undo_gives_one_back() {
    let arguments = "--evil --no-debug --size 1x3 --fleet P2";
    let text = dialogue(arguments, "random\nundo\nhint\na 1\nundo\nquit\n");
    let hint = "Hint: a 2 (100.0% of";
    assert_in_order(&text, &["no shot to take back", hint, "Took back a 1", "shots: 0, with help"]);
}

#[test]
fn debug_shows_the_fleet_and_changes_nothing_else() {
    let input = format!("random\n{}", sweep(&Rules::default()));
    let [on, off] =
        ["--debug", "--no-debug"].map(|flag| summary(&format!("--evil {flag}"), &input));
    for key in ["player_log", "computer_log", "computer_fleet"] {
        assert_eq!(on[key], off[key]);
    }
    let rows = "a M C C C C C B B B B\nb S S S D D D P P\n";
    let evil = dialogue("--solo", "y\ny\na 1\n");
    assert_in_order(&evil, &["Placing Carrier...\n", rows, "All ships placed\nMISS!!!\n"]);
    assert_in_order(&dialogue("--solo", "y\nn\na 1\n"), &["The fleet is fixed:\n", "C", "!!!"]);
    assert!(!dialogue("--solo", "n\nn\na 1\n").contains("fleet"));
}

#[test]
fn a_flag_skips_its_question_and_play_is_the_default_command() {
    let first_prompt = |arguments| run(arguments, "").out;
    assert!(first_prompt("").starts_with("Debug (y/n): "));
    assert!(first_prompt("--no-debug").starts_with("Evil (y/n): "));
    assert!(first_prompt("play --debug --defender greedy").starts_with("Place Carrier\n"));
}

#[test]
fn a_placement_alone_means_the_fair_defender() {
    assert_eq!(summary("--solo --no-debug --placement largest-first", "")["defender"], "fair");
}

#[test]
fn bad_flags_are_refused_before_any_question() {
    for (arguments, cause) in [
        ("play --evil --defender fair", "--evil contradicts --defender fair"),
        ("play --evil --placement largest-first", "only to --defender fair"),
        ("play --shooter best", "choose from random, chase, hunt"),
        ("play --size 3x3 --fleet 3,3,3 --touch corners", "the fleet cannot fit"),
        ("--solo play", "go after its name"),
    ] {
        let refusal = run(arguments, "");
        assert_eq!((refusal.status, refusal.out.as_str()), (2, ""), "{arguments}");
        assert!(refusal.err.contains(cause), "{refusal:?}");
    }
}

#[test]
fn the_input_may_end_at_any_question() {
    let lines = ["n\n", "y\n", "a 1\n", "e\n", "random\n", "a 1"];
    for end in 0..=lines.len() {
        let outcome = if end < 5 { "unstarted" } else { "unfinished" };
        assert_eq!(summary("", &lines[..end].concat())["outcome"], outcome);
    }
}

#[test]
fn a_very_long_line_is_one_mistake() {
    let text = dialogue("--solo", format!("n\ny\na 1{}x\nb 2\nquit\n", " ".repeat(100_000)));
    assert_eq!((text.matches("is not a cell").count(), text.matches("MISS").count()), (1, 1));
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let home = Home::new();
    let mut command = home.command("play");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 5]).unwrap();
    // The input stays open, so only the failed write can end the game.
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"n\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn a_ship_is_placed_by_its_ends_or_by_any_usual_word() {
    let fleet = |placing| {
        summary("--level easy --size 6x6 --fleet C5", &format!("{placing}\n"))["player_fleet"]
            .clone()
    };
    for placing in ["c 2 e", "c 2 h", "c2 c6", "c6-c2", "c 2 c 6", "C2 across", "c2\nright"] {
        assert_eq!(fleet(placing), "C:C2-C6", "{placing}");
    }
    assert_eq!(fleet("b3 v"), "C:B3-F3");
    assert!(dialogue("--level easy", "c2 c4\n").contains("is 5 cells long"));
}

#[test]
fn a_race_has_new_islands_in_every_game_and_lists_its_dodges() {
    let input = format!("random\n{}", sweep(&Rules::default()));
    let [one, two] =
        [1, 2].map(|seed| run(&format!("play --level race --json --seed {seed}"), &*input).json());
    assert_ne!(one["islands"], two["islands"]);
    assert_ne!(one["dodges"], serde_json::json!([]));
    let islands = one["islands"].as_array().unwrap();
    for log in ["player_log", "computer_log"] {
        let mut cells =
            one[log].as_array().unwrap().iter().flat_map(|it| it.as_str()?.split(' ').next());
        assert!(cells.all(|cell| !islands.contains(&cell.into())));
    }
    for number in one["dodges"].as_array().unwrap() {
        let shot = &one["player_log"][number.as_u64().unwrap() as usize - 1];
        assert!(shot.as_str().unwrap().ends_with("miss"));
    }
}

#[test]
fn a_volley_can_be_changed_and_a_wrong_one_costs_no_turn() {
    let input = "a1 a1 a2\na1 b1 b2 b3\na1 z9\na 1, c1\ndrop a1\nb2\nc3\nb2 d1 d2\nquit\n";
    let flags = "--solo --evil --no-debug --size 6x6 --fleet 3,2,2 --turns salvo";
    let causes =
        ["twice", "3 shots, not 4", "not a valid row", "Enter 1 more", "already shot at b 2"];
    assert_in_order(&dialogue(flags, input), &causes);
    let game = summary(flags, input);
    assert_eq!(game["player_log"], serde_json::json!(["C1 miss", "B2 miss", "C3 miss"]));
    assert_eq!(game["turns"], 1);
}

#[test]
fn the_demonstration_plays_itself_and_shows_the_dodges() {
    let home = Home::new();
    let text = home.run("play --demo --size 5x5 --fleet 3,2 --seed 1", "").success().out;
    assert_in_order(&text, &["Dodged!", "No escape!", "Fleet sunk in", "The fleet dodged"]);
    assert!(!home.join("evil-battleship").exists());
}
