//! The page's files, and what the server says as it starts.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use miniz_oxide::inflate::decompress_to_vec_zlib;
use tempfile::TempDir;

use crate::host::{Host, PROGRAM, serve};

const INDEX: &str = r#"<head><meta http-equiv="Content-Security-Policy" content="worker-src blob:" />
<meta property="og:image" content="preview.png" /></head>"#;

fn with_page(flags: &str) -> Host {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("index.html"), INDEX).unwrap();
    fs::write(folder.path().join("engine.wasm"), "engine ".repeat(100)).unwrap();
    Host::in_folder(folder, &format!("--page . {flags}"))
}

#[test]
fn the_page_is_told_of_the_referee_and_its_picture_gets_a_whole_address() {
    let host = with_page("");
    let page = host.get("/", &[]);
    assert!(page.text().contains(r#"<meta name="referee" content="" />"#));
    assert!(page.text().contains(&format!(r#""http://{}/preview.png""#, host.address)));
    assert_eq!(page.header("content-security-policy"), "worker-src blob:; frame-ancestors 'none'");

    let proxied = host.get("/index.html", &[("host", "a\"><b"), ("x-forwarded-proto", "https")]);
    assert!(proxied.text().contains(r#""https://a&quot;&gt;&lt;b/preview.png""#));
    let named = with_page("--address https://example.org/ships").get("/", &[]).text();
    assert!(named.contains(r#"name="referee" content="https://example.org/ships/""#));
    assert!(named.contains(r#""https://example.org/ships/preview.png""#));
}

#[test]
fn files_are_compressed_for_other_machines_and_not_sent_twice() {
    let host = with_page("");
    let plain = host.get("/engine.wasm", &[]);
    assert_eq!(plain.header("content-type"), "application/wasm");
    let far = [("accept-encoding", "gzip, deflate"), ("x-forwarded-for", "192.0.2.1")];
    let packed = host.get("/engine.wasm", &far);
    assert_eq!(packed.header("content-encoding"), "deflate");
    assert_eq!(decompress_to_vec_zlib(&packed.body).unwrap(), plain.body);
    assert_eq!(host.get("/engine.wasm", &[("if-none-match", plain.header("etag"))]).status, 304);
    assert_eq!(host.get("/engine.wasm", &[("if-none-match", "W/\"other\"")]).status, 200);
}

#[test]
fn only_the_pages_files_are_served_and_no_reply_of_the_api_is_cached() {
    let mut host = with_page("");
    host.kill();
    let folder = std::mem::replace(&mut host.folder, TempDir::new().unwrap());
    let host = Host::in_folder(folder, "--page .");
    for path in ["/matches.sqlite", "/log", "/../index.html", "/..%2findex.html"] {
        assert_eq!(host.get(path, &[]).status, 404, "{path}");
    }
    let reply = host.get("/api", &[]);
    assert_eq!(reply.header("cache-control"), "no-store");
    assert_eq!(reply.header("x-content-type-options"), "nosniff");
}

#[cfg(not(feature = "page"))]
#[test]
fn a_program_without_the_page_says_how_to_get_it() {
    assert!(Host::new("").get("/", &[]).text().contains("web/serve"));
}

#[test]
fn a_folder_with_no_page_or_a_port_in_use_is_named() {
    let (host, folder) = (Host::new(""), TempDir::new().unwrap());
    let mut taken = Command::new(PROGRAM);
    taken
        .args(["serve", "--json", "--database", "other", "--listen", &host.address])
        .current_dir(&folder);
    for (mut command, cause) in [(serve(&folder, "--page ."), "index.html"), (taken, &host.address)]
    {
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stdout).unwrap().contains(cause));
    }
}

#[test]
fn it_prints_its_address_and_keeps_matches_in_the_data_folder() {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(["serve", "--listen", "127.0.0.1:0"]).env("XDG_DATA_HOME", folder.path());
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let (first, hint) = (lines.next(), lines.find(|line| line.contains("--lan")));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.unwrap().starts_with("Serving http://127.0.0.1:") && hint.is_some());
    assert!(folder.path().join("evil-battleship/matches.sqlite").exists());
}
