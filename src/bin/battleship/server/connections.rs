//! Connections: how many there may be, how slow, and from whom.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderMap, HeaderValue, Request, header};
use axum::response::{IntoResponse, Response};
use evil_battleship::frontend::RefereeMessage;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::limits::{Client, HEAD_BYTES, Limits, Shares};
use super::refusal::Refusal;

/// How many connections past the limit can be told so at once, and how long each may take to ask.
const TURNED_AWAY: usize = 64;
const BRIEFLY: Duration = Duration::from_secs(1);
/// A connection takes no new request after its lifetime, and is cut after the grace. So a client
/// that never reads its replies cannot keep it.
const LIFETIME: Duration = Duration::from_secs(300);
const GRACE: Duration = Duration::from_secs(120);

/// What every reply says, unless it has its own word for the header.
const SAFE_HEADERS: [(&str, &str); 4] = [
    ("cache-control", "no-store"),
    (
        "content-security-policy",
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'",
    ),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

struct Door {
    service: TowerToHyperService<Router>,
    http: http1::Builder,
    shares: Arc<Shares>,
}

pub async fn serve(listener: TcpListener, router: Router, limits: Limits, proxies: Vec<IpAddr>) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.patience()).max_buf_size(HEAD_BYTES);
    let (service, shares) =
        (TowerToHyperService::new(router), Shares::new(limits.connections_each));
    let door = Arc::new(Door { service, http, shares });
    let places = Arc::new(Semaphore::new(limits.connections.min(Semaphore::MAX_PERMITS)));
    let porch = Arc::new(Semaphore::new(TURNED_AWAY));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system is short of something, or the client has gone already.
            sleep(Duration::from_millis(10)).await;
            continue;
        };
        let is_proxy = proxies.contains(&peer.ip().to_canonical());
        let peer = if is_proxy { Client::Local } else { Client::at(peer.ip()) };
        let door = door.clone();
        if let Some(held) = places.clone().try_acquire_owned().ok().zip(door.shares.take(peer)) {
            tokio::spawn(async move {
                door.attend(stream, peer).await;
                drop(held);
            });
        } else if let Ok(held) = porch.clone().try_acquire_owned() {
            tokio::spawn(async move {
                door.turn_away(stream).await;
                drop(held);
            });
        }
    }
}

impl Door {
    async fn attend(&self, stream: TcpStream, peer: Client) {
        let _ = stream.set_nodelay(true);
        let service = service_fn(|request| async move {
            Ok::<_, Infallible>(made_safe(self.respond(request, peer).await))
        });
        let mut connection = pin!(self.http.serve_connection(TokioIo::new(stream), service));
        if timeout(LIFETIME, connection.as_mut()).await.is_err() {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(GRACE, connection).await;
        }
    }

    async fn turn_away(&self, stream: TcpStream) {
        let service = service_fn(|_| async { Ok::<_, Infallible>(made_safe(too_many())) });
        let _ = timeout(BRIEFLY, self.http.serve_connection(TokioIo::new(stream), service)).await;
    }

    async fn respond(&self, mut request: Request<Incoming>, peer: Client) -> Response {
        // A proxy's connections serve many clients, so each of those is counted by its requests.
        let behind = forwarded_for(request.headers()).filter(|_| peer == Client::Local);
        let Some(_share) = self.shares.take(behind.unwrap_or(Client::Local)) else {
            return too_many();
        };
        request.extensions_mut().insert(behind.unwrap_or(peer));
        let Ok(response) = self.service.call(request).await;
        response
    }
}

/// The last address is the one that the proxy itself saw. The client may have made up the others.
fn forwarded_for(headers: &HeaderMap) -> Option<Client> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok().map(Client::at)
}

fn too_many() -> Response {
    let refusal = Refusal::busy(RefereeMessage::TooManyConnections, Duration::from_secs(5));
    ([(header::CONNECTION, "close")], refusal).into_response()
}

fn made_safe(mut response: Response) -> Response {
    for (name, value) in SAFE_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Asks the system for enough open files, and gives the number of connections that it allows.
#[cfg(unix)]
pub fn make_room(connections: usize) -> usize {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};

    /// The files that the server needs besides its connections.
    const OTHER_FILES: usize = 32;
    /// The most that every macOS grants.
    const MODEST: u64 = 10_240;
    let reserve = (TURNED_AWAY + OTHER_FILES) as u64;
    let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_NOFILE) else { return connections };
    let wanted = (connections as u64).saturating_add(reserve).min(hard);
    let is_granted =
        |&files: &u64| files <= soft || setrlimit(Resource::RLIMIT_NOFILE, files, hard).is_ok();
    let files = [wanted, wanted.min(MODEST)].into_iter().find(is_granted).unwrap_or(soft);
    connections.min(files.saturating_sub(reserve).max(1) as usize)
}

#[cfg(not(unix))]
pub fn make_room(connections: usize) -> usize {
    connections
}
