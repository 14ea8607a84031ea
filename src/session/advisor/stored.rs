//! The advisor as text, so that it survives a restart.

use serde::{Deserialize, Serialize};

use super::Advisor;
use crate::position::Log;
use crate::rules::{Cell, Lettering};
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { what: "advisor's position", key: "advisor", latest: 1 };
/// The changes that can still be undone after a restart.
const UNDOS_KEPT: usize = 100;

#[derive(Serialize, Deserialize)]
struct File {
    log: String,
    earlier: Vec<String>,
    lettering: Lettering,
    copying: bool,
    volley: Option<usize>,
    chosen: Option<Cell>,
    naming: Option<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opponent: Option<String>,
}

impl Advisor {
    pub fn to_text(&self) -> String {
        let Self { lettering, copying, volley, chosen, naming, .. } = *self;
        let earlier = self.earlier[self.earlier.len().saturating_sub(UNDOS_KEPT)..].to_vec();
        let (log, opponent) = (self.position.to_string(), self.opponent.clone());
        FORMAT.write(&File { log, earlier, lettering, copying, volley, chosen, naming, opponent })
    }

    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        let File { log, earlier, lettering, copying, volley, chosen, naming, opponent } =
            FORMAT.read(text)?;
        let advisor = Self::from_logs(&log, earlier)?;
        let on_board = |&cell: &Cell| advisor.rules().size().contains(cell);
        let (chosen, naming) = (chosen.filter(on_board), naming.filter(on_board));
        Ok(Self { lettering, copying, volley, chosen, naming, opponent, ..advisor })
    }

    /// A position and those before it, oldest first, which is how the page first stored it.
    pub fn from_logs(log: &str, earlier: Vec<String>) -> Result<Self, StoredError> {
        let position = Log::from_text(log).map_err(|cause| FORMAT.damaged(cause))?;
        let lettering = Lettering::usual(&position.rules);
        Ok(Self { earlier, ..Self::of_position(position, lettering) })
    }
}
