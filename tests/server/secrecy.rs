//! What a player is sent, byte for byte.
//!
//! To search the bytes for a layout would find it only in the forms that the test had thought of. So
//! these tests change the secret, and require that not one byte changes with it.

use std::fs;

use evil_battleship::Preset;
use serde_json::json;

use crate::host::{Host, Reply};
use crate::player::{Player, create, local_game, next_volley, seated, text};

fn bytes(mut reply: Reply) -> String {
    reply.headers.remove("date");
    format!("{} {:?} {}", reply.status, reply.headers, reply.text())
}

/// Every way to look at the match, and some refusals.
fn all_that_is_shown(host: &Host, player: &Player) -> Vec<String> {
    let looks =
        ["", "?screen", "?screen&round=1", "?screen&after=999"].map(|it| player.get(host, it));
    let refusals = [
        player.post(host, "shots?screen", json!({"turn": 999, "cells": ["J10"]})),
        player.post(host, "layout?screen", json!({"layout": "C:J1-J5"})),
        player.post(host, "rematch?screen", json!({})),
    ];
    looks.into_iter().chain(refusals).map(bytes).collect()
}

/// All that one seat is sent before the end, and then after it. Its first shots sink the Patrol Boat
/// and strike the Carrier, and the rest miss.
fn transcript(host: &Host, rules: &str, seat: usize, hidden: &str) -> [Vec<String>; 2] {
    let players = seated(host, rules, false);
    let (player, other) = (&players[seat], &players[1 - seat]);
    other.post(host, "layout", json!({"layout": hidden})).ok();
    let mut sent = all_that_is_shown(host, player);
    sent.push(bytes(player.post(
        host,
        "layout?screen",
        json!({"layout": local_game(rules, 5).1[0]}),
    )));
    while player.view(host)["your_log"].as_array().unwrap().len() < 15 {
        let mover = if player.view(host)["your_turn"] == true { player } else { other };
        let reply = mover.post(host, "shots?screen", next_volley(&mover.view(host)));
        assert_eq!(reply.status, 200);
        sent.extend((mover.token == player.token).then(|| bytes(reply)));
        sent.extend(all_that_is_shown(host, player));
    }
    other.post(host, "resign", json!({})).ok();
    [sent, vec![bytes(player.get(host, ""))]]
}

#[test]
fn nothing_that_is_sent_before_the_end_depends_on_the_ships_not_yet_found() {
    let host = Host::new("");
    let hidden =
        ["P:A1-A2 C:A9-E9 B:D1-D4 S:F1-F3 D:H1-H3", "P:A1-A2 C:A9-E9 B:G10-J10 S:J4-J6 D:E6-G6"];
    for rules in ["classic", "hasbro", "cubido", "salvo", "reveal=silent turns=again"] {
        for seat in 0..2 {
            let [[one, one_at_end], [other, other_at_end]] =
                hidden.map(|layout| transcript(&host, rules, seat, layout));
            assert!(one == other, "{rules}");
            assert_ne!(one_at_end, other_at_end);
        }
    }
}

#[test]
fn in_a_duel_the_others_shots_change_nothing_that_is_sent_until_they_finish() {
    let host = Host::new("");
    for preset in [Preset::Classic, Preset::Salvo] {
        let [ann, bo] = seated(&host, preset.name(), true);
        let shoot =
            |player: &Player| player.post(&host, "shots", next_volley(&player.view(&host))).ok();
        shoot(&ann);
        let before = all_that_is_shown(&host, &ann);
        while shoot(&bo)["your_turn"] == true {
            assert!(all_that_is_shown(&host, &ann) == before);
        }
        for player in [&ann, &bo] {
            let view = player.get(&host, "?screen").ok();
            let secrets = json!([view["their_log"], view["missed"], view["screen"]["reviews"]]);
            assert_eq!(secrets, json!([[], [], []]));
            let layouts =
                [&view["your_layout"], &view["their_layout"], &view["screen"]["battle"]["own"]];
            assert!(layouts.iter().all(|it| it.is_null()));
        }
        while shoot(&ann)["your_turn"] == true {}
        assert_eq!(ann.view(&host)["their_log"], bo.view(&host)["your_log"]);
    }
}

#[test]
fn no_token_or_invitation_reaches_the_disk_or_the_log() {
    let host = Host::new("");
    let (ann, invitation) = create(&host, json!({"name": "Annabel"}));
    let bo = ann.with_token(ann.join(&host, json!({"invitation": invitation})));
    let transfer = text(&bo.post(&host, "transfer", json!({})).ok()["invitation"]);
    bo.fire(&host, "A1").refused(409, "not begun");

    let files =
        fs::read_dir(&host.folder).unwrap().flat_map(|it| fs::read(it.unwrap().path()).unwrap());
    let written: Vec<u8> = files.collect();
    let holds = |bytes: &[u8]| written.windows(bytes.len()).any(|window| window == bytes);
    assert!(holds(b"Annabel"));
    for secret in [ann.token, bo.token, invitation, transfer] {
        let pairs =
            (0..48).step_by(2).map(|at| u8::from_str_radix(&secret[at..at + 2], 16).unwrap());
        assert!(!holds(secret.as_bytes()) && !holds(&pairs.collect::<Vec<_>>()));
    }
    assert_eq!(host.log(), "");
}
