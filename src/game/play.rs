//! A game from its first shot on.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::inference::NoLayout;
use crate::message::{Message, messages};
use crate::players::{Defender, Placer, Shooter, Waters};
use crate::position::{Entry, Log, Position, own_fleet_state};
use crate::random::Random;
use crate::rules::{Answer, Cell, FireError, Layout, Rules, Shot, Turns};

/// One of a game's two sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Side {
    /// Shoots first.
    First,
    /// Shoots second, or in a solo game not at all.
    Second,
}

impl Side {
    /// The first side and the second.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent of this side.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One side's volley, with its answers. Outside Salvo it has one shot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turn {
    pub side: Side,
    pub shots: Vec<Shot>,
    /// How many shots the side had fired before these.
    pub earlier_shots: usize,
}

impl Turn {
    /// Where the shots stand among all of the side's.
    pub fn indices(&self) -> Range<usize> {
        self.earlier_shots..self.earlier_shots + self.shots.len()
    }
}

/// All that one side may know.
#[derive(Debug, Clone, Copy)]
pub struct SideView<'a> {
    /// Its shots and their answers, unless the other side has no fleet.
    pub target: Option<&'a Position>,
    /// Its own layout and the shots at it, unless it has no fleet.
    pub own: Option<(&'a Layout, &'a Position)>,
}

/// Why a volley cannot be fired. It changes nothing and costs no turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum VolleyError {
    Shot(FireError),
    Twice(Cell),
    Size { due: usize, given: usize },
}

messages! {
    enum VolleyMessage in volley {
        Twice { cell: Cell },
        Size { due: usize, given: usize },
    }
}

impl From<FireError> for VolleyError {
    fn from(cause: FireError) -> Self {
        Self::Shot(cause)
    }
}

impl From<VolleyError> for Message {
    fn from(cause: VolleyError) -> Self {
        match cause {
            VolleyError::Shot(cause) => cause.into(),
            VolleyError::Twice(cell) => VolleyMessage::Twice { cell }.into(),
            VolleyError::Size { due, given } => VolleyMessage::Size { due, given }.into(),
        }
    }
}

impl From<VolleyError> for Error {
    fn from(cause: VolleyError) -> Self {
        match cause {
            VolleyError::Shot(cause) => cause.into(),
            VolleyError::Twice(cell) => FireError::Repeated(cell).into(),
            VolleyError::Size { due, given } => Self::VolleySize { due, given },
        }
    }
}

/// Two sides that fire at each other in turn. Each side's fleet is in the hands of a [`Defender`],
/// and its shots come from you or from any [`Shooter`].
///
/// ```
/// use evil_battleship::{Defender, Game, Rules, Side, Strategy};
///
/// let mut game = Game::new(Rules::default(), [Defender::Fair, Defender::Evil], 7)?;
/// while let Some(side) = game.to_move() {
///     game.play(&mut if side == Side::First { Strategy::Random } else { Strategy::Density })?;
/// }
/// assert_eq!(game.winner(), Some(Side::Second));
/// println!("{}", game.position(Side::Second));
/// # Ok::<(), evil_battleship::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    /// `None` in a solo game, which has no return fire.
    first: Option<Waters>,
    second: Waters,
    /// The single shots that the first side takes before the turn rule applies.
    head_start: usize,
    turns: Vec<Turn>,
    seed: u64,
}

impl Game {
    /// A game in which these defenders have the first side's fleet and the second's. The seed
    /// decides all chance.
    pub fn new(rules: Rules, [first, second]: [Defender; 2], seed: u64) -> Result<Self, Error> {
        Self::start(rules, Some(first), second, seed)
    }

    /// A game with no return fire: the first side shoots, and has no fleet.
    pub fn solo(rules: Rules, defender: Defender, seed: u64) -> Result<Self, Error> {
        Self::start(rules, None, defender, seed)
    }

    fn start(
        rules: Rules,
        first: Option<Defender>,
        second: Defender,
        seed: u64,
    ) -> Result<Self, Error> {
        let waters = |defender, side| {
            let seed = seed_for(seed, "defender", side);
            Waters::new(rules, defender, Placer::default(), seed).map_err(|cause| match cause {
                NoLayout::Impossible => Error::NoRoom(Box::new(rules)),
                NoLayout::Undecided => Error::Undecided,
            })
        };
        let first = first.map(|defender| waters(defender, Side::First)).transpose()?;
        Ok(Self::between(first, waters(second, Side::Second)?, 0, seed))
    }

    /// A game between two fleets that have the same rules and have not been shot at.
    pub(crate) fn between(
        first: Option<Waters>,
        second: Waters,
        head_start: usize,
        seed: u64,
    ) -> Self {
        Self { first, second, head_start, turns: Vec::new(), seed }
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        self.second.position().rules()
    }

    /// A side's fleet under fire, which is secret from the other side.
    pub fn waters(&self, side: Side) -> Option<&Waters> {
        match side {
            Side::First => self.first.as_ref(),
            Side::Second => Some(&self.second),
        }
    }

    /// The waters that every game has.
    pub fn second(&self) -> &Waters {
        &self.second
    }

    fn waters_mut(&mut self, side: Side) -> Option<&mut Waters> {
        match side {
            Side::First => self.first.as_mut(),
            Side::Second => Some(&mut self.second),
        }
    }

    /// Lays out a side's fleet, before the first shot. Only [`Defender::Fair`] leaves it there.
    pub fn place(&mut self, side: Side, layout: &Layout) -> Result<(), Error> {
        let layout = Layout::new(self.rules(), layout.ships())?;
        let is_in_time = self.turns.is_empty();
        let waters = self.waters_mut(side).filter(|_| is_in_time).ok_or(Error::CannotPlace)?;
        waters.open_with(layout);
        Ok(())
    }

    /// Where a side's own ships lie now, if it has any. This is secret from the other side.
    pub fn layout(&self, side: Side) -> Option<&Layout> {
        self.waters(side).map(Waters::witness)
    }

    /// A side's shots, and the answers that it was given.
    pub fn position(&self, side: Side) -> Position {
        self.log(side).assume_true().expect("a defender answers each cell once, within the rules")
    }

    /// All that one side may know.
    pub fn view(&self, side: Side) -> SideView<'_> {
        SideView {
            target: self.waters(side.other()).map(Waters::position),
            own: self.waters(side).map(|waters| (waters.witness(), waters.position())),
        }
    }

    /// Every volley so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// One side's volleys.
    pub fn turns_of(&self, side: Side) -> impl DoubleEndedIterator<Item = &Turn> + Clone {
        self.turns.iter().filter(move |turn| turn.side == side)
    }

    /// One side's shots.
    pub fn shots_of(&self, side: Side) -> &[Shot] {
        self.view(side).target.map_or(&[], Position::history)
    }

    /// A side's shots, in their volleys.
    pub fn log(&self, side: Side) -> Log {
        let entries = self.turns_of(side).flat_map(|turn| Entry::volley(&turn.shots));
        Log { rules: *self.rules(), entries: entries.collect() }
    }

    /// The side that has sunk the other's fleet.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.view(side).target.is_some_and(Position::is_over))
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Side> {
        let Some(last) = self.turns.last() else { return Some(Side::First) };
        let earned_another = self.rules().turns() == Turns::Again
            && last.shots.iter().any(|shot| shot.answer.struck());
        let goes_again =
            earned_another || self.first.is_none() || self.turns.len() <= self.head_start;
        self.winner().is_none().then_some(if goes_again { last.side } else { last.side.other() })
    }

    /// The shots of the head start that are still to come.
    pub fn free_shots(&self) -> usize {
        self.head_start.saturating_sub(self.turns.len())
    }

    /// How many cells the side to move must name: one except under Salvo, and none after the end.
    pub fn volley_size(&self) -> usize {
        let Some(SideView { target: Some(target), own }) = self.to_move().map(|it| self.view(it))
        else {
            return 0;
        };
        if self.rules().turns() != Turns::Salvo || self.free_shots() > 0 {
            return 1;
        }
        let afloat = own.map_or(self.rules().fleet().ships().len(), |(layout, shots)| {
            own_fleet_state(layout, shots).iter().filter(|ship| !ship.sunk).count()
        });
        afloat.min(target.open_cells().count())
    }

    /// Whether the side to move could have these cells in a volley.
    pub fn check_cells(&self, cells: &[Cell]) -> Result<(), VolleyError> {
        let target = self.to_move().and_then(|side| self.waters(side.other()));
        let target = target.ok_or(FireError::GameOver)?;
        for (index, &cell) in cells.iter().enumerate() {
            target.check(cell)?;
            if cells[..index].contains(&cell) {
                return Err(VolleyError::Twice(cell));
            }
        }
        Ok(())
    }

    /// Whether the side to move could fire this as its whole volley.
    pub(crate) fn check_volley(&self, volley: &[Cell]) -> Result<(), VolleyError> {
        self.check_cells(volley)?;
        let (due, given) = (self.volley_size(), volley.len());
        if due == given { Ok(()) } else { Err(VolleyError::Size { due, given }) }
    }

    /// Fires at these cells for the side to move. The answers stop at the shot that sinks the fleet.
    pub fn fire(&mut self, cells: &[Cell]) -> Result<Vec<(Cell, Answer)>, Error> {
        let turn = self.fire_volley(cells)?;
        Ok(turn.shots.iter().map(|&shot| shot.into()).collect())
    }

    /// Lets a shooter take the turn of the side to move, knowing only that side's position.
    pub fn play(&mut self, shooter: &mut dyn Shooter) -> Result<Vec<(Cell, Answer)>, Error> {
        let side = self.to_move().ok_or(FireError::GameOver)?;
        self.fire(&shooter.aim(
            &self.position(side),
            self.volley_size(),
            self.shooter_seed(side),
        )?)
    }

    /// The seed that [`Game::play`] gives a side's shooter.
    pub fn shooter_seed(&self, side: Side) -> u64 {
        seed_for(self.seed, "shooter", side)
    }

    /// Like [`Game::fire`], and gives the whole turn.
    pub(crate) fn fire_volley(&mut self, volley: &[Cell]) -> Result<&Turn, VolleyError> {
        self.check_volley(volley)?;
        Ok(self.take_turn(FireError::GameOver, |target| target.fire_volley(volley))?)
    }

    /// The same, answered from a witness that someone else chose. `None`, with nothing changed, if
    /// the volley is wrong or the witness does not fit the earlier answers.
    pub fn play_against(&mut self, volley: &[Cell], witness: &Layout) -> Option<&Turn> {
        self.check_volley(volley).ok()?;
        self.take_turn((), |target| target.fire_volley_at(witness, volley).ok_or(())).ok()
    }

    /// Makes a turn of the shots that `fire` takes at the other side's waters.
    pub(super) fn take_turn<E>(
        &mut self,
        game_over: E,
        fire: impl FnOnce(&mut Waters) -> Result<Vec<Shot>, E>,
    ) -> Result<&Turn, E> {
        let mover = self.to_move().and_then(|side| Some((side, self.waters_mut(side.other())?)));
        let (side, target) = mover.ok_or(game_over)?;
        let earlier_shots = target.position().history().len();
        let shots = fire(target)?;
        Ok(self.turns.push_mut(Turn { side, shots, earlier_shots }))
    }

    /// Takes back the last volley.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.turns.pop()?;
        let target = self.waters_mut(turn.side.other())?;
        *target = target.rewound(turn.earlier_shots);
        Some(turn)
    }

    /// The indices of a side's shots that would have struck the layout as it lay just before their
    /// volley, and were answered miss.
    pub fn dodged(&self, side: Side) -> Vec<usize> {
        let Some(target) = self.waters(side.other()) else { return Vec::new() };
        let mut dodged = Vec::new();
        for turn in self.turns_of(side) {
            let before = target.witness_after(turn.earlier_shots);
            let slipped =
                |shot: &Shot| !shot.answer.struck() && before.ship_at(shot.cell).is_some();
            let shots = turn.indices().zip(&turn.shots);
            dodged.extend(shots.filter(|(_, shot)| slipped(shot)).map(|(index, _)| index));
        }
        dodged
    }
}

/// A seed for one player, which tells nothing about the others'.
fn seed_for(seed: u64, role: &str, side: Side) -> u64 {
    Random::new(seed, role, side as u64).bits()
}
