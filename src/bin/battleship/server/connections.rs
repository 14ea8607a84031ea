//! Connections: how many there may be, how slow, and from whom.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, HeaderValue, Request, header};
use axum::response::{IntoResponse, Response};
use evil_battleship::frontend::{RefereeMessage, RefusalCode};
use hyper::body::{Body as _, Incoming};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::limits::{BODY_BYTES, Client, HEAD_BYTES, Limits, Shares};
use super::refusal::Refusal;

/// How many connections past the limit can be told so at once, and how long each may take to ask.
const TURNED_AWAY: usize = 64;
const BRIEFLY: Duration = Duration::from_secs(1);
/// A connection takes no new request after its lifetime, and is cut after the grace. So a client
/// that never reads its replies cannot keep it.
const LIFETIME: Duration = Duration::from_secs(300);
const GRACE: Duration = Duration::from_secs(120);
/// How long a client may go on sending after its last reply.
const LINGERING: Duration = Duration::from_secs(2);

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
    patience: Duration,
}

pub async fn serve(listener: TcpListener, router: Router, limits: Limits, proxies: Vec<IpAddr>) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.patience()).max_buf_size(HEAD_BYTES);
    let (service, shares) =
        (TowerToHyperService::new(router), Shares::new(limits.connections_each));
    let door = Arc::new(Door { service, http, shares, patience: limits.patience() });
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
    async fn attend(&self, mut stream: TcpStream, peer: Client) {
        let _ = stream.set_nodelay(true);
        self.converse(&mut stream, peer).await;
        let _ = timeout(LINGERING, drain(&stream)).await;
    }

    async fn converse(&self, stream: &mut TcpStream, peer: Client) {
        let service = service_fn(|request| async move {
            Ok::<_, Infallible>(made_safe(
                self.respond(request, peer).await.unwrap_or_else(last_word),
            ))
        });
        let mut connection = pin!(self.http.serve_connection(TokioIo::new(stream), service));
        if timeout(LIFETIME, connection.as_mut()).await.is_err() {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(GRACE, connection).await;
        }
    }

    async fn turn_away(&self, mut stream: TcpStream) {
        let service =
            service_fn(|_| async { Ok::<_, Infallible>(made_safe(last_word(too_many()))) });
        let refuse = async {
            let _ = self.http.serve_connection(TokioIo::new(&mut stream), service).await;
            drain(&stream).await;
        };
        let _ = timeout(BRIEFLY, refuse).await;
    }

    async fn respond(&self, request: Request<Incoming>, peer: Client) -> Result<Response, Refusal> {
        let (mut head, body) = request.into_parts();
        // A proxy's connections serve many clients, so each of those is counted by its requests.
        let behind = forwarded_for(&head.headers).filter(|_| peer == Client::Local);
        let _share = self.shares.take(behind.unwrap_or(Client::Local)).ok_or_else(too_many)?;
        head.extensions.insert(behind.unwrap_or(peer));
        let Ok(response) =
            self.service.call(Request::from_parts(head, self.receive(body).await?)).await;
        Ok(response)
    }

    /// The whole body, whether or not the call needs it, so that the connection can be used again.
    async fn receive(&self, body: Incoming) -> Result<Body, Refusal> {
        let too_large =
            || Refusal::new(RefusalCode::TooLarge, RefereeMessage::TooLarge { bytes: BODY_BYTES });
        let seconds = self.patience.as_secs() as usize;
        let too_slow = |_| Refusal::new(RefusalCode::TooSlow, RefereeMessage::TooSlow { seconds });
        if body.size_hint().lower() > BODY_BYTES as u64 {
            return Err(too_large());
        }
        let bytes = timeout(self.patience, to_bytes(Body::new(body), BODY_BYTES)).await;
        // The only other way to fail is to break off, and then nobody hears the refusal.
        bytes.map_err(too_slow)?.map(Body::from).map_err(|_| too_large())
    }
}

/// Discards what the client still sends. To close on unread bytes would reset the connection, and
/// the client might never see why it was refused.
async fn drain(stream: &TcpStream) {
    while stream.readable().await.is_ok() {
        match stream.try_read(&mut [0; 16 * 1024]) {
            Ok(1..) => tokio::task::coop::consume_budget().await,
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => {}
            Ok(0) | Err(_) => return,
        }
    }
}

/// The last address is the one that the proxy itself saw. The client may have made up the others.
fn forwarded_for(headers: &HeaderMap) -> Option<Client> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok().map(Client::at)
}

fn too_many() -> Refusal {
    Refusal::busy(RefereeMessage::TooManyConnections, Duration::from_secs(5))
}

/// A refusal that ends the connection.
fn last_word(refusal: Refusal) -> Response {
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
