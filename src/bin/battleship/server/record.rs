//! A match, and who may sit at it.

use evil_battleship::frontend::{Match, Name, Seat};

use super::refusal::Refusal;
use super::secret::{Digest, Secret};

#[derive(Clone, PartialEq)]
pub struct Record {
    pub game: Match,
    /// By seat. The guest has none until someone has joined.
    pub tokens: [Option<Digest>; 2],
    /// By seat: what will give that seat a new token, once.
    pub invitations: [Option<Digest>; 2],
}

impl Record {
    pub fn new(game: Match, token: &Secret, invitation: &Secret) -> Self {
        let (tokens, invitations) =
            ([Some(token.digest()), None], [None, Some(invitation.digest())]);
        Self { game, tokens, invitations }
    }

    pub fn seat_of(&self, token: &Secret) -> Result<Seat, Refusal> {
        find(&self.tokens, token).ok_or_else(Refusal::no_seat)
    }

    /// The seat that an invitation is still good for.
    pub fn seat_offered(&self, invitation: &Secret) -> Result<Seat, Refusal> {
        let can_sit = |&seat: &Seat| self.is_taken(seat) || self.game.check_guest_awaited().is_ok();
        find(&self.invitations, invitation).filter(can_sit).ok_or_else(Refusal::invitation_spent)
    }

    /// Offers the seat, and withdraws any earlier offer of it.
    pub fn invite(&mut self, seat: Seat) -> Secret {
        let invitation = Secret::new();
        self.invitations[seat as usize] = Some(invitation.digest());
        invitation
    }

    /// Spends the invitation to give its seat to this token, unless the token has a seat already.
    pub fn admit(
        &mut self,
        invitation: &Secret,
        token: &Secret,
        name: Name,
    ) -> Result<(), Refusal> {
        if self.seat_of(token).is_ok() {
            return Ok(());
        }
        let seat = self.seat_offered(invitation)?;
        if !self.is_taken(seat) {
            self.game.join(name)?;
        }
        self.tokens[seat as usize] = Some(token.digest());
        self.invitations[seat as usize] = None;
        Ok(())
    }

    fn is_taken(&self, seat: Seat) -> bool {
        self.tokens[seat as usize].is_some()
    }
}

/// Hashes are compared, so the time that this takes tells nothing about a secret.
fn find(digests: &[Option<Digest>; 2], secret: &Secret) -> Option<Seat> {
    let digest = Some(secret.digest());
    Seat::BOTH.into_iter().find(|&seat| digests[seat as usize] == digest)
}
