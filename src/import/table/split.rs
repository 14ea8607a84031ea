//! Finding a table's header, and cutting its rows into fields.

use csv_core::ReadFieldResult;

use super::column::Column;
use crate::import::error::{Fault, ImportError};
use crate::import::line::Line;
use crate::import::shot::starts_with_a_shot;
use crate::import::words::{DELIMITERS, Verb, tokenise};

/// More columns than this are not of a table of shots.
const MOST_COLUMNS: usize = 100;

/// A line with a title for the cell and one for the answer.
#[derive(Debug, Clone, Copy)]
pub struct Header<'a> {
    pub line: Line<'a>,
    /// A space stands for alignment by spaces.
    delimiter: char,
}

impl<'a> Header<'a> {
    pub(super) fn find(text: &'a str) -> Option<Self> {
        Line::split(text).take_while(|line| !starts_with_a_shot(line.text)).find_map(Self::of)
    }

    pub(super) fn of(line: Line<'a>) -> Option<Self> {
        let is_header = |&delimiter: &char| {
            let titles = plain_fields(line.text, delimiter, usize::MAX);
            let columns: Vec<Column> =
                titles.iter().take(MOST_COLUMNS).map(|it| Column::titled(it)).collect();
            let has = |wanted: &[Column]| columns.iter().any(|it| wanted.contains(it));
            // Words with single spaces between them are a sentence, unless each is a title.
            let is_sentence =
                delimiter == ' ' && !line.text.trim().contains("  ") && has(&[Column::Unknown]);
            let halves = columns.iter().filter(|&&it| it == Column::HalfCell).count();
            (has(&[Column::Cell, Column::Shot]) || halves > 1)
                && has(&[Column::Answer, Column::Flag(Verb::Hit), Column::Flag(Verb::Miss)])
                && !is_sentence
                && titles.len() <= MOST_COLUMNS
        };
        // `cell=E5, result=miss` is a shot, and `# cell, result` is a comment.
        if line.text.contains('=')
            || (line.text.starts_with("# ")
                && !line.text.contains(['|', '\t'])
                && !line.text.contains("  "))
        {
            return None;
        }
        let delimiters = DELIMITERS.into_iter().chain([' ']).filter(|&it| line.text.contains(it));
        delimiters.into_iter().find(is_header).map(|delimiter| Self { line, delimiter })
    }

    /// Every line of the text. Those from the header on have their fields.
    pub(super) fn rows(self, text: &'a str) -> Result<Vec<(Line<'a>, Vec<String>)>, ImportError> {
        let Self { line: header, delimiter } = self;
        let most = plain_fields(header.text, delimiter, usize::MAX).len();
        let (mut rows, mut rest, mut number) = (Vec::new(), text, 1);
        let mut csv = csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
        while !rest.is_empty() {
            let first = rest.split('\n').next().unwrap_or(rest);
            let is_comment = first.starts_with("# ") || first.starts_with("//");
            let is_quoted = first.contains('"') && !"| ".contains(delimiter) && !is_comment;
            let (length, fields) = match number >= header.number {
                false => (first.len(), Vec::new()),
                true if is_quoted => quoted_fields(&mut csv, rest),
                true => (first.len(), plain_fields(first, delimiter, most)),
            };
            let line = Line { number, text: &rest[..length] };
            // A ditto mark, or a quote that is not closed, would swallow the rows below.
            let is_open = line.text.matches('"').count() % 2 == 1
                || first.trim_end().ends_with(&format!("{delimiter}\""));
            if length > first.len() && is_open {
                return Err(Line { number, text: first }.refuse(Fault::OpenQuote));
            }
            rows.push((line, fields));
            number += 1 + line.text.matches('\n').count();
            rest = rest.get(length + 1..).unwrap_or_default();
        }
        Ok(rows)
    }
}

/// The fields of a line, taking no notice of quotes. If spaces separate them, there are `most` or fewer.
fn plain_fields(text: &str, delimiter: char, most: usize) -> Vec<String> {
    let text = text.trim_matches(' ');
    let fields: Vec<&str> = match delimiter {
        ' ' if text.contains("  ") => text.split("  ").filter(|it| !it.is_empty()).collect(),
        ' ' => text.splitn(most, ' ').collect(),
        '|' => text.strip_prefix('|').unwrap_or(text).split('|').collect(),
        _ => text.split(delimiter).collect(),
    };
    fields.iter().map(|field| field.trim_matches([' ', '"', '*', '`']).into()).collect()
}

/// The length of the row that starts the text, and its fields.
fn quoted_fields(csv: &mut csv_core::Reader, text: &str) -> (usize, Vec<String>) {
    let (mut fields, mut field, mut done) = (Vec::new(), Vec::new(), 0);
    let (bytes, mut buffer) = (text.as_bytes(), [0; 256]);
    csv.reset();
    loop {
        // People put a space after a comma, which would hide a quote.
        done += bytes[done..].iter().take_while(|&&it| it == b' ' && field.is_empty()).count();
        let (result, read, written) = csv.read_field(&bytes[done..], &mut buffer);
        done += read;
        field.extend(&buffer[..written]);
        if let ReadFieldResult::Field { .. } | ReadFieldResult::End = result {
            fields.push(String::from_utf8_lossy(&std::mem::take(&mut field)).trim().into());
        }
        if let ReadFieldResult::Field { record_end: true } | ReadFieldResult::End = result {
            return (text[..done].strip_suffix('\n').map_or(done, str::len), fields);
        }
    }
}

/// The delimiter and the place of the column that says whose a row is, if the line titles one.
pub fn side_column(text: &str) -> Option<(char, usize)> {
    let delimiter = DELIMITERS.into_iter().find(|&it| text.contains(it))?;
    let is_owner = |title: &str| {
        Column::titled(title) == Column::Side
            || tokenise(title).iter().any(|word| word.is_any("opponent owner"))
    };
    Some((delimiter, text.split(delimiter).position(is_owner)?))
}
