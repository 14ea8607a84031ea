//! A server of the test's own, and HTTP requests to it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_battleship");
/// Only a test that has failed waits this long.
const AGES: Duration = Duration::from_secs(60);

/// It is killed when it is dropped.
pub struct Host {
    pub child: Child,
    pub folder: TempDir,
    /// Such as `127.0.0.1:41234`.
    pub address: String,
    agent: Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

/// The command that serves on a free port, from `matches.sqlite` in the folder.
pub fn serve(folder: &TempDir, flags: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(["serve", "--listen", "127.0.0.1:0", "--database", "matches.sqlite", "--json"]);
    command.args(flags.split_whitespace()).current_dir(folder);
    command
}

impl Host {
    pub fn new(flags: &str) -> Self {
        Self::in_folder(TempDir::new().unwrap(), flags)
    }

    pub fn in_folder(folder: TempDir, flags: &str) -> Self {
        Self::running(serve(&folder, flags), folder)
    }

    pub fn running(command: Command, folder: TempDir) -> Self {
        let (child, address) = start(command, &folder);
        let config = Agent::config_builder().http_status_as_error(false).proxy(None);
        Self { child, folder, address, agent: config.timeout_global(Some(AGES)).build().into() }
    }

    /// Kills the server without warning, and starts another on its database.
    pub fn restart(&mut self) {
        self.kill();
        (self.child, self.address) = start(serve(&self.folder, ""), &self.folder);
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap()
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(AGES)).unwrap();
        stream
    }

    pub fn get(&self, path: &str, headers: &[(&str, &str)]) -> Reply {
        self.send("GET", path, headers, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, &[], &body.to_string())
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, &(name, it)| request.header(name, it));
        let (head, mut body) = self.agent.run(request.body(body).unwrap()).unwrap().into_parts();
        let (status, headers) = (head.status.as_u16(), head.headers);
        Reply { status, headers, body: body.read_to_vec().unwrap() }
    }
}

fn start(mut command: Command, folder: &TempDir) -> (Child, String) {
    let log = File::options().append(true).create(true).open(folder.path().join("log")).unwrap();
    let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let started: Value = serde_json::from_str(&line).unwrap();
    let url = started["address"].as_str().unwrap_or_else(|| panic!("{line}"));
    (child, url.trim_start_matches("http://").trim_end_matches('/').to_owned())
}

impl Drop for Host {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Checks the status, and that the error says this.
    #[track_caller]
    pub fn refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.text());
        let body: Value = serde_json::from_slice(&self.body).unwrap();
        assert!(body["error"].as_str().unwrap().contains(words), "{body}");
        assert!(body["code"].is_string() && body["message"]["id"].is_string(), "{body}");
    }
}
