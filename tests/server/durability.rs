//! The database: kills, a full disk, and files that it did not write today.

use std::fs;
use std::io::{Read, Write};
use std::time::Duration;

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::host::{Host, serve};
use crate::player::{Player, begun, create, local_game, next_volley, text};

const FIXTURE: &str = "tests/data/matches-schema-1";

fn classic(host: &Host) -> [Player; 2] {
    begun(host, "classic", &local_game("classic", 3).1)
}

fn to_move<'a>(host: &Host, players: &'a [Player; 2]) -> Option<&'a Player> {
    players.iter().find(|player| player.view(host)["your_turn"] == true)
}

/// The error of a server that must refuse to start.
fn failure_in(folder: &TempDir) -> String {
    let output =
        assert_cmd::Command::from_std(serve(folder, "")).timeout(Duration::from_secs(60)).output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(2));
    text(&serde_json::from_slice::<Value>(&output.stdout).unwrap()["error"])
}

/// Half of the kills come just after an answer, and half at some moment while a move is on its way.
#[test]
fn two_hundred_kills_lose_no_move_and_repeat_none() {
    let mut host = Host::new("");
    let mut players = classic(&host);
    for kill in 0..200 {
        if to_move(&host, &players).is_none() {
            players = classic(&host);
        }
        let player = to_move(&host, &players).unwrap();
        let before = player.view(&host);
        let (volley, mut stream, mut reply) = (next_volley(&before), host.connect(), String::new());
        stream.write_all(player.raw_post("shots", &volley).as_bytes()).unwrap();
        if kill % 2 == 0 {
            stream.read_to_string(&mut reply).unwrap();
            assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
        } else {
            std::thread::sleep(Duration::from_micros(kill * 10));
        }
        host.restart();

        let _ = stream.read_to_string(&mut reply);
        if let Some((_, answered)) = reply.split_once("\r\n\r\n") {
            assert_eq!(player.view(&host), serde_json::from_str::<Value>(answered).unwrap());
        }
        let after = player.post(&host, "shots", volley.clone()).ok();
        let (newest, earlier) = after["your_log"].as_array().unwrap().split_last().unwrap();
        assert_eq!(
            (&json!(earlier), &after["their_log"]),
            (&before["your_log"], &before["their_log"])
        );
        assert!(text(newest).starts_with(&format!("{} ", text(&volley["cells"][0]))));
    }
    assert_eq!(host.log(), "");
}

/// A limit on the size of files makes writes fail as a full disk does, and needs no privileges.
#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_loses_nothing() {
    let folder = TempDir::new().unwrap();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", r#"ulimit -f 300 && exec "$0" "$@""#, crate::host::PROGRAM]);
    limited.args(serve(&folder, "").get_args()).current_dir(&folder);
    let mut host = Host::running(limited, folder);
    let players = classic(&host);
    let (player, before, refusal) = loop {
        let player = to_move(&host, &players).expect("the disk fills before the game ends");
        let before = player.view(&host);
        let reply = player.post(&host, "shots", next_volley(&before));
        if reply.status != 200 {
            break (player, before, reply);
        }
    };
    refusal.refused(424, "disk is full");
    host.post("/api/matches", json!({})).refused(424, "disk is full");
    assert_eq!(player.view(&host), before);
    assert!(host.log().starts_with("moves are being refused") && host.log().lines().count() == 1);

    host.restart();
    assert_eq!(player.view(&host), before);
    player.post(&host, "shots", next_volley(&before)).ok();
}

#[test]
fn moves_are_taken_again_once_the_database_can_be_written() {
    let host = Host::new("");
    let [ann, _] = classic(&host);
    let other = Connection::open(host.file("matches.sqlite")).unwrap();
    let fail = "CREATE TRIGGER full BEFORE INSERT ON rounds BEGIN SELECT raise(FAIL, 'full'); END";
    other.execute_batch(fail).unwrap();
    ann.fire(&host, "A1").refused(424, "nothing has changed");
    other.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(ann.fire(&host, "B2").ok()["your_log"].as_array().unwrap().len(), 1);
    assert!(host.log().ends_with("moves are being stored again\n"));
}

#[test]
fn a_backup_that_is_made_while_the_server_runs_holds_every_move() {
    let (host, elsewhere) = (Host::new(""), TempDir::new().unwrap());
    let [ann, _] = classic(&host);
    ann.fire(&host, "A1").ok();
    let copy = elsewhere.path().join("matches.sqlite");
    let database = Connection::open(host.file("matches.sqlite")).unwrap();
    database.execute("VACUUM INTO ?1", [copy.to_str()]).unwrap();
    assert_eq!(ann.view(&Host::in_folder(elsewhere, "")), ann.view(&host));
}

#[cfg(unix)]
#[test]
fn a_server_that_is_stopped_leaves_everything_in_one_private_file() {
    use std::os::unix::fs::PermissionsExt;

    use nix::sys::signal::{Signal, kill};

    let (mut host, elsewhere) = (Host::new(""), TempDir::new().unwrap());
    let [ann, _] = classic(&host);
    let before = ann.view(&host);
    kill(nix::unistd::Pid::from_raw(host.child.id() as i32), Signal::SIGTERM).unwrap();
    assert!(host.child.wait().unwrap().success());
    let database = host.file("matches.sqlite");
    assert_eq!(database.metadata().unwrap().permissions().mode() & 0o077, 0);
    fs::copy(database, elsewhere.path().join("matches.sqlite")).unwrap();
    assert_eq!(ann.view(&Host::in_folder(elsewhere, "")), before);
}

#[test]
fn schema_1_opens_whole_and_its_matches_go_on() {
    let folder = TempDir::new().unwrap();
    fs::copy(format!("{FIXTURE}.sqlite"), folder.path().join("matches.sqlite")).unwrap();
    let host = Host::in_folder(folder, "");
    let seats = fs::read_to_string(format!("{FIXTURE}.jsonl")).unwrap();
    let mut went_on = 0;
    for seat in seats.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let player = Player { id: text(&seat["id"]), token: text(&seat["token"]) };
        let view = player.get(&host, &text(&seat["query"])).ok();
        for (key, value) in seat["view"].as_object().unwrap() {
            assert_eq!(&view[key], value, "{key} of {}", player.id);
        }
        if view["your_turn"] == true {
            player.post(&host, "shots", next_volley(&view)).ok();
            went_on += 1;
        }
        if !seat["invitation"].is_null() {
            player.join(&host, json!({"invitation": seat["invitation"]})).ok();
            went_on += 1;
        }
    }
    assert_eq!(went_on, 5);
}

#[test]
fn a_file_that_is_not_ours_or_is_too_new_is_named_and_left_as_it_is() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("matches.sqlite");
    let check = |words: &str| {
        let before = fs::read(&path).unwrap();
        let error = failure_in(&folder);
        assert!(error.contains("matches.sqlite") && error.contains(words), "{error}");
        assert_eq!(fs::read(&path).unwrap(), before);
        fs::remove_file(&path).unwrap();
    };
    for notes in ["My notes\n", "x"] {
        fs::write(&path, notes).unwrap();
        check("not a database");
    }
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    check("another program's");
    fs::copy(format!("{FIXTURE}.sqlite"), &path).unwrap();
    Connection::open(&path).unwrap().execute_batch("PRAGMA user_version = 2").unwrap();
    check("schema 2");
}

#[test]
fn a_second_server_on_one_database_is_refused() {
    let host = Host::new("");
    assert!(failure_in(&host.folder).contains("another server is using it"));
    create(&host, json!({}));
}

#[test]
fn a_damaged_match_is_refused_and_the_others_go_on() {
    let mut host = Host::new("");
    let [[ann, _], [other, _]] = [classic(&host), classic(&host)];
    let database = Connection::open(host.file("matches.sqlite")).unwrap();
    database.execute("UPDATE rounds SET state = '{' WHERE match_id = ?1", [&ann.id]).unwrap();
    host.restart();
    ann.get(&host, "").refused(424, "cannot read this match");
    other.fire(&host, "A1").ok();
    assert!(host.log().contains(&ann.id) && !host.log().contains(&ann.token));
}
