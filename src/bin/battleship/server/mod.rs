//! The referee: it hosts the page, and holds matches for players at different devices.
//!
//! A request passes through [`connections`], which enforces the limits, to [`page`] or [`api`].
//! The API finds its match in [`rooms`], which has every change in the [`store`] before it is seen.

mod api;
mod connections;
mod limits;
pub mod network;
mod page;
mod record;
mod refusal;
mod rooms;
mod secret;
mod store;

use std::net::IpAddr;
use std::sync::Arc;

use anyhow::Result;
use axum::routing::get;
pub use connections::make_room;
use evil_battleship::frontend::{RefereeMessage, RefusalCode};
pub use limits::Limits;
pub use page::{NO_PAGE, Page};
use refusal::Refusal;
pub use store::Store;
use tokio::net::TcpListener;

/// All that a running server is made of.
pub struct Server {
    pub listener: TcpListener,
    pub store: Store,
    pub page: Page,
    pub limits: Limits,
    /// The proxies, besides any on this machine, whose word is taken for a client's address.
    pub proxies: Vec<IpAddr>,
}

impl Server {
    /// Serves until the process is asked to stop. `announce` is called once it is safe to ask.
    pub async fn run(self, announce: impl FnOnce() -> Result<()>) -> Result<()> {
        let Self { listener, store, page, limits, proxies } = self;
        let page = Arc::new(page);
        let file = get(move |request| page.respond(request));
        let router = api::router(store, limits).route("/", file.clone()).route("/{file}", file);
        let router = router.fallback(no_such_call).method_not_allowed_fallback(no_such_call);
        let stop = stop_signal()?;
        announce()?;
        tokio::select! {
            () = connections::serve(listener, router, limits, proxies) => {}
            () = stop => {}
        }
        Ok(())
    }
}

async fn no_such_call() -> Refusal {
    Refusal::new(RefusalCode::NotFound, RefereeMessage::NoSuchCall)
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // With a handler, a file that outgrows its size limit is a failed write, and not the end.
    let _ = signal(SignalKind::from_raw(nix::libc::SIGXFSZ))?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
