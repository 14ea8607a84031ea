//! How the defender that never moves a ship lays out its fleet.

use super::first_fit::{largest_first, place_in_turn};
use crate::habits::people;
use crate::inference::bits::WIDE;
use crate::inference::placements::{Geometry, Placements};
use crate::inference::{NoLayout, sample, sample_favouring};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Layout, Rules, Size, named_enum};

/// The dead ends that [`Placer::LargestFirst`] may meet before it draws uniformly instead.
const RESTARTS: usize = 10_000;

named_enum! {
    /// How a fair defender draws its layout.
    #[derive(Default)]
    pub enum Placer as "placement" {
        /// Every layout is equally likely.
        #[default]
        Uniform = "uniform",
        /// Each ship in turn, evenly among the places left, starting again at a dead end.
        LargestFirst = "largest-first",
        /// By the weights of people's placements.
        People = "people",
        /// With no ships touching, or else only at corners, where the fleet has room for that.
        Apart = "apart",
        /// Wholly on the outer cells, or else on as few rings from the edge as the fleet needs.
        Rim = "rim",
        /// Where this opponent is slow to shoot. With none of their shots to go by, it is uniform.
        Learner = "learner",
    }
}

impl Placer {
    pub(super) fn place(self, rules: Rules, random: &mut Random) -> Result<Layout, NoLayout> {
        let habitual = match self {
            Self::Uniform | Self::Learner => None,
            Self::LargestFirst => one_after_another(&rules, random),
            Self::People => {
                return sample_favouring(&rules, |span| people::favour(rules.size(), span), random);
            }
            Self::Apart => {
                let stricter = rules.touch().stricter().iter();
                first_that_fits(stricter.filter_map(|&touch| rules.with_touch(touch)), random)
            }
            Self::Rim => first_that_fits(
                (1..Size::MAX_SIDE / 2).filter_map(|rings| hollowed(rules, rings)),
                random,
            ),
        };
        habitual.map_or_else(|| sample(&Position::empty(rules), random), Ok)
    }
}

/// A uniform layout of the first of these rules that has any.
fn first_that_fits(mut rules: impl Iterator<Item = Rules>, random: &mut Random) -> Option<Layout> {
    rules.find_map(|rules| sample(&Position::empty(rules), random).ok())
}

/// The rules with islands on all but so many outer rings of cells.
fn hollowed(rules: Rules, rings: usize) -> Option<Rules> {
    let inner = rules.size().cells().filter(|&cell| rules.size().depth_of(cell) >= rings);
    rules.with_islands(inner.chain(rules.islands().iter()).collect()).ok()
}

fn one_after_another(rules: &Rules, random: &mut Random) -> Option<Layout> {
    let geometry = Geometry::<WIDE>::new(rules.size(), rules.touch());
    let kinds = largest_first(rules.fleet().ships().iter().copied());
    let water = geometry.board() - geometry.bits_of(rules.islands().iter());
    (0..RESTARTS).find_map(|_| {
        let mut ships = Vec::new();
        let any = |room: Placements<WIDE>| room.iter().nth(random.below(room.len()));
        place_in_turn(&geometry, water, &kinds, &mut ships, any).ok()?;
        Layout::new(rules, &ships).ok()
    })
}
