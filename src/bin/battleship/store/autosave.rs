//! Keeps one running game on disk.

use std::path::Path;

use anyhow::Context;
use evil_battleship::game::{Mode, Save};

use super::folder::{Claim, Folder};
use super::load;

/// How many finished games are kept. Unfinished ones are kept for ever.
const FINISHED_KEPT: usize = 100;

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
    pub fn save(&mut self, save: &Save) -> Option<String> {
        if save.setup.mode == Mode::Demonstration {
            return None;
        }
        let failure = self.write(save).err();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        failure.filter(|_| !was_failing).map(|cause| format!("the game goes on unsaved: {cause:#}"))
    }

    /// The file that holds the game as it was last given, if one does.
    pub fn path(&self) -> Option<&Path> {
        self.claim.as_ref().filter(|_| !self.is_failing).map(Claim::path)
    }

    fn write(&mut self, save: &Save) -> anyhow::Result<()> {
        let folder = self.folder.as_ref().context("there is no data folder; set XDG_DATA_HOME")?;
        let unwritable = || format!("cannot write to {}", folder.saves().display());
        let claim = match &mut self.claim {
            Some(claim) => claim,
            unclaimed => unclaimed.insert(folder.claim_new().with_context(unwritable)?),
        };
        claim.write(&save.to_text()).with_context(unwritable)?;
        if save.game.winner().is_some() {
            prune(folder);
        }
        Ok(())
    }
}

/// Deletes the oldest finished games. What cannot be read, claimed or deleted stays.
fn prune(folder: &Folder) {
    let is_finished = |&number: &u32| {
        load(&folder.path_of(number)).is_ok_and(|save| save.game.winner().is_some())
    };
    let saves = folder.newest_first();
    if saves.len() <= FINISHED_KEPT {
        return;
    }
    for number in saves.into_iter().filter(is_finished).skip(FINISHED_KEPT) {
        // Until it is claimed, someone could still take the last move back.
        if let Ok(Some(claim)) = folder.claim(number)
            && is_finished(&number)
        {
            let _ = claim.delete();
        }
    }
}
