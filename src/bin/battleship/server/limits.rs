//! How much the server gives to one client, and to all.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use evil_battleship::frontend::RefereeMessage;

use super::refusal::Refusal;

pub const BODY_BYTES: usize = 4096;
/// The request line and the headers together.
pub const HEAD_BYTES: usize = 32 * 1024;

const HOUR: Duration = Duration::from_secs(3600);

#[derive(Debug, Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Open connections
    #[arg(long, value_name = "N", default_value_t = 16_000)]
    pub connections: usize,

    /// Open connections from one address
    #[arg(long, value_name = "N", default_value_t = 256)]
    pub connections_each: usize,

    /// New matches and rematches in an hour
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub matches: usize,

    /// New matches and rematches in an hour from one address
    #[arg(long, value_name = "N", default_value_t = 120)]
    pub matches_each: usize,

    /// The time that a client has to send its headers, and again its body
    #[arg(long, value_name = "SECONDS", default_value_t = 15)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    patience: u16,
}

impl Limits {
    pub fn patience(&self) -> Duration {
        Duration::from_secs(self.patience.into())
    }
}

/// Who is asking, as far as limits go.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Client {
    /// On this machine, or hidden behind a proxy. Only the limits on all clients apply.
    Local,
    Remote(IpAddr),
}

impl Client {
    pub fn at(address: IpAddr) -> Self {
        match address.to_canonical() {
            address if address.is_loopback() => Self::Local,
            // One household has all the addresses that share their first half.
            IpAddr::V6(address) => {
                Self::Remote(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into())
            }
            address => Self::Remote(address),
        }
    }
}

/// How many of something each remote client holds at the moment.
pub struct Shares {
    most: usize,
    held: Mutex<HashMap<Client, usize>>,
}

/// It is given back when dropped.
pub struct Share(Arc<Shares>, Client);

impl Shares {
    pub fn new(most: usize) -> Arc<Self> {
        Arc::new(Self { most, held: Mutex::default() })
    }

    pub fn take(self: &Arc<Self>, client: Client) -> Option<Share> {
        let mut held = lock(&self.held);
        let count = held.get(&client).copied().unwrap_or(0);
        (client == Client::Local || count < self.most).then(|| {
            held.insert(client, count + 1);
            Share(self.clone(), client)
        })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut held = lock(&self.0.held);
        if let Some(count @ 2..) = held.remove(&self.1) {
            held.insert(self.1, count - 1);
        }
    }
}

/// The matches that have been started in the current hour.
pub struct Quota {
    limits: Limits,
    hour: Mutex<Hour>,
}

struct Hour {
    start: Instant,
    total: usize,
    started: HashMap<Client, usize>,
}

impl Hour {
    fn starting(start: Instant) -> Self {
        Self { start, total: 0, started: HashMap::new() }
    }
}

impl Quota {
    pub fn new(limits: Limits) -> Self {
        Self { limits, hour: Mutex::new(Hour::starting(Instant::now())) }
    }

    /// Counts a new match, or says how long it must wait.
    pub fn charge(&self, client: Client, now: Instant) -> Result<(), Refusal> {
        let mut hour = lock(&self.hour);
        if now >= hour.start + HOUR {
            *hour = Hour::starting(now);
        }
        let own = hour.started.get(&client).copied().unwrap_or(0);
        let has_had_share = client != Client::Local && own >= self.limits.matches_each;
        if has_had_share || hour.total >= self.limits.matches {
            let wait = hour.start + HOUR - now;
            let minutes = (wait.as_secs() as usize).div_ceil(60).max(1);
            return Err(Refusal::busy(RefereeMessage::TooManyMatches { minutes }, wait));
        }
        hour.total += 1;
        hour.started.insert(client, own + 1);
        Ok(())
    }
}

/// Nothing here is left half changed by a panic, so one request's need not fail the rest.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(address: &str) -> Client {
        Client::at(address.parse().unwrap())
    }

    #[test]
    fn one_household_is_one_client() {
        assert_eq!(client("2001:db8:0:1::1"), client("2001:db8:0:1:ffff::2"));
        assert_ne!(client("2001:db8:0:1::1"), client("2001:db8:0:2::1"));
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
        assert_eq!(client("::ffff:127.0.0.1"), Client::Local);
    }

    #[test]
    fn a_share_that_is_given_back_can_be_taken_again() {
        let (shares, ann) = (Shares::new(2), client("192.0.2.1"));
        let mut taken = vec![shares.take(ann).unwrap(), shares.take(ann).unwrap()];
        assert!(shares.take(ann).is_none());
        assert!(shares.take(client("192.0.2.2")).is_some());
        taken.pop();
        assert!(shares.take(ann).is_some());
        taken.clear();
        assert!(lock(&shares.held).is_empty());
    }

    #[test]
    fn the_quota_starts_afresh_each_hour() {
        let limits = Limits {
            connections: 1,
            connections_each: 1,
            matches: 9,
            matches_each: 1,
            patience: 1,
        };
        let (quota, ann, now) = (Quota::new(limits), client("192.0.2.1"), Instant::now());
        assert!(quota.charge(ann, now).is_ok());
        assert!(quota.charge(ann, now + HOUR / 2).is_err());
        assert!(quota.charge(ann, now + HOUR).is_ok());
    }
}
