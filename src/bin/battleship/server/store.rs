//! Matches on disk, in SQLite.
//!
//! One thread writes. Whatever has queued up while it waited for the disk goes into its next
//! transaction, so many moves share one flush, and each is answered only after it.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, bail, ensure};
use evil_battleship::frontend::{Match, RefereeMessage, RefusalCode};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tokio::sync::oneshot;

use super::limits::lock;
use super::record::Record;
use super::refusal::Refusal;
use super::secret::{Digest, MatchId};

/// `EvBa`, which marks the file as ours.
const APPLICATION_ID: i32 = 0x4576_4261;
const SCHEMA_VERSION: i32 = 1;
/// A match has a row for each round, and its last row is the current one.
const SCHEMA: &str = "CREATE TABLE rounds (
    match_id TEXT NOT NULL,
    round INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    host_token BLOB,
    guest_token BLOB,
    host_invitation BLOB,
    guest_invitation BLOB,
    state TEXT NOT NULL,
    PRIMARY KEY (match_id, round)
) STRICT";
const WRITE: &str = "INSERT INTO rounds VALUES (?1, ?2, unixepoch(), ?3, ?4, ?5, ?6, ?7)
    ON CONFLICT DO UPDATE SET changed = unixepoch(), host_token = ?3, guest_token = ?4,
    host_invitation = ?5, guest_invitation = ?6, state = ?7";
const READ: &str = "SELECT host_token, guest_token, host_invitation, guest_invitation, state
    FROM rounds WHERE match_id = ?1 AND (?2 IS NULL OR round = ?2) ORDER BY round DESC LIMIT 1";

pub struct Store {
    reader: Arc<Mutex<Connection>>,
    // The writer stops once the queue has been dropped, so the order of these fields matters.
    queue: mpsc::Sender<Job>,
    _writer: Writer,
    _lock: File,
}

struct Job {
    id: MatchId,
    round: i64,
    tokens: [Option<Digest>; 2],
    invitations: [Option<Digest>; 2],
    state: String,
    is_stored: oneshot::Sender<bool>,
}

/// Waits for the last write when it is dropped.
struct Writer(Option<JoinHandle<()>>);

impl Drop for Writer {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

impl Store {
    /// Opens the database, or makes it. A file of any other kind is left as it is.
    pub fn open(path: &Path) -> Result<Self> {
        Self::try_open(path).with_context(|| format!("cannot keep matches in {}", path.display()))
    }

    fn try_open(path: &Path) -> Result<Self> {
        // SQLite would take a file of one byte for an empty one, and write over it.
        let length = create_private(path)?.metadata()?.len();
        ensure!(length != 1, "file is not a database");
        // This also keeps SQLite from taking a name such as `:memory:` for anything but a file.
        let path = path.canonicalize()?;
        let writer = Connection::open(&path)?;
        let is_new = check_kind(&writer)?;
        let lock = claim(&path)?;
        if is_new {
            writer.execute_batch(&format!(
                "BEGIN; {SCHEMA}; PRAGMA application_id = {APPLICATION_ID};
                 PRAGMA user_version = {SCHEMA_VERSION}; COMMIT"
            ))?;
        }
        writer.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
        )?;
        let reader = Connection::open(&path)?;
        reader.prepare_cached(READ)?;
        let (queue, jobs) = mpsc::channel();
        let writer = Writer(Some(thread::spawn(move || write_jobs(writer, &jobs))));
        Ok(Self { reader: Arc::new(Mutex::new(reader)), queue, _writer: writer, _lock: lock })
    }

    /// The match as it stands, or as it stood at the end of an earlier round.
    pub async fn read(&self, id: &MatchId, round: Option<u32>) -> Result<Option<Record>, Refusal> {
        let (reader, key) = (self.reader.clone(), id.clone());
        let found = tokio::task::spawn_blocking(move || read(&reader, &key, round)).await;
        found.unwrap_or_else(|cause| Err(cause.into())).map_err(|cause| {
            report(&format!("cannot read match {id}: {cause:#}"));
            Refusal::new(RefusalCode::NotStored, RefereeMessage::Unreadable)
        })
    }

    /// Returns once the record is on disk.
    pub async fn write(&self, id: &MatchId, record: &Record) -> Result<(), Refusal> {
        let (is_stored, outcome) = oneshot::channel();
        let Record { ref game, tokens, invitations } = *record;
        let (id, round, state) = (id.clone(), game.round() as i64, game.to_text());
        let job = Job { id, round, tokens, invitations, state, is_stored };
        if self.queue.send(job).is_ok() && outcome.await == Ok(true) {
            return Ok(());
        }
        Err(Refusal::new(RefusalCode::NotStored, RefereeMessage::NotStored))
    }
}

/// The file holds every layout, so only its owner may read it.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)
}

/// Whether the database is still empty. Otherwise it must be ours, in a schema that we know.
fn check_kind(database: &Connection) -> Result<bool> {
    let number = |query: &str| database.query_row(query, [], |row| row.get::<_, i32>(0));
    let (kind, version) = (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
    if (kind, number("SELECT count(*) FROM sqlite_schema")?) == (0, 0) {
        return Ok(true);
    }
    ensure!(kind == APPLICATION_ID, "it is another program's database, so it is left as it is");
    ensure!(
        version <= SCHEMA_VERSION,
        "it has schema {version}, and this version of the program reads up to {SCHEMA_VERSION}"
    );
    Ok(false)
}

/// Matches in play are held in memory, so two servers on one database would undo each other's moves.
fn claim(database: &Path) -> Result<File> {
    let mut path = database.as_os_str().to_owned();
    path.push("-lock");
    let file = File::create(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => bail!("another server is using it"),
        // Some file systems have no locks.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

fn read(reader: &Mutex<Connection>, id: &MatchId, round: Option<u32>) -> Result<Option<Record>> {
    let row = lock(reader).prepare_cached(READ)?.query_row(params![id.as_str(), round], |row| {
        Ok(([row.get(0)?, row.get(1)?], [row.get(2)?, row.get(3)?], row.get::<_, String>(4)?))
    });
    let Some((tokens, invitations, state)) = row.optional()? else { return Ok(None) };
    Ok(Some(Record { game: Match::from_text(&state)?, tokens, invitations }))
}

fn write_jobs(mut database: Connection, jobs: &mpsc::Receiver<Job>) {
    let mut was_stored = true;
    while let Ok(first) = jobs.recv() {
        let batch: Vec<Job> = [first].into_iter().chain(jobs.try_iter()).collect();
        let outcome = commit(&mut database, &batch);
        match &outcome {
            Err(cause) if was_stored => report(&format!("moves are being refused: {cause}")),
            Ok(()) if !was_stored => report("moves are being stored again"),
            _ => {}
        }
        was_stored = outcome.is_ok();
        for job in batch {
            let _ = job.is_stored.send(was_stored);
        }
    }
}

fn commit(database: &mut Connection, batch: &[Job]) -> rusqlite::Result<()> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for Job { id, round, tokens, invitations, state, .. } in batch {
        let (id, [host, guest]) = (id.as_str(), tokens);
        let row = params![id, round, host, guest, invitations[0], invitations[1], state];
        transaction.prepare_cached(WRITE)?.execute(row)?;
    }
    transaction.commit()
}

/// The log may be on the same full disk, which must not stop the server.
fn report(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
