//! The parts of a request, each read once and refused in JSON.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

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

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let bytes = Bytes::from_request(request, state).await.map_err(Refusal::bad_request)?;
        let json = if bytes.is_empty() { b"{}" } else { &bytes[..] };
        serde_json::from_slice(json).map(Self).map_err(Refusal::bad_request)
    }
}
