//! What the page cannot be relied on to check: bad requests, and what a worker remembers.

use serde_json::{Value, json};

fn ask(request: &Value) -> Value {
    serde_json::from_str(&evil_battleship_web::reply_to(request.to_string().as_bytes())).unwrap()
}

#[test]
fn a_bad_request_gets_its_cause() {
    let choices =
        json!({ "opponent": { "level": { "level": "easy", "debug": false } }, "rules": "" });
    let placing = ask(&json!({ "start": { "choices": choices, "seed": "1", "is_seeded": true } }))
        ["ok"]["text"]
        .take();
    let place = |ship: usize, start: &str| {
        let command = json!({ "place": { "ship": ship, "start": start, "vertical": false } });
        json!({ "place": { "text": placing, "ready": false, "command": command } })
    };
    for (request, cause) in [
        (place(5, "A1"), "placing-no-such-ship"),
        (place(0, "Z9"), "error-ship-off-board"),
        (json!({ "finish_placing": { "text": placing, "profile": "" } }), "placing-unfinished"),
        (
            json!({ "start": { "choices": choices, "seed": "-1", "is_seeded": true } }),
            "seed-malformed",
        ),
        (json!({ "advisor": { "text": "", "command": { "mend": 0 } } }), "advisor-no-conflict"),
        (json!({ "battle": { "text": "{}" } }), "stored-malformed"),
        (json!({ "puzzle": { "id": "0", "results": "", "day": 0 } }), "puzzle-unknown"),
        (json!({ "launch": {} }), "page-bad-request"),
    ] {
        let reply = ask(&request);
        assert_eq!(reply["error"]["arguments"]["clause"]["id"], cause, "{reply}");
    }
}

#[test]
fn the_review_that_a_worker_remembers_changes_no_reply() {
    let step = |log: &str, index: usize| {
        ask(&json!({ "review": { "text": log, "side": "first", "index": index } }))["ok"].take()
    };
    let (one, other) = ("A1 miss\nE5 hit\nE6 miss", "B2 miss\nC3 miss");
    let from_cold = step(one, 2);
    assert_eq!(step(other, 1)["shot"]["cell"], "C3");
    let in_turn = [0, 1, 2, 3].map(|index| step(one, index));
    assert_eq!(in_turn[2..], [from_cold, Value::Null]);
}
