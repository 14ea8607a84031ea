//! How a request is turned down: a 4xx status, and the reason for people and for programs.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use evil_battleship::frontend::{ApiRefusal, MatchError, Message, RefereeMessage, RefusalCode};

#[derive(Debug)]
pub struct Refusal {
    code: RefusalCode,
    message: Message,
    retry_after: Option<Duration>,
}

impl Refusal {
    pub fn new(code: RefusalCode, message: impl Into<Message>) -> Self {
        Self { code, message: message.into(), retry_after: None }
    }

    pub fn bad_request(cause: impl ToString) -> Self {
        Self::new(RefusalCode::BadRequest, RefereeMessage::BadRequest { cause: cause.to_string() })
    }

    pub fn no_such_match() -> Self {
        Self::new(RefusalCode::NotFound, RefereeMessage::NoSuchMatch)
    }

    pub fn no_seat() -> Self {
        Self::new(RefusalCode::NoSeat, RefereeMessage::NoSeat)
    }

    pub fn invitation_spent() -> Self {
        Self::new(RefusalCode::InvitationSpent, RefereeMessage::InvitationSpent)
    }

    pub fn busy(message: RefereeMessage, retry_after: Duration) -> Self {
        Self { retry_after: Some(retry_after), ..Self::new(RefusalCode::Busy, message) }
    }

    fn status(&self) -> StatusCode {
        match self.code {
            RefusalCode::BadRequest => StatusCode::BAD_REQUEST,
            RefusalCode::NoSeat => StatusCode::UNAUTHORIZED,
            RefusalCode::NotFound => StatusCode::NOT_FOUND,
            RefusalCode::TooSlow => StatusCode::REQUEST_TIMEOUT,
            RefusalCode::OutOfTurn => StatusCode::CONFLICT,
            RefusalCode::InvitationSpent => StatusCode::GONE,
            RefusalCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            RefusalCode::Illegal => StatusCode::UNPROCESSABLE_ENTITY,
            RefusalCode::NotStored => StatusCode::FAILED_DEPENDENCY,
            RefusalCode::Busy => StatusCode::TOO_MANY_REQUESTS,
        }
    }
}

impl From<MatchError> for Refusal {
    fn from(error: MatchError) -> Self {
        match error {
            MatchError::OutOfTurn(message) => Self::new(RefusalCode::OutOfTurn, message),
            MatchError::Illegal(message) => Self::new(RefusalCode::Illegal, message),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, Self { code, message, retry_after }) = (self.status(), self);
        let body =
            ApiRefusal { error: message.to_string(), code, message: message.into_sentence() };
        let mut response = (status, Json(body)).into_response();
        let headers = response.headers_mut();
        if let Some(wait) = retry_after {
            headers.insert(header::RETRY_AFTER, wait.as_secs().max(1).into());
        }
        if code == RefusalCode::NoSeat {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
