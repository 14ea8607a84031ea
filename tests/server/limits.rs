//! Each stated limit, from both sides of it.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::host::Host;
use crate::player::{create, seated};

/// All that the server says to these bytes, until it hangs up.
fn said_to(mut stream: TcpStream, request: &str) -> String {
    stream.write_all(request.as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

const ASK: &str = "GET /api HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n";
const POST: &str = "POST /api/matches HTTP/1.1\r\nHost: test\r\n";

#[test]
fn a_large_body_is_refused_without_being_waited_for() {
    let host = Host::new("--patience 600");
    let padded = |bytes| format!("{:<bytes$}", "{}");
    host.send("POST", "/api/matches", &[], &padded(4096)).ok();
    host.send("POST", "/api/matches", &[], &padded(4097)).refused(413, "4,096 bytes");
    host.send("POST", "/api/matches", &[], &" ".repeat(5_000_000)).refused(413, "4,096 bytes");
    let promised = format!("{POST}Content-Length: 1000000000\r\n\r\n");
    let chunked = format!("{POST}Transfer-Encoding: chunked\r\n\r\n1001\r\n{}\r\n", padded(4097));
    for request in [promised, chunked] {
        let reply = said_to(host.connect(), &request);
        assert!(reply.starts_with("HTTP/1.1 413") && reply.contains("too_large"), "{reply}");
    }
}

#[test]
fn large_headers_are_refused() {
    let (host, cookie) = (Host::new(""), |bytes| "a".repeat(bytes));
    host.get("/api", &[("cookie", &cookie(30_000))]).ok();
    assert_eq!(host.get("/api", &[("cookie", &cookie(100_000))]).status, 431);
}

#[test]
fn large_rules_are_refused() {
    let host = Host::new("");
    create(&host, json!({"rules": "size=15x15"}));
    host.post("/api/matches", json!({"rules": "size=26x26"})).refused(422, "at most 15 rows");
    let tight = "size=6x6 fleet=4,4,4,4,4,4,4,4,4";
    host.post("/api/matches", json!({"rules": tight})).refused(422, "too tightly");
}

#[test]
fn a_slow_client_loses_its_connection() {
    let host = Host::new("--patience 1");
    let [silent, mut half_a_head, half_a_body] = [(); 3].map(|()| host.connect());
    half_a_head.write_all(POST.as_bytes()).unwrap();
    let reply = said_to(half_a_body, &format!("{POST}Content-Length: 10\r\n\r\n{{"));
    assert!(reply.starts_with("HTTP/1.1 408") && reply.contains("too_slow"), "{reply}");
    assert_eq!(said_to(silent, ""), "");
    assert_eq!(said_to(half_a_head, ""), "");
}

#[test]
fn a_connection_past_the_limit_is_told_so_and_the_others_are_served() {
    let host = Host::new("--connections 2 --patience 600");
    let [first, _second] = [host.connect(), host.connect()];
    let refusal = host.get("/api", &[]);
    refusal.refused(429, "too many connections");
    assert_eq!(refusal.header("retry-after"), "5");
    assert!(said_to(first, ASK).starts_with("HTTP/1.1 200"));
    assert!((0..1000).any(|_| host.get("/api", &[]).status == 200));
}

#[test]
fn one_client_behind_a_proxy_cannot_hold_every_connection() {
    let host = Host::new("--connections-each 1 --patience 600");
    let from = |address| host.get("/api", &[("x-forwarded-for", address)]);
    let mut holder = host.connect();
    let head = "X-Forwarded-For: 192.0.2.1\r\nContent-Length: 2\r\nExpect: 100-continue";
    holder.write_all(format!("{POST}{head}\r\n\r\n").as_bytes()).unwrap();
    // The server asks for the body once the request is under way.
    holder.read_exact(&mut [0; 12]).unwrap();
    from("192.0.2.1").refused(429, "too many connections");
    from("192.0.2.2").ok();
    drop(holder);
    assert!((0..1000).any(|_| from("192.0.2.1").status == 200));
}

#[test]
fn new_matches_are_limited_for_each_client_and_for_all() {
    let host = Host::new("--matches 4 --matches-each 2");
    let from = |address| host.send("POST", "/api/matches", &[("x-forwarded-for", address)], "{}");
    let [ann, bo] = seated(&host, "classic", false);
    from("192.0.2.1").ok();
    from("192.0.2.1").ok();
    let refusal = from("198.51.100.7, 192.0.2.1");
    refusal.refused(429, "too many matches");
    assert!(refusal.header("retry-after").parse::<u32>().unwrap() <= 3600);
    from("192.0.2.2").ok();
    host.post("/api/matches", json!({})).refused(429, "too many matches");

    ann.post(&host, "resign", json!({})).ok();
    ann.post(&host, "rematch", json!({})).ok();
    bo.post(&host, "rematch", json!({})).refused(429, "too many matches");
    assert_eq!(bo.view(&host)["round"], 1);
}
