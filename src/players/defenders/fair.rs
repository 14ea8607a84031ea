//! How the defender that never moves a ship lays out its fleet.

use super::first_fit::{largest_first, place_in_turn};
use crate::inference::bits::WIDE;
use crate::inference::placements::{Geometry, Placements};
use crate::inference::{Evidence, NoLayout, sample};
use crate::random::Random;
use crate::rules::{Layout, Rules, named_enum};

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
    }
}

impl Placer {
    pub(super) fn place(self, rules: Rules, random: &mut Random) -> Result<Layout, NoLayout> {
        let in_turn = match self {
            Self::Uniform => None,
            Self::LargestFirst => one_after_another(&rules, random),
        };
        in_turn.map_or_else(|| sample(&Evidence::new(rules), random), Ok)
    }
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
