//! The files of the data folder: numbered saves, and the locks that say which are being played.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

/// The game's own part of the platform's data folder.
#[derive(Debug, Clone)]
pub struct Folder {
    root: PathBuf,
}

/// The sole right to write one save. The system takes it back when the process ends, however it ends.
#[derive(Debug)]
pub struct Claim {
    path: PathBuf,
    lock_path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn locate() -> Option<Self> {
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from);
        let native = || Some(choose_native_strategy().ok()?.data_dir());
        let data = chosen.filter(|path| path.is_absolute()).or_else(native)?;
        Some(Self { root: data.join("evil-battleship") })
    }

    /// A file that is not a save.
    pub fn file(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// Waits for the sole right to change that file, which lasts while the lock is held.
    pub fn lock(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(self.root.join("locks"))?;
        let lock = File::create(self.root.join("locks").join(name))?;
        lock.lock().map(|()| lock)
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
        let locks = self.root.join("locks");
        fs::create_dir_all(self.saves())?;
        fs::create_dir_all(&locks)?;
        let lock_path = locks.join(number.to_string());
        let lock = File::create(&lock_path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Claim { path: self.path_of(number), lock_path, _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    pub fn is_claimed(&self, number: u32) -> bool {
        matches!(self.claim(number), Ok(None))
    }

    /// Claims a number that no save has.
    pub fn claim_new(&self) -> io::Result<Claim> {
        let mut number = self.newest_first().into_iter().max().unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            if let Some(claim) = self.claim(number)?
                && !claim.path.try_exists()?
            {
                return Ok(claim);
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

    pub fn write(&self, text: &str) -> io::Result<()> {
        write_atomically(&self.path, text)
    }

    pub fn delete(self) -> io::Result<()> {
        fs::remove_file(&self.path)?;
        fs::remove_file(&self.lock_path)
    }
}

/// Replaces a file in one step: a reader, or a crash, finds the old text or the new.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    writeln!(file, "{text}")?;
    file.commit()
}
