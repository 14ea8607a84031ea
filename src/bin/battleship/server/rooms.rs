//! The matches that are in use: one change to each at a time, and word to those who wait for it.

use std::collections::HashMap;
use std::panic::resume_unwind;
use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

use super::limits::lock;
use super::record::Record;
use super::refusal::Refusal;
use super::secret::MatchId;
use super::store::Store;

/// After so many rooms have been opened, those that nobody is in are left to the store.
const OPENED_BETWEEN_SWEEPS: usize = 8192;

pub struct Rooms {
    store: Store,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    rooms: HashMap<MatchId, Arc<Room>>,
    kept_at_last_sweep: usize,
}

#[derive(Default)]
struct Room {
    /// What the store holds, once that has been read.
    record: tokio::sync::Mutex<Option<Arc<Record>>>,
    changes: Notify,
}

impl Rooms {
    pub fn new(store: Store) -> Arc<Self> {
        Arc::new(Self { store, open: Mutex::default() })
    }

    pub async fn create(&self, record: &Record) -> Result<MatchId, Refusal> {
        let id = MatchId::new();
        self.store.write(&id, record).await.map(|()| id)
    }

    pub async fn read(&self, id: &MatchId) -> Result<Arc<Record>, Refusal> {
        self.wait(id, |_| true).await
    }

    /// The match as it stood at the end of a round.
    pub async fn read_round(&self, id: &MatchId, round: u32) -> Result<Option<Record>, Refusal> {
        self.store.read(id, Some(round)).await
    }

    /// The match, as soon as it is as wanted.
    pub async fn wait(
        &self,
        id: &MatchId,
        is_wanted: impl Fn(&Record) -> bool,
    ) -> Result<Arc<Record>, Refusal> {
        let room = self.enter(id);
        loop {
            let change = room.changes.notified();
            let record = self.load(id, &mut *room.record.lock().await).await?;
            if is_wanted(&record) {
                return Ok(record);
            }
            drop(record);
            change.await;
        }
    }

    /// Changes a copy of the match, and makes it the match once it is on disk.
    pub async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        id: MatchId,
        change: impl FnOnce(&mut Record) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<(Arc<Record>, T), Refusal> {
        let rooms = self.clone();
        // As a task of its own it runs to the end even if the client goes, so that memory never
        // falls behind the disk.
        let task = tokio::spawn(async move {
            let room = rooms.enter(&id);
            let mut held = room.record.lock().await;
            let before = rooms.load(&id, &mut held).await?;
            let mut after = Record::clone(&before);
            let outcome = change(&mut after)?;
            if after == *before {
                return Ok((before, outcome));
            }
            rooms.store.write(&id, &after).await?;
            let after = held.insert(Arc::new(after)).clone();
            room.changes.notify_waiters();
            Ok((after, outcome))
        });
        match task.await.map_err(|cause| cause.try_into_panic()) {
            Ok(outcome) => outcome,
            Err(Ok(panic)) => resume_unwind(panic),
            // The server is stopping, and is about to drop this request too.
            Err(Err(_)) => std::future::pending().await,
        }
    }

    fn enter(&self, id: &MatchId) -> Arc<Room> {
        let mut open = lock(&self.open);
        if open.rooms.len() >= open.kept_at_last_sweep + OPENED_BETWEEN_SWEEPS {
            open.rooms.retain(|_, room| Arc::strong_count(room) > 1);
            open.kept_at_last_sweep = open.rooms.len();
        }
        open.rooms.entry(id.clone()).or_default().clone()
    }

    async fn load(
        &self,
        id: &MatchId,
        held: &mut Option<Arc<Record>>,
    ) -> Result<Arc<Record>, Refusal> {
        if held.is_none() {
            *held = self.store.read(id, None).await?.map(Arc::new);
        }
        held.clone().ok_or_else(Refusal::no_such_match)
    }
}
