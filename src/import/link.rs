//! Links of the page: `https://host/#open/eJw…`, where text is packed with zlib and then base64.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::bytes::MAX_BYTES;
use super::error::Fault;
use super::line::{before_comment, normalise, quote};
use super::shot::starts_with_a_shot;
use crate::puzzle::PuzzleId;

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// The level of the browser's own compression, at which packed text starts with [`PACKED_START`].
const LEVEL: u8 = 6;
const PACKED_START: &str = "eJ";
/// The screens whose address holds packed text, as those of any other screen may.
const PACKED_SCREENS: [&str; 2] = ["open", "review"];

/// What a link holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    /// The text that was packed.
    Text(String),
    /// The name of a puzzle.
    Puzzle(PuzzleId),
}

/// The part of a link that holds this text. It ends in a letter or a digit, since programs that
/// turn text into links leave out punctuation at the end.
pub fn pack(text: &str) -> String {
    let packed = BASE64.encode(compress_to_vec_zlib(text.as_bytes(), LEVEL));
    if packed.ends_with(['-', '_']) { packed + "AA" } else { packed }
}

/// Packed text marks its own end, so words after it, and line breaks within it, do no harm.
fn unpack(packed: &str) -> Option<String> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let mut digits: Vec<u8> = packed.bytes().filter(is_digit).collect();
    // One digit is less than a byte, so it belongs to the words that follow.
    digits.truncate(digits.len() - usize::from(digits.len() % 4 == 1));
    let bytes = decompress_to_vec_zlib_with_limit(&BASE64.decode(digits).ok()?, MAX_BYTES).ok()?;
    String::from_utf8(bytes).ok()
}

/// The link that the input is, even if it is quoted, wrapped by mail or part of a sentence.
/// A shot log that only mentions a link is not one.
pub fn find(input: &str) -> Result<Option<Link>, Fault> {
    let input = normalise(input);
    let lines = input.lines().map(|line| line.trim_matches([' ', '\t', '>']));
    let lines: Vec<&str> =
        lines.filter(|it| !it.starts_with("# ") && !it.starts_with("//")).collect();
    let (text, is_one_word) = (lines.join("\n"), input.split_whitespace().count() == 1);
    let parts: Vec<&str> = text.split('#').collect();
    let mut addresses = parts.array_windows().filter_map(|[before, after]| {
        let unwrapped = after.replace('\n', "");
        let (screen, detail) = unwrapped.split_once('/')?;
        let is_screen = !screen.is_empty() && screen.bytes().all(|byte| byte.is_ascii_lowercase());
        let is_link = before.rsplit(' ').next()?.contains("://") || is_one_word;
        (is_screen && (is_link || detail.starts_with(PACKED_START))).then_some(*after)
    });
    let Some(first) = addresses.next() else { return Ok(None) };
    if lines.iter().any(|line| starts_with_a_shot(before_comment(line))) {
        let is_alone =
            |line: &&str| !line.contains(' ') && line.contains(&format!("/{PACKED_START}"));
        return if lines.iter().any(is_alone) { Err(Fault::LinkBesideShots) } else { Ok(None) };
    }
    // A sentence has a link twice at most, as Markdown writes it, and each costs an unpacking.
    let link = open(first)?;
    match (addresses.next(), addresses.next()) {
        (None, _) => Ok(Some(link)),
        (Some(again), None) if open(again).as_ref() == Ok(&link) => Ok(Some(link)),
        _ => Err(Fault::SeveralLinks),
    }
}

/// Opens what follows the `#` of an address.
fn open(address: &str) -> Result<Link, Fault> {
    let (screen, detail) = address.split_once('/').unwrap_or_default();
    let screen = screen.replace(['\n', '='], "");
    // A try at a puzzle has the address `game/puzzle-7_xyz`.
    let puzzle = if screen == "puzzle" { Some(detail) } else { detail.strip_prefix("puzzle-") };
    if let Some(rest) = puzzle {
        let name = rest.split(|c: char| !c.is_alphanumeric() && c != '-').next().unwrap_or(rest);
        return name
            .parse()
            .map(Link::Puzzle)
            .map_err(|_| Fault::NoSuchPuzzle { name: quote(name) });
    }
    let is_packed = PACKED_SCREENS.contains(&&*screen) || detail.starts_with(PACKED_START);
    unpack(detail).map(Link::Text).ok_or(if is_packed {
        Fault::DamagedLink
    } else {
        Fault::LinkWithoutGame
    })
}
