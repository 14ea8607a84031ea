//! What a referee sends besides views. The types are here so that the page's can be made from them.

use serde::Serialize;

use crate::message::Message;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CreatedMatch {
    pub id: String,
    pub token: String,
    /// For the guest. It works once.
    pub invitation: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ApiRefusal {
    /// The message in English.
    pub error: String,
    pub code: RefusalCode,
    pub message: Message,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RefusalCode {
    BadRequest,
    NoSeat,
    NotFound,
    TooSlow,
    OutOfTurn,
    InvitationSpent,
    TooLarge,
    Illegal,
    NotStored,
    Busy,
}
