//! The library as the page sees it: a JSON request goes in and a JSON view comes out.
//!
//! Nothing is kept between requests. The page holds a game as its save and a position as its shot
//! log, so any worker can answer any request. `web/src/engine/protocol.ts` mirrors these types.

#[cfg(target_family = "wasm")]
mod abi;
mod advisor;
mod board;
mod file;
mod game;
mod menu;
mod odds;
mod placing;
mod review;

use serde::{Deserialize, Serialize};

use odds::Effort;
use placing::Plan;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Menu {},
    Arrange { plan: Plan, change: Option<placing::Change> },
    Start { plan: Plan },
    Play { save: String, r#move: Option<game::Move> },
    Par { save: String },
    Odds { log: String, effort: Effort },
    Position { log: String, edit: Option<advisor::Edit> },
    Suggest { log: String },
    Review { log: String, effort: Effort },
    Rewind { log: String, shots: usize },
    Open { bytes: Vec<u8> },
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply<T> {
    Ok(T),
    Error(String),
}

/// Answers one request with `{"ok": VIEW}` or `{"error": CAUSE}`.
pub fn reply_to(request: &[u8]) -> String {
    dispatch(request).unwrap_or_else(|error| {
        let causes = std::iter::successors(Some(&*error), |error| error.source());
        json(Reply::<()>::Error(causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")))
    })
}

fn dispatch(request: &[u8]) -> Result<String> {
    Ok(match serde_json::from_slice(request)? {
        Request::Menu {} => ok(menu::menu()),
        Request::Arrange { plan, change } => ok(plan.arrange(change)?),
        Request::Start { plan } => ok(game::GameView::of(&plan.start()?)),
        Request::Play { save, r#move } => ok(game::play(&save, r#move)?),
        Request::Par { save } => ok(game::par(&save)?),
        Request::Odds { log, effort } => ok(odds::of_log(&log, effort)?),
        Request::Position { log, edit } => ok(advisor::position(&log, edit)?),
        Request::Suggest { log } => ok(advisor::suggest(&log)?),
        Request::Review { log, effort } => ok(review::review(&log, effort)?),
        Request::Rewind { log, shots } => ok(review::rewind(&log, shots)?),
        Request::Open { bytes } => ok(file::open(&bytes)?),
    })
}

fn ok(view: impl Serialize) -> String {
    json(Reply::Ok(view))
}

fn json(reply: Reply<impl Serialize>) -> String {
    serde_json::to_string(&reply).expect("views have no maps, so they always serialise")
}
