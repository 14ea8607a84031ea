//! From the bytes of a file to its text.

use super::ReadError;

/// The longest input that is read. A front end need not fetch more than one byte past it.
pub const MAX_INPUT_BYTES: usize = 1_000_000;

/// Decodes UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1251.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => utf32(bytes, u32::from_be_bytes),
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        _ if mostly_high_bytes(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_high_bytes(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => Some(narrow(bytes)),
    };
    text.filter(|text| !text.contains('\0')).ok_or(ReadError::NotText)
}

/// Whether every other byte from `first` is mostly the high byte of a Latin or Cyrillic letter.
fn mostly_high_bytes(bytes: &[u8], first: usize) -> bool {
    let high = bytes.iter().skip(first).step_by(2).filter(|byte| matches!(byte, 0x00 | 0x04));
    high.count() > bytes.len() / 4
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    units.iter().copied().map(unit).map(char::from_u32).collect()
}

/// Decodes line by line, so that a stray byte in a comment cannot garble the shots.
fn narrow(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().copied().map(windows_1251)),
        }
    }
    text
}

/// The Russian letters, and the punctuation that Windows-1252 has in the same places.
fn windows_1251(byte: u8) -> char {
    match byte {
        0x00..=0x7F | 0xA0 | 0xAB | 0xB7 | 0xBB => byte.into(),
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        0xA8 => 'Ё',
        0xB8 => 'ё',
        0xB9 => '№',
        0xC0..=0xFF => ('А'..='я').nth(usize::from(byte - 0xC0)).unwrap_or_default(),
        _ => char::REPLACEMENT_CHARACTER,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_encodings_are_read_with_or_without_a_mark() {
        for text in ["\u{FEFF}д5 мимо\r\n", "д5 мимо\r\n", "E5 miss"] {
            for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(bytes_of).collect();
                assert_eq!(decode_text(&bytes).unwrap(), text);
            }
        }
        assert_eq!(decode_text(b"\xFF\xFE\0\0E\0\0\0").unwrap(), "\u{FEFF}E");
    }

    #[test]
    fn only_the_lines_that_are_not_utf8_are_windows_1251() {
        let bytes = [b"\xC45\xA0\xEC\xE8\xEC\xEE\n", "к10 hit".as_bytes()].concat();
        assert_eq!(decode_text(&bytes).unwrap(), "Д5\u{A0}мимо\nк10 hit");
    }

    #[test]
    fn what_is_not_a_short_text_is_refused() {
        assert_eq!(decode_text(b"PK\x03\x04\x14\0\x06\x01 and so on"), Err(ReadError::NotText));
        assert_eq!(decode_text(b"\xFF\xFEE\0\x35"), Err(ReadError::NotText));
        assert!(decode_text(&vec![b'\n'; MAX_INPUT_BYTES]).is_ok());
        assert_eq!(decode_text(&vec![b'\n'; MAX_INPUT_BYTES + 1]), Err(ReadError::TooLarge));
    }
}
