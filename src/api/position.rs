//! What a shooter knows.

use std::fmt;

use super::{Error, Lie, Odds, Prior};
use crate::analysis::{self, Advice};
use crate::game::{Game, Side};
use crate::inference::{self, Budget, Evidence, NoLayout, odds_given, samples, search};
use crate::notation::{Entry, Sequence, Transcript};
use crate::players::{FireError, Shooter, target_grid};
use crate::random::Random;
use crate::rules::{Answer, Cell, Layout, Rules, RulesSpec, Shot};
use crate::session::Document;

/// The rules and the answers so far: all that a shooter knows.
///
/// An answer that cannot be true is refused, with the [`Lie`] explained. On a custom board so large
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
    log: analysis::Position,
    evidence: Evidence,
    notes: Vec<String>,
}

/// A layout that would have given every answer of a log, or else the [`Lie`] in it. The log may be
/// anything that [`Position::from_log`] reads.
///
/// ```
/// let layout = evil_battleship::verify("rules size=1x5 fleet=P2\nA4 miss\nA1 miss")?;
/// assert_eq!(layout.to_string(), "P:A2-A3");
/// # Ok::<(), evil_battleship::Error>(())
/// ```
pub fn verify(log: &str) -> Result<Layout, Error> {
    let position = Position::from_log(log)?;
    search(&position.evidence).map_err(|cause| position.explain(cause))
}

impl Position {
    /// A board that has not been shot at. Rules whose fleet cannot fit are refused.
    pub fn new(rules: Rules) -> Result<Self, Error> {
        let empty = Self::of_entries(analysis::Position::new(rules));
        search(&empty.evidence).map_err(|cause| empty.explain(cause))?;
        Ok(empty)
    }

    /// The position after these shots, oldest first.
    pub fn from_shots(
        rules: Rules,
        shots: impl IntoIterator<Item = (Cell, Answer)>,
    ) -> Result<Self, Error> {
        let entries = shots.into_iter().map(|(cell, answer)| entry(rules, Shot { cell, answer }));
        Self::new(rules)?.followed_by(entries.collect::<Result<_, _>>()?)
    }

    /// Reads whatever `battleship advise` does: a shot log, a pasted grid or a saved game. Without
    /// a `rules` line the rules are `classic`.
    pub fn from_log(text: &str) -> Result<Self, Error> {
        let log = match Document::read(text).map_err(Error::unreadable)? {
            Document::Log(log) => log,
            Document::Game(save) => save.position(Side::First).to_text(),
            Document::Challenge(_) => {
                return Err(Error::unreadable("that is a friend's fleet, not the shots at one"));
            }
        };
        let read = Transcript::read(&log, RulesSpec::default()).map_err(Error::unreadable)?;
        let entries = read.entries.iter().map(|&(entry, _)| entry).collect();
        Ok(Self { notes: read.notes, ..Self::new(read.rules)?.followed_by(entries)? })
    }

    /// Adds the next shot. Saying the same again, in more or less detail, is harmless.
    pub fn record(&mut self, cell: Cell, answer: Answer) -> Result<(), Error> {
        *self = self.followed_by(vec![entry(*self.rules(), Shot { cell, answer })?])?;
        Ok(())
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        self.evidence.rules()
    }

    /// Each cell that has an answer, oldest first.
    pub fn shots(&self) -> impl ExactSizeIterator<Item = (Cell, Answer)> {
        self.evidence.shots().iter().map(|&shot| shot.into())
    }

    /// The cells that are still to be shot, row by row.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.evidence.open_cells()
    }

    /// Whether the whole fleet has sunk.
    pub fn is_over(&self) -> bool {
        self.evidence.is_over()
    }

    /// What [`Position::from_log`] passed over or assumed, worded for people.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The position as a shot log, which [`Position::from_log`] and the `battleship` program read.
    pub fn to_log(&self) -> String {
        self.log.to_text()
    }

    /// The chance of a ship on each cell, if every layout that fits is equally likely.
    pub fn odds(&self) -> Result<Odds, Error> {
        self.weighted_odds(&inference::Prior::UNIFORM)
    }

    /// The chances with each layout weighted by the prior. The counts of layouts stay plain.
    pub fn odds_given(&self, prior: &Prior) -> Result<Odds, Error> {
        self.weighted_odds(prior.weights_for(self.rules())?)
    }

    /// The shot that `battleship advise` gives, or `None` once the fleet has sunk. It aims at a
    /// short game, so it need not be the likeliest to hit. The seed decides between equals.
    pub fn best_shot(&self, seed: u64) -> Result<Option<Cell>, Error> {
        self.weighted_best_shot(&inference::Prior::UNIFORM, seed)
    }

    /// The same, against an opponent with this prior.
    pub fn best_shot_given(&self, prior: &Prior, seed: u64) -> Result<Option<Cell>, Error> {
        self.weighted_best_shot(prior.weights_for(self.rules())?, seed)
    }

    /// Endless random layouts that fit the answers, each equally likely. Only on a large, crowded
    /// custom board may they be just nearly so.
    ///
    /// ```
    /// use evil_battleship::Position;
    ///
    /// let position = Position::from_log("E5 hit")?;
    /// for layout in position.sample(0).take(100) {
    ///     assert!(layout?.ship_at("E5".parse()?).is_some());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sample(&self, seed: u64) -> impl Iterator<Item = Result<Layout, Error>> + Send + use<> {
        let position = self.clone();
        let drawn = samples(&self.evidence, Random::new(seed, "sample", 0));
        drawn.map(move |layout| layout.map_err(|cause| position.explain(cause)))
    }

    /// What a side of a game has been told, which needs no checking.
    pub(super) fn of_side(game: &Game, side: Side) -> Self {
        Self::of_entries(analysis::Position {
            rules: *game.rules(),
            entries: game.entries_of(side),
        })
    }

    #[doc(hidden)]
    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    fn weighted_odds(&self, prior: &inference::Prior) -> Result<Odds, Error> {
        let odds = odds_given(&self.evidence, prior, Budget::DESKTOP, 0);
        Odds::new(odds.map_err(|cause| self.explain(cause))?, &self.evidence)
    }

    fn weighted_best_shot(
        &self,
        prior: &inference::Prior,
        seed: u64,
    ) -> Result<Option<Cell>, Error> {
        let advice = Advice::new(&self.evidence, prior, Shooter::Master, Budget::DESKTOP, seed);
        Ok(advice.map_err(|cause| self.explain(cause))?.best)
    }

    /// Why a question about this position met no layout.
    fn explain(&self, cause: NoLayout) -> Error {
        if cause == NoLayout::Undecided {
            return Error::Undecided;
        }
        let mut earlier = self.log.blamed();
        match earlier.pop() {
            Some(shot) => Lie { shot, earlier }.into(),
            None => Error::NoRoom(Box::new(*self.rules())),
        }
    }

    fn of_entries(log: analysis::Position) -> Self {
        Self { evidence: log.evidence(), log, notes: Vec::new() }
    }

    fn followed_by(&self, entries: Vec<Entry>) -> Result<Self, Error> {
        let mut log = self.log.clone();
        log.extend(entries);
        let found = log.witness();
        let next = Self { notes: self.notes.clone(), ..Self::of_entries(log) };
        match found {
            Err(cause @ NoLayout::Impossible) => Err(next.explain(cause)),
            Ok(_) | Err(NoLayout::Undecided) => Ok(next),
        }
    }
}

/// The shot as an entry, if the rules have its cell and its ship.
fn entry(rules: Rules, shot: Shot) -> Result<Entry, Error> {
    if rules.islands().contains(shot.cell) {
        return Err(FireError::Island(shot.cell).into());
    }
    Evidence::new(rules).record(shot).map_err(Error::unreadable)?;
    Ok(Entry { shot, sequence: Sequence::InOrder })
}

impl PartialEq for Position {
    /// Whether the rules are the same, and the same answers came in the same order.
    fn eq(&self, other: &Self) -> bool {
        self.evidence == other.evidence
    }
}

impl Eq for Position {}

impl fmt::Display for Position {
    /// Draws the shooter's grid, as [`Board::target_grid`](crate::Board::target_grid) does.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        target_grid(&self.evidence).fmt(f)
    }
}
