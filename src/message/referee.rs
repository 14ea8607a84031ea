//! What a referee says when it refuses a request for a reason that is not the match's.

use super::messages;

messages! {
    /// Each is a clause.
    pub enum RefereeMessage in referee {
        BadRequest { cause: String },
        NoSuchCall,
        NoSuchMatch,
        NoSuchRound,
        NoSeat,
        InvitationSpent,
        BadKey { shortest: usize, longest: usize },
        TooLarge { bytes: usize },
        TooSlow { seconds: usize },
        NotStored,
        Unreadable,
        TooManyConnections,
        TooManyMatches { minutes: usize },
    }
}
