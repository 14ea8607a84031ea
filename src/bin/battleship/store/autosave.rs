//! Keeps one running game on disk.

use std::path::Path;

use evil_battleship::frontend::{Message, Mode, Save};

use super::folder::{Claim, Folder, no_folder, unwritable};

#[derive(Debug)]
pub struct Autosave {
    folder: Option<Folder>,
    claim: Option<Claim>,
    is_failing: bool,
}

impl Autosave {
    pub(super) fn new(folder: Option<Folder>, claim: Option<Claim>) -> Self {
        Self { folder, claim, is_failing: false }
    }

    /// Writes the game. Gives a warning when saving begins to fail, and keeps trying in silence.
    #[must_use]
    pub fn save(&mut self, save: &Save) -> Option<Message> {
        if save.setup.mode == Mode::Demonstration {
            return None;
        }
        let is_copy = self.claim.take_if(|claim| claim.is_overtaken()).is_some();
        let failure = self.write(save).err();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        match failure {
            Some(cause) => {
                (!was_failing).then(|| Message::new("terminal-store-unsaved").with("cause", cause))
            }
            None => is_copy.then(|| Message::new("terminal-store-running-elsewhere")),
        }
    }

    /// The file that holds the game as it was last given, if one does.
    pub fn path(&self) -> Option<&Path> {
        self.claim.as_ref().filter(|_| !self.is_failing).map(Claim::path)
    }

    /// Whether the last move could not be written.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    fn write(&mut self, save: &Save) -> Result<(), Message> {
        let folder = self.folder.as_ref().ok_or_else(no_folder)?;
        let failure = |cause| unwritable(&folder.saves(), cause);
        let claim = match &mut self.claim {
            Some(claim) => claim,
            unclaimed => unclaimed.insert(folder.claim_new().map_err(failure)?),
        };
        folder.save(claim, &save.to_text()).map_err(failure)
    }
}
