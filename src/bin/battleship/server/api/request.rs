//! The parts of a request, each read once and refused in JSON.

use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header;
use axum::http::request::Parts;
use evil_battleship::frontend::{RefereeMessage, RefusalCode};
use hyper::body::Body as _;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::Referee;
use crate::server::limits::BODY_BYTES;
use crate::server::refusal::Refusal;
use crate::server::secret::{MatchId, Secret};

/// A player's call: the match, the bearer's token, and what the query asks for.
pub struct Call {
    pub id: MatchId,
    pub token: Secret,
    pub wants_screen: bool,
    /// The revision that the player has, and wants to hear of a change to.
    pub after: Option<usize>,
    pub round: Option<u32>,
}

/// A JSON body. An empty one counts as `{}`.
pub struct Body<T>(pub T);

impl<S: Send + Sync> FromRequestParts<S> for MatchId {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = Path::<String>::from_request_parts(parts, state).await;
        path.ok().and_then(|Path(id)| Self::parse(&id)).ok_or_else(Refusal::no_such_match)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Call {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let id = MatchId::from_request_parts(parts, state).await?;
        let token = bearer(parts).ok_or_else(Refusal::no_seat)?;
        let mut call = Self { id, token, wants_screen: false, after: None, round: None };
        for pair in parts.uri.query().unwrap_or_default().split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let malformed = |_| Refusal::bad_request(format!("`{name}` takes a whole number"));
            match name {
                "screen" => call.wants_screen = true,
                "after" => call.after = Some(value.parse().map_err(malformed)?),
                "round" => call.round = Some(value.parse().map_err(malformed)?),
                _ => {}
            }
        }
        Ok(call)
    }
}

fn bearer(parts: &Parts) -> Option<Secret> {
    let (scheme, token) =
        parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Secret::presented(token.trim()))
}

impl<T: DeserializeOwned> FromRequest<Arc<Referee>> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, referee: &Arc<Referee>) -> Result<Self, Refusal> {
        let too_large =
            || Refusal::new(RefusalCode::TooLarge, RefereeMessage::TooLarge { bytes: BODY_BYTES });
        let seconds = referee.patience.as_secs() as usize;
        let too_slow = |_| Refusal::new(RefusalCode::TooSlow, RefereeMessage::TooSlow { seconds });
        let body = request.into_body();
        if body.size_hint().lower() > BODY_BYTES as u64 {
            return Err(too_large());
        }
        let bytes =
            timeout(referee.patience, to_bytes(body, BODY_BYTES)).await.map_err(too_slow)?;
        // The only other way to fail is to break off, and then nobody hears the refusal.
        let bytes = bytes.map_err(|_| too_large())?;
        let json = if bytes.is_empty() { b"{}" } else { &bytes[..] };
        serde_json::from_slice(json).map(Self).map_err(Refusal::bad_request)
    }
}
