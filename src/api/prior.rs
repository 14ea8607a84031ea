//! What to expect of an opponent.

use super::{Error, Position, Shooter};
use crate::habits::{Profile, Study, people};
use crate::inference;
use crate::players::Shooter as Strategy;
use crate::rules::{Cell, Layout, Rules};

/// How readily an opponent chooses each layout of one board, fleet and touch rule. It never rules
/// out a legal layout.
///
/// ```
/// use evil_battleship::{Layout, Position, Prior};
///
/// let rules = "size=5x5 fleet=S3,P2".parse()?;
/// let favourite = Layout::parse(&rules, "S:A1-A3 P:D5-E5")?;
/// let prior = Prior::learn(&rules, &vec![favourite; 5])?;
///
/// let (position, corner) = (Position::new(rules)?, "A1".parse()?);
/// assert!(position.odds_given(&prior)?.probability(corner) > position.odds()?.probability(corner));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Prior {
    rules: Rules,
    weights: inference::Prior,
}

impl Prior {
    /// As people place their ships on the whole.
    pub fn people(rules: &Rules) -> Self {
        Self { rules: *rules, weights: people::prior(rules) }
    }

    /// Learns from an opponent's past layouts, oldest first. With none it is [`Prior::people`].
    pub fn learn(rules: &Rules, layouts: &[Layout]) -> Result<Self, Error> {
        for layout in layouts {
            Layout::new(&rules.without_islands(), layout.ships())?;
        }
        Ok(Self { rules: *rules, weights: Study::of(rules, layouts).prior })
    }

    /// Learns from the text of a profile that `battleship learn` wrote. Its games on other boards,
    /// or with other fleets or touch rules, are passed over.
    pub fn from_profile(rules: &Rules, text: &str) -> Result<Self, Error> {
        Self::learn(rules, &Profile::from_text(text).map_err(Error::unreadable)?.layouts(rules))
    }

    /// The weights, if they are for the layouts of these rules.
    pub(super) fn weights_for(&self, rules: &Rules) -> Result<&inference::Prior, Error> {
        let layouts = |rules: &Rules| (rules.size(), *rules.fleet(), rules.touch());
        (layouts(rules) == layouts(&self.rules)).then_some(&self.weights).ok_or(Error::OtherRules)
    }
}

impl Shooter for Prior {
    /// Shoots as [`Strategy::Learner`] does once it has learnt this.
    fn aim(&mut self, position: &Position, shots: usize, seed: u64) -> Result<Vec<Cell>, Error> {
        let weights = self.weights_for(position.rules())?;
        Ok(Strategy::Learner.choose_volley_given(position.evidence(), weights, shots, seed))
    }
}
