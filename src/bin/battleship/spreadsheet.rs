//! CSV files in which a stranger's text stays text.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::output::Output;

/// A table that reaches its file only when it is finished.
pub struct Spreadsheet {
    output: Output,
    rows: csv::Writer<Vec<u8>>,
}

impl Spreadsheet {
    /// Refuses a bad path before any work is done. `columns` are all that the command can write:
    /// a file with any other heading is somebody's own work.
    pub fn prepare(path: &Path, columns: &[&str]) -> Result<Self> {
        let is_ours = |opening: &str| {
            let heading = opening.lines().next().unwrap_or_default().split([',', ';', '\t']);
            let names: Vec<_> = heading.map(|it| it.trim_matches(['"', '\u{feff}'])).collect();
            names.starts_with(&columns[..2]) && names.iter().all(|name| columns.contains(name))
        };
        let output = Output::prepare(path, "a table as this command writes it", is_ours)?;
        let mut format = csv::WriterBuilder::new();
        // Quoting keeps a name in one cell where a spreadsheet splits at semicolons too.
        format.quote_style(csv::QuoteStyle::NonNumeric).has_headers(false);
        Ok(Self { output, rows: format.from_writer(Vec::new()) })
    }

    /// Adds a row, of which the first is the heading. Nested tuples and lists are flattened.
    pub fn push(&mut self, row: impl Serialize) -> Result<()> {
        Ok(self.rows.serialize(row)?)
    }

    pub fn finish(self) -> Result<()> {
        self.output.write(&self.rows.into_inner()?)
    }
}

/// Puts an apostrophe before text that a spreadsheet might take for a formula, a number or a date.
pub fn as_text(text: &str) -> String {
    let is_safe = text.chars().next().is_none_or(char::is_alphabetic);
    if is_safe { text.to_owned() } else { format!("'{text}") }
}
