//! Reading lines from a stranger, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

/// The longest line, in bytes. The longest that the protocol needs is under 3,000.
pub const MAX_LINE: usize = 65_536;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    /// A line without the space around it. Bytes that are not UTF-8 have become U+FFFD.
    Text(String),
    /// More than [`MAX_LINE`] bytes with no end in sight. The next read skips the rest.
    TooLong,
    /// The end of input.
    End,
}

pub struct LineReader<R> {
    input: BufReader<R>,
    is_mid_line: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self { input: BufReader::new(input), is_mid_line: false }
    }

    pub fn read(&mut self) -> io::Result<Line> {
        if std::mem::take(&mut self.is_mid_line) {
            self.input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        (&mut self.input).take(MAX_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
        self.is_mid_line = bytes.len() > MAX_LINE && !bytes.ends_with(b"\n");
        Ok(if self.is_mid_line {
            Line::TooLong
        } else if bytes.is_empty() {
            Line::End
        } else {
            let text = String::from_utf8_lossy(&bytes);
            Line::Text(text.trim_start_matches('\u{feff}').trim().to_owned())
        })
    }

    /// Whether more has already arrived than has been read.
    pub fn has_more(&self) -> bool {
        !self.input.buffer().is_empty()
    }
}
