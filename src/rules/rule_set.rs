//! A whole set of rules, and the partial descriptions that it is built from.

use std::fmt;
use std::str::FromStr;

use super::{
    Fleet, FleetError, Preset, Reveal, ShipKind, Size, SizeError, Touch, Turns, UnknownName,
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

    pub(super) fn known(
        size: Size,
        fleet: Fleet,
        touch: Touch,
        reveal: Reveal,
        turns: Turns,
    ) -> Self {
        Self { size, fleet, touch, reveal, turns }
    }

    /// The same rules with another turn rule.
    #[must_use]
    pub fn with_turns(self, turns: Turns) -> Self {
        Self { turns, ..self }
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
    /// Writes the settings in the form that `parse` reads, leaving out `turns=alternate`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, fleet, touch, reveal, turns } = self;
        write!(f, "size={size} fleet={fleet} touch={touch} reveal={reveal}")?;
        match turns {
            Turns::Alternate => Ok(()),
            Turns::Again => write!(f, " turns={turns}"),
        }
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
}

impl RulesSpec {
    /// Sets one rule from its `key=value` form.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RulesError> {
        const KEYS: &[&str] = &["size", "fleet", "touch", "reveal", "turns"];
        match key.to_ascii_lowercase().as_str() {
            "size" => self.size = Some(value.parse()?),
            "fleet" => self.fleet = Some(value.parse()?),
            "touch" => self.touch = Some(value.parse()?),
            "reveal" => self.reveal = Some(value.parse()?),
            "turns" => self.turns = Some(value.parse()?),
            _ => return Err(UnknownName::new("setting", key, KEYS).into()),
        }
        Ok(())
    }

    /// These settings laid over `base`. A preset among them replaces `base` whole.
    #[must_use]
    pub fn over(self, base: Self) -> Self {
        if self.preset.is_some() {
            return self;
        }
        Self {
            preset: base.preset,
            size: self.size.or(base.size),
            fleet: self.fleet.or(base.fleet),
            touch: self.touch.or(base.touch),
            reveal: self.reveal.or(base.reveal),
            turns: self.turns.or(base.turns),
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
        Ok(rules.with_turns(self.turns.unwrap_or(base.turns)))
    }
}

impl FromStr for RulesSpec {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut spec = Self::default();
        for word in text.split_whitespace() {
            match word.split_once('=') {
                Some((key, value)) => spec.set(key, value)?,
                None => spec.preset = Some(word.parse()?),
            }
        }
        Ok(spec)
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
    fn settings_override_a_preset_and_a_preset_replaces_what_lies_under_it() {
        let spec = |text: &str| text.parse::<RulesSpec>().unwrap();
        let file = spec("sea8 reveal=name");
        assert_eq!(spec("size=9x9").over(file), spec("sea8 reveal=name size=9x9"));
        assert_eq!(spec("german").over(file), spec("german"));
    }
}
