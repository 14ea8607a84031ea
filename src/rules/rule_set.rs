//! A whole set of rules, and the partial descriptions that it is built from.

use std::fmt;
use std::str::FromStr;

use super::{
    Cell, CellError, CellSet, Fleet, FleetError, Preset, Reveal, ShipKind, Size, SizeError, Touch,
    Turns, UnknownName,
};

/// The board, the fleet and how the game is played.
///
/// Rules come from a [`Preset`], from [`Rules::new`] or from text:
///
/// ```
/// use evil_battleship::{Rules, Touch};
///
/// let rules: Rules = "russian size=12x12".parse()?;
/// assert_eq!(rules.touch(), Touch::None);
/// # Ok::<(), evil_battleship::RulesError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    fleet: Fleet,
    touch: Touch,
    reveal: Reveal,
    turns: Turns,
    islands: CellSet,
}

/// Why some settings do not make a set of rules.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The size is wrong.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The fleet is wrong.
    #[error(transparent)]
    Fleet(#[from] FleetError),
    /// A preset, a setting or a setting's value is unknown.
    #[error(transparent)]
    Name(#[from] UnknownName),
    /// A ship is longer than both sides of the board.
    #[error("the fleet cannot fit: ship {0} is longer than both sides of a {1} board")]
    ShipTooLong(ShipKind, Size),
    /// The ships have more cells than the board.
    #[error("the fleet cannot fit: its ships cover {0} cells, and a {1} board has {area}", area = .1.area())]
    TooManyCells(usize, Size),
    /// The ships and the water between them need more room than there is.
    #[error(
        "the fleet cannot fit: a {0} board has no room for its ships and the water between them"
    )]
    NoRoomForWater(Size),
    /// An island is not written as a cell.
    #[error(transparent)]
    Island(#[from] CellError),
    /// An island is not on the board.
    #[error("the island {0} is not on a {1} board")]
    IslandOffBoard(Cell, Size),
    /// Salvo was asked for with no sinkings announced.
    #[error(
        "Salvo cannot be played with reveal=silent: the size of a volley would betray each sinking"
    )]
    SilentSalvo,
}

impl Rules {
    /// Rules for this board and fleet, in which the sides take one shot each.
    ///
    /// This refuses a fleet that is plainly too big. Whether a tight one fits takes a search, which
    /// [`Board::new`](crate::Board::new) runs.
    pub fn new(size: Size, fleet: Fleet, touch: Touch, reveal: Reveal) -> Result<Self, RulesError> {
        let longest_side = size.rows().max(size.cols());
        if let Some(&ship) = fleet.ships().iter().find(|ship| ship.length() > longest_side) {
            return Err(RulesError::ShipTooLong(ship, size));
        }
        if fleet.area() > size.area() {
            return Err(RulesError::TooManyCells(fleet.area(), size));
        }
        // Ships that do not touch stay disjoint when each grows by a cell to the right and down.
        let grown_fleet = 2 * (fleet.area() + fleet.ships().len());
        if touch == Touch::None && grown_fleet > (size.rows() + 1) * (size.cols() + 1) {
            return Err(RulesError::NoRoomForWater(size));
        }
        Ok(Self::known(size, fleet, touch, reveal, Turns::Alternate))
    }

    pub(crate) fn known(
        size: Size,
        fleet: Fleet,
        touch: Touch,
        reveal: Reveal,
        turns: Turns,
    ) -> Self {
        Self { size, fleet, touch, reveal, turns, islands: CellSet::default() }
    }

    /// The same rules with another turn rule.
    #[must_use]
    pub fn with_turns(self, turns: Turns) -> Self {
        Self { turns, ..self }
    }

    /// The same rules with another touch rule, unless the fleet then plainly has no room.
    pub(crate) fn with_touch(self, touch: Touch) -> Option<Self> {
        Self::new(self.size, self.fleet, touch, self.reveal).ok().map(|_| Self { touch, ..self })
    }

    /// The same rules with these islands. Whether the fleet still fits takes a search.
    pub fn with_islands(self, islands: CellSet) -> Result<Self, RulesError> {
        match islands.iter().find(|&island| !self.size.contains(island)) {
            Some(outside) => Err(RulesError::IslandOffBoard(outside, self.size)),
            None => Ok(Self { islands, ..self }),
        }
    }

    /// The same rules on open water.
    #[must_use]
    pub fn without_islands(self) -> Self {
        Self { islands: CellSet::default(), ..self }
    }

    /// The cells that are known from the start to hold no ship, and are never shot.
    pub fn islands(&self) -> &CellSet {
        &self.islands
    }

    /// The shots in a turn of a side that has lost no ship.
    pub fn full_volley(&self) -> usize {
        if self.turns == Turns::Salvo { self.fleet.ships().len() } else { 1 }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ships that each side has.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// How close two ships may lie.
    pub fn touch(&self) -> Touch {
        self.touch
    }

    /// How much an answer gives away.
    pub fn reveal(&self) -> Reveal {
        self.reveal
    }

    /// Who shoots next.
    pub fn turns(&self) -> Turns {
        self.turns
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Classic.rules()
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads a preset's name, `key=value` settings, or both. What is left out is as in `classic`.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        text.parse::<RulesSpec>()?.resolve()
    }
}

impl fmt::Display for Rules {
    /// Writes the settings in the form that `parse` reads, leaving out `turns=alternate` and an
    /// empty list of islands.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, fleet, touch, reveal, turns, islands } = self;
        write!(f, "size={size} fleet={fleet} touch={touch} reveal={reveal}")?;
        if *turns != Turns::Alternate {
            write!(f, " turns={turns}")?;
        }
        if !islands.is_empty() {
            let cells: Vec<String> = islands.iter().map(|cell| cell.to_string()).collect();
            write!(f, " islands={}", cells.join(","))?;
        }
        Ok(())
    }
}

/// The rules as far as some flags or a `rules` line give them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RulesSpec {
    /// Supplies every setting that is left out.
    pub preset: Option<Preset>,
    /// Overrides the preset's size.
    pub size: Option<Size>,
    /// Overrides the preset's fleet.
    pub fleet: Option<Fleet>,
    /// Overrides the preset's touch rule.
    pub touch: Option<Touch>,
    /// Overrides the preset's reveal rule.
    pub reveal: Option<Reveal>,
    /// Overrides the preset's turn rule.
    pub turns: Option<Turns>,
    /// The islands, of which no preset has any.
    pub islands: Option<CellSet>,
}

impl RulesSpec {
    /// Sets one rule from its `key=value` form.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RulesError> {
        const KEYS: &[&str] = &["size", "fleet", "touch", "reveal", "turns", "islands"];
        match key.to_ascii_lowercase().as_str() {
            "size" => self.size = Some(value.parse()?),
            "fleet" => self.fleet = Some(value.parse()?),
            "touch" => self.touch = Some(value.parse()?),
            "reveal" => self.reveal = Some(value.parse()?),
            "turns" => self.turns = Some(value.parse()?),
            "islands" => {
                self.islands =
                    Some(value.split(',').map(str::parse::<Cell>).collect::<Result<_, _>>()?);
            }
            _ => return Err(UnknownName::new("setting", key, KEYS).into()),
        }
        Ok(())
    }

    /// These settings laid over `base`. A preset among them replaces all but its islands.
    #[must_use]
    pub fn over(self, base: Self) -> Self {
        let islands = self.islands.or(base.islands);
        if self.preset.is_some() {
            return Self { islands, ..self };
        }
        Self {
            preset: base.preset,
            size: self.size.or(base.size),
            fleet: self.fleet.or(base.fleet),
            touch: self.touch.or(base.touch),
            reveal: self.reveal.or(base.reveal),
            turns: self.turns.or(base.turns),
            islands,
        }
    }

    /// The whole rules, with `classic` as the preset if none was named.
    pub fn resolve(self) -> Result<Rules, RulesError> {
        let base = self.preset.map(Preset::rules).unwrap_or_default();
        let rules = Rules::new(
            self.size.unwrap_or(base.size),
            self.fleet.unwrap_or(base.fleet),
            self.touch.unwrap_or(base.touch),
            self.reveal.unwrap_or(base.reveal),
        )?;
        let turns = self.turns.unwrap_or(base.turns);
        if turns == Turns::Salvo && rules.reveal == Reveal::Silent {
            return Err(RulesError::SilentSalvo);
        }
        rules.with_turns(turns).with_islands(self.islands.unwrap_or_default())
    }
}

impl From<Rules> for RulesSpec {
    fn from(rules: Rules) -> Self {
        Self {
            preset: None,
            size: Some(rules.size),
            fleet: Some(rules.fleet),
            touch: Some(rules.touch),
            reveal: Some(rules.reveal),
            turns: Some(rules.turns),
            islands: Some(rules.islands).filter(|islands| !islands.is_empty()),
        }
    }
}

impl FromStr for RulesSpec {
    type Err = RulesError;

    /// A size or a list may have spaces in it: `size = 8 x 8 fleet=5, 4, 3`.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let spaced = text.replace(',', " ").replace('=', " = ");
        let words: Vec<&str> = spaced.split_whitespace().collect();
        let is_name = |word: &&str| word.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
        let mut spec = Self::default();
        let mut rest = &words[..];
        loop {
            rest = match rest {
                [] => return Ok(spec),
                [key, "=", after @ ..] => {
                    // The value runs to the next key or preset, though it may begin with a name.
                    let is_key = |at: usize| after.get(at + 1) == Some(&"=");
                    let end =
                        (0..after.len()).find(|&at| is_key(at) || (at > 0 && is_name(&after[at])));
                    let (value, after) = after.split_at(end.unwrap_or(after.len()));
                    let joint = if key.eq_ignore_ascii_case("size") { " " } else { "," };
                    spec.set(key, &value.join(joint))?;
                    after
                }
                [preset, after @ ..] => {
                    spec.preset = Some(preset.parse()?);
                    after
                }
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fleet_that_is_plainly_too_big_is_refused_with_the_reason() {
        let reason = |text: &str| text.parse::<Rules>().unwrap_err().to_string();
        assert!(reason("size=4x4").contains("ship C5 is longer than both sides of a 4x4 board"));
        assert!(reason("size=3x5").contains("cover 17 cells, and a 3x5 board has 15"));
        assert!(reason("size=5x5 touch=none").contains("the water between them"));
    }

    #[test]
    fn an_empty_value_does_not_take_the_next_key() {
        let reason = |text: &str| text.parse::<Rules>().unwrap_err().to_string();
        assert_eq!(reason("fleet= size=8x8"), "a fleet has from 1 to 32 ships, not 0");
        for key in ["size", "touch", "reveal", "turns", "islands"] {
            assert_eq!(reason(&format!("{key}= fleet=3")), reason(&format!("{key}=")));
        }
    }

    #[test]
    fn a_value_may_have_spaces_in_it() {
        let rules = "cubido size=8x9 fleet=5,4,3 turns=salvo".parse::<Rules>().unwrap();
        for text in [
            "size=8x9 fleet=5, 4, 3 cubido turns=salvo",
            "size = 8 x 9, fleet = A5 B4 C3, touch = none, turns = salvo",
        ] {
            assert_eq!(text.parse(), Ok(rules), "{text}");
        }
        let error = "fleet=5, 4 rusian".parse::<Rules>().unwrap_err();
        assert!(error.to_string().starts_with("`rusian` is not a known preset"));
    }

    #[test]
    fn settings_override_a_preset_and_a_preset_replaces_what_lies_under_it() {
        let spec = |text: &str| text.parse::<RulesSpec>().unwrap();
        let file = spec("sea8 reveal=name");
        assert_eq!(spec("size=9x9").over(file), spec("sea8 reveal=name size=9x9"));
        assert_eq!(spec("german").over(file), spec("german"));
    }
}
