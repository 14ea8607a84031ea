//! Matches from the invitation to the rematch.

use std::thread;

use evil_battleship::{Cell, Preset, Side};
use serde_json::{Value, json};

use crate::host::Host;
use crate::player::{Player, begun, create, local_game, next_volley, seated, text};

const SMALL: &str = "size=3x3 fleet=P2";
const LAYOUTS: [&str; 2] = ["P:A1-A2", "P:C2-C3"];

#[test]
fn every_preset_is_played_to_the_end_just_as_the_library_plays_it() {
    let host = Host::new("");
    for preset in Preset::ALL {
        let (mut game, layouts) = local_game(preset.name(), 1);
        let players = begun(&host, preset.name(), &layouts);
        while let Some(side) = game.to_move() {
            let player = &players[side as usize];
            let view = player.view(&host);
            assert_eq!((&view["phase"], &view["your_turn"]), (&json!("playing"), &json!(true)));
            assert_eq!(view["their_layout"], Value::Null);
            let volley = next_volley(&view);
            let cells = volley["cells"].as_array().unwrap().iter();
            game.fire(&cells.map(|it| text(it).parse().unwrap()).collect::<Vec<Cell>>()).unwrap();
            let after = player.post(&host, "shots", volley.clone()).ok();
            assert_eq!(player.post(&host, "shots", volley).ok(), after);
        }
        for side in Side::BOTH {
            let view = players[side as usize].view(&host);
            let log = |side| {
                json!(game.shots_of(side).iter().map(|it| it.to_string()).collect::<Vec<_>>())
            };
            assert_eq!((&view["your_log"], &view["their_log"]), (&log(side), &log(side.other())));
            assert_eq!(view["their_layout"], layouts[side.other() as usize]);
            assert_eq!(view["phase"], "over");
            assert_eq!(view["result"], if game.winner() == Some(side) { "won" } else { "lost" });
        }
    }
}

#[test]
fn an_invitation_works_once_and_a_key_brings_back_a_lost_reply() {
    let host = Host::new("");
    let (ann, invitation) = create(&host, json!({"rules": "salvo", "name": "<b>Ann</b>\u{1b}"}));
    assert_eq!(ann.view(&host)["phase"], "waiting");
    let preview = || host.post(&ann.path("/preview"), json!({"invitation": invitation}));
    assert_eq!(preview().ok()["is_transfer"], false);
    ann.join(&host, json!({"invitation": ann.token})).refused(410, "invitation");
    ann.join(&host, json!({"invitation": invitation, "key": "short"})).refused(400, "from 16");

    let arrival = json!({"invitation": invitation, "name": "Bo", "key": "0123456789abcdef"});
    let bo = ann.with_token(ann.join(&host, arrival.clone()));
    assert_eq!(ann.with_token(ann.join(&host, arrival)).token, bo.token);
    ann.join(&host, json!({"invitation": invitation, "name": "Bo"})).refused(410, "used");
    ann.join(&host, json!({"invitation": invitation, "key": "fedcba9876543210"}))
        .refused(410, "used");
    preview().refused(410, "used");
    ann.post(&host, "invite", json!({})).refused(409, "joined already");
    let view = bo.view(&host);
    assert_eq!((&view["phase"], &view["their_name"]), (&json!("placing"), &json!("<b>Ann</b>")));
}

#[test]
fn an_invitation_can_be_replaced_or_withdrawn() {
    let host = Host::new("");
    let (ann, first) = create(&host, json!({}));
    let second = ann.post(&host, "invite", json!({})).ok();
    ann.join(&host, json!({"invitation": first})).refused(410, "withdrawn");
    host.post(&ann.path("/preview"), second.clone()).ok();
    assert_eq!(ann.post(&host, "resign", json!({})).ok()["result"], "called_off");
    ann.join(&host, second).refused(410, "withdrawn");
}

#[test]
fn of_many_requests_at_once_one_takes_the_seat_and_one_the_turn() {
    let host = Host::new("");
    let successes = |request: &(dyn Fn(&str) -> u16 + Sync)| {
        let statuses = thread::scope(|scope| {
            let cells = ["A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2"];
            cells.map(|cell| scope.spawn(move || request(cell))).map(|it| it.join().unwrap())
        });
        statuses.iter().filter(|&&status| status == 200).count()
    };
    let (ann, invitation) = create(&host, json!({}));
    assert_eq!(successes(&|_| ann.join(&host, json!({"invitation": invitation})).status), 1);

    let [ann, bo] = begun(&host, SMALL, &LAYOUTS);
    let fire = |player: &Player, turn, cell: &str| {
        player.post(&host, "shots", json!({"turn": turn, "cells": [cell]})).status
    };
    assert_eq!(successes(&|cell| fire(&ann, 0, cell)), 1);
    assert_eq!(successes(&|_| fire(&bo, 1, "B2")), 8);
    assert_eq!(ann.view(&host)["their_log"], json!(["B2 miss"]));
}

#[test]
fn a_player_who_waits_hears_of_the_next_move() {
    let host = Host::new("");
    let [ann, bo] = begun(&host, SMALL, &LAYOUTS);
    let query = format!("?after={}&screen", bo.view(&host)["revision"]);
    let heard = thread::scope(|scope| {
        let waiting = scope.spawn(|| bo.get(&host, &query).ok());
        ann.fire(&host, "D4").refused(422, "D4");
        ann.fire(&host, "C2").ok();
        waiting.join().unwrap()
    });
    assert_eq!((&heard["missed"], &heard["your_turn"]), (&json!(["C2 hit"]), &json!(true)));
    assert_eq!(heard["screen"]["battle"]["own"]["cells"][2][1]["state"], "hit");
    assert_eq!(bo.get(&host, &query).ok(), heard);
}

#[test]
fn a_seat_moves_to_another_device_and_the_old_one_loses_it() {
    let host = Host::new("");
    let [ann, bo] = begun(&host, SMALL, &LAYOUTS);
    let invitation = ann.post(&host, "transfer", json!({})).ok();
    assert_eq!(host.post(&ann.path("/preview"), invitation.clone()).ok()["is_transfer"], true);
    let before = ann.view(&host);
    let phone = thread::scope(|scope| {
        scope.spawn(|| {
            ann.get(&host, &format!("?after={}", before["revision"])).refused(401, "moved")
        });
        ann.with_token(ann.join(&host, invitation.clone()))
    });
    assert_eq!(phone.view(&host), before);
    ann.post(&host, "resign", json!({})).refused(401, "moved");
    ann.join(&host, invitation).refused(410, "used");
    phone.fire(&host, "B2").ok();
    assert_eq!(bo.view(&host)["their_name"], "Ann");
}

#[test]
fn a_rematch_keeps_the_score_and_the_earlier_round() {
    let host = Host::new("");
    let [ann, bo] = begun(&host, SMALL, &LAYOUTS);
    ann.fire(&host, "C2").ok();
    assert_eq!(bo.post(&host, "resign", json!({"round": 1})).ok()["their_layout"], LAYOUTS[0]);
    for player in [&bo, &ann, &ann] {
        player.post(&host, "rematch", json!({"round": 1})).ok();
    }
    let view = ann.view(&host);
    assert_eq!((&view["phase"], &view["round"]), (&json!("placing"), &json!(2)));
    assert_eq!(view["score"], json!({"you": 1, "them": 0, "drawn": 0}));
    assert_eq!(ann.get(&host, "?round=1").ok()["your_log"], json!(["C2 hit"]));
    ann.get(&host, "?round=3").refused(404, "no such round");
}

#[test]
fn every_refusal_is_json_that_names_the_cause() {
    let host = Host::new("");
    let [ann, _] = seated(&host, SMALL, false);
    let (stranger, _) = create(&host, json!({}));
    host.get(&ann.path(""), &[]).refused(401, "no seat");
    Player { token: stranger.token, ..ann.clone() }.get(&host, "").refused(401, "no seat");
    for id in ["0123456789abcdef", "nonsense", "%ff"] {
        Player { id: id.into(), ..ann.clone() }.get(&host, "").refused(404, "no such match");
    }
    ann.get(&host, "?after=soon").refused(400, "whole number");
    ann.get(&host, "/shots").refused(404, "no such call");
    host.get("/api/nothing", &[]).refused(404, "no such call");
    host.send("POST", "/api/matches", &[], "{").refused(400, "cannot be read");
    host.send("POST", "/api/matches", &[], &"[".repeat(4000)).refused(400, "cannot be read");
    host.post("/api/matches", json!({"rules": "chess"})).refused(422, "chess");
    ann.post(&host, "layout", json!({})).refused(400, "`layout`");
    ann.post(&host, "layout", json!({"layout": "P:A1-A3"})).refused(422, "2 cells long");
    ann.post(&host, "shots", json!({"turn": -1, "cells": []})).refused(400, "-1");
    ann.fire(&host, "A1").refused(409, "not begun");
    ann.fire(&host, "?").refused(422, "cell");
}
