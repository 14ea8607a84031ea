//! `battleship engine`.

use crate::program::run;

/// A board on which the evil defender's answers can be worked out by hand.
const NEW: &str = "new size=1x5 fleet=P2 touch=any reveal=cells seed=7";

fn replies(flags: &str, input: impl Into<Vec<u8>>) -> Vec<String> {
    let run = run(&format!("engine {flags}"), input).success();
    assert_eq!(run.err, "");
    run.out.lines().map(str::to_owned).collect()
}

/// Sends each request to one engine, and checks how its reply begins.
fn converse(script: &[(&str, &str)]) {
    let input: String = script.iter().map(|(request, _)| format!("{request}\n")).collect();
    let replies = replies("", input);
    assert_eq!(replies.len(), script.len(), "{replies:?}");
    for ((request, expected), reply) in script.iter().zip(replies) {
        assert!(reply.starts_with(expected), "`{request}` got `{reply}`, not `{expected}`");
    }
}

#[test]
fn it_defends() {
    converse(&[
        ("battleship 1", "ready master/evil"),
        ("fire A1", "error no game has begun"),
        (NEW, "ok"),
        ("fire A2", "miss"),
        ("fire A2", "error A2 has already been shot"),
        ("fire B1", "error B1 is not on a 1x5 board"),
        ("fire A4", "hit"),
        ("fire A3", "miss"),
        ("reveal", "P:A4-A5"),
        ("fire A5", "sunk P A4-A5"),
        ("fire A1", "error the game is over"),
        (NEW, "ok"),
        ("fire A4", "miss"),
    ]);
}

#[test]
fn it_shoots_on_a_board_of_its_own_and_refuses_what_cannot_be_true() {
    converse(&[
        (NEW, "ok"),
        ("fire A3", "miss"),
        ("result A3 sunk P A3-A4", "error `A3 sunk P A3-A4` cannot be true: A4 has not been shot"),
        ("result A3 hit", "ok"),
        ("result A3 hit", "error A3 has already been shot"),
        ("result A2 miss", "ok"),
        ("result A4 miss", "error `A4 miss` cannot be true"),
        ("result A4 sunk Q A3-A4", "error the fleet has no ship Q"),
        ("shoot", "A4"),
        ("result A4 sunk P A3-A4", "ok"),
        ("shoot", "error the game is over"),
        ("result A1 miss", "error the game is over"),
    ]);
}

#[test]
fn its_odds_are_those_of_advise() {
    let replies = replies("", format!("odds\n{NEW}\nfire A5\nresult A1 miss\nodds\n"));
    let advice = run("advise --json --seed 7 --size 1x5 --fleet P2", "A1 miss\n").success();
    assert!(replies[0].starts_with("error no game has begun"));
    assert_eq!(replies[4], advice.out.trim_end());
}

#[test]
fn it_answers_a_volley_as_one_and_stops_at_the_sinking_of_the_fleet() {
    let script = [
        "new size=1x8 fleet=P2,P2,P2 touch=any reveal=hits seed=7 turns=salvo",
        "fire A2 A3 A2",
        "fire A2 A3 A4",
        "fire",
        NEW,
        "fire a 2",
        "fire A1 A3",
        "fire A4 A5",
        NEW,
        "fire A2 A3",
        "fire A5 A4 A1",
    ];
    let replies = replies("", script.join("\n"));
    assert_eq!(replies[1], "error A2 has already been shot");
    assert_eq!(replies[2], "hit P; miss; miss");
    assert!(replies[3].starts_with("error fire takes from 1 to 32 cells"), "{replies:?}");
    assert_eq!(replies[5..8], ["miss", "miss; miss", "hit; sunk P A4-A5"]);
    assert_eq!(replies[9..], ["miss; miss", "hit; sunk P A4-A5"]);
}

#[test]
fn it_shoots_volleys_and_keeps_off_the_islands() {
    converse(&[
        (&format!("{NEW} islands=A3,A5 turns=salvo"), "ok"),
        ("shoot 0", "error only a number of shots from 1 to 32"),
        ("fire A3", "error A3 is an island"),
        ("result A1 hit", "ok"),
        ("shoot 5", "A2 A4"),
        ("result A2 sunk P A1-A2", "ok"),
        ("shoot 2", "error the game is over"),
        (&format!("{NEW} islands=A2,A4"), "error the fleet cannot fit"),
        (
            &format!("{} turns=salvo", NEW.replace("cells", "silent")),
            "error Salvo cannot be played",
        ),
    ]);
}

#[test]
fn a_bad_request_leaves_the_game_as_it_was() {
    converse(&[
        (&format!("{NEW} weather=calm"), "ok"),
        ("fire A2", "miss"),
        ("battleship 2", "error only version 1"),
        ("new size=1x5 fleet=P2 touch=any reveal=cells", "error seed= is missing"),
        ("new size=2x2 fleet=5 touch=any reveal=cells seed=1", "error the fleet cannot fit"),
        ("new size=2x2 fleet=2,2 touch=corners reveal=cells seed=1", "error the fleet cannot fit"),
        ("result A1", "error result takes a cell and an answer"),
        ("shoot A1", "error only a number of shots"),
        ("reveal A1", "error nothing may follow"),
        ("dance", "error `dance` is not a request"),
        ("fire A4", "hit"),
    ]);
}

#[test]
fn every_line_gets_exactly_one_reply_until_quit() {
    let long = "x".repeat(200_000);
    let lines = [b"\n \r\n\xff\xfe\na\rb\n", long.as_bytes(), b"\nbattleship 1\r\nquit\nshoot\n"];
    let replies = replies("", lines.concat());
    let verbs: Vec<_> = replies.iter().filter_map(|reply| reply.split(' ').next()).collect();
    assert_eq!(verbs, ["error", "error", "error", "error", "error", "ready"]);
    assert!(replies.iter().all(|reply| !reply.contains(char::is_control)));
}

#[test]
fn a_placement_is_only_for_the_fair_defender() {
    assert_eq!(replies("--defender fair --placement largest-first", NEW), ["ok"]);
    assert_eq!(replies("--placement learner", "battleship 1\n"), ["ready master/fair"]);
    let refusal = run("engine --defender evil --placement largest-first", "");
    assert_eq!(refusal.status, 2);
    assert!(refusal.err.contains("only to --defender fair"), "{refusal:?}");
}

#[test]
fn shoot_and_reveal_change_nothing() {
    let game = |extra: &str| {
        let new = "new size=10x10 fleet=C5,B4,S3,D3,P2 touch=any reveal=cells seed=42";
        let input = format!("{new}\n{extra}result E5 miss\nfire E5\nshoot\nreveal");
        replies("--shooter random --defender fair", input)
    };
    let (plain, curious) = (game(""), game("shoot\nreveal\nshoot\nreveal\n"));
    assert_eq!(curious[1..3], curious[3..5]);
    assert_eq!(plain[1..], curious[5..]);
}
