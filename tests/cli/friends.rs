//! Two at one screen, and a layout in a link, through the line dialogue.

use serde_json::json;

use crate::program::{Home, run};

const TWO: &str = "play --players 2 --names Ann,Bo --size 4x4 --fleet P2";
const SAVE: &str = "evil-battleship/saves/game-1.json";

#[test]
fn two_players_take_turns_after_the_head_start_and_can_resume_and_review() {
    let home = Home::new();
    let left = home.run(&format!("{TWO} --head-start 1 --json"), "b1 e\nd3 e\na1\nd3\nb1\nquit\n");
    let game = left.json();
    assert_eq!(game["player_log"], json!(["A1 miss", "D3 hit"]));
    assert_eq!(game["computer_log"], json!(["B1 hit"]));
    assert_eq!([&game["player_fleet"], &game["computer_fleet"]], [&json!(null); 2]);

    let ending = home.run("play --resume", "undo\nc1\nb2\n").success().out;
    assert!(ending.contains("a shot stands") && ending.contains("Bo won in 2 shots."), "{ending}");
    for (flag, cell) in [("", "A1"), ("--second", "B1")] {
        let review = home.run(&format!("review --json {SAVE} {flag}"), "").json();
        assert_eq!(review["shots"][0]["cell"], cell);
    }
}

#[test]
fn where_the_screen_cannot_be_wiped_no_ship_is_ever_printed() {
    let text = run(TWO, "b1 e\nd3 e\na1\nhint\na4\nquit\n").success().out;
    let is_grid_row = |line: &&str| line.as_bytes().get(1) == Some(&b' ');
    assert!(text.lines().filter(is_grid_row).all(|row| !row.contains('P')), "{text}");
    assert!(["b1", "d3", "P:"].iter().all(|secret| !text.contains(secret)), "{text}");
}

#[test]
fn a_link_is_shot_at_and_answered_with_a_score_and_a_layout() {
    let sent = run("challenge --name 'Ann\u{1b}[2J' --size 4x4 --fleet P2 --json", "b1 e\n").json();
    let link = sent["link"].as_str().unwrap();
    let played = run(&format!("play {link} --name Bo"), "a1\nb1\nb2\ny\nd3 e\n").success().out;
    assert!(played.contains("Ann[2J has hidden a fleet") && !played.contains('\u{1b}'));
    assert!(
        played.contains("Fleet sunk in 3 shots.") && played.contains("computer took"),
        "{played}"
    );

    let reply = played.lines().last().unwrap();
    let back = run(&format!("play {reply}"), "d3\nd4\n").success().out;
    assert!(back.contains("Bo sank your fleet in 3 shots") && back.contains("sunk in 2 shots"));

    let cut = run(&format!("play {}", &link[..link.len() - 9]), "");
    assert_eq!(cut.status, 2);
    assert!(cut.err.contains("link is damaged"), "{cut:?}");
}

#[test]
fn a_link_that_is_opened_again_goes_on_where_it_was_left() {
    let sent = run("challenge --size 4x4 --fleet P2 --json", "b1 e\n").json();
    let (home, play) = (Home::new(), format!("play {} --json", sent["link"].as_str().unwrap()));
    home.run(&play, "a1\na2\nundo\nquit\n").success();
    let game = home.run(&play, "b1\nb2\n").json();
    assert_eq!([&game["shots"], &game["helped"]], [&json!(3), &json!(true)]);
    assert_eq!(
        home.run(&play, "b1\nb2\n").json()["shots"],
        3,
        "a finished game is not played again"
    );
}

#[test]
fn flags_for_the_computer_and_for_friends_do_not_mix() {
    for (arguments, cause) in [
        ("play --players 2 --debug", "no computer"),
        ("play --players 2 --level hard", "no computer"),
        ("play --head-start 3", "need --players 2"),
        ("play --players 2 --names Al,al", "different names"),
        ("play https://example.org/battleship/", "lost the part from its #"),
        ("play --players 3", "1..=2"),
    ] {
        let refusal = run(arguments, "");
        assert_eq!(refusal.status, 2);
        assert!(refusal.err.contains(cause), "{refusal:?}");
    }
}

#[test]
fn the_seed_between_friends_is_null_until_the_end() {
    let (home, start) = (Home::new(), format!("{TWO} --seed 5 --json"));
    assert_eq!(home.run(&start, "b1 e\nd3 e\nd3\n").json().get("seed"), Some(&json!(null)));
    assert_eq!(home.run("play --resume --json", "a1\nd4\n").json()["seed"], 5);
}

#[test]
fn a_fleet_sent_back_from_someone_elses_game_carries_no_score() {
    let sent = run("challenge --size 4x4 --fleet P2 --json", "b1 e\n").json();
    let friend = Home::new();
    friend.run(&format!("play {}", sent["link"].as_str().unwrap()), "b1\nb2\n").success();
    let resume = format!("play --resume '{}'", friend.join(SAVE).display());
    assert!(friend.run(&resume, "y\nrandom\n").out.contains("I sank your fleet in 2 shots"));
    assert!(run(&resume, "y\nrandom\n").out.contains("Sink my fleet!"));
}
