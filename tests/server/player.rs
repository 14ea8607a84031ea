//! One seat of a match, as a program holds it.

use evil_battleship::{Defender, Game, Position, Rules, Side};
use serde_json::{Value, json};

use crate::host::{Host, Reply};

#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub token: String,
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

/// Makes a match, and gives its host and the invitation.
pub fn create(host: &Host, body: Value) -> (Player, String) {
    let made = host.post("/api/matches", body).ok();
    (Player { id: text(&made["id"]), token: text(&made["token"]) }, text(&made["invitation"]))
}

/// Ann, and Bo who has joined her.
pub fn seated(host: &Host, rules: &str, is_duel: bool) -> [Player; 2] {
    let (ann, invitation) = create(host, json!({"rules": rules, "name": "Ann", "duel": is_duel}));
    let bo = ann.with_token(ann.join(host, json!({"invitation": invitation, "name": "Bo"})));
    [ann, bo]
}

/// The same, with these layouts placed.
pub fn begun(host: &Host, rules: &str, layouts: &[impl AsRef<str>; 2]) -> [Player; 2] {
    let players = seated(host, rules, false);
    for (player, layout) in players.iter().zip(layouts) {
        player.post(host, "layout", json!({"layout": layout.as_ref()})).ok();
    }
    players
}

/// A game with no server, to draw layouts from and to check answers by.
pub fn local_game(rules: &str, seed: u64) -> (Game, [String; 2]) {
    let game = Game::new(rules.parse().unwrap(), [Defender::Fair; 2], seed).unwrap();
    let layouts = Side::BOTH.map(|side| game.layout(side).unwrap().to_string());
    (game, layouts)
}

/// The request for the first cells that the view has not fired at.
pub fn next_volley(view: &Value) -> Value {
    let rules: Rules = text(&view["rules"]).parse().unwrap();
    let [fired, due] =
        [view["your_log"].as_array().unwrap().len(), view["volley"].as_u64().unwrap() as usize];
    let cells: Vec<String> = Position::empty(rules)
        .open_cells()
        .skip(fired)
        .take(due)
        .map(|it| it.to_string())
        .collect();
    json!({"turn": view["turn"], "cells": cells})
}

impl Player {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/matches/{}{rest}", self.id)
    }

    pub fn join(&self, host: &Host, body: Value) -> Reply {
        host.post(&self.path("/join"), body)
    }

    /// Whoever got this reply to joining the same match.
    #[track_caller]
    pub fn with_token(&self, reply: Reply) -> Self {
        Self { id: self.id.clone(), token: text(&reply.ok()["token"]) }
    }

    pub fn get(&self, host: &Host, query: &str) -> Reply {
        host.get(&self.path(query), &[("authorization", &format!("Bearer {}", self.token))])
    }

    #[track_caller]
    pub fn view(&self, host: &Host) -> Value {
        self.get(host, "").ok()
    }

    pub fn post(&self, host: &Host, call: &str, body: Value) -> Reply {
        let bearer = format!("Bearer {}", self.token);
        host.send(
            "POST",
            &self.path(&format!("/{call}")),
            &[("authorization", &bearer)],
            &body.to_string(),
        )
    }

    pub fn fire(&self, host: &Host, cell: &str) -> Reply {
        self.post(host, "shots?screen", json!({"turn": self.view(host)["turn"], "cells": [cell]}))
    }

    /// The bytes of a call, for a test that sends them itself.
    pub fn raw_post(&self, call: &str, body: &Value) -> String {
        let (path, token, body) = (self.path(&format!("/{call}")), &self.token, body.to_string());
        let head = format!("Host: test\r\nAuthorization: Bearer {token}\r\nConnection: close");
        format!("POST {path} HTTP/1.1\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
    }
}
