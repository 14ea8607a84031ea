//! What a shooter has been told.

use crate::order::Order;
use crate::rules::{
    Answer, Cell, CellSet, Rules, Ship, ShipKind, ShipRef, Shot, Size, Span, Symmetry,
};

/// The rules and the answers so far: all that a shooter knows. Nothing here can hold a hidden fleet.
///
/// Evidence only collects answers. Whether they can all be true is a question for `search`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Evidence {
    rules: Rules,
    shots: Vec<Shot>,
    fired: CellSet,
    strikes: Vec<Strike>,
    /// Cells whose answers were set aside, and when each was shot.
    doubted: Vec<(Cell, usize)>,
}

/// What is known about the ship on one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Strike {
    pub cell: Cell,
    /// When the cell was struck. Marks without an order all have time zero.
    pub time: usize,
    pub sank: bool,
    pub span: Option<Span>,
    /// The letters that the ship may have, one bit each.
    letters: u32,
}

impl Strike {
    pub fn allows(&self, kind: ShipKind) -> bool {
        self.letters & letter_bit(kind) != 0
    }
}

fn letter_bit(kind: ShipKind) -> u32 {
    1 << (kind.letter() as u8 - b'A')
}

/// Why an answer cannot join the evidence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum EvidenceError {
    /// The cell, or an end of the span, is not on the board.
    #[error("{0} is not on a {1} board")]
    OffBoard(Cell, Size),
    /// No ship of the fleet has that letter or length.
    #[error("the fleet has no ship {0}")]
    UnknownShip(ShipRef),
    /// The cell already has a different answer: this one. Both cannot be true.
    #[error("{} was already answered `{}`", .0.cell, .0.answer)]
    TwoAnswers(Shot),
}

impl Evidence {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        let (shots, strikes, doubted) = (Vec::new(), Vec::new(), Vec::new());
        Self { rules, shots, fired: *rules.islands(), strikes, doubted }
    }

    /// The evidence of these shots, in this order.
    pub fn of_shots(rules: Rules, shots: &[Shot]) -> Result<Self, EvidenceError> {
        let mut evidence = Self::new(rules);
        shots.iter().try_for_each(|&shot| evidence.record(shot))?;
        Ok(evidence)
    }

    /// Evidence that exactly the layouts with these ships in them fit: the way to ask whether, or
    /// how, a partly placed fleet can be completed.
    pub fn of_placed(rules: Rules, ships: &[Ship]) -> Result<Self, EvidenceError> {
        let mut evidence = Self::new(rules);
        for ship in ships {
            let name = Some(ShipRef::Letter(ship.kind().letter()));
            let answer = Answer::Sunk(name, Some(ship.span()));
            evidence.mark(Shot { cell: ship.span().start(), answer })?;
        }
        Ok(evidence)
    }

    /// Adds the next shot. Saying the same again, in more or less detail, is harmless.
    /// On an error nothing changes.
    pub fn record(&mut self, shot: Shot) -> Result<(), EvidenceError> {
        self.add(shot, self.shots.len() + 1)
    }

    /// Adds a mark from a grid, which has no order but comes before every recorded shot.
    ///
    /// `Sunk` then means that the cell is part of a sunk ship, and `Hit` that it is part of any.
    pub fn mark(&mut self, mark: Shot) -> Result<(), EvidenceError> {
        self.add(mark, 0)
    }

    /// Notes a shot, or else a mark, at a cell of the board, but leaves its answer open.
    ///
    /// This never rules out a layout that the answer would allow. Leaving the shot out could: a
    /// ship that sank later may need the hit.
    pub(crate) fn doubt(&mut self, cell: Cell, in_order: bool) {
        self.doubted.push((cell, if in_order { self.shots.len() + 1 } else { 0 }));
    }

    /// This evidence and one more shot.
    pub fn after(&self, shot: Shot) -> Result<Self, EvidenceError> {
        let mut next = self.clone();
        next.record(shot).map(|()| next)
    }

    /// This evidence, and the claim that no ship of this length has been struck.
    pub(crate) fn sparing(&self, length: usize) -> Self {
        let spared = self.letters_of(Some(ShipRef::Length(length))).unwrap_or(0);
        let mut claim = self.clone();
        claim.strikes.iter_mut().for_each(|strike| strike.letters &= !spared);
        claim
    }

    /// The same evidence on a flipped or turned board.
    pub(crate) fn mapped(&self, symmetry: Symmetry) -> Self {
        let strike = |strike: &Strike| Strike {
            cell: symmetry.cell(strike.cell),
            span: strike.span.map(|span| symmetry.span(span)),
            ..*strike
        };
        let mut strikes: Vec<Strike> = self.strikes.iter().map(strike).collect();
        // Implied hits were added along their span, whose ends may have changed places.
        strikes.order_by_key(|strike| strike.cell);
        let islands = self.rules.islands().iter().map(|cell| symmetry.cell(cell)).collect();
        Self {
            rules: self.rules.with_islands(islands).unwrap_or(self.rules),
            shots: self.shots.iter().map(|&shot| symmetry.shot(shot)).collect(),
            fired: self.fired.iter().map(|cell| symmetry.cell(cell)).collect(),
            strikes,
            doubted: self.doubted.iter().map(|&(cell, time)| (symmetry.cell(cell), time)).collect(),
        }
    }

    fn add(&mut self, shot: Shot, time: usize) -> Result<(), EvidenceError> {
        let Shot { cell, answer } = shot;
        let size = self.rules.size();
        let mut corners = std::iter::once(cell).chain(answer.span().map(Span::end));
        if let Some(outside) = corners.find(|&corner| !size.contains(corner)) {
            return Err(EvidenceError::OffBoard(outside, size));
        }
        let letters = self.letters_of(answer.ship())?;
        let strike = Strike { cell, time, sank: answer.sank(), span: answer.span(), letters };

        if self.fired.contains(cell)
            && let Some(index) = self.shots.iter().position(|earlier| earlier.cell == cell)
        {
            self.repeat(index, answer, strike)?;
        } else {
            self.shots.push(shot);
            self.fired.insert(cell);
            if answer.struck() {
                // A hit that a span only implied gives way to the one that was entered.
                self.strikes.retain(|implied| implied.cell != cell);
                self.strikes.push(strike);
            }
        }
        for cell in answer.span().into_iter().flat_map(Span::cells) {
            if self.fired.insert(cell) {
                // It was struck no later than the sinking shot, whenever that was.
                self.strikes.push(Strike { cell, time: 0, sank: false, span: None, letters: !0 });
            }
        }
        Ok(())
    }

    fn letters_of(&self, ship: Option<ShipRef>) -> Result<u32, EvidenceError> {
        let Some(ship) = ship else { return Ok(!0) };
        let meant = self.rules.fleet().ships().iter().filter(|&&kind| ship.matches(kind));
        let letters = meant.map(|&kind| letter_bit(kind)).reduce(|all, letter| all | letter);
        letters.ok_or(EvidenceError::UnknownShip(ship))
    }

    /// Merges a second answer for a cell into the one at `index`, if the two agree.
    fn repeat(&mut self, index: usize, answer: Answer, again: Strike) -> Result<(), EvidenceError> {
        let earlier = &mut self.shots[index];
        let conflict = EvidenceError::TwoAnswers(*earlier);
        if std::mem::discriminant(&earlier.answer) != std::mem::discriminant(&answer) {
            return Err(conflict);
        }
        let strike = self.strikes.iter_mut().find(|strike| strike.cell == again.cell);
        let (Some(strike), true) = (strike, answer.struck()) else { return Ok(()) };
        let spans_differ = strike.span.zip(again.span).is_some_and(|(one, other)| one != other);
        if spans_differ || strike.letters & again.letters == 0 {
            return Err(conflict);
        }
        let narrows = strike.letters & !again.letters != 0;
        let ship = if narrows { answer.ship() } else { earlier.answer.ship() };
        strike.letters &= again.letters;
        strike.span = strike.span.or(again.span);
        earlier.answer =
            if strike.sank { Answer::Sunk(ship, strike.span) } else { Answer::Hit(ship) };
        Ok(())
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The shots and marks as they were entered, one for each cell.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The cells that have been shot, with the islands and those that a sunk ship's span implies.
    pub fn fired(&self) -> &CellSet {
        &self.fired
    }

    /// The cells that are known to hold no ship: the islands and the misses.
    pub fn water(&self) -> impl Iterator<Item = Cell> {
        let misses = self.shots.iter().filter(|shot| !shot.answer.struck());
        self.rules.islands().iter().chain(misses.map(|shot| shot.cell))
    }

    /// The cells that are still to be shot, row by row.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.rules.size().cells().filter(|&cell| !self.fired.contains(cell))
    }

    /// The cells that are known to hold a ship, sunk or not.
    pub fn struck(&self) -> CellSet {
        self.strikes.iter().map(|strike| strike.cell).collect()
    }

    /// Whether the hits equal the fleet's cells.
    pub fn is_over(&self) -> bool {
        self.strikes.len() >= self.rules.fleet().area()
    }

    /// The cells on which a ship may have been struck by this time.
    pub(super) fn struck_by(&self, time: usize) -> impl Iterator<Item = Cell> {
        let strikes = self.strikes.iter().map(|strike| (strike.cell, strike.time));
        let all = strikes.chain(self.doubted.iter().copied());
        all.filter(move |&(_, then)| then <= time).map(|(cell, _)| cell)
    }

    pub(super) fn strikes(&self) -> &[Strike] {
        &self.strikes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{evidence, shot};

    #[test]
    fn repeating_an_answer_keeps_its_most_detailed_form() {
        let evidence = evidence("classic", "A1 miss; B3 sunk 2; A1 miss; B3 sunk P B2-B3; B3 sunk");
        let shots: Vec<String> = evidence.shots().iter().map(Shot::to_string).collect();
        assert_eq!(shots, ["A1 miss", "B3 sunk 2 B2-B3"]);
        assert_eq!(evidence.struck().len(), 2);
    }

    #[test]
    fn a_refused_answer_changes_nothing() {
        let before = evidence("hasbro", "A1 miss; B2 hit C");
        for (line, cause) in [
            ("A1 hit", "A1 was already answered `miss`"),
            ("B2 hit P", "B2 was already answered `hit C`"),
            ("B2 sunk C", "B2 was already answered `hit C`"),
            ("K1 miss", "K1 is not on a 10x10 board"),
            ("J9 sunk S J9-J11", "J11 is not on a 10x10 board"),
            ("C3 hit Z", "the fleet has no ship Z"),
        ] {
            let mut after = before.clone();
            assert_eq!(after.record(shot(line)).unwrap_err().to_string(), cause);
            assert_eq!(after, before);
        }
    }
}
