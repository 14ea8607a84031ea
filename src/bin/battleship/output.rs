//! Writing files so that nothing is lost: each is replaced in one step, and only by its own kind.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

/// How much of a file is read to tell its kind.
const OPENING_BYTES: u64 = 4096;

/// A file that the user has named for a command's output.
#[derive(Debug)]
pub struct Output {
    path: PathBuf,
    /// A pipe or a device, such as `/dev/stdout`, has nothing to lose and must not be replaced.
    is_stream: bool,
}

impl Output {
    /// Refuses a path that cannot be written, or that holds a file of another kind. It changes
    /// nothing, so call it before the work.
    ///
    /// `is_of_kind` is given the opening of a file that is in the way. `kind` completes "it is not".
    pub fn prepare(path: &Path, kind: &str, is_of_kind: impl Fn(&str) -> bool) -> Result<Self> {
        let check = || {
            let path = match fs::metadata(path) {
                Err(error) if error.kind() == ErrorKind::NotFound => path.to_owned(),
                Err(error) => return Err(error.into()),
                Ok(found) if !found.is_file() => {
                    ensure!(!found.is_dir(), "it is a folder");
                    return Ok(Self { path: path.to_owned(), is_stream: true });
                }
                Ok(found) => {
                    ensure!(!found.permissions().readonly(), "it is read-only");
                    let mut opening = Vec::new();
                    File::open(path)?.take(OPENING_BYTES).read_to_end(&mut opening)?;
                    ensure!(
                        opening.is_empty() || is_of_kind(&String::from_utf8_lossy(&opening)),
                        "it is not {kind}, so it is left as it is; name another file"
                    );
                    // A link stays a link.
                    path.canonicalize()?
                }
            };
            AtomicWriteFile::open(&path)?.discard()?;
            anyhow::Ok(Self { path, is_stream: false })
        };
        check().with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn write(self, contents: &[u8]) -> Result<()> {
        let Self { path, is_stream } = self;
        let written = if is_stream { fs::write(&path, contents) } else { replace(&path, contents) };
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Replaces a file in one step: a reader, or a crash, finds the old contents or the new.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(contents)?;
    file.commit()
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}
