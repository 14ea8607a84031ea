//! Finding a table's header, and cutting its rows into fields.

use csv_core::ReadFieldResult;

use super::column::Column;
use crate::import::error::{Fault, Result};
use crate::import::line::Line;
use crate::import::words::{DELIMITERS, Verb, tokenise};

/// More columns than this are not of a table of shots.
const MOST_COLUMNS: usize = 100;

/// The delimiter, if the line is a header: one with a title for the cell and one for the answer.
/// A space stands for alignment by spaces.
pub fn delimiter(Line { text, .. }: Line<'_>) -> Option<char> {
    let is_aligned = text.trim().contains("  ");
    let is_header = |&delimiter: &char| {
        let titles = plain_fields(text, delimiter, usize::MAX);
        let columns: Vec<_> =
            titles.iter().take(MOST_COLUMNS).map(|it| Column::titled(it)).collect();
        let count = |wanted: &[Column]| columns.iter().filter(|it| wanted.contains(it)).count();
        // Words with single spaces between them are a sentence, unless each is a title.
        (delimiter != ' ' || is_aligned || count(&[Column::Unknown]) == 0)
            && (count(&[Column::Cell, Column::Shot]) > 0 || count(&[Column::HalfCell]) > 1)
            && count(&[Column::Answer, Column::Flag(Verb::Hit), Column::Flag(Verb::Miss)]) > 0
            && (2..=MOST_COLUMNS).contains(&titles.len())
    };
    // `cell=E5, result=miss` is a shot, and `# cell, result` is a comment.
    let is_comment = text.starts_with("# ") && !text.contains(['|', '\t']) && !is_aligned;
    DELIMITERS
        .into_iter()
        .chain([' '])
        .filter(|_| !is_comment && !text.contains('='))
        .find(is_header)
}

/// Every line of the text. Those from the header on have their fields.
pub fn rows<'a>(
    text: &'a str,
    header: Line<'_>,
    delimiter: char,
) -> Result<Vec<(Line<'a>, Vec<String>)>> {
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
