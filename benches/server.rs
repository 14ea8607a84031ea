//! `battleship serve` on loopback with 5,000 matches and both players connected: its memory, and its
//! moves a second against the commits a second of bare SQLite on the same disk.
//!
//! Each player does as the page does: it waits for a change, and fires when it is its turn.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::task::JoinSet;

const MATCHES: usize = 5000;
/// The ships lie where a player who shoots in order comes last.
const LAYOUT: &str = "C:J6-J10 B:J1-J4 S:I1-I3 D:I4-I6 P:I7-I8";
/// How many turns each match takes while all play at once, and how many it has taken once it has
/// gone on by itself.
const TURNS_TOGETHER: u64 = 4;
const TURNS_ALONE: u64 = 170;
const MATCHES_ALONE: usize = 3;
/// The size of a match's row in mid-game.
const ROW_BYTES: usize = 1500;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Player {
    address: String,
    stream: TcpStream,
    path: String,
    token: String,
}

#[tokio::main]
async fn main() {
    allow_many_files();
    // The system's temporary folder may be in memory, where a flush costs nothing.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (server, address) = start(folder.path());
    let mut players = Vec::new();
    for _ in 0..MATCHES / 100 {
        let batch: JoinSet<_> = (0..100).map(|_| begin(address.clone())).collect();
        players.extend(batch.join_all().await.into_iter().flatten());
    }

    println!("{:14} {:7} {:>8} {:>9} {:>6}", "playing", "boards", "moves/s", "commits/s", "ratio");
    let mut turn = 0;
    for query in ["", "screen"] {
        turn += TURNS_TOGETHER;
        let play = async {
            let all: JoinSet<_> = players.drain(..).map(|it| it.play(turn, query)).collect();
            players = all.join_all().await;
            MATCHES as u64 * TURNS_TOGETHER
        };
        compare("all at once", query, folder.path(), play).await;
    }

    players.sort_by(|one, other| one.path.cmp(&other.path));
    let mut chosen = players.split_off(players.len() - 4 * MATCHES_ALONE);
    let _waiting: JoinSet<_> = players.into_iter().map(Player::wait).collect();
    for query in ["", "screen"] {
        let play = async {
            for _ in 0..MATCHES_ALONE {
                let [one, other] = [(); 2].map(|()| chosen.pop().unwrap().play(TURNS_ALONE, query));
                tokio::join!(one, other);
            }
            MATCHES_ALONE as u64 * (TURNS_ALONE - turn)
        };
        // The others' requests are all in by now.
        tokio::time::sleep(Duration::from_secs(5)).await;
        compare("one at a time", query, folder.path(), play).await;
    }
    println!("{}", footprint(&server).unwrap_or("Only Linux says how much memory it took.".into()));
}

/// Times the moves, with the baseline just before and just after.
async fn compare(playing: &str, query: &str, folder: &Path, play: impl Future<Output = u64>) {
    let before = bare_commits(folder);
    let start = Instant::now();
    let moves = play.await as f64 / start.elapsed().as_secs_f64();
    let commits = before.midpoint(bare_commits(folder));
    let boards = if query.is_empty() { "no" } else { "yes" };
    println!("{playing:14} {boards:7} {moves:8.0} {commits:9.0} {:6.2}", moves / commits);
}

/// Commits a second, each of one row, as durable as the server's.
fn bare_commits(folder: &Path) -> f64 {
    const COMMITS: u32 = 500;
    let database = Connection::open(folder.join("bare.sqlite")).unwrap();
    let setup = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
        CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, state TEXT)";
    database.execute_batch(setup).unwrap();
    let mut write = database.prepare("REPLACE INTO games VALUES (1, ?1)").unwrap();
    let start = Instant::now();
    for number in 0..COMMITS {
        write.execute([format!("{number:ROW_BYTES$}")]).unwrap();
    }
    f64::from(COMMITS) / start.elapsed().as_secs_f64()
}

fn start(folder: &Path) -> (Server, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship"));
    command.args(["serve", "--json", "--listen", "127.0.0.1:0", "--database", "matches.sqlite"]);
    // The players are idle while the rest are being seated.
    command.args(["--patience", "600"]).current_dir(folder).stdout(Stdio::piped());
    let (mut server, mut line) = (Server(command.spawn().unwrap()), String::new());
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let started: Value = serde_json::from_str(&line).unwrap();
    assert!(number(&line, "connections") > 2 * MATCHES as u64, "raise the limit on open files");
    let url = started["address"].as_str().unwrap();
    (server, url.trim_start_matches("http://").trim_end_matches('/').to_owned())
}

fn allow_many_files() {
    #[cfg(unix)]
    {
        use nix::sys::resource::{Resource, getrlimit, setrlimit};
        let (_, hard) = getrlimit(Resource::RLIMIT_NOFILE).unwrap();
        setrlimit(Resource::RLIMIT_NOFILE, 2 * MATCHES as u64 + 200, hard).unwrap();
    }
}

fn footprint(server: &Server) -> Option<String> {
    let process = Path::new("/proc").join(server.0.id().to_string());
    let status = std::fs::read_to_string(process.join("status")).ok()?;
    let kibibytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    let files = process.join("fd").read_dir().ok()?.count();
    Some(format!("Peak memory {:.0} MB, with {files} files open.", kibibytes * 1024.0 / 1e6))
}

/// A match in which both fleets are placed.
async fn begin(address: String) -> [Player; 2] {
    let (mut host, mut guest) = (Player::new(&address).await, Player::new(&address).await);
    let text = |reply: &str, key| {
        serde_json::from_str::<Value>(reply).unwrap()[key].as_str().unwrap().to_owned()
    };
    let made = host.call("", Some(json!({"rules": "classic", "name": "Ann"}))).await;
    host.path += &format!("/{}", text(&made, "id"));
    guest.path.clone_from(&host.path);
    let arrival = json!({"invitation": text(&made, "invitation"), "name": "Bo"});
    let joined = guest.call("/join", Some(arrival)).await;
    for (player, reply) in [(&mut host, made), (&mut guest, joined)] {
        player.token = text(&reply, "token");
        player.call("/layout", Some(json!({"layout": LAYOUT}))).await;
    }
    [host, guest]
}

/// The first number under this key. To parse whole views would take the processor from the server.
fn number(json: &str, key: &str) -> u64 {
    let rest = json.split_once(&format!("\"{key}\":")).unwrap().1;
    rest.split(',').next().unwrap().parse().unwrap()
}

impl Player {
    async fn new(address: &str) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        Self { address: address.into(), stream, path: "/api/matches".into(), token: String::new() }
    }

    async fn play(mut self, last_turn: u64, query: &str) -> Self {
        let mut view = self.call("", None).await;
        while let turn = number(&view, "turn")
            && turn < last_turn
        {
            let next = if number(&view, "volley") > 0 {
                let cell = format!("{}{}", char::from(b'A' + turn as u8 / 20), turn / 2 % 10 + 1);
                self.call(&format!("/shots?{query}"), Some(json!({"turn": turn, "cells": [cell]})))
                    .await
            } else {
                self.call(&format!("?{query}&after={}", number(&view, "revision")), None).await
            };
            view = if next.is_empty() { view } else { next };
        }
        self
    }

    async fn wait(mut self) {
        let revision = number(&self.call("", None).await, "revision");
        loop {
            self.call(&format!("?screen&after={revision}"), None).await;
        }
    }

    /// The body of the reply, which must be a success.
    async fn call(&mut self, rest: &str, body: Option<Value>) -> String {
        let (method, body) = body.map_or(("GET", String::new()), |body| ("POST", body.to_string()));
        let Self { path, token, .. } = &self;
        let head = format!(
            "Host: bench\r\nAuthorization: Bearer {token}\r\nContent-Length: {}",
            body.len()
        );
        let request = format!("{method} {path}{rest} HTTP/1.1\r\n{head}\r\n\r\n{body}");
        if let Ok(reply) = self.exchange(&request).await {
            return reply;
        }
        // The server ends each connection after some minutes.
        self.stream = TcpStream::connect(&self.address).await.unwrap();
        self.exchange(&request).await.unwrap()
    }

    async fn exchange(&self, request: &str) -> io::Result<String> {
        self.stream.writable().await?;
        assert_eq!(self.stream.try_write(request.as_bytes())?, request.len());
        let mut reply = Vec::new();
        loop {
            self.stream.readable().await?;
            let mut buffer = [0; 64 * 1024];
            match self.stream.try_read(&mut buffer) {
                Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Ok(length) => reply.extend_from_slice(&buffer[..length]),
                Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => {}
                Err(cause) => return Err(cause),
            }
            if let Some(body) = whole_body(&reply) {
                return Ok(body.to_owned());
            }
        }
    }
}

fn whole_body(reply: &[u8]) -> Option<&str> {
    let (head, body) = str::from_utf8(reply).ok()?.split_once("\r\n\r\n")?;
    assert!(head.starts_with("HTTP/1.1 20"), "{head}\n{body}");
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
    (body.len() == length.map_or(0, |it| it.parse().unwrap())).then_some(body)
}
