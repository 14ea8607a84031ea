//! Ids, tokens and invitations. They are hexadecimal, so a chat cannot mistake them for markup.

use std::fmt;

use serde::Deserialize;
use sha2::{Digest as _, Sha256};

const ID_BYTES: usize = 8;
const SECRET_BYTES: usize = 24;

/// A token or an invitation. It has no `Debug` or `Display`, so it cannot slip into a log.
#[derive(Deserialize)]
pub struct Secret(String);

/// All that is kept of a secret. A secret is too long to guess, so the hash needs no salt.
pub type Digest = [u8; 32];

impl Secret {
    pub fn new() -> Self {
        Self(hex(&random::<SECRET_BYTES>()))
    }

    pub fn presented(text: &str) -> Self {
        Self(text.to_owned())
    }

    /// The token that this invitation gives to whoever brings this key, however often they ask.
    pub fn token_for(&self, key: &Secret) -> Self {
        let hash = Sha256::new().chain_update(&self.0).chain_update("/").chain_update(&key.0);
        Self(hex(&hash.finalize()[..SECRET_BYTES]))
    }

    pub fn digest(&self) -> Digest {
        Sha256::digest(&self.0).into()
    }

    pub fn length(&self) -> usize {
        self.0.chars().count()
    }

    /// The text, for its owner.
    pub fn reveal(self) -> String {
        self.0
    }
}

/// What a match is called in addresses. It gives no right to see the match.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct MatchId(String);

impl MatchId {
    pub fn new() -> Self {
        Self(hex(&random::<ID_BYTES>()))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let is_id = text.len() == 2 * ID_BYTES && text.bytes().all(|it| it.is_ascii_hexdigit());
        is_id.then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

pub fn seed() -> u64 {
    u64::from_le_bytes(random())
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    bytes
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
