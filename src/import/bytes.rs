//! From the bytes of a file to its text.

use std::str::FromStr;

use super::error::{Fault, ImportError, ImportQuestion, Result};
use super::line::quote;

/// The longest input that is read, unless it is a profile.
pub const MAX_BYTES: usize = 1_000_000;
/// A profile grows with every game, and this holds about 100,000.
const MAX_PROFILE_BYTES: usize = 20 * MAX_BYTES;

/// An encoding, which parses from any label of the Encoding Standard, such as `windows-1251`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Fault;

    fn from_str(label: &str) -> Result<Self, Fault> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| Fault::UnknownEncoding { label: quote(label) })
    }
}

/// The most bytes of an input that starts so. A front end need not fetch more than one past it.
pub fn size_limit(start: &[u8]) -> usize {
    let is_profile = start.windows(9).take(16).any(|key| key == b"\"profile\"");
    if is_profile { MAX_PROFILE_BYTES } else { MAX_BYTES }
}

/// The text of a file. A byte-order mark says its encoding, or else `encoding` does, or it is UTF-8.
pub fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<String> {
    check_file(bytes, bytes.len())?;
    let (text, ..) = encoding.map_or(encoding_rs::UTF_8, |it| it.0).decode(bytes);
    check_text(&text).map(|()| text.into_owned())
}

/// Refuses a file by its first bytes and its size, before anyone decodes it.
pub fn check_file(start: &[u8], size: usize) -> Result<(), Fault> {
    check_kind(start)?;
    let limit = size_limit(start);
    if size > limit { Err(Fault::TooLarge { megabytes: limit / MAX_BYTES }) } else { Ok(()) }
}

/// Refuses what was decoded from something other than text, or in the wrong encoding.
pub(super) fn check_text(text: &str) -> Result<()> {
    if text.contains('\0') {
        return Err(ImportError::from(Fault::NotText).asking(ImportQuestion::Encoding));
    }
    Ok(())
}

/// Refuses the kinds of file that people mistake for text, by how each starts.
fn check_kind(bytes: &[u8]) -> Result<(), Fault> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..]
        | [0xFF, 0xD8, 0xFF, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..]
        | [b'I', b'I', b'*', 0, ..]
        | [b'M', b'M', 0, b'*', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', ..] => Err(Fault::Picture),
        [b'{', b'\\', b'r', b't', b'f', ..] => Err(Fault::RichText),
        [b'%', b'P', b'D', b'F', ..] => Err(Fault::Pdf),
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] | [0x1F, 0x8B, ..] => {
            Err(Fault::Office)
        }
        _ => Ok(()),
    }
}
