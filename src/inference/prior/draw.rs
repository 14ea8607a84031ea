//! Random layouts that favour some placements.

use crate::inference::bits::WIDE;
use crate::inference::placements::Geometry;
use crate::inference::{NoLayout, Weights, sample};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Layout, Rules, Ship, Span};

/// The times that every ship is moved. On an open board two or three would do.
const ROUNDS: usize = 12;

/// A layout whose chance goes with the product of its spans' positive `favour`.
///
/// It starts from a uniform one, and moves each ship in turn by weight among the places that the
/// others leave it. On a crowded board ships cannot move far, so the layout leans less.
pub fn sample_favouring(
    rules: &Rules,
    favour: impl Fn(Span) -> f64,
    random: &mut Random,
) -> Result<Layout, NoLayout> {
    let mut ships = sample(&Position::empty(*rules), random)?.ships().to_vec();
    let geometry = Geometry::<WIDE>::new(rules.size(), rules.touch());
    let (weights, islands) = (Weights::new(rules, favour), rules.islands().iter());
    let water = geometry.board() - geometry.bits_of(islands);
    for index in (0..ships.len()).cycle().take(ROUNDS * ships.len()) {
        let (kind, others) =
            (ships[index].kind(), ships[..index].iter().chain(&ships[index + 1..]));
        let free = others.fold(water, |free, other| free - geometry.closed_by(other.span()));
        let places = geometry.within(kind.length(), free).iter();
        let spans = places.map(|slot| geometry.span(slot, kind.length()));
        let options: Vec<(Span, f64)> = spans.map(|span| (span, weights.of(span))).collect();
        ships[index] = random.pick_weighted(&options).map_or(ships[index], |it| Ship::on(kind, it));
    }
    Ok(Layout::known(rules, ships))
}
