//! CSV files in which a stranger's text stays text.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};

/// Makes the file and writes its heading, so that a bad path shows before any work is done.
pub fn create<'a>(
    path: &Path,
    columns: impl IntoIterator<Item = &'a str>,
) -> Result<csv::Writer<File>> {
    let start = || {
        // Quoting keeps a name in one cell where a spreadsheet splits at semicolons too.
        let mut csv =
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_path(path)?;
        csv.write_record(columns)?;
        csv.flush()?;
        anyhow::Ok(csv)
    };
    start().with_context(|| format!("cannot write {}", path.display()))
}

/// Puts an apostrophe before text that a spreadsheet might take for a formula, a number or a date.
pub fn as_text(text: &str) -> String {
    let is_safe = text.chars().next().is_none_or(char::is_alphabetic);
    if is_safe { text.to_owned() } else { format!("'{text}") }
}
