//! Random layouts that favour some placements.

use crate::inference::bits::WIDE;
use crate::inference::placements::Geometry;
use crate::inference::problem::with_problem;
use crate::inference::{NoLayout, Weights, sample, search_within};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Layout, Rules, Ship, Span};

/// The times that every ship is moved. On an open board two or three would do.
const ROUNDS: usize = 12;
/// The same for a guess, of which many are made at once, and the work of finding where it starts.
const GUESS_ROUNDS: usize = 3;
const GUESS_WORK: usize = 100_000;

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

/// A quick draw of the same kind among the layouts that fit a position. Each hit stays with the ship
/// that the search gave it to. `None` if no layout is soon found.
pub fn guess_layout(
    position: &Position,
    favour: &dyn Fn(Span) -> f64,
    random: &mut Random,
) -> Option<Layout> {
    let mut ships = search_within(position, &mut { GUESS_WORK }).ok()?.ships().to_vec();
    with_problem!(position, |problem| {
        let geometry = &problem.geometry;
        for index in (0..ships.len()).cycle().take(GUESS_ROUNDS * ships.len()) {
            let (kind, span) = (ships[index].kind(), ships[index].span());
            let mut places = problem.candidates_of(kind);
            for other in ships[..index].iter().chain(&ships[index + 1..]) {
                places -= geometry.colliding(kind.length(), other.span());
            }
            for hit in (geometry.cells_of(span) & problem.struck).iter() {
                places &= geometry.covering(kind.length(), geometry.cell(hit));
            }
            let spans = places.iter().map(|slot| geometry.span(slot, kind.length()));
            let options: Vec<(Span, f64)> = spans.map(|span| (span, favour(span))).collect();
            ships[index] = Ship::on(kind, random.pick_weighted(&options).unwrap_or(span));
        }
    });
    Some(Layout::known(position.rules(), ships))
}
