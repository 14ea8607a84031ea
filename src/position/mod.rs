//! What a shooter has been told: an unchecked [`Log`], and a checked [`Position`].
//!
//! The checking takes a search, so the methods that do it are in `analysis`. Those here that check
//! nothing serve the engine, for answers that it gave itself or only supposes.

mod entry;
mod log;
mod view;

use std::fmt;
use std::hash::{Hash, Hasher};

pub(crate) use entry::MARK_KEYWORD;
pub use entry::{Entry, Sequence};
pub use log::{Log, ParseLogError};
pub use view::{
    Mark, ShipState, fleet_grid, fleet_state, ocean_grid, own_fleet_state, target_grid,
};

use crate::rules::{
    Answer, Cell, CellSet, Rules, Ship, ShipKind, ShipRef, Shot, Size, Span, Symmetry,
};

/// The rules and the answers so far: all that a shooter knows.
///
/// An answer that cannot be true is refused, with the [`Lie`](crate::Lie) explained. On a custom board so large
/// and crowded that a search cannot tell, it gets the benefit of the doubt.
///
/// ```
/// use evil_battleship::{Answer, Position};
///
/// // One row of five cells, which hides a Patrol Boat of two.
/// let mut position = Position::new("size=1x5 fleet=P2".parse()?)?;
/// position.record("A2".parse()?, Answer::Miss)?;
/// assert_eq!(position.odds()?.layouts(), Some(2));
/// assert_eq!(position.best_shot(0)?, Some("A4".parse()?));
/// assert!(position.record("A4".parse()?, Answer::Miss).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Position {
    rules: Rules,
    shots: Vec<Shot>,
    fired: CellSet,
    strikes: Vec<Strike>,
    /// Cells whose answers were set aside, and when each was shot.
    doubted: Vec<(Cell, usize)>,
    /// The cells of marks and of a volley's later shots. Every other shot is simply in order.
    sequences: Vec<(Cell, Sequence)>,
    notes: Vec<String>,
}

/// What is known about the ship on one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Strike {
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

/// Why an answer cannot join a position, whatever the layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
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

impl Position {
    /// The empty board, whether or not the fleet fits it.
    pub fn empty(rules: Rules) -> Self {
        Self {
            rules,
            shots: Vec::new(),
            fired: *rules.islands(),
            strikes: Vec::new(),
            doubted: Vec::new(),
            sequences: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The position after these shots, whether or not a layout gives them.
    pub fn from_shots_unchecked(rules: Rules, shots: &[Shot]) -> Result<Self, EntryError> {
        let mut position = Self::empty(rules);
        shots.iter().try_for_each(|&shot| position.record_unchecked(shot))?;
        Ok(position)
    }

    /// A position that exactly the layouts with these ships in them fit: the way to ask whether, or
    /// how, a partly placed fleet can be completed.
    pub fn of_placed(rules: Rules, ships: &[Ship]) -> Result<Self, EntryError> {
        let mut position = Self::empty(rules);
        for ship in ships {
            let name = Some(ShipRef::Letter(ship.kind().letter()));
            let answer = Answer::Sunk(name, Some(ship.span()));
            position.mark(Shot { cell: ship.span().start(), answer })?;
        }
        Ok(position)
    }

    /// Adds the next shot. Saying the same again, in more or less detail, is harmless.
    /// On an error nothing changes.
    pub(crate) fn record_unchecked(&mut self, shot: Shot) -> Result<(), EntryError> {
        self.add(shot, self.shots.len() + 1)
    }

    /// Adds a mark from a grid, which has no order but comes before every recorded shot.
    ///
    /// `Sunk` then means that the cell is part of a sunk ship, and `Hit` that it is part of any.
    pub(crate) fn mark(&mut self, mark: Shot) -> Result<(), EntryError> {
        self.add(mark, 0)
    }

    /// Adds an entry of a log, as a shot or as a mark.
    pub(crate) fn enter(&mut self, Entry { shot, sequence }: Entry) -> Result<(), EntryError> {
        let earlier_shots = self.shots.len();
        match sequence {
            Sequence::InOrder | Sequence::SameVolley => self.record_unchecked(shot),
            Sequence::Unordered => self.mark(shot),
        }?;
        if sequence != Sequence::InOrder && self.shots.len() > earlier_shots {
            self.sequences.push((shot.cell, sequence));
        }
        Ok(())
    }

    pub(crate) fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    /// Notes a shot, or else a mark, at a cell of the board, but leaves its answer open.
    ///
    /// This never rules out a layout that the answer would allow. Leaving the shot out could: a
    /// ship that sank later may need the hit.
    pub(crate) fn doubt(&mut self, cell: Cell, in_order: bool) {
        self.doubted.push((cell, if in_order { self.shots.len() + 1 } else { 0 }));
    }

    /// This position and one more shot.
    pub(crate) fn after(&self, shot: Shot) -> Result<Self, EntryError> {
        let mut next = self.clone();
        next.record_unchecked(shot).map(|()| next)
    }

    /// This position, and the claim that no ship of this length has been struck.
    pub(crate) fn sparing(&self, length: usize) -> Self {
        let spared = self.letters_of(Some(ShipRef::Length(length))).unwrap_or(0);
        let mut claim = self.clone();
        claim.strikes.iter_mut().for_each(|strike| strike.letters &= !spared);
        claim
    }

    /// The same position on a flipped or turned board.
    pub(crate) fn mapped(&self, symmetry: Symmetry) -> Self {
        let strike = |strike: &Strike| Strike {
            cell: symmetry.cell(strike.cell),
            span: strike.span.map(|span| symmetry.span(span)),
            ..*strike
        };
        let mut strikes: Vec<Strike> = self.strikes.iter().map(strike).collect();
        // Implied hits were added along their span, whose ends may have changed places.
        strikes.sort_unstable_by_key(|strike| strike.cell);
        let islands = self.rules.islands().iter().map(|cell| symmetry.cell(cell)).collect();
        Self {
            rules: self.rules.with_islands(islands).unwrap_or(self.rules),
            shots: self.shots.iter().map(|&shot| symmetry.shot(shot)).collect(),
            fired: self.fired.iter().map(|cell| symmetry.cell(cell)).collect(),
            strikes,
            doubted: self.doubted.iter().map(|&(cell, time)| (symmetry.cell(cell), time)).collect(),
            sequences: self.sequences.iter().map(|&(cell, it)| (symmetry.cell(cell), it)).collect(),
            notes: Vec::new(),
        }
    }

    fn add(&mut self, shot: Shot, time: usize) -> Result<(), EntryError> {
        let Shot { cell, answer } = shot;
        let size = self.rules.size();
        let mut corners = std::iter::once(cell).chain(answer.span().map(Span::end));
        if let Some(outside) = corners.find(|&corner| !size.contains(corner)) {
            return Err(EntryError::OffBoard(outside, size));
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

    fn letters_of(&self, ship: Option<ShipRef>) -> Result<u32, EntryError> {
        let Some(ship) = ship else { return Ok(!0) };
        let meant = self.rules.fleet().ships().iter().filter(|&&kind| ship.matches(kind));
        let letters = meant.map(|&kind| letter_bit(kind)).reduce(|all, letter| all | letter);
        letters.ok_or(EntryError::UnknownShip(ship))
    }

    /// Merges a second answer for a cell into the one at `index`, if the two agree.
    fn repeat(&mut self, index: usize, answer: Answer, again: Strike) -> Result<(), EntryError> {
        let earlier = &mut self.shots[index];
        let conflict = EntryError::TwoAnswers(*earlier);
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

    /// Each cell that has an answer, oldest first.
    pub fn shots(&self) -> impl ExactSizeIterator<Item = (Cell, Answer)> {
        self.shots.iter().map(|&shot| shot.into())
    }

    /// The same, as a slice.
    pub fn history(&self) -> &[Shot] {
        &self.shots
    }

    /// The rules and the answers, with their volleys.
    pub fn log(&self) -> Log {
        let entry = |&shot: &Shot| {
            let noted = self.sequences.iter().find(|&&(cell, _)| cell == shot.cell);
            Entry { shot, sequence: noted.map_or(Sequence::InOrder, |&(_, sequence)| sequence) }
        };
        Log { rules: self.rules, entries: self.shots.iter().map(entry).collect() }
    }

    /// The position as a shot log, which [`Position::from_log`] and the `battleship` program read.
    pub fn to_log(&self) -> String {
        self.log().to_string()
    }

    /// What [`Position::from_log`] passed over or assumed, worded for people.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The cells that have been shot, with the islands and those that a sunk ship's span implies.
    pub fn fired(&self) -> &CellSet {
        &self.fired
    }

    /// The cells that are known to hold no ship: the islands and the misses.
    pub(crate) fn water(&self) -> impl Iterator<Item = Cell> {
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

    /// Whether the whole fleet has sunk.
    pub fn is_over(&self) -> bool {
        self.strikes.len() >= self.rules.fleet().area()
    }

    /// The cells on which a ship may have been struck by this time.
    pub(crate) fn struck_by(&self, time: usize) -> impl Iterator<Item = Cell> {
        let strikes = self.strikes.iter().map(|strike| (strike.cell, strike.time));
        let all = strikes.chain(self.doubted.iter().copied());
        all.filter(move |&(_, then)| then <= time).map(|(cell, _)| cell)
    }

    pub(crate) fn strikes(&self) -> &[Strike] {
        &self.strikes
    }

    /// All that bears on which layouts fit.
    fn facts(&self) -> impl Eq + Hash {
        (&self.rules, &self.shots, &self.strikes, &self.doubted)
    }
}

impl PartialEq for Position {
    /// Whether the rules are the same, and the same answers came in the same order.
    fn eq(&self, other: &Self) -> bool {
        self.facts() == other.facts()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.facts().hash(state);
    }
}

impl fmt::Display for Position {
    /// Draws the shooter's grid, as [`Board::target_grid`](crate::Board::target_grid) does.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        target_grid(self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{position, shot};

    #[test]
    fn repeating_an_answer_keeps_its_most_detailed_form() {
        let position = position("classic", "A1 miss; B3 sunk 2; A1 miss; B3 sunk P B2-B3; B3 sunk");
        let shots: Vec<String> = position.history().iter().map(Shot::to_string).collect();
        assert_eq!(shots, ["A1 miss", "B3 sunk 2 B2-B3"]);
        assert_eq!(position.struck().len(), 2);
    }

    #[test]
    fn a_refused_answer_changes_nothing() {
        let before = position("hasbro", "A1 miss; B2 hit C");
        for (line, cause) in [
            ("A1 hit", "A1 was already answered `miss`"),
            ("B2 hit P", "B2 was already answered `hit C`"),
            ("B2 sunk C", "B2 was already answered `hit C`"),
            ("K1 miss", "K1 is not on a 10x10 board"),
            ("J9 sunk S J9-J11", "J11 is not on a 10x10 board"),
            ("C3 hit Z", "the fleet has no ship Z"),
        ] {
            let mut after = before.clone();
            assert_eq!(after.record_unchecked(shot(line)).unwrap_err().to_string(), cause);
            assert_eq!(after, before);
        }
    }
}
