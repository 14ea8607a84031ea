//! Holding another program's answers to account, one at a time.

use crate::inference::{NoLayout, search};
use crate::message::{Message, messages};
use crate::position::Position;
use crate::rules::{Cell, CellSet, FireError, Layout, Shot};

messages! {
    enum AuditError in audit {
        SunkUnshot { shot: Shot, cell: Cell },
        Impossible { shot: Shot },
    }
}

impl Position {
    /// Like [`Position::record`], for the whole record of a game: no shot is repeated or left out.
    pub fn record_next(&mut self, shot: Shot) -> Result<(), Message> {
        if self.is_over() {
            return Err(FireError::GameOver.into());
        }
        if self.fired().contains(shot.cell) {
            return Err(FireError::Repeated(shot.cell).into());
        }
        let after = self.after(shot)?;
        // In a person's log a span stands for hits that went unrecorded. Here none do.
        let unshot = |&cell: &Cell| cell != shot.cell && !self.fired().contains(cell);
        if let Some(cell) = shot.answer.span().and_then(|span| span.cells().find(unshot)) {
            return Err(AuditError::SunkUnshot { shot, cell }.into());
        }
        if search(&after) == Err(NoLayout::Impossible) {
            return Err(AuditError::Impossible { shot }.into());
        }
        *self = after;
        Ok(())
    }

    /// The first shot that this layout would have answered otherwise.
    pub fn first_mismatch(&self, layout: &Layout) -> Option<Shot> {
        let mut fired = CellSet::default();
        self.history().iter().copied().find(|shot| {
            fired.insert(shot.cell);
            layout.answer(self.rules(), &fired, shot.cell) != shot.answer
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::shot;

    #[test]
    fn a_refused_shot_says_why_and_changes_nothing() {
        let mut position = Position::new("size=1x5 fleet=P2".parse().unwrap()).unwrap();
        position.record_next(shot("A2 miss")).unwrap();
        let before = position.clone();
        for (line, cause) in [
            ("A2 miss", "A2 has already been shot"),
            ("B1 miss", "B1 is not on a 1x5 board"),
            ("A4 sunk P A3-A4", "A3 has not been shot"),
            ("A4 miss", "no layout of the fleet"),
            ("A1 hit", "no layout of the fleet"),
        ] {
            let refusal = position.record_next(shot(line)).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{line}: {refusal}");
            assert_eq!(position, before);
        }
        position.record_next(shot("A4 hit")).unwrap();
        position.record_next(shot("A5 sunk P A4-A5")).unwrap();
        assert_eq!(position.record_next(shot("A1 miss")), Err(FireError::GameOver.into()));
    }
}
