//! Profiles, the shooter that learns, and where to hide.

use std::fs;

use crate::program::{Home, run};

const SMALL: &str = "--size 6x6 --fleet S3,P2";
const FAVOURITE: &str = "S:A1-A3 P:F5-F6";
const SUNK: &str = "A1 hit\nA2 hit\nA3 sunk S\nF5 hit\nF6 sunk P\n";

fn knowing(name: &str) -> Home {
    let home = Home::new();
    fs::write(home.join("fleets.txt"), format!("{FAVOURITE}\r\n").repeat(4)).unwrap();
    home.run(&format!("learn {SMALL} -- {name} fleets.txt"), "").success();
    home
}

#[test]
fn a_profile_weighs_the_chances_and_leaves_the_counts() {
    let home = knowing("Ann");
    let advise =
        |flag| home.run(&format!("advise {SMALL} --json {flag}"), "C3 miss").success().json();
    let (plain, weighted) = (advise(""), advise("--opponent ann"));
    assert_eq!(
        (&plain["layouts"], &plain["covering"]),
        (&weighted["layouts"], &weighted["covering"])
    );
    assert!(plain["probability"][0][0].as_f64().unwrap() < 0.1);
    assert!(weighted["probability"][0][0].as_f64().unwrap() > 0.7);

    let review = home.run(&format!("review {SMALL} --json --opponent Ann"), SUNK).success().json();
    assert!(review["shots"][0]["chance"].as_f64().unwrap() > 0.7);
    assert!(home.run("advise --opponent Anne", "").err.contains("no games of `Anne` are known"));
}

#[test]
fn a_game_counts_once_and_can_be_forgotten() {
    let home = knowing("Ann");
    fs::write(home.join("won.log"), SUNK).unwrap();
    fs::write(home.join("open.log"), "A1 hit").unwrap();
    let learn = |rest: &str| home.run(&format!("learn {SMALL} --json Ann {rest}"), "");
    assert!(learn("won.log open.log").out.contains("open.log: the game is not finished"));
    let report = learn("fleets.txt won.log won.log").success().json();
    assert_eq!((report["added"].as_u64(), report["games"].as_u64()), (Some(1), Some(5)));
    assert_eq!(report["noticed"][1], "Repeats an earlier layout in 4 games of 5.");
    assert_eq!(learn("--forget").success().json()["forgotten"], 5);
    assert_eq!(learn("--show").status, 2);
}

#[test]
fn a_layout_counts_in_each_file_but_not_in_a_copy_or_in_a_file_that_has_grown() {
    let home = Home::new();
    for (file, text, added) in [
        ("a.txt", format!("{FAVOURITE}\n"), 1),
        ("b.txt", format!("{FAVOURITE}\n# Tuesday\n"), 1),
        ("c.txt", format!("{FAVOURITE}\nS:B1-B3 P:F1-F2\n"), 2),
        ("copy.txt", format!("\u{feff}{FAVOURITE}\r\n\r\n"), 0),
        ("a.txt", format!("{FAVOURITE}\n{FAVOURITE}\n"), 1),
        ("a.txt", format!("# Friday\n{FAVOURITE}\n"), 1),
    ] {
        fs::write(home.join(file), &text).unwrap();
        let report = home.run(&format!("learn {SMALL} --json Ann {file}"), "").success().json();
        assert_eq!(report["added"], added, "{file}: {text}");
    }
}

#[test]
fn a_file_is_not_taken_for_an_opponent() {
    let home = knowing("Ann");
    fs::write(home.join("monday"), FAVOURITE).unwrap();
    for first in ["fleets.txt", "monday", "missing.CSV"] {
        let refused = home.run(&format!("learn {SMALL} {first} fleets.txt"), "");
        assert!(refused.status == 2 && refused.err.contains("give the name first"), "{refused:?}");
    }
    assert_eq!(home.run("learn --json", "").json()["profiles"].as_array().unwrap().len(), 1);
}

#[test]
fn any_one_game_can_be_removed() {
    let home = Home::new();
    fs::write(home.join("fleets.txt"), format!("S:B1-B3 P:F1-F2\n{FAVOURITE}\n")).unwrap();
    home.run(&format!("learn {SMALL} Ann fleets.txt"), "").success();
    assert!(home.run("learn Ann --list", "").out.contains("Game 1, Custom 6×6: S:B1-B3 P:F1-F2"));
    assert!(home.run("learn Ann --remove 3", "").err.contains("there is no game 3"));
    home.run("learn Ann --remove 1", "").success();
    let report = home.run("learn Ann --list --json", "").success().json();
    assert_eq!((&report["games"], &report["list"][0]["layout"]), (&1.into(), &FAVOURITE.into()));
}

#[test]
fn profiles_that_differed_only_in_the_form_of_their_names_become_one() {
    let home = knowing("Zo\u{eb}");
    let decomposed = include_str!("../data/profile-format-1.json").replace('\u{eb}', "e\u{308}");
    fs::write(home.join("evil-battleship/profile-zoe-0123456789abcdef.json"), decomposed).unwrap();
    let report = home.run("learn --json Zoe\u{308}", "").success().json();
    assert_eq!(report["games"], 7);
    assert_eq!(home.run("learn --json", "").json()["profiles"].as_array().unwrap().len(), 1);

    let backup = home.join("evil-battleship/profile-zoe-backup.json");
    fs::copy(report["file"].as_str().unwrap(), &backup).unwrap();
    home.run("learn Zo\u{eb} --forget", "").success();
    assert!(backup.exists());
}

#[test]
fn a_profile_of_ten_thousand_games_on_many_boards_can_be_passed_on() {
    let home = Home::new();
    let layout = "C:A1-A5 B:C1-F1 S:J2-J4 D:C8-E8 P:H7-H8\n";
    let mut files = vec!["many.txt".to_owned()];
    fs::write(home.join(&files[0]), layout.repeat(10_000)).unwrap();
    for cols in 2..=21 {
        files.push(format!("{cols}.txt"));
        fs::write(home.join(&files[cols - 1]), format!("rules size=1x{cols} fleet=P2\nP:A1-A2"))
            .unwrap();
    }
    let report = home.run(&format!("learn --json Ann {}", files.join(" ")), "").success().json();
    fs::copy(report["file"].as_str().unwrap(), home.join("ann.json")).unwrap();
    let copied = home.run("learn Bo ann.json", "").success().out;
    assert!(copied.contains("Added 10020 games") && copied.contains("13 other sets"), "{copied}");
}

#[test]
fn a_game_that_has_begun_forgets_too() {
    let home = knowing("me");
    home.run(&format!("play --plain --level hard {SMALL}"), "a1 e\nf5 e\na1\n").success();
    let resumed = || home.run("play --plain --resume", "").success().out;
    assert!(resumed().contains("has studied 4 games of yours"));
    home.run("learn me --remove 2", "").success();
    assert!(resumed().contains("has studied 3 games of yours"));
    home.run("learn me --forget", "").success();
    assert!(resumed().contains("starts with no game of yours"));
}

#[test]
fn any_name_stays_in_the_data_folder_and_a_damaged_profile_is_left_alone() {
    for name in ["../../up", "CON", "'a/b\\c:*'", "🚢", "'\u{1b}[2J'", &"long".repeat(100)] {
        let home = knowing(name);
        let report = home.run(&format!("learn --json -- {name}"), "").success().json();
        let file = std::path::Path::new(report["file"].as_str().unwrap());
        assert_eq!(file.parent().unwrap(), home.join("evil-battleship"));
        assert!(!home.run("learn", "").success().out.contains('\u{1b}'));

        fs::write(file, "{\"profile\":1,\"na").unwrap();
        for command in
            [format!("learn {SMALL} -- {name} fleets.txt"), format!("learn --forget -- {name}")]
        {
            assert!(home.run(&command, "").err.contains("the profile is damaged"));
        }
        assert_eq!(fs::read_to_string(file).unwrap(), "{\"profile\":1,\"na");
    }
}

#[test]
fn the_advisor_adds_a_game_only_when_asked_and_lists_a_friend_with_none() {
    let home = Home::new();
    let corrected =
        format!("opponent Bo\n{SUNK}undo\nF6 miss\nF4 sunk P\nadd\nopponent Cy\nhide\n");
    let dialogue = home.run(&format!("advise {SMALL} -i"), corrected).success().out;
    assert!(dialogue.contains("Hide your fleet here: Submarine "), "{dialogue}");
    assert!(dialogue.contains("Add this game to Bo's games? Type add."), "{dialogue}");
    assert!(home.run("learn", "").out.contains("Cy: 0 games"));
    let report = home.run("learn bo --json", "").success().json();
    assert_eq!(report["games"], 1);
    assert!(fs::read_to_string(report["file"].as_str().unwrap()).unwrap().contains("P:F4-F5"));
}

#[test]
fn the_computer_learns_a_players_fleet_unless_the_game_has_a_seed() {
    let home = Home::new();
    let shots: String =
        ('a'..='f').flat_map(|row| (1..=6).map(move |col| format!("{row}{col}\n"))).collect();
    let play = |flags: &str| {
        let command = format!("play --plain --level hard {SMALL} {flags}");
        home.run(&command, format!("a1 e\nf5 e\n{shots}")).success().out
    };
    let seeded = play("--seed 1");
    assert!(play("").contains("The computer has studied 1 game of yours"));
    assert_eq!(play("--seed 1"), seeded);
    assert_eq!(home.run("learn me --json", "").success().json()["games"], 2);

    // Opening a finished game does not bring back what was forgotten.
    home.run("learn me --forget", "").success();
    home.run("play --plain --resume evil-battleship/saves/game-1.json", "").success();
    assert!(home.run("learn me", "").err.contains("nothing has been learnt of you"));
}

#[test]
fn an_engine_learns_from_game_to_game_and_keeps_it_only_under_a_name() {
    let results: String = SUNK.lines().map(|line| format!("result {line}\n")).collect();
    let new = "new size=6x6 fleet=S3,P2 touch=any reveal=name seed=1\n";
    let requests =
        format!("battleship 1\n{new}{results}{new}result C3 miss\n{results}{new}shoot\n");
    for (flag, profiles) in [("", 0), ("--opponent Cy", 1)] {
        let home = Home::new();
        let replies =
            home.run(&format!("engine --shooter learner {flag}"), &*requests).success().out;
        assert!(SUNK.contains(&format!("{} ", replies.lines().last().unwrap())), "{replies}");
        let known = home.run("learn --json", "").json();
        assert_eq!(known["profiles"].as_array().unwrap().len(), profiles);
    }
}

#[test]
fn a_suggested_layout_outlasts_one_in_the_middle() {
    let fleet = |seed| {
        run(&format!("place {SMALL} --json --seed {seed}"), "").success().json()["fleet"].clone()
    };
    assert_ne!(fleet(1), fleet(2));
    let rate =
        |layout: &str| run(&format!("place {SMALL} --json --rate {layout}"), "").success().json();
    let (good, bad) = (rate(&fleet(1).to_string()), rate("S:C2-C4 P:A1-A2"));
    assert_eq!(bad["weakest"], "S:C2-C4");
    let density = |rating: &serde_json::Value| rating["shooters"][1]["mean"].as_f64().unwrap();
    assert!(density(&good) > density(&rate("S:C2-C4 P:D3-D4")) + 3.0);
    assert!(run("place --rate C:A1-A4", "").err.contains("the Carrier is 5 cells long"));
}

#[test]
fn a_save_resumes_with_what_was_known_when_it_began() {
    let resumed = |home: Home| {
        let save = include_str!("../data/save-format-2-memory.json");
        fs::write(home.join("game.json"), save).unwrap();
        home.run("play --plain --resume game.json", "b1\nb2\nb3\nb4\n").success().out
    };
    let since = Home::new();
    fs::write(since.join("fleets.txt"), "S:D2-D4 P:B5-B6\n".repeat(9)).unwrap();
    since.run(&format!("learn me fleets.txt {SMALL}"), "").success();
    let game = resumed(Home::new());
    assert!(game.contains("The computer has studied 2 games of yours"), "{game}");
    assert_eq!(resumed(since), game);
}

/// A game in which the opponent sweeps the top five rows, and is answered by one shot.
fn sweep(seed: u64) -> String {
    let cells = ('A'..='E').flat_map(|row| (1..=6).map(move |col| format!("fire {row}{col}\n")));
    let new = format!("new size=6x6 fleet=S3,P2 touch=any reveal=name seed={seed}\n");
    format!("{new}result C3 miss\n{}", cells.collect::<String>())
}

#[test]
fn an_engine_keeps_unfinished_games_and_place_hides_from_their_shots() {
    let (home, requests) = (Home::new(), (1..=8).map(sweep).collect::<String>());
    home.run("engine --defender fair --placement learner --opponent Cy", requests).success();
    let listed = home.run("learn Cy --list --json", "").success().json();
    assert_eq!(listed["games"], 8);
    assert!(listed["list"][7]["layout"].is_null());
    assert_eq!(
        (&listed["list"][7]["shots"], &listed["list"][7]["their_shots"]),
        (&1.into(), &30.into())
    );
    assert!(home.run("learn Cy --list", "").out.contains("not sunk after 1 shot; they fired 30"));

    let place = |seed| home.run(&format!("place {SMALL} --opponent cy --seed {seed} --json"), "");
    let in_last_row = |seed| {
        let fleet = place(seed).success().json()["fleet"].to_string();
        fleet.contains("S:F") || fleet.contains("P:F")
    };
    assert!((0..10).filter(|&seed| in_last_row(seed)).count() >= 9);
    let text = home.run(&format!("place {SMALL} --opponent cy"), "").success().out;
    assert!(text.contains("where this opponent shot in 8 games"), "{text}");
    assert!(home.run("place --opponent Di", "").err.contains("no games of `Di` are known"));
    let unknown = knowing("Ann").run(&format!("place {SMALL} --opponent Ann"), "").success().out;
    assert!(unknown.contains("None of this opponent's shots is known"), "{unknown}");
}

#[test]
fn an_engine_keeps_one_game_when_shots_go_on_after_a_fleet_has_sunk() {
    let results: String = SUNK.lines().map(|line| format!("result {line}\n")).collect();
    let new = "new size=6x6 fleet=S3,P2 touch=any reveal=name seed=1\n";
    let (home, game) = (Home::new(), format!("{new}fire A1\n{results}fire B2\n"));
    home.run("engine --shooter learner --opponent Cy", format!("{game}{game}{new}")).success();
    let game = serde_json::json!([FAVOURITE, 5, 2]);
    let listed = home.run("learn Cy --list --json", "").success().json();
    let told =
        |it: &serde_json::Value| ["layout", "shots", "their_shots"].map(|key| it[key].clone());
    let games: Vec<_> = listed["list"].as_array().unwrap().iter().map(told).collect();
    assert_eq!(serde_json::json!(games), serde_json::json!([game, game]));
}

#[test]
fn hard_hides_from_the_players_shots_and_says_so() {
    let (home, requests) = (Home::new(), (1..=8).map(sweep).collect::<String>());
    home.run("engine --defender fair --placement learner --opponent me", requests).success();
    let in_last_row = |seed: &u64| {
        let command = format!("play --plain --level hard {SMALL} --opponent me --seed {seed}");
        let game = home.run(&command, "a1 e\nf5 e\na1\n").success().out;
        assert!(
            game.contains("hides its fleet from your shots, going by 8 earlier games"),
            "{game}"
        );
        let save =
            fs::read_to_string(home.join(&format!("evil-battleship/saves/game-{seed}.json")));
        let save: serde_json::Value = serde_json::from_str(&save.unwrap()).unwrap();
        save["second"]["layout"].as_str().unwrap().contains(":F")
    };
    assert!((1..=6).filter(in_last_row).count() >= 5);
}
