//! What the page cannot be relied on to check: what a reply gives away, and bad requests.

use serde_json::{Value, json};

fn ask(request: &Value) -> Value {
    serde_json::from_str(&evil_battleship_web::reply_to(request.to_string().as_bytes())).unwrap()
}

fn plan(rules: &str, places: &Value) -> Value {
    json!({ "level": "solo", "rules": rules, "seed": "1", "debug": false, "places": places })
}

#[test]
fn a_board_shows_no_more_than_the_answers_until_the_game_ends() {
    for (reveal, shows_hulls, names_ships) in [
        ("silent", false, false),
        ("sunk", false, false),
        ("name", false, true),
        ("cells", true, true),
    ] {
        let rules = format!("size=1x6 fleet=2,2 touch=none reveal={reveal}");
        let mut game = ask(&json!({ "start": { "plan": plan(&rules, &json!([])) } }))["ok"].take();
        let (mut showed_hulls, mut named_ships) = (false, false);
        for col in 1..=6 {
            let target = &game["target"];
            let squares = target["squares"][0].as_array().unwrap();
            showed_hulls |= target["hulls"] != json!([]);
            named_ships |= squares.iter().any(|square| !square["ship"].is_null());
            assert!(squares[col - 1..].iter().all(|square| square["ship"].is_null()));

            let fire = json!({ "fire": format!("A{col}") });
            game = ask(&json!({ "play": { "save": game["save"], "move": fire } }))["ok"].take();
            if game["outcome"] == "won" {
                break;
            }
        }
        assert_eq!((showed_hulls, named_ships), (shows_hulls, names_ships), "{reveal}");
        assert_eq!(game["target"]["hulls"].as_array().map(Vec::len), Some(2));
    }
}

#[test]
fn a_bad_request_gets_its_cause() {
    let arrange = |index: usize, row: usize| {
        let places = json!([{ "index": index, "row": row, "col": 0, "vertical": false }]);
        json!({ "arrange": { "plan": plan("classic", &places) } })
    };
    let mend = json!({ "position": { "log": "", "edit": { "mend": "remove A1 hit" } } });
    for (request, cause) in [
        (arrange(5, 0), "the fleet has no such ship"),
        (arrange(0, 99), "the Carrier would run off the board"),
        (mend, "that mend no longer applies"),
        (json!({ "play": { "save": "{}" } }), "the save is damaged"),
        (json!({ "launch": {} }), "unknown variant"),
    ] {
        let reply = ask(&request);
        assert!(reply["error"].as_str().is_some_and(|error| error.contains(cause)), "{reply}");
    }
}
