//! The advisor as text, so that it survives a restart.

use serde::Deserialize;

use super::{Advisor, Earlier, Labels, Sheet};
use crate::position::{Log, Sequence};
use crate::rules::{Cell, Lettering, Rules};
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { key: "advisor", latest: 2 };
/// The changes that can still be undone after a restart.
const UNDOS_KEPT: usize = 100;

/// Format 1 kept only the log of each earlier state.
#[derive(Deserialize)]
struct Format1 {
    #[serde(flatten)]
    sheet: Sheet,
    #[serde(flatten)]
    labels: Labels,
    earlier: Vec<String>,
    chosen: Option<Cell>,
    naming: Option<Cell>,
}

impl Advisor {
    pub fn to_text(&self) -> String {
        let mut kept = self.clone();
        kept.earlier.drain(..self.earlier.len().saturating_sub(UNDOS_KEPT));
        FORMAT.write(&kept)
    }

    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        let mut advisor = match FORMAT.version_of(text)? {
            1 => {
                let Format1 { sheet, labels, earlier, chosen, naming } = FORMAT.parse(text)?;
                let earlier = history(earlier.iter().map(String::as_str), &sheet)?;
                let blank = Self::new(sheet.log.rules);
                Self { sheet, labels, earlier, chosen, naming, ..blank }
            }
            _ => FORMAT.parse(text)?,
        };
        let size = advisor.rules().size();
        advisor.chosen.take_if(|cell| !size.contains(*cell));
        advisor.naming.take_if(|cell| !size.contains(*cell));
        Ok(advisor)
    }

    /// Reads what the first page stored: logs between form feeds, from the oldest undo to the present.
    pub fn from_logs(text: &str) -> Result<Self, StoredError> {
        let mut logs = text.split('\x0c');
        let log = old_log(logs.next_back().unwrap_or_default())?;
        let lettering = Lettering::usual(&log.rules);
        let advisor = Self::of(log, lettering);
        Ok(Self { earlier: history(logs, &advisor.sheet)?, ..advisor })
    }
}

/// The states behind some earlier logs. Copying cannot have begun while a log still had an order.
fn history<'a>(
    logs: impl Iterator<Item = &'a str>,
    now: &Sheet,
) -> Result<Vec<Earlier>, StoredError> {
    let state = |text| {
        let log = old_log(text)?;
        let copying =
            now.copying && log.entries.iter().all(|it| it.sequence == Sequence::Unordered);
        Ok(Earlier { sheet: Sheet { copying, volley: now.volley, ..Sheet::of(log) }, labels: None })
    };
    logs.map(state).collect()
}

/// The first page's log of an untouched board was the empty text.
fn old_log(text: &str) -> Result<Log, StoredError> {
    if text.is_empty() {
        return Ok(Log::new(Rules::default()));
    }
    text.parse().map_err(|_| FORMAT.malformed())
}
