//! One side's board, for programs that use this crate as a library.

use super::Draft;
use crate::inference::NoLayout;
use crate::players::{Defender, Waters};
use crate::position::{ocean_grid, target_grid};
use crate::rules::{
    Answer, Cell, FireError, Fleet, PlacementError, Rules, RulesError, Ship, ShipKind,
};

/// A fleet that answers shots. Unless it is [told not to](Board::set_evil), it moves its ships out
/// of the way, but only ever to a layout that would have given every earlier answer.
///
/// ```
/// use evil_battleship::{Answer, Board};
///
/// let mut board = Board::new("size=5x5".parse()?, 0)?;
/// for cell in ["A1", "B2", "C3", "D4"] {
///     assert_eq!(board.fire(cell.parse()?)?, Answer::Miss);
/// }
/// // One more miss would leave no room for the Carrier.
/// assert_eq!(board.fire("E5".parse()?)?, Answer::Hit(None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Board {
    /// The ships that the caller has placed.
    draft: Draft,
    /// The whole fleet: the draft, with the other ships at random.
    waters: Waters,
    seed: u64,
    debug: bool,
    trace: Option<String>,
}

/// Why a [`Board`] cannot be set up as asked. Nothing has changed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The fleet would not be valid under the rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The ship cannot go there.
    #[error(transparent)]
    Placement(#[from] PlacementError),
    /// No layout of the fleet is legal, with the placed ships where they are.
    #[error("the fleet cannot fit")]
    NoRoom,
    /// The rules are so large and tight that a search could not tell whether the fleet fits.
    #[error("the search ran out of budget before it could tell whether the fleet fits")]
    Undecided,
    /// The first shot has been fired.
    #[error("ships cannot be added or placed after the first shot")]
    UnderFire,
}

impl Board {
    /// An evil board with debug off. The seed decides where the ships lie that are not placed.
    ///
    /// A fleet that cannot fit is refused.
    pub fn new(rules: Rules, seed: u64) -> Result<Self, BoardError> {
        let draft = Draft::new(rules, seed);
        let waters = complete(&draft, Defender::Evil, seed)?;
        Ok(Self { draft, waters, seed, debug: false, trace: None })
    }

    /// The rules, with any [added](Board::add_ship) ships in their fleet.
    pub fn rules(&self) -> &Rules {
        self.draft.rules()
    }

    /// Adds a ship to the end of the fleet, before the first shot.
    pub fn add_ship(&mut self, kind: ShipKind) -> Result<(), BoardError> {
        self.ensure_no_shots()?;
        let rules = self.rules();
        let fleet =
            Fleet::new(&[rules.fleet().ships(), &[kind]].concat()).map_err(RulesError::from)?;
        let grown = Rules::new(rules.size(), fleet, rules.touch(), rules.reveal())?;
        let grown = grown.with_turns(rules.turns()).with_islands(*rules.islands())?;
        self.adopt(self.draft.with_more_ships(grown))
    }

    /// Whether [`Board::place_ship`] would accept the ship, and if not, why.
    pub fn check_placement(&self, ship: Ship) -> Result<(), BoardError> {
        self.draft_with(ship).map(drop)
    }

    /// Gives a ship of the fleet its place, before the first shot. On an evil board that is only
    /// where it starts.
    pub fn place_ship(&mut self, ship: Ship) -> Result<(), BoardError> {
        self.adopt(self.draft_with(ship)?)
    }

    /// Answers a shot, with as much detail as the rules reveal. A refused shot changes nothing.
    pub fn fire(&mut self, cell: Cell) -> Result<Answer, FireError> {
        let answer = self.waters.fire(cell)?;
        let trace = self.debug.then(|| self.waters.trace()).flatten();
        self.trace = trace.map(|trace| trace.to_string());
        Ok(answer)
    }

    /// Where every ship lies now, in fleet order. This layout gives every answer so far.
    pub fn ships(&self) -> &[Ship] {
        self.waters.witness().ships()
    }

    /// Whether the fleet has this kind of ship, and every one of them has sunk.
    ///
    /// This and [`Board::ships_left`] go by where the ships lie now. So on an evil board, what the
    /// answers have not revealed may change with the next shot.
    pub fn is_sunk(&self, kind: ShipKind) -> bool {
        self.rules().fleet().ships().contains(&kind)
            && self.afloat().all(|ship| ship.kind() != kind)
    }

    /// The number of ships afloat. The game is over at zero.
    pub fn ships_left(&self) -> usize {
        self.afloat().count()
    }

    /// The shooter's grid: `M` for a miss, `H` for a hit, and what the rules reveal of sunk ships.
    pub fn target_grid(&self) -> String {
        target_grid(self.waters.position()).to_string()
    }

    /// The owner's grid: each ship's letter where it lies now, with `M` and `H` for the shots.
    pub fn ocean_grid(&self) -> String {
        ocean_grid(self.waters.witness(), self.waters.position()).to_string()
    }

    /// Lets the ships move, or keeps them where they now are. This may change at any time.
    pub fn set_evil(&mut self, evil: bool) {
        self.waters.set_defender(if evil { Defender::Evil } else { Defender::Fair });
    }

    /// Sets whether later shots leave a [trace](Board::trace).
    pub fn set_debug(&mut self, debug: bool) {
        self.debug = debug;
    }

    /// How the ships were placed to answer the last shot, if debug was on for it. The text is for
    /// people, and its wording may change.
    pub fn trace(&self) -> Option<&str> {
        self.trace.as_deref()
    }

    fn afloat(&self) -> impl Iterator<Item = &Ship> {
        let fired = self.waters.position().fired();
        self.ships().iter().filter(|ship| !ship.lies_within(fired))
    }

    fn ensure_no_shots(&self) -> Result<(), BoardError> {
        self.waters.position().history().is_empty().then_some(()).ok_or(BoardError::UnderFire)
    }

    fn draft_with(&self, ship: Ship) -> Result<Draft, BoardError> {
        self.ensure_no_shots()?;
        let mut draft = self.draft.clone();
        let index = (draft.places().iter().enumerate())
            .position(|(index, place)| place.is_none() && draft.kind(index) == ship.kind())
            .ok_or(PlacementError::NotInFleet(ship.kind()))?;
        draft.place(index, ship.span().start(), ship.span().direction())?;
        Ok(draft)
    }

    fn adopt(&mut self, draft: Draft) -> Result<(), BoardError> {
        self.waters = complete(&draft, self.waters.defender(), self.seed)?;
        self.draft = draft;
        Ok(())
    }
}

/// Waters that open with the draft's ships, and the rest at random.
fn complete(draft: &Draft, defender: Defender, seed: u64) -> Result<Waters, BoardError> {
    let opening = draft.clone().fill().map_err(|cause| match cause {
        NoLayout::Impossible => BoardError::NoRoom,
        NoLayout::Undecided => BoardError::Undecided,
    })?;
    Ok(Waters::opening_with(*draft.rules(), opening, defender, seed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Direction;

    fn board(rules: &str) -> Board {
        Board::new(rules.parse().unwrap(), 0).unwrap()
    }

    fn kind(letter: char, length: usize) -> ShipKind {
        ShipKind::new(letter, length).unwrap()
    }

    fn eastward(kind: ShipKind, start: &str) -> Ship {
        Ship::new(kind, start.parse().unwrap(), Direction::East).unwrap()
    }

    fn fire(board: &mut Board, cell: &str) -> String {
        board.fire(cell.parse().unwrap()).unwrap().to_string()
    }

    #[test]
    fn a_fair_board_answers_from_the_ships_as_placed() {
        let (submarine, patrol_boat) = (kind('S', 3), kind('P', 2));
        let mut board = board("size=2x4 fleet=S3");
        board.set_evil(false);
        board.place_ship(eastward(submarine, "A1")).unwrap();
        board.add_ship(patrol_boat).unwrap();
        board.place_ship(eastward(patrol_boat, "B3")).unwrap();

        let answers = ["A4", "A1", "B3", "B4"].map(|cell| fire(&mut board, cell));
        assert_eq!(answers, ["miss", "hit", "hit", "sunk P B3-B4"]);
        assert_eq!(board.ships_left(), 1);
        assert!(board.is_sunk(patrol_boat));
        assert!(!board.is_sunk(submarine) && !board.is_sunk(kind('C', 5)));
        assert!(board.target_grid().contains("a H     M\nb     P P\n"));
        assert!(board.ocean_grid().contains("a H S S M\nb     H H\n"));
    }

    #[test]
    fn what_cannot_be_set_up_is_refused_with_the_cause() {
        let mut board = board("size=1x6 fleet=S3,P2");
        let refusal = |board: &Board, ship| board.check_placement(ship).unwrap_err().to_string();
        assert!(refusal(&board, eastward(kind('S', 3), "A5")).contains("off the board"));
        assert!(refusal(&board, eastward(kind('P', 2), "A3")).contains("no room"));
        assert!(refusal(&board, eastward(kind('B', 4), "A1")).contains("has no Battleship"));
        assert!(matches!(board.add_ship(kind('D', 2)), Err(BoardError::Rules(_))));
        assert_eq!(board.rules().fleet().to_string(), "S3,P2");

        fire(&mut board, "A1");
        assert_eq!(board.place_ship(eastward(kind('S', 3), "A2")), Err(BoardError::UnderFire));
        assert_eq!(board.add_ship(kind('D', 1)), Err(BoardError::UnderFire));
    }

    #[test]
    fn a_ship_that_the_placed_ones_leave_no_room_for_is_not_added() {
        let mut board = board("size=1x6 fleet=P2");
        board.place_ship(eastward(kind('P', 2), "A3")).unwrap();
        assert_eq!(board.add_ship(kind('S', 3)), Err(BoardError::NoRoom));
        assert_eq!(board.ships(), [eastward(kind('P', 2), "A3")]);
    }

    #[test]
    fn an_added_ship_changes_nothing_in_the_rules_but_the_fleet() {
        let rest = "size=3x4 touch=corners reveal=sunk turns=again islands=B2,C4";
        let mut grown = board(&format!("{rest} fleet=S3"));
        grown.add_ship(kind('P', 2)).unwrap();
        assert_eq!(grown.rules(), board(&format!("{rest} fleet=S3,P2")).rules());
    }

    #[test]
    fn evil_and_debug_can_change_in_mid_game() {
        let mut board = board("classic");
        assert_eq!((fire(&mut board, "A1").as_str(), board.trace()), ("miss", None));
        board.set_debug(true);
        assert_eq!(fire(&mut board, "A2"), "miss");
        assert!(board.trace().unwrap().contains("a M M C C C C C B S D\n"));
        board.set_evil(false);
        assert_eq!(fire(&mut board, "A3"), "hit");
    }
}
