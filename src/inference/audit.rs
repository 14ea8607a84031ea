//! Holding someone else's answers to account, one at a time.

use super::{Evidence, EvidenceError, NoLayout, search};
use crate::rules::{Cell, CellSet, Layout, Rules, Shot};

/// The whole record of a game whose answers come from outside, kept free of any that cannot be true.
#[derive(Debug, Clone)]
pub struct Audit {
    evidence: Evidence,
    /// A layout that fits the evidence, unless the last search ran out of budget.
    witness: Option<Layout>,
}

/// Why an audit refuses a shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum AuditError {
    /// The whole fleet has sunk already.
    #[error("the game is over")]
    GameOver,
    /// The cell has been shot before.
    #[error("{0} has already been shot")]
    Repeated(Cell),
    /// The shot names a cell or a ship that the rules do not have.
    #[error(transparent)]
    Unknown(#[from] EvidenceError),
    /// The span of the sunk ship has this cell, which is still to be shot.
    #[error("`{0}` cannot be true: {1} has not been shot")]
    SunkUnshot(Shot, Cell),
    /// No layout gives this answer and the earlier ones.
    #[error("`{0}` cannot be true: no layout of the fleet gives it and every earlier answer")]
    Impossible(Shot),
}

impl Audit {
    /// A game with no shots yet, or `None` if it is proven that the fleet cannot fit.
    pub fn new(rules: Rules) -> Option<Self> {
        let evidence = Evidence::new(rules);
        match search(&evidence) {
            Err(NoLayout::Impossible) => None,
            found => Some(Self { evidence, witness: found.ok() }),
        }
    }

    /// Adds the next shot, unless it is proven wrong; then nothing changes. An answer that the
    /// search cannot decide gets the benefit of the doubt.
    pub fn record(&mut self, shot: Shot) -> Result<(), AuditError> {
        let (rules, fired) = (self.evidence.rules(), self.evidence.fired());
        if self.evidence.is_over() {
            return Err(AuditError::GameOver);
        }
        if fired.contains(shot.cell) {
            return Err(AuditError::Repeated(shot.cell));
        }
        let after = self.evidence.after(shot)?;
        // In a person's log a span stands for hits that went unrecorded. Here none do.
        let unshot = |&cell: &Cell| cell != shot.cell && !fired.contains(cell);
        if let Some(cell) = shot.answer.span().and_then(|span| span.cells().find(unshot)) {
            return Err(AuditError::SunkUnshot(shot, cell));
        }
        let agrees = |witness: &Layout| witness.answer(rules, fired, shot.cell) == shot.answer;
        if !self.witness.as_ref().is_some_and(agrees) {
            self.witness = match search(&after) {
                Err(NoLayout::Impossible) => return Err(AuditError::Impossible(shot)),
                found => found.ok(),
            };
        }
        self.evidence = after;
        Ok(())
    }

    /// The shots that were accepted.
    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// The first accepted shot that this layout would have answered otherwise.
    pub fn first_mismatch(&self, layout: &Layout) -> Option<Shot> {
        let mut fired = CellSet::default();
        self.evidence.shots().iter().copied().find(|shot| {
            fired.insert(shot.cell);
            layout.answer(self.evidence.rules(), &fired, shot.cell) != shot.answer
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::shot;

    #[test]
    fn a_refused_shot_says_why_and_changes_nothing() {
        let mut audit = Audit::new("size=1x5 fleet=P2".parse().unwrap()).unwrap();
        audit.record(shot("A2 miss")).unwrap();
        let before = audit.evidence().clone();
        for (line, cause) in [
            ("A2 miss", "A2 has already been shot"),
            ("B1 miss", "B1 is not on a 1x5 board"),
            ("A4 sunk P A3-A4", "A3 has not been shot"),
            ("A4 miss", "no layout of the fleet"),
            ("A1 hit", "no layout of the fleet"),
        ] {
            let refusal = audit.record(shot(line)).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{line}: {refusal}");
            assert_eq!(audit.evidence(), &before);
        }
        audit.record(shot("A4 hit")).unwrap();
        audit.record(shot("A5 sunk P A4-A5")).unwrap();
        assert_eq!(audit.record(shot("A1 miss")), Err(AuditError::GameOver));
    }
}
