//! Text packed into a link: zlib, then URL-safe base64.
//!
//! The zlib format ends with a checksum, so a link that was cut short or mistyped is noticed, and
//! is never read as some other position.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::decode::MAX_INPUT_BYTES;
use super::line::{Line, normalise};
use super::shot_line::starts_with_a_shot;

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// The level of the browser's own compression, at which packed text starts with [`PACKED_START`].
const LEVEL: u8 = 6;
const PACKED_START: &str = "eJ";

/// What a link such as `https://host/#open/eJw…` holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    /// The word after the `#`, which names a screen of the page.
    pub screen: String,
    /// The text that was packed.
    pub text: String,
}

/// Why a link cannot be opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It does not unpack to text of a size that can be read.
    #[error(
        "This link is damaged. It may have been cut short when it was copied; ask for it again."
    )]
    Damaged,
    /// The input holds different links.
    #[error("There is more than one link here; give one at a time.")]
    Several,
    /// The input holds a link on a line of its own, and shots too.
    #[error("There are shots beside this link; open the link alone, and then enter them.")]
    BesideShots,
}

/// The part of a link that holds this text.
pub fn pack(text: &str) -> String {
    BASE64.encode(compress_to_vec_zlib(text.as_bytes(), LEVEL))
}

/// The text that was packed.
///
/// Packed text marks its own end, so words after it, and line breaks within it, do no harm.
pub fn unpack(packed: &str) -> Result<String, LinkError> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let mut digits: Vec<u8> = packed.bytes().filter(is_digit).collect();
    // One digit is less than a byte, so it belongs to the words that follow.
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    let bytes = BASE64.decode(digits).map_err(|_| LinkError::Damaged)?;
    let bytes = decompress_to_vec_zlib_with_limit(&bytes, MAX_INPUT_BYTES);
    String::from_utf8(bytes.map_err(|_| LinkError::Damaged)?).map_err(|_| LinkError::Damaged)
}

/// The link that the input is, even if it is quoted, wrapped by mail or part of a sentence.
///
/// A shot log or a grid that only mentions a link is not one.
pub fn find(input: &str) -> Option<Result<Link, LinkError>> {
    let input = normalise(input);
    if Line::split(&input).any(|line| starts_with_a_shot(line.split_comment().0)) {
        let is_link =
            |line: &str| !line.contains(' ') && line.contains(&format!("/{PACKED_START}"));
        return input.lines().map(str::trim).any(is_link).then_some(Err(LinkError::BesideShots));
    }
    let is_comment = |line: &str| line.starts_with("# ") || line.starts_with("//");
    let lines = input.lines().map(|line| line.trim_matches([' ', '\t', '>']));
    let unwrapped: String = lines.filter(|line| !is_comment(line)).collect();
    let is_one_word = input.split_whitespace().count() == 1;

    let parts: Vec<&str> = unwrapped.split('#').collect();
    let mut links = parts.array_windows().filter_map(|[before, after]| {
        let (screen, packed) = after.split_once('/')?;
        let is_word = !screen.is_empty() && screen.bytes().all(|byte| byte.is_ascii_lowercase());
        let has_address = before.rsplit(' ').next()?.contains("://");
        (is_word && (has_address || is_one_word || packed.starts_with(PACKED_START)))
            .then(|| Ok(Link { screen: screen.to_owned(), text: unpack(packed)? }))
    });
    let first = links.next()?;
    Some(if links.all(|other| other == first) { first } else { Err(LinkError::Several) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Transcript;
    use crate::rules::RulesSpec;

    const LOG: &str = "rules russian\nД5 ранил\nД6 мимо\n";

    #[test]
    fn the_released_pages_links_open() {
        let links = include_str!("../../tests/data/released-page/links.txt").lines();
        let links: Vec<Link> = links.map(|link| find(link).unwrap().unwrap()).collect();
        let [save, position, review] = &links[..] else { panic!("{links:?}") };
        assert_eq!([&save.screen, &position.screen, &review.screen], ["open", "open", "review"]);
        assert_eq!(serde_json::from_str::<serde_json::Value>(&save.text).unwrap()["format"], 1);
        assert!(position.text.ends_with("reveal=cells\nmark E5 miss\nmark B2 hit\nmark H8 miss\n"));
        assert!(Transcript::read(&review.text, RulesSpec::default()).unwrap().entries.len() > 17);
    }

    #[test]
    fn a_link_is_found_however_it_was_sent() {
        let link = format!("https://example.org/x/#review/{}", pack(LOG));
        let wrapped = |width, joint| {
            let lines = link.as_bytes().chunks(width).map(String::from_utf8_lossy);
            lines.collect::<Vec<_>>().join(joint)
        };
        for text in [
            format!("{link}\n"),
            format!("<{link}>"),
            format!("“{link}”"),
            format!("Game #3 is at {link}. Have a go!\n\nAnn"),
            format!("See {link} a"),
            format!("[{link}]({link})"),
            format!("Hello,\r\n{}\r\nBye", wrapped(25, "\r\n")),
            format!("> {}", wrapped(40, "\n> ")),
            wrapped(50, "=\n"),
        ] {
            let expected = Link { screen: "review".into(), text: LOG.into() };
            assert_eq!(find(&text), Some(Ok(expected)), "{text}");
        }
    }

    #[test]
    fn a_link_that_is_cut_mistyped_or_too_large_is_damaged() {
        let packed = pack(LOG);
        let cut = (0..packed.len()).map(|end| packed[..end].to_owned());
        let mistyped = format!("{}-_{}", &packed[..20], &packed[22..]);
        for packed in cut.chain([mistyped, pack(&" ".repeat(MAX_INPUT_BYTES + 1))]) {
            assert_eq!(find(&format!("#open/{packed}")), Some(Err(LinkError::Damaged)), "{packed}");
        }
    }

    #[test]
    fn two_links_are_refused_and_a_log_that_mentions_one_is_a_log() {
        let link = |text| format!("https://example.org/#open/{}", pack(text));
        let (one, other) = (link(LOG), link("E5 miss"));
        assert_eq!(find(&format!("{one}\n{other}")), Some(Err(LinkError::Several)));
        for shot in ["J1 miss", "mark J1 miss", "J1 m"] {
            assert_eq!(find(&format!("{one}\n{shot}")), Some(Err(LinkError::BesideShots)));
        }
        for text in [
            format!("From {one}\nE5 miss"),
            format!("E5 miss # {one}"),
            format!("# {one}\nM..\n..."),
            "#hit/miss record\nrules russian".to_owned(),
        ] {
            assert_eq!(find(&text), None, "{text}");
        }
    }
}
