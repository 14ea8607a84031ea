//! Splitting a table's text at its delimiters.

use crate::notation::error::{LineFault, ReadError};
use crate::notation::line::Line;

/// What may stand between the fields of a row.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// The fields of a row, without a Markdown table's first bar. With no delimiter, they are its words.
pub fn fields(text: &str, delimiter: Option<char>) -> Vec<String> {
    let Some(delimiter) = delimiter else {
        return text.split_whitespace().map(String::from).collect();
    };
    let text = text.trim_start_matches(' ').strip_prefix('|').unwrap_or(text);
    let record = records(text, delimiter).next().unwrap_or_default();
    record.iter().map(|field| field.trim_matches(' ').to_owned()).collect()
}

/// Whether each quote is alone in its field, and so means "the same again" and opens nothing.
pub fn has_only_dittos(text: &str, delimiter: char) -> bool {
    text.split([delimiter, '\n']).all(|field| !field.contains('"') || field.trim() == "\"")
}

/// The rows, each on one line. Where a quoted field ran over several, blank lines keep the numbers
/// of those that follow.
pub fn unfold(lines: &[Line<'_>], delimiter: char) -> Result<Vec<String>, ReadError> {
    // Each line ends in a space, so that none is passed over as empty. A last one shows whether
    // every quote has been closed.
    let text: String = lines.iter().flat_map(|line| [line.text, " \n"]).chain([" "]).collect();
    let mut rows = Vec::new();
    for record in records(&text, delimiter) {
        let (first, breaks) = (rows.len(), record.as_slice().matches('\n').count());
        match lines.get(first..=first + breaks) {
            Some(row) => rows.push(row.iter().map(|it| it.text).collect::<Vec<_>>().join(" ")),
            None if breaks > 0 => return Err(lines[first].error(LineFault::OpenQuote)),
            None => {}
        }
        rows.extend(std::iter::repeat_n(String::new(), breaks));
    }
    Ok(rows)
}

fn records(text: &str, delimiter: char) -> impl Iterator<Item = csv::StringRecord> + use<> {
    // People put a space before a quoted field, which strictly would make its quote plain text.
    let text = text.replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8);
    // Valid text in memory, with rows of any length, leaves nothing that can fail.
    builder.from_reader(std::io::Cursor::new(text)).into_records().flatten()
}
