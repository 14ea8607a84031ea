//! The files of the data folder: numbered saves, and the locks that say which are being played.
//!
//! Some network folders have no locks, so no game's safety rests on one. A new number is taken by
//! creating its lock's file, and a save that someone else has changed is never overwritten.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Once;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use evil_battleship::frontend::Message;

use crate::output::replace;

/// How often a write starts again because another process has cleared its temporary file away.
const RETRIES: usize = 10;

/// The game's own part of the platform's data folder.
#[derive(Debug, Clone)]
pub struct Folder {
    root: PathBuf,
}

/// The right to write one save. The system takes it back when the process ends, however it ends.
#[derive(Debug)]
pub struct Claim {
    path: PathBuf,
    /// What the file held when it was last read or written.
    seen: Option<Vec<u8>>,
    lock_path: PathBuf,
    _lock: Option<File>,
}

impl Folder {
    pub fn locate() -> Option<Self> {
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from);
        let native = || Some(choose_native_strategy().ok()?.data_dir());
        let data = chosen.filter(|path| path.is_absolute()).or_else(native)?;
        Some(Self::within(&data))
    }

    pub fn within(data: &Path) -> Self {
        Self { root: data.join("evil-battleship") }
    }

    /// A file that is not a save.
    pub fn file(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// Waits for the sole right to change that file, which lasts while the lock is held.
    pub fn lock(&self, name: &str) -> io::Result<Option<File>> {
        Ok(File::create(self.lock_path(name)?).ok().filter(|lock| lock.lock().is_ok()))
    }

    fn lock_path(&self, name: &str) -> io::Result<PathBuf> {
        // This comes before any write, and before any saved game is opened.
        static TIDIED: Once = Once::new();
        TIDIED.call_once(|| self.clear_leftovers());
        let locks = self.root.join("locks");
        fs::create_dir_all(&locks).map(|()| locks.join(name))
    }

    pub fn saves(&self) -> PathBuf {
        self.root.join("saves")
    }

    pub fn path_of(&self, number: u32) -> PathBuf {
        self.saves().join(format!("game-{number}.json"))
    }

    /// The number of the save at `path`, if it is one of this folder's.
    pub fn number_of(&self, path: &Path) -> Option<u32> {
        let path = path.canonicalize().ok()?;
        number_in_name(&path)
            .filter(|&number| self.path_of(number).canonicalize().ok() == Some(path))
    }

    /// The numbers of the saves, the most recently written first.
    pub fn newest_first(&self) -> Vec<u32> {
        let entries = fs::read_dir(self.saves()).into_iter().flatten().flatten();
        let mut saves: Vec<_> = entries
            .filter_map(|entry| {
                let written = entry.metadata().and_then(|file| file.modified()).ok();
                Some(Reverse((written, number_in_name(&entry.path())?)))
            })
            .collect();
        saves.sort();
        saves.into_iter().map(|Reverse((_, number))| number).collect()
    }

    /// `None` if a running game has this save.
    ///
    /// The lock is a file of its own, because every write replaces the save's file.
    pub fn claim(&self, number: u32) -> io::Result<Option<Claim>> {
        let (path, lock_path) = (self.path_of(number), self.lock_path(&number.to_string())?);
        let lock = File::create(&lock_path).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return Ok(None);
        }
        Ok(Some(Claim { seen: fs::read(&path).ok(), path, lock_path, _lock: lock }))
    }

    pub fn is_claimed(&self, number: u32) -> bool {
        matches!(self.claim(number), Ok(None))
    }

    /// Claims a number that no save has.
    pub fn claim_new(&self) -> io::Result<Claim> {
        fs::create_dir_all(self.saves())?;
        let mut number = self.newest_first().into_iter().max().unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            match File::create_new(self.lock_path(&number.to_string())?) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                created => drop(created?),
            }
            if let Some(claim) = self.claim(number)?
                && !claim.path.try_exists()?
            {
                return Ok(claim);
            }
        }
    }

    pub fn save(&self, claim: &mut Claim, text: &str) -> io::Result<()> {
        self.write(&claim.path, text)?;
        claim.seen = Some(format!("{text}\n").into());
        Ok(())
    }

    /// Replaces one of the folder's files in one step.
    pub fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let attempt = || replace(path, format!("{text}\n").as_bytes());
        (0..RETRIES).fold(attempt(), |written, _| match written {
            Err(error) if error.kind() == ErrorKind::NotFound => attempt(),
            written => written,
        })
    }

    /// Deletes the temporary files, such as `.game-1.json.a1B2c3`, of writes that were killed.
    fn clear_leftovers(&self) {
        let is_temporary = |name: &str| {
            let random = name.strip_prefix('.').and_then(|name| name.rsplit_once(".json."));
            random.is_some_and(|(_, it)| it.len() == 6 && it.chars().all(char::is_alphanumeric))
        };
        let entries = [&self.root, &self.saves()].map(fs::read_dir).into_iter().flatten();
        for entry in entries.flatten().flatten() {
            if entry.file_name().to_str().is_some_and(is_temporary) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn number_in_name(path: &Path) -> Option<u32> {
    let digits = path.file_name()?.to_str()?.strip_prefix("game-")?.strip_suffix(".json")?;
    digits.parse().ok().filter(|number: &u32| number.to_string() == digits)
}

impl Claim {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether someone else has written the save since.
    pub fn is_overtaken(&self) -> bool {
        fs::read(&self.path).is_ok_and(|now| Some(now) != self.seen)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.lock_path);
    }
}

pub fn no_folder() -> Message {
    Message::new("terminal-store-no-folder")
}

pub fn unwritable(path: &Path, cause: io::Error) -> Message {
    about(path, "terminal-store-unwritable").with("cause", system_error(&cause))
}

/// What the system said, in a form that a language can put in its own words.
pub fn system_error(error: &io::Error) -> Message {
    let kind = format!("{:?}", error.kind());
    Message::new("terminal-store-system").with("kind", kind).with("text", error.to_string())
}

/// The message with this id, of which the path is the subject.
pub fn about(path: &Path, id: &str) -> Message {
    Message::new(id).with("path", path.display().to_string())
}
